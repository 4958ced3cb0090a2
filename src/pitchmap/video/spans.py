"""Cutting a source into spans that can be decoded independently, and together give exactly its frames."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import av
import numpy as np
from av.video.frame import PictureType

from pitchmap.core.arrays import Floats
from pitchmap.video.cadence import Cadence, Look
from pitchmap.video.decoding import LEAST_FRAME_S, Frame, open_container, video_stream
from pitchmap.video.source import Source

SEEKABLE_FORMATS = {"mov", "matroska", "mpegts"}
SHORTEST_SPAN_S, LONGEST_GROUP_S = 1.9, 10.5
HALF_TICK_S = LEAST_FRAME_S / 2  # keeps a comparison of times clear of rounding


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

    def frames(self, source: Source, threads: int) -> Iterator[Frame]:
        """From the key on."""
        for frame in takewhile(lambda frame: frame.time <= self.until, source.frames(self.key, threads)):
            source.require_within_limit(frame.time)
            yield frame

    def looks(self, source: Source, cadence: Cadence, threads: int = 1) -> Iterator[Look]:
        return cadence.looks(self.frames(source, threads), self.after, source.start - HALF_TICK_S, self.earlier)


def key_frame_index(source: Source) -> KeyFrameIndex | None:
    """From the packets, without decoding them. None where only decoding from the start gives the right frames."""
    if source.path.is_dir():
        times = np.arange(source.expected_frames) / source.frame_rate
        return KeyFrameIndex(times, times)
    try:
        with open_container(source.path) as container:
            if container.format.name.split(",")[0] not in SEEKABLE_FORMATS:
                return None
            stream = video_stream(container, source.path)
            packets = [(p.pts, p.is_keyframe, p.is_corrupt, p.is_discard) for p in container.demux(stream) if p.size]
            stamps, is_key, corrupt, discarded = np.array(packets, float).T
            stamps = stamps * float(stream.time_base or np.nan) - source.first_stamp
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


def plan_spans(source: Source, index: KeyFrameIndex, cadence: Cadence) -> list[Span]:
    whole = rest_of(source, index)
    times = index.times[(index.times >= source.start - HALF_TICK_S) & (index.times <= whole.until)]
    analysed = times[np.diff([cadence.slot(time) for time in times.tolist()], prepend=-1) > 0]
    spans = [whole]
    for key, place in zip(index.keys.tolist(), np.searchsorted(analysed, index.keys - HALF_TICK_S), strict=True):
        if 0 < place < len(analysed) - 1 and analysed[place] - max(spans[-1].after, source.start) >= SHORTEST_SPAN_S:
            until = float(analysed[place]) + HALF_TICK_S
            spans[-1:] = replace(spans[-1], until=until), Span(key, until, whole.until)
    return spans


def rest_of(source: Source, index: KeyFrameIndex | None, done_until: float | None = None) -> Span:
    """All that is to be analysed, or what is left of it after the analysed frame at `done_until`."""
    until = np.inf if source.end is None else source.end - HALF_TICK_S
    after = -1.0 if done_until is None else done_until + HALF_TICK_S
    if index is None:
        return Span(0.0, after, until)
    # A deinterlacer needs the frame before, too.
    key = float(index.keys[max(int(np.searchsorted(index.keys, max(after, source.start) - 2 * HALF_TICK_S)) - 1, 0)])
    return Span(key, after, until, index.times[index.times < key - HALF_TICK_S].tolist() if done_until is None else ())
