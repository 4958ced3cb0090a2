"""Decoding a source once and spreading its frames over threads."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, pairwise

import numpy as np

from pitchmap.evidence.observer import Observer
from pitchmap.evidence.records import Observation, Segment
from pitchmap.geometry.camera import Size
from pitchmap.ingest.picture import Picture
from pitchmap.ingest.source import Frame

SEGMENT_LENGTH = 32  # analysed frames
KEY_FRAME_SPACING = 8  # analysed frames
IN_FLIGHT_PER_THREAD = 2


def analysed_frames(
    frames: Iterable[Frame], frame_rate: float, analysis_rate: float
) -> Iterator[tuple[Frame, list[float]]]:
    """The frames to look at, the last among them, each with the times of the frames since the one before."""
    step = max(round(frame_rate / analysis_rate), 1) / frame_rate
    last_slot, times = -1, []
    for frame, following in pairwise(chain(frames, [None])):
        assert frame is not None
        times.append(frame.time)
        slot = int((frame.time + 0.5 / frame_rate) // step)
        if slot != last_slot or following is None:
            yield frame, times
            last_slot, times = slot, []


def gather(
    analysed: Iterable[tuple[Frame, list[float]]], size: Size, observer: Observer, threads: int, already_done: int = 0
) -> Iterator[Segment]:
    """Segments in order, after the first `already_done` analysed frames."""
    times: list[float] = []
    observations = []
    for observation, frame_times in _observations(analysed, size, observer, threads, already_done):
        times += frame_times
        observations.append(observation)
        if len(observations) == SEGMENT_LENGTH:
            yield Segment(np.array(times), observations)
            times, observations = [], []
    if observations:
        yield Segment(np.array(times), observations)


def _observations(
    analysed: Iterable[tuple[Frame, list[float]]], size: Size, observer: Observer, threads: int, already_done: int
) -> Iterator[tuple[Observation, list[float]]]:
    def convert(frame: Frame) -> Picture:
        with observer.stopwatch.timing("decode"):
            return frame.picture(size)

    def observe(frame: Frame, picture: Future[Picture], before: Future[Picture] | None, is_key: bool) -> Observation:
        # The pool starts tasks in order, so both pictures are made or being made.
        return observer.observe(frame.index, frame.time, picture.result(), before.result() if before else None, is_key)

    pending: deque[tuple[Future[Observation], list[float]]] = deque()
    before = None
    with ThreadPoolExecutor(threads) as pool:
        for count, (frame, times) in enumerate(analysed):
            if count < already_done - 1:
                continue
            picture = pool.submit(convert, frame)
            if count >= already_done:
                pending.append((pool.submit(observe, frame, picture, before, count % KEY_FRAME_SPACING == 0), times))
            before = picture
            if len(pending) > IN_FLIGHT_PER_THREAD * threads:
                oldest, oldest_times = pending.popleft()
                yield oldest.result(), oldest_times
        yield from ((observation.result(), times) for observation, times in pending)
