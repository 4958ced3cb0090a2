"""The progress bar."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def with_progress(frames: Iterable[Item], expected: int, doing: str, shown: bool) -> Iterable[Item]:
    """Frames per second and time left, on stderr. A log file gets it less often than a terminal."""
    interval = 0.2 if sys.stderr.isatty() else 10
    return tqdm(
        frames, doing, expected or None, unit=" frames", smoothing=0.05, mininterval=interval, disable=not shown
    )
