"""Frames with labelled athletes and balls, from COCO files and labelled sequences."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Floats, Image, Ints, group_rows
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.boxes import from_sizes
from pitchmap.training.data.sequences import Sequence, read_sequences
from pitchmap.training.data.sets import IMAGES_IN_MEMORY, LABELS, pixels_of, training_sets

CLASSES = ("player", "goalkeeper", "referee", "ball")
PLAYER, GOALKEEPER, REFEREE, BALL = range(4)
LABEL_OF = {name: label for label, name in enumerate(CLASSES)} | {
    "person": PLAYER,
    "athlete": PLAYER,
    "sports ball": BALL,
}
SMALLEST_ATHLETE_PX = 7
FRAME_SPACING = 10


@dataclass(frozen=True, eq=False)
class BoxedFrame:
    source: Path | Image
    match: str
    box: Floats  # (n, 4): left, top, right, bottom
    label: Ints  # (n,) into CLASSES
    outlines: list[Floats | None]
    unsure: Floats = field(default_factory=lambda: np.zeros((0, 4)))  # boxes that are neither taught nor denied

    @property
    def athlete_boxes(self) -> Floats:
        """The labelled ones, or else the unsure ones."""
        labelled = self.box[self.label != BALL]
        return labelled if len(labelled) else self.unsure

    @property
    def image(self) -> Image:
        return pixels_of(self.source)


def few(frames: list[BoxedFrame]) -> list[BoxedFrame]:
    """As many as stay in memory, evenly spread."""
    return frames[:: len(frames) // IMAGES_IN_MEMORY + 1]


def read_boxed_frames(data: Path) -> list[BoxedFrame]:
    """Every set under `data`/athletes. A set that names no matches counts as one."""
    frames: list[BoxedFrame] = []
    for folder in training_sets(data / "athletes"):
        if (folder / LABELS).exists():
            frames += _from_coco(folder)
        for sequence in read_sequences(folder):
            frames += () if sequence.model_labelled else _from_sequence(sequence)
    return frames


def _from_coco(folder: Path) -> Iterator[BoxedFrame]:
    coco = json.loads((folder / LABELS).read_bytes())
    label_of = {c["id"]: LABEL_OF[c["name"].lower()] for c in coco["categories"] if c["name"].lower() in LABEL_OF}
    if not label_of:
        raise PitchmapError(f"{folder / LABELS} has none of the categories {', '.join(LABEL_OF)}")
    by_image = defaultdict(list)
    for entry in coco["annotations"]:
        label = label_of.get(entry["category_id"])
        if label is not None and (label == BALL or max(entry["bbox"][2:]) >= SMALLEST_ATHLETE_PX):
            by_image[entry["image_id"]].append(entry)
    for image in coco["images"]:
        entries = by_image[image["id"]]
        box = from_sizes(np.array([entry["bbox"] for entry in entries], np.float32).reshape(-1, 4))
        polygons = (entry.get("segmentation") for entry in entries)
        yield BoxedFrame(
            folder / image["file_name"],
            image.get("match", folder.name),
            box,
            np.array([label_of[entry["category_id"]] for entry in entries], int),
            [np.reshape(p[0], (-1, 2)) if p and isinstance(p, list) else None for p in polygons],
        )


def _from_sequence(sequence: Sequence) -> Iterator[BoxedFrame]:
    boxes = sequence.boxes[sequence.boxes.frame % FRAME_SPACING == 0]
    label, rows_in = (
        np.array([LABEL_OF.get(sequence.who[track].role, -1) for track in boxes.track]),
        group_rows(boxes.frame),
    )
    for frame, source in sequence.images(set(rows_in)):
        known, others = (rows_in[frame][chosen] for chosen in (label[rows_in[frame]] >= 0, label[rows_in[frame]] < 0))
        yield BoxedFrame(source, sequence.match, boxes.box[known], label[known], [None] * len(known), boxes.box[others])
