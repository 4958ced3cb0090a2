"""Spreading the frames of one decoder over threads."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

import numpy as np

from pitchmap.evidence.observer import Observer
from pitchmap.evidence.records import Observation
from pitchmap.evidence.segments import Segment
from pitchmap.video.cadence import Cadence, Due, Look
from pitchmap.video.decoding import Frame
from pitchmap.video.picture import Picture
from pitchmap.video.source import Source

SEGMENT_LENGTH = 32  # analysed frames
QUEUED = 2  # frames beyond one for each thread

Converted = TypeVar("Converted")
Observed = tuple[Observation, list[float]]  # with the times of the frames since the observation before


def in_segments(observed: Iterator[Observed], input_index: int = 0) -> Iterator[Segment]:
    """Each counts its frames from zero."""
    while batch := list(islice(observed, SEGMENT_LENGTH)):
        observations, times = zip(*batch, strict=True)
        segment = Segment(np.concatenate(times), [*observations], input_index)
        yield segment.shifted(len(times[0]) - 1 - observations[0].frame, 0.0)


@dataclass(frozen=True)
class Origin:
    """Where some frames lie in a result."""

    frame: int = 0  # the first one's number
    time: float = 0.0  # at which their file starts


def with_the_one_before(
    looks: Iterable[Look], cadence: Cadence, convert: Callable[[Look], Converted]
) -> Iterator[tuple[Look, Converted, Converted | None, Due]]:
    """Each look to analyse, its picture, the one that its flow comes from, and what it is due for."""
    before, time_before = None, 0.0
    for look in looks:
        picture = convert(look)
        if look.times:
            yield look, picture, before, cadence.due(look.frame.time, time_before)
        before, time_before = picture, look.frame.time


def gather(
    looks: Iterable[Look], source: Source, origin: Origin, cadence: Cadence, observer: Observer, threads: int
) -> Iterator[Observed]:
    """In order, and at their file's own times."""
    frame, sequence = origin.frame - 1, source.sequence

    def convert(decoded: Frame, number: int) -> Picture:
        with observer.stopwatch.timing("decode"):
            return replace(source.picture(decoded), frame=number, time=origin.time + decoded.time, sequence=sequence)

    def start_converting(look: Look) -> Future[Picture]:
        nonlocal frame
        frame += len(look.times)
        return pool.submit(convert, look.frame, frame)

    def observe(time: float, picture: Future[Picture], before: Future[Picture] | None, due: Due) -> Observation:
        # The pool starts tasks in order, so both pictures are made or being made.
        return replace(observer.observe(picture.result(), before.result() if before else None, due), time=time)

    pending: deque[tuple[Future[Observation], list[float]]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for look, picture, before, due in with_the_one_before(looks, cadence, start_converting):
            pending.append((pool.submit(observe, look.frame.time, picture, before, due), look.times))
            while pending and (pending[0][0].done() or len(pending) > threads + QUEUED):
                oldest, oldest_times = pending.popleft()
                yield oldest.result(), oldest_times
        yield from ((observation.result(), times) for observation, times in pending)
