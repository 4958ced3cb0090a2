"""A folder of segments, read as one sequence of observations."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache
from pathlib import Path

import numpy as np

from pitchmap.arrays import Floats
from pitchmap.evidence.records import Observation, Segment

SEGMENTS_IN_MEMORY = 16


def segment_path(folder: Path, index: int) -> Path:
    return folder / f"{index:06d}.npz"


class EvidenceStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._times: list[Floats] = []
        self._starts = [0]
        self._read_with(lambda stored: stored)
        while (path := segment_path(folder, len(self._times))).exists():
            with np.load(path) as arrays:
                self._count(arrays["times"], len(arrays["frame"]))

    def append(self, segment: Segment) -> None:
        segment.save(segment_path(self.folder, len(self._times)))
        self._count(segment.times, len(segment.observations))

    def revised(self, revise: Callable[[Observation], Observation]) -> "EvidenceStore":
        """A view that applies `revise` to each observation as it is read."""
        view = copy(self)
        view._read_with(revise)
        return view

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

    def _read_with(self, revise: Callable[[Observation], Observation]) -> None:
        self._observations = lru_cache(SEGMENTS_IN_MEMORY)(
            lambda index: [*map(revise, Segment.load(segment_path(self.folder, index)).observations)]
        )

    def _count(self, times: Floats, observations: int) -> None:
        self._times.append(times)
        self._starts.append(self._starts[-1] + observations)
