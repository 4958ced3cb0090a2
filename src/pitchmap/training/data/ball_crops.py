"""Crops around a ball whose centre is labelled."""

import json
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.decode import detect
from pitchmap.geometry.boxes import extents
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.state.positions import BALL_PER_ATHLETE
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame
from pitchmap.training.data.sets import LABELS
from pitchmap.video.images import decode_image
from pitchmap.video.picture import Picture

SHEET_COLUMNS = 3


@dataclass(frozen=True, eq=False)
class BallCrop:
    image: Image
    centre: Floats
    match: str | None


def read_ball_crops(data: Path, skip: Collection[str] = ()) -> list[BallCrop]:
    """Those in `data`/balls, if it exists, without the matches to skip."""
    labels = data / "balls" / LABELS
    return [
        BallCrop(decode_image(labels.parent / entry["file"]), np.array([entry["x"], entry["y"]]), entry.get("match"))
        for entry in (json.loads(labels.read_bytes()) if labels.exists() else [])
        if entry.get("match") not in skip
    ]


def read_ball_sheets(data: Path, skip: Collection[str] = ()) -> list[BoxedFrame]:
    """The crops, laid side by side as frames. Their athletes have no labels, and are neither taught nor denied."""
    by_size, per_sheet = defaultdict(list), SHEET_COLUMNS**2
    for crop in read_ball_crops(data, skip):
        by_size[crop.image.shape].append(crop)
    network = OpenVinoNetwork.fastest(ModelFiles.find("detector"))
    return [
        _sheet(crops[end - per_sheet : end], network)
        for crops in by_size.values()
        for end in range(per_sheet, len(crops) + 1, per_sheet)
    ]


def _sheet(crops: list[BallCrop], network: Network) -> BoxedFrame:
    rows = [crops[first : first + SHEET_COLUMNS] for first in range(0, len(crops), SHEET_COLUMNS)]
    image = np.vstack([np.hstack([crop.image for crop in row]) for row in rows])
    places = np.column_stack(np.divmod(np.arange(len(crops)), SHEET_COLUMNS)[::-1])
    centre = np.array([crop.centre for crop in crops]) + places * crops[0].image.shape[1::-1]
    found = detect(Picture.of(image), network, DEFAULTS.evidence)
    athletes = found[~found.is_ball]
    sure = athletes.box[athletes.score > 0.5]
    radius = BALL_PER_ATHLETE / 2 * (np.median(extents(sure)[:, 1]) if len(sure) else len(crops[0].image) / 4)
    box, match = np.hstack([centre - radius, centre + radius]), f"balls at {len(crops[0].image)} px"
    return BoxedFrame(image, match, box, np.full(len(box), BALL), [None] * len(box), athletes.box)
