"""Spreading the frames of one decoder over threads: those from one key frame to the next go to one thread."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np

from pitchmap.core.ahead import made_ahead
from pitchmap.evidence.observer import Observer
from pitchmap.evidence.records import Observation
from pitchmap.evidence.segments import Segment
from pitchmap.video.cadence import Cadence, Due, Look
from pitchmap.video.picture import Picture
from pitchmap.video.source import Source

SEGMENT_S = 2.5

Observed = tuple[Observation, list[float]]  # with the times of the frames since the observation before


def in_segments(observed: Iterator[Observed], cadence: Cadence, input_index: int = 0) -> Iterator[Segment]:
    """Each counts its frames from zero. A stopped run can go on after any of them."""
    for batch in cadence.batched(observed, lambda one: one[0].time, SEGMENT_S):
        observations, times = zip(*batch, strict=True)
        segment = Segment(np.concatenate(times), [*observations], input_index)
        yield segment.shifted(len(times[0]) - 1 - observations[0].frame, 0.0)


@dataclass(frozen=True)
class Origin:
    """Where some frames lie in a result."""

    frame: int = 0  # the first one's number
    time: float = 0.0  # at which their file starts


def with_dues(looks: Iterable[Look], cadence: Cadence) -> Iterator[tuple[Look, Look | None, Due]]:
    """Each look to analyse, the one that its flow comes from, and what it is due for."""
    before = None
    for look in looks:
        if look.times:
            yield look, before, cadence.due(look.frame.time, before.frame.time) if before else Due.SNAPSHOT
        before = look


def gather(
    looks: Iterable[Look],
    source: Source,
    origin: Origin,
    cadence: Cadence,
    new_observer: Callable[[], Observer],
    threads: int,
    most_waiting: int,
) -> Iterator[Observed]:
    """In order, and at their file's own times. Threads work side by side only as far as looks may wait."""
    sequence = source.sequence

    def observe(observer: Observer, look: Look, number: int, due: Due, before: Look | None) -> Observation:
        with observer.stopwatch.timing("decode"):
            if before:
                observer.begin_after(source.picture(before.frame))
            picture: Picture = replace(
                source.picture(look.frame), frame=number, time=origin.time + look.frame.time, sequence=sequence
            )
        return replace(observer.observe(picture, due), time=look.frame.time)

    def started(lanes: list[ThreadPoolExecutor]) -> Iterator[tuple[Future[Observation], list[float]]]:
        frame, turns, observer = origin.frame - 1, cycle(lanes), None
        for look, before, due in with_dues(looks, cadence):
            frame += len(look.times)
            if observer is None or due >= Due.PITCH_NETWORK:
                lane, observer = next(turns), new_observer()
            else:
                before = None  # the observer has it
            yield lane.submit(observe, observer, look, frame, due, before), look.times

    with ExitStack() as stack:
        lanes = [ThreadPoolExecutor(1) for _ in range(threads)]
        for lane in lanes:
            stack.callback(lane.shutdown, cancel_futures=True)
        for observation, times in stack.enter_context(closing(made_ahead(started(lanes), most_waiting))):
            yield observation.result(), times
