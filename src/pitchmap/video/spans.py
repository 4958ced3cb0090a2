"""Cutting a source into spans that can be decoded independently, and together give exactly its frames."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

import av
import numpy as np
from av.video.frame import PictureType

from pitchmap.core.arrays import Floats
from pitchmap.video.cadence import Cadence, Look
from pitchmap.video.decoding import HALF_TICK_S, LEAST_FRAME_S, SEEK_MARGIN_S, Frame, open_container, video_stream
from pitchmap.video.source import Source

SEEKABLE_FORMATS = {"mov", "matroska", "mpegts"}
SHORTEST_SPAN_S, LONGEST_GROUP_S = 1.5, 10.5


@dataclass(frozen=True, eq=False)
class KeyFrameIndex:
    times: Floats  # of every frame
    keys: Floats  # of those that decoding can start from


@dataclass(frozen=True)
class Span:
    """The frames later than `after`, up to `until`. Both are analysed frames, so that flow crosses between spans."""

    key: float
    after: float
    until: float
    earlier: Sequence[float] = ()  # the times of the frames before the first span's key
    spare: Sequence[float] = ()  # and of those from its key on that are not analysed

    def frames(self, source: Source, threads: int) -> Iterator[Frame]:
        """From the key on."""
        for frame in takewhile(lambda frame: frame.time <= self.until, source.frames(self.key, threads, self.spare)):
            source.require_within_limit(frame.time)
            yield frame

    def looks(self, source: Source, cadence: Cadence, threads: int = 1) -> Iterator[Look]:
        undecoded = [*self.earlier, *self.spare]
        return cadence.looks(self.frames(source, threads), self.after, source.start - HALF_TICK_S, undecoded)

    def sparing(self, index: KeyFrameIndex, analysed: Floats) -> Span:
        """The first frame is always decoded, because it sets the clock."""
        first, end = np.searchsorted(index.times, [max(self.key - HALF_TICK_S, HALF_TICK_S), self.until])
        wanted = analysed[slice(*np.searchsorted(analysed, [self.after - 2 * HALF_TICK_S, self.until]))]
        return replace(self, spare=np.setdiff1d(index.times[first:end], wanted).tolist())


def key_frame_index(source: Source) -> KeyFrameIndex | None:
    """From the packets, without decoding them. None where only decoding from the start gives the right frames.

    It stops a little after the source's end, if that has one.
    """
    if source.path.is_dir():
        times = np.arange(source.expected_frames) / source.frame_rate
        return KeyFrameIndex(times, times)
    try:
        with open_container(source.path) as container:
            if container.format.name.split(",")[0] not in SEEKABLE_FORMATS:
                return None
            stream = video_stream(container, source.path)
            tick, last_stamp = float(stream.time_base or np.nan), source.first_stamp + (source.end or np.inf)
            wanted = takewhile(lambda p: not (p.pts or 0) * tick > last_stamp + SEEK_MARGIN_S, container.demux(stream))
            packets = [(p.pts, p.is_keyframe, p.is_corrupt, p.is_discard) for p in wanted if p.size]
            stamps, is_key, corrupt, discarded = np.array(packets, float).reshape(-1, 4).T
            stamps = stamps * tick - source.first_stamp
    except av.FFmpegError:
        return None
    shown = (stamps > -HALF_TICK_S) & (discarded == 0)
    times, keys = np.sort(stamps[shown]), np.append(0.0, stamps[shown & (is_key > 0) & (stamps > HALF_TICK_S)])
    # Pictures are reordered by a fraction of a second; a longer step back is a clock that restarts.
    one_clock = np.isfinite(stamps).all() and (np.diff(stamps) > -1).all() and (np.diff(times) >= LEAST_FRAME_S).all()
    if corrupt.any() or not one_clock or not len(times) or np.diff([*keys, times[-1]]).max() > LONGEST_GROUP_S:
        return None
    return (
        KeyFrameIndex(times, keys)
        if all(_starts_cleanly(source, key) for key in keys[1:][[0, -1][: len(keys) - 1]])
        else None
    )


def _starts_cleanly(source: Source, key: float) -> bool:
    """A stream that refreshes a column at a time marks frames as keys that are not whole pictures."""
    first = next(source.frames(key), None)
    return first is not None and abs(first.time - key) < HALF_TICK_S and first.decoded.pict_type == PictureType.I


def analysed_times(source: Source, index: KeyFrameIndex, cadence: Cadence) -> Floats:
    """The first frame of each slot, and the last of all."""
    is_wanted = (index.times >= source.start - HALF_TICK_S) & (index.times <= rest_of(source, None).until)
    times = index.times[is_wanted]
    if not len(times):
        return times
    slots = np.array([cadence.slot(time) for time in times.tolist()])
    return times[np.unique([0, *np.flatnonzero(np.diff(slots)) + 1, len(times) - 1])]


def plan_spans(source: Source, index: KeyFrameIndex, cadence: Cadence) -> list[Span]:
    """Each starts with an analysed key frame, which owes nothing to what was found before it."""
    whole, analysed = rest_of(source, index), analysed_times(source, index, cadence)
    ends = [before for before, time in pairwise(analysed.tolist()[1:]) if cadence.is_key_frame(time, before)]
    spans = [whole]
    for key, place in zip(index.keys.tolist(), np.searchsorted(ends, index.keys - HALF_TICK_S), strict=True):
        is_needed = place < len(ends) and key > spans[-1].key
        if is_needed and ends[place] - max(spans[-1].after, source.start) >= SHORTEST_SPAN_S:
            until = ends[place] + HALF_TICK_S
            spans[-1:] = replace(spans[-1], until=until), Span(key, until, whole.until)
    return [span.sparing(index, analysed) for span in spans]


def rest_of(source: Source, index: KeyFrameIndex | None, done_until: float | None = None) -> Span:
    """All that is to be analysed, or what is left of it after the analysed frame at `done_until`."""
    until = np.inf if source.end is None else source.end - HALF_TICK_S
    after = -1.0 if done_until is None else done_until + HALF_TICK_S
    if index is None:
        return Span(0.0, after, until)
    # A deinterlacer needs the frame before, too.
    key = float(index.keys[max(int(np.searchsorted(index.keys, max(after, source.start) - 2 * HALF_TICK_S)) - 1, 0)])
    return Span(key, after, until, index.times[index.times < key - HALF_TICK_S].tolist() if done_until is None else ())
