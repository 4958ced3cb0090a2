"""SoccerNet's line labels, from its calibration set and its game-state sequences."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pitchmap.calibration.resection import LinePoints
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import ENDS, STANDARD_PITCH
from pitchmap.video.soccernet import FRAMES_FOLDER, LABELS_FILE

FRAME_SPACING = 25  # neighbouring frames of a sequence are near copies
Lines = dict[str, list[dict[str, float]]]  # by SoccerNet's names, in shares of the picture's width and height

MARKINGS = {
    "Side line top": "far_touchline",
    "Side line bottom": "near_touchline",
    "Middle line": "halfway_line",
    "Circle central": "centre_circle",
    **{f"Side line {end}": f"{end}_goal_line" for end, _ in ENDS},
    **{f"Circle {end}": f"{end}_arc" for end, _ in ENDS},
    **{
        f"{size} rect. {end} {their_side}": f"{end}_{area}_{side}"
        for end, _ in ENDS
        for size, area in (("Big", "penalty_area"), ("Small", "goal_area"))
        for their_side, side in (("top", "far"), ("bottom", "near"), ("main", "front"))
    },
}


def line_points(lines: Lines, size: Size) -> LinePoints:
    """Goal frames stand above the ground, and are left out."""
    order = list(STANDARD_PITCH.markings)
    points = [(p["x"], p["y"], order.index(MARKINGS[name])) for name in lines if name in MARKINGS for p in lines[name]]
    table = np.reshape(points, (-1, 3))
    return LinePoints(table[:, :2] * size, table[:, 2].astype(int))


def soccernet_frames(folder: Path) -> Iterator[tuple[Path, str, Lines]]:
    """Each image of one split, with its match and its lines."""
    info = folder / "match_info.json"
    matches = json.loads(info.read_bytes()) if info.exists() else {}
    for image in sorted(folder.glob("*.jpg")):
        if image.with_suffix(".json").exists():
            match = matches.get(image.name, {}).get("match", folder.name)
            yield image, match, json.loads(image.with_suffix(".json").read_bytes())
    for file in sorted(folder.glob(f"*/{LABELS_FILE}")):
        labels = json.loads(file.read_bytes())
        lines = {
            entry["image_id"]: entry["lines"] for entry in labels["annotations"] if entry["supercategory"] == "pitch"
        }
        match = str(labels["info"].get("game_id", file.parent.name))
        for entry in labels["images"][::FRAME_SPACING]:
            if entry["image_id"] in lines:
                yield file.parent / FRAMES_FOLDER / entry["file_name"], match, lines[entry["image_id"]]
