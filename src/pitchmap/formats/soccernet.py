"""SoccerNet Game State predictions."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.arrays import Floats
from pitchmap.detector.detections import extents
from pitchmap.geometry.camera import PAN
from pitchmap.ingest.soccernet import image_id
from pitchmap.result.folder import BOX_COLUMNS, Result

CATEGORY_IDS = {"player": 1, "goalkeeper": 2, "referee": 3, "ball": 4}
ROWS_AT_ONCE = 20_000


def write_soccernet(result: Result, path: Path, prefix: str | None = None) -> None:
    """In batches, since a half holds a million predictions. The format has no place for a ball in the air."""
    prefix = result.source.image_id_prefix if prefix is None else prefix
    placed = np.flatnonzero(np.isfinite(result.positions.xy[:, 0]))
    table, to_corner = result.table(), _to_right_corner(result)
    with path.open("w", encoding="utf-8") as file:
        file.write('{"predictions": [')
        for first in range(0, len(placed), ROWS_AT_ONCE):
            rows = placed[first : first + ROWS_AT_ONCE]
            pairs = zip(rows.tolist(), table.take(rows).to_pylist(), to_corner[rows].tolist(), strict=True)
            batch = [_prediction(index, row, corner, prefix) for index, row, corner in pairs]
            file.write((",\n" if first else "") + json.dumps(batch, allow_nan=False)[1:-1])
        file.write("]}\n")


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


def _prediction(index: int, row: dict[str, Any], to_corner: list[float], prefix: str) -> dict[str, Any]:
    left, top, right, bottom = (row[column] for column in BOX_COLUMNS)
    return {
        "id": str(index),
        "image_id": image_id(prefix, row["frame"]),
        "track_id": row["track_id"],
        "supercategory": "object",
        "category_id": CATEGORY_IDS[row["role"]],
        "attributes": {"role": row["role"], "team": row["side"], "jersey": row["number"] and str(row["number"])},
        "bbox_image": {"x": left, "y": top, "w": round(right - left, 1), "h": round(bottom - top, 1)},
        "bbox_pitch": {
            f"{axis}_bottom_{place}": round(row[axis] + side * step, 3)
            for place, side in (("left", -1), ("middle", 0), ("right", 1))
            for axis, step in zip("xy", to_corner, strict=True)
        },
    }
