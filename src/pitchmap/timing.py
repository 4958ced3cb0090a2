"""Where a run's time goes."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")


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
        with self._lock:
            self.seconds[stage] += time.perf_counter() - started

    def timed(self, stage: str, items: Iterable[Item]) -> Iterator[Item]:
        """Counts the time spent making each item, and not the time spent using it."""
        source = iter(items)
        while True:
            with self.timing(stage):
                item = next(source, None)
            if item is None:
                return
            yield item
