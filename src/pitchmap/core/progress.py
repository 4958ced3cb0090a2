"""The progress bar."""

import os
import sys
from collections.abc import Iterable, Iterator
from typing import NoReturn

from tqdm import tqdm


def progress_bar(doing: str, expected: int, shown: bool, unit: str = " frames") -> tqdm[NoReturn]:
    """The rate and the time left, on stderr. A log file gets it less often than a terminal."""
    interval = float(os.environ.get("TQDM_MININTERVAL", 0.2 if sys.stderr.isatty() else 10))
    return tqdm(
        desc=doing,
        total=expected or None,
        unit=unit,
        unit_scale=unit == "B",
        smoothing=0.05,
        mininterval=interval,
        disable=not shown,
    )


def with_progress[Item](frames: Iterable[Item], expected: int, doing: str, shown: bool) -> Iterator[Item]:
    with progress_bar(doing, expected, shown) as bar:
        for frame in frames:
            yield frame
            bar.update()
