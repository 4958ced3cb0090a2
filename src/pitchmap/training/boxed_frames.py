"""Frames with labelled athletes and balls, read from COCO files."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pitchmap.arrays import Floats, Image, Ints
from pitchmap.errors import PitchmapError
from pitchmap.ingest.source import read_image

CLASSES = ("player", "goalkeeper", "referee", "ball")
PLAYER, GOALKEEPER, REFEREE, BALL = range(4)
SMALLEST_ATHLETE_PX = 12


@dataclass(frozen=True, eq=False)
class BoxedFrame:
    image: Image
    match: str
    box: Floats  # (n, 4): left, top, right, bottom
    label: Ints  # (n,) into CLASSES
    outlines: list[Floats | None]
    unsure: Floats = field(default_factory=lambda: np.zeros((0, 4)))  # boxes that are neither taught nor denied


def training_sets(folder: Path) -> list[Path]:
    """Each folder inside, except those named as a test or challenge set."""
    sets = [path for path in sorted(folder.glob("*/")) if not path.name.lower().endswith(("test", "challenge"))]
    if not sets:
        raise PitchmapError(
            f"{folder} holds no training set: expected a file such as {folder / 'NAME' / 'labels.json'}"
        )
    return sets


def read_boxed_frames(data: Path) -> list[BoxedFrame]:
    """Every set under `data`/athletes. A set that names no matches counts as one."""
    frames = []
    for folder in training_sets(data / "athletes"):
        labels = folder / "labels.json"
        coco = json.loads(labels.read_text(encoding="utf-8"))
        label_of = {category["id"]: CLASSES.index(category["name"]) for category in coco["categories"]}
        by_image = defaultdict(list)
        for entry in coco["annotations"]:
            if label_of[entry["category_id"]] == BALL or max(entry["bbox"][2:]) >= SMALLEST_ATHLETE_PX:
                by_image[entry["image_id"]].append(entry)
        for image in coco["images"]:
            entries = by_image[image["id"]]
            box = np.array([entry["bbox"] for entry in entries], np.float32).reshape(-1, 4)
            box[:, 2:] += box[:, :2]
            frames.append(
                BoxedFrame(
                    read_image(labels.parent / image["file_name"]),
                    image.get("match", labels.parent.name),
                    box,
                    np.array([label_of[entry["category_id"]] for entry in entries], int),
                    [np.reshape(e["segmentation"][0], (-1, 2)) if e.get("segmentation") else None for e in entries],
                )
            )
    return frames
