"""A folder of segments, read as one sequence of observations."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.evidence.records import Observation
from pitchmap.evidence.segments import Segment, load_arrays

SEGMENTS_IN_MEMORY = 32


def segment_path(folder: Path, index: int) -> Path:
    return folder / f"{index:06d}.npz"


@dataclass
class Timeline:
    """Joins the segments of a match's files into one run of frames and time."""

    frames: int = 0
    last_time: float = 0.0
    first_frames: list[int] = field(default_factory=list)  # of each file
    starts: list[float] = field(default_factory=list)

    def place(self, segment: Segment, frame_rate: float) -> Segment:
        """From frames that count from the segment's start, and times from its file's."""
        placed = segment.shifted(self.frames, self.start_of(segment.input, frame_rate))
        self.count(placed.input, placed.times)
        return placed

    def start_of(self, input_index: int, frame_rate: float) -> float:
        """Of the latest file, or of the next."""
        if input_index < len(self.starts):
            return self.starts[input_index]
        return self.last_time + 1 / frame_rate if self.frames else 0.0

    def count(self, input_index: int, times: Floats) -> None:
        if input_index >= len(self.starts):
            self.first_frames.append(self.frames)
            self.starts.append(float(times[0]) if self.frames else 0.0)
        self.frames, self.last_time = self.frames + len(times), float(times[-1])


class EvidenceStore:
    def __init__(self, folder: Path) -> None:
        self.folder, self.timeline = folder, Timeline()
        self._times: list[Floats] = []
        self._starts, self.snapshots = [0], 0
        self._read_with(lambda stored: stored)
        while (path := segment_path(folder, len(self._times))).exists():
            arrays = load_arrays(path, {"input", "times", "frame", "snapshot.rows"})
            self.snapshots += int(np.count_nonzero(arrays.get("snapshot.rows", 0)))
            self.timeline.count(int(arrays.get("input", 0)), arrays["times"])
            self._count(arrays["times"], len(arrays["frame"]))

    def append(self, segment: Segment, frame_rate: float) -> None:
        segment = self.timeline.place(segment, frame_rate)
        segment.save(segment_path(self.folder, len(self._times)))
        self.snapshots += sum(len(observation.snapshot) > 0 for observation in segment.observations)
        self._count(segment.times, len(segment.observations))

    def input_at(self, frame: int) -> int:
        return bisect_right(self.timeline.first_frames, frame) - 1

    def revised(self, revise: Callable[[Observation], Observation]) -> EvidenceStore:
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
            lambda index: [*map(revise, Segment.of(load_arrays(segment_path(self.folder, index))).observations)]
        )

    def _count(self, times: Floats, observations: int) -> None:
        self._times.append(times)
        self._starts.append(self._starts[-1] + observations)
