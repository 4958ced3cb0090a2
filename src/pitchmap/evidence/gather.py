"""Spreading the frames of one decoder over threads."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from itertools import islice

import numpy as np

from pitchmap.evidence.observer import Observer
from pitchmap.evidence.records import Observation, Segment
from pitchmap.geometry.camera import Size
from pitchmap.ingest.cadence import Cadence, Look
from pitchmap.ingest.picture import Picture
from pitchmap.ingest.video import Frame

SEGMENT_LENGTH = 32  # analysed frames
QUEUED = 2  # frames beyond one for each thread

Observed = tuple[Observation, list[float]]  # with the times of the frames since the observation before


def in_segments(observed: Iterator[Observed], input_index: int = 0) -> Iterator[Segment]:
    """Each counts its frames from zero."""
    while batch := list(islice(observed, SEGMENT_LENGTH)):
        observations, times = zip(*batch, strict=True)
        segment = Segment(np.concatenate(times), [*observations], input_index)
        yield segment.shifted(len(times[0]) - 1 - observations[0].frame, 0.0)


def gather(looks: Iterable[Look], size: Size, cadence: Cadence, observer: Observer, threads: int) -> Iterator[Observed]:
    """In order."""

    def convert(frame: Frame) -> Picture:
        with observer.stopwatch.timing("decode"):
            return frame.picture(size)

    def observe(
        frame: int, time: float, picture: Future[Picture], before: Future[Picture] | None, is_key: bool
    ) -> Observation:
        # The pool starts tasks in order, so both pictures are made or being made.
        return observer.observe(frame, time, picture.result(), before.result() if before else None, is_key)

    pending: deque[tuple[Future[Observation], list[float]]] = deque()
    before, time_before, frame = None, 0.0, -1
    with ThreadPoolExecutor(threads) as pool:
        for look in looks:
            picture, time = pool.submit(convert, look.frame), look.frame.time
            if look.times:
                frame += len(look.times)
                is_key = cadence.is_key(time, time_before)
                pending.append(
                    (pool.submit(copy_context().run, observe, frame, time, picture, before, is_key), look.times)
                )
            before, time_before = picture, time
            while pending and (pending[0][0].done() or len(pending) > threads + QUEUED):
                oldest, oldest_times = pending.popleft()
                yield oldest.result(), oldest_times
        yield from ((observation.result(), times) for observation, times in pending)
