"""SoccerNet Game State predictions."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from io import TextIOWrapper
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.boxes import extents
from pitchmap.geometry.camera import PAN
from pitchmap.result.result import Result
from pitchmap.video.soccernet import NO_SEQUENCE, image_id

CATEGORY_IDS = {"player": 1, "goalkeeper": 2, "referee": 3, "ball": 4}
ROWS_AT_ONCE = 20_000
PREDICTION = (
    '{"id": "%d", "image_id": "%s", "track_id": %d, %s, "confidence": %.3f, '
    '"bbox_image": {"x": %.1f, "y": %.1f, "w": %.1f, "h": %.1f}, "bbox_pitch": {'
    + ", ".join(f'"{axis}_bottom_{place}": %.3f' for place in ("left", "middle", "right") for axis in "xy")
    + "}}"
)


def write_soccernet(result: Result, path: Path, prefix: str | None = None) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(_text(result, result.source.image_id_prefix if prefix is None else prefix))


def write_submission(results: Mapping[str, Result], path: Path) -> None:
    """The challenge's rules allow the video as the only input."""
    for name, result in results.items():
        guidance = result.match.guided_by
        helps = {"a roster": guidance.roster, "corrections": result.corrections, "landmarks": guidance.marks}
        if used := [help_ for help_, given in helps.items() if given]:
            raise PitchmapError(f"{name} used {used[0]}, which a SoccerNet submission may not")
        if result.source.image_id_prefix == NO_SEQUENCE:
            raise PitchmapError(
                f"{name} would score zero: its split's folder must be named train, valid, test or challenge"
            )
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, result in results.items():
            with TextIOWrapper(archive.open(f"{name}.json", "w", force_zip64=True), "utf-8") as file:
                file.writelines(_text(result, result.source.image_id_prefix))


def _text(result: Result, prefix: str) -> Iterator[str]:
    """In batches and from a template, since a half holds a million predictions. The format needs a place and a box."""
    result.match.require_video("a format with boxes")
    positions, to_corner = result.positions, _to_right_corner(result)
    xy, box, placed = positions.xy, positions.box, np.flatnonzero(np.isfinite(positions.xy[:, 0] + positions.box[:, 0]))
    table = result.table().select(["role", "side", "number"])
    yield '{"predictions": ['
    for first in range(0, len(placed), ROWS_AT_ONCE):
        rows = placed[first : first + ROWS_AT_ONCE]
        corners = xy[rows] - to_corner[rows], xy[rows], xy[rows] + to_corner[rows]
        numbers = np.column_stack([positions.score[rows], box[rows, :2], extents(box[rows]), *corners]).tolist()
        who = zip(*table.take(rows).to_pydict().values(), strict=True)
        columns = zip(
            rows.tolist(), positions.frame[rows].tolist(), positions.track_id[rows].tolist(), who, numbers, strict=True
        )
        lines = (
            PREDICTION % (row, image_id(prefix, frame), track, _attributes(*one), *rest)
            for row, frame, track, one, rest in columns
        )
        yield (",\n" if first else "\n") + ",\n".join(lines)
    yield "\n]}\n"


@cache
def _attributes(role: str, side: str | None, number: int | None) -> str:
    attributes = {"role": role, "team": side, "jersey": number and str(number)}
    return json.dumps({"supercategory": "object", "category_id": CATEGORY_IDS[role], "attributes": attributes})[1:-1]


def _to_right_corner(result: Result) -> Floats:
    """From each position to the ground under its box's right edge."""
    positions = result.positions
    pan = result.cameras.parameters[positions.frame, PAN]
    rightward = np.column_stack([np.cos(pan), np.sin(pan)])
    here, metre_on = (
        result.cameras.to_pixels(positions.frame, np.column_stack([xy, np.zeros(len(xy))]), result.size)
        for xy in (positions.xy, positions.xy + rightward)
    )
    return rightward * (extents(positions.box)[:, 0] / 2 / np.linalg.norm(metre_on - here, axis=1))[:, None]
