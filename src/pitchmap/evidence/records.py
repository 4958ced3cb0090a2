"""The measurements of one analysed frame, and segments of them as stored on disk."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np

from pitchmap.arrays import Bools, Floats, Ints, Rows
from pitchmap.camera.fit import Constraints
from pitchmap.camera.flow import Flow
from pitchmap.camera.paint import Paint
from pitchmap.camera.still import Still, doubt
from pitchmap.detector.detections import Detections
from pitchmap.features.appearance import Appearance
from pitchmap.geometry.pitch import Pitch


@dataclass(frozen=True, eq=False)
class FirstCamera(Rows):
    """One row where the pitch network ran and saw a pitch, and none elsewhere."""

    parameters: Floats  # (n, 8)
    points: Ints  # (n,): paint points on its lines
    fits: Bools  # (n,)
    doubt: Floats  # (n,): metres

    @classmethod
    def of(cls, still: Still, pitch: Pitch) -> "FirstCamera":
        row = still.belief.camera.parameters, still.support.points, still.fits, doubt(still.belief, pitch)
        return cls(*(np.array([value]) for value in row))

    @classmethod
    def none(cls) -> "FirstCamera":
        return cls(np.zeros((0, 8)), np.zeros(0, int), np.zeros(0, bool), np.zeros(0))


@dataclass(frozen=True, eq=False)
class Observation:
    """Boxes are in the source's pixels, and the camera's evidence is in working pixels."""

    frame: int
    time: float
    detections: Detections
    appearance: Appearance  # a row per detection
    paint: Paint
    flow: Flow  # from the analysed frame before
    first_camera: FirstCamera
    seen: Constraints  # by the pitch network


TABLES: dict[str, type[Rows]] = {n: kind for n, kind in get_type_hints(Observation).items() if issubclass(kind, Rows)}


@dataclass(frozen=True, eq=False)
class Segment:
    times: Floats  # of every frame, analysed or not
    observations: list[Observation]

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            "times": self.times,
            "frame": [observation.frame for observation in self.observations],
            "time": [observation.time for observation in self.observations],
        }
        for name, kind in TABLES.items():
            parts = [getattr(observation, name) for observation in self.observations]
            arrays[f"{name}.rows"] = [len(part) for part in parts]
            for column, values in kind.concatenate(parts).columns().items():
                arrays[f"{name}.{column}"] = values.astype(np.float16) if kind is Appearance else values
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, **arrays)
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Segment":
        with np.load(path) as arrays:
            parts: dict[str, list[Any]] = {"frame": arrays["frame"].tolist(), "time": arrays["time"].tolist()}
            for name, kind in TABLES.items():
                table = kind(**{column.name: arrays[f"{name}.{column.name}"] for column in fields(kind)})
                rows = arrays[f"{name}.rows"]
                parts[name] = [table[end - count : end] for end, count in zip(np.cumsum(rows), rows, strict=True)]
            observations = [
                Observation(**dict(zip(parts, row, strict=True))) for row in zip(*parts.values(), strict=True)
            ]
            return cls(arrays["times"], observations)
