"""A stretch of a video's sound, in step with its pictures."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

import av
import numpy as np
from numpy.typing import NDArray

from pitchmap.video.decoding import LONGEST_BROADCAST_STEP_S, SEEK_MARGIN_S, open_container
from pitchmap.video.source import Source

Samples = NDArray[np.float32]  # (2, n): left and right
SAMPLE_RATE = 48_000
IN_STEP_SAMPLES = SAMPLE_RATE // 50  # timestamps are rounded, and mending every such slip would crackle


def has_sound(source: Source) -> bool:
    if source.path.is_dir():
        return False
    with open_container(source.path) as container:
        return bool(container.streams.audio)


def sound_of(source: Source, start: float, seconds: float, can_seek: bool) -> Iterator[Samples]:
    """Exactly that long, with silence wherever the file has no sound. `start` counts from its first picture."""
    given, wanted = 0, round(seconds * SAMPLE_RATE)
    for time, samples in _resampled(_decoded_from(source, start, can_seek)) if has_sound(source) else ():
        late = round((time - start) * SAMPLE_RATE) - given
        if given and abs(late) < IN_STEP_SAMPLES:
            late = 0
        silent = min(max(late, 0), wanted - given)
        heard = samples[:, max(-late, 0) :][:, : wanted - given - silent]
        yield from _silence(silent)
        if heard.size:
            yield heard
        given += silent + heard.shape[1]
        if given == wanted:
            return
    yield from _silence(wanted - given)


def _silence(count: int) -> Iterator[Samples]:
    return (np.zeros((2, min(SAMPLE_RATE, count - done)), np.float32) for done in range(0, count, SAMPLE_RATE))


def _decoded_from(source: Source, start: float, can_seek: bool) -> Iterator[tuple[float, av.AudioFrame]]:
    """From a little earlier. A clock that restarts is mended, as the pictures' is."""
    with open_container(source.path) as container, suppress(av.InvalidDataError, av.EOFError):
        stream = container.streams.best("audio")
        assert isinstance(stream, av.AudioStream)
        if can_seek and start > SEEK_MARGIN_S:
            container.seek(int((source.first_stamp + start - SEEK_MARGIN_S) * av.time_base))
        tick, offset, expected = float(stream.time_base or 0), -source.first_stamp, None
        longest_step_s = LONGEST_BROADCAST_STEP_S if container.format.name in ("mpegts", "mpeg") else np.inf
        for packet in container.demux(stream) if stream.codec_context else ():
            time = expected or 0.0 if packet.pts is None else packet.pts * tick + offset
            if not can_seek and expected is not None and not -0.5 < time - expected < longest_step_s:
                offset, time = offset + expected - time, expected
            expected = time + (packet.duration or 0) * tick
            if time >= start - SEEK_MARGIN_S:
                with suppress(av.InvalidDataError):
                    for frame in packet.decode():
                        yield time if frame.time is None else frame.time + offset, frame


def _resampled(frames: Iterable[tuple[float, av.AudioFrame]]) -> Iterator[tuple[float, Samples]]:
    """A broadcast may change between stereo and surround."""
    for _, alike in groupby(frames, lambda one: (one[1].format.name, one[1].layout.name, one[1].sample_rate)):
        resampler = av.AudioResampler("fltp", "stereo", SAMPLE_RATE)
        for time, frame in alike:
            for converted in resampler.resample(frame):
                yield time, converted.to_ndarray().astype(np.float32)
