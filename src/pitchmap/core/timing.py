"""A run's threads, and where their time goes."""

import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import cv2
from threadpoolctl import threadpool_limits

TURN_S = 5e-4  # a core idles while its thread waits for Python's lock, by default for up to 5 ms


@contextmanager
def one_core_per_thread() -> Iterator[int]:
    """Frames are worked on side by side, so the libraries' own pools would only contend. Yields the core count."""
    opencv_threads, turn_s = cv2.getNumThreads(), sys.getswitchinterval()
    cv2.setNumThreads(1)
    sys.setswitchinterval(TURN_S)
    try:
        with threadpool_limits(1):
            yield cv2.getNumberOfCPUs()  # it heeds affinity and a container's CPU limit
    finally:
        cv2.setNumThreads(opencv_threads)
        sys.setswitchinterval(turn_s)


class Stopwatch:
    """Seconds per stage, summed over threads."""

    def __init__(self, started: float | None = None) -> None:
        self.started = started or time.time()
        self.seconds: dict[str, float] = defaultdict(float)
        self._lock = threading.Lock()

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.add({stage: time.perf_counter() - started})

    def add(self, seconds: dict[str, float]) -> None:
        with self._lock:
            for stage, more in seconds.items():
                self.seconds[stage] += more

    def timed[Item](self, stage: str, items: Iterable[Item]) -> Iterator[Item]:
        """Counts the time spent making each item, and not the time spent using it."""
        source = iter(items)
        while True:
            with self.timing(stage):
                item = next(source, None)
            if item is None:
                return
            yield item
