"""The measurements of one analysed frame, and segments of them as stored on disk."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import numpy as np

from pitchmap.arrays import Bools, Floats, Ints, Rows
from pitchmap.camera.fit import Constraints
from pitchmap.camera.flow import Flow
from pitchmap.camera.paint import Paint
from pitchmap.camera.still import Still, doubt
from pitchmap.detector.detections import Detections
from pitchmap.features.appearance import Appearance
from pitchmap.files import whole_file
from pitchmap.geometry.pitch import Pitch

Table = TypeVar("Table", bound=Rows)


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
    input: int = 0  # which of the match's files it is from

    def shifted(self, frames: int, seconds: float) -> "Segment":
        observations = [replace(one, frame=one.frame + frames, time=one.time + seconds) for one in self.observations]
        return replace(self, times=self.times + seconds, observations=observations)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            "input": self.input,
            "times": self.times,
            "frame": [observation.frame for observation in self.observations],
            "time": [observation.time for observation in self.observations],
        }
        for name in TABLES:
            arrays |= pack(name, [getattr(observation, name) for observation in self.observations])
        save_arrays(path, arrays)

    @classmethod
    def load(cls, path: Path) -> "Segment":
        with np.load(path) as arrays:
            return cls.of(arrays)

    @classmethod
    def of(cls, arrays: Mapping[str, Any]) -> "Segment":
        parts: dict[str, list[Any]] = {"frame": arrays["frame"].tolist(), "time": arrays["time"].tolist()}
        parts |= {name: unpack(arrays, name, kind) for name, kind in TABLES.items()}
        observations = [Observation(**dict(zip(parts, row, strict=True))) for row in zip(*parts.values(), strict=True)]
        return cls(arrays["times"], observations, int(arrays.get("input", 0)))


def pack(name: str, parts: Sequence[Rows]) -> dict[str, Any]:
    """The tables of several frames as named arrays."""
    if not parts:
        return {}
    table = type(parts[0]).concatenate(parts)
    columns = {c: v.astype(np.float16) if isinstance(table, Appearance) else v for c, v in table.columns().items()}
    return {f"{name}.{column}": values for column, values in (columns | {"rows": [*map(len, parts)]}).items()}


def unpack(arrays: Mapping[str, Any], name: str, kind: type[Table]) -> list[Table]:
    table, rows = (
        kind(**{column.name: arrays[f"{name}.{column.name}"] for column in fields(kind)}),
        arrays[f"{name}.rows"],
    )
    return [table[end - count : end] for end, count in zip(np.cumsum(rows), rows, strict=True)]


def save_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    with whole_file(path) as file:
        np.savez(file, **arrays)
