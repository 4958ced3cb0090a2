"""Runs of observations as stored on disk: named arrays, with each table's rows end to end."""

import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np

from pitchmap.core.arrays import Floats, Rows
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import whole_file
from pitchmap.evidence.records import Observation
from pitchmap.state.athletes import Appearance

Arrays = dict[str, Any]

TABLES: dict[str, type[Rows]] = {n: kind for n, kind in get_type_hints(Observation).items() if issubclass(kind, Rows)}
BEFORE_FORMAT_3 = {"first_camera.doubt": "first_camera.deviation_m"}
# Far finer than these are measured. Multiples of a power of two end in zero bits, which take no space once compressed.
ROUNDED_TO = {
    "appearance.reid": 2**-7,
    "appearance.team": 2**-9,
    "appearance.digits": 2**-4,
    "detections.role_hint": 2**-8,
    "paint.pixel": 2**-4,
    "paint.angle": 2**-7,
    "flow.after": 2**-6,
}


@dataclass(frozen=True, eq=False)
class Segment:
    times: Floats  # of every frame, analysed or not
    observations: list[Observation]
    input: int = 0  # which of the match's files it is from

    def shifted(self, frames: int, seconds: float) -> Segment:
        observations = [replace(one, frame=one.frame + frames, time=one.time + seconds) for one in self.observations]
        return replace(self, times=self.times + seconds, observations=observations)

    def save(self, path: Path) -> None:
        save_arrays(path, self.arrays())

    def arrays(self) -> Arrays:
        frames = [observation.frame for observation in self.observations]
        arrays = pack_frames(self.input, self.times, frames, [observation.time for observation in self.observations])
        return arrays | pack_fields(TABLES, self.observations)

    @classmethod
    def of(cls, arrays: Mapping[str, Any]) -> Segment:
        parts: dict[str, list[Any]] = {"frame": arrays["frame"].tolist(), "time": arrays["time"].tolist()}
        parts |= {name: unpack(arrays, name, kind) for name, kind in TABLES.items()}
        observations = [Observation(**dict(zip(parts, row, strict=True))) for row in zip(*parts.values(), strict=True)]
        return cls(arrays["times"], observations, int(arrays.get("input", 0)))


def pack_frames(input_index: int, times: Floats, analysed: Sequence[int], analysed_times: Sequence[float]) -> Arrays:
    return {"input": input_index, "times": times, "frame": analysed, "time": analysed_times}


def pack_fields(names: Iterable[str], frames: Sequence[object]) -> Arrays:
    """The tables that each frame has under these names."""
    packed = (pack(name, [getattr(frame, name) for frame in frames]) for name in names)
    return {name: array for arrays in packed for name, array in arrays.items()}


def pack(name: str, parts: Sequence[Any]) -> Arrays:
    """One table of several frames."""
    if not parts:
        return {}
    is_appearance = isinstance(parts[0], Appearance)
    if is_appearance:
        widest = max(part.reid.shape[1] for part in parts)  # a program's own ReID is not asked about empty frames
        parts = [part.widened(widest) for part in parts]
    table = type(parts[0]).concatenate(parts)
    columns = {c: values.astype(np.float16) if is_appearance else values for c, values in table.columns().items()}
    arrays: Arrays = {f"{name}.{column}": values for column, values in columns.items()}
    rounded = {key: np.rint(arrays[key] / step) * step for key, step in ROUNDED_TO.items() if key in arrays}
    return arrays | rounded | {f"{name}.rows": [*map(len, parts)]}


def unpack[Table: Rows](arrays: Mapping[str, Any], name: str, kind: type[Table]) -> list[Table]:
    table, rows = (
        kind(**{column.name: arrays[f"{name}.{column.name}"] for column in fields(kind)}),
        arrays[f"{name}.rows"],
    )
    return [table[end - count : end] for end, count in zip(np.cumsum(rows), rows, strict=True)]


def save_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    with whole_file(path) as file:
        np.savez_compressed(file, **arrays)


def load_arrays(path: Path, only: Collection[str] | None = None) -> Arrays:
    try:
        with path.open("rb") as file, np.load(file) as stored:
            arrays = {BEFORE_FORMAT_3.get(name, name): stored[name] for name in stored if only is None or name in only}
    except (zipfile.BadZipFile, ValueError, EOFError) as error:
        raise PitchmapError(f"{path} is damaged: run the video again") from error
    return _new_in_format_3(arrays) | arrays if "appearance.rows" in arrays and "flow.rows" in arrays else arrays


def _new_in_format_3(arrays: Arrays) -> Arrays:
    return {
        "appearance.mirrored": np.zeros_like(arrays["appearance.readable"]),
        "thumbnail.grey": np.zeros((0, 1, 1), np.uint8),
        "thumbnail.rows": np.zeros_like(arrays["flow.rows"]),
        "difference.levels": np.zeros(0, np.uint8),
        "difference.rows": np.zeros_like(arrays["flow.rows"]),
        "snapshot.jpeg": np.zeros(0, np.uint8),
        "snapshot.rows": np.zeros_like(arrays["flow.rows"]),
    }
