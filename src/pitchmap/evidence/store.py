"""A folder of segments, read as one sequence of observations."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np

from pitchmap.arrays import Floats
from pitchmap.evidence.records import Observation, Segment

SEGMENTS_IN_MEMORY = 16


class EvidenceStore:
    def __init__(self, folder: Path, revise: Callable[[Observation], Observation] = lambda stored: stored) -> None:
        """`revise` is applied to each observation as it is read."""
        self.folder = folder
        self._times: list[Floats] = []
        self._starts = [0]
        self._observations = lru_cache(SEGMENTS_IN_MEMORY)(
            lambda index: [*map(revise, Segment.load(self._path(index)).observations)]
        )
        while (path := self._path(len(self._times))).exists():
            self._count(Segment.load(path))

    def append(self, segment: Segment) -> None:
        segment.save(self._path(len(self._times)))
        self._count(segment)

    @property
    def times(self) -> Floats:
        """Of every frame stored so far."""
        return np.concatenate([np.zeros(0), *self._times])

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> Observation:
        segment = bisect_right(self._starts, index) - 1
        return self._observations(segment)[index - self._starts[segment]]

    def __iter__(self) -> Iterator[Observation]:
        return (self[index] for index in range(len(self)))

    def _path(self, index: int) -> Path:
        return self.folder / f"{index:06d}.npz"

    def _count(self, segment: Segment) -> None:
        self._times.append(segment.times)
        self._starts.append(self._starts[-1] + len(segment.observations))
