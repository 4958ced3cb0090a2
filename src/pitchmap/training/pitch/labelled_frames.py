"""Frames with a labelled homography or labelled points, and the cameras that those labels imply."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from pitchmap.arrays import Floats, Image
from pitchmap.camera.fit import Belief, Constraints, normal_equations
from pitchmap.camera.landmarks import UNKNOWN, camera_through, pitch_error
from pitchmap.camera.paint import find_paint, grass_mask
from pitchmap.camera.snap import snap, support
from pitchmap.geometry.camera import Camera, Size, homogeneous
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.ingest.source import read_image
from pitchmap.training.boxed_frames import label_files

SIZE = (1280, 720)
LEAST_COVERED = 0.3


@dataclass(frozen=True, eq=False)
class CalibratedFrame:
    image: Image
    camera: Camera
    match: str
    pitch: Pitch = STANDARD_PITCH


def labelled_points(entry: dict[str, Any], size: Size) -> tuple[Floats, Floats]:
    """Pixels and their pitch points; for a homography, a grid of pixels on the pitch."""
    if "pixels" in entry:
        return np.array(entry["pixels"]), np.array(entry["pitch_m"])
    pixels = Camera(np.zeros(8), size).grid(32, 18).reshape(-1, 2)
    mapped = homogeneous(pixels) @ np.array(entry["homography"]).T
    xy = mapped[:, :2] / mapped[:, 2:]
    on_pitch = STANDARD_PITCH.contains(xy)
    return pixels[on_pitch], xy[on_pitch]


def read_calibrated_frames(data: Path) -> list[CalibratedFrame]:
    """Every set under `data`/pitch but the test sets, without the frames whose labels miss the paint."""
    frames = []
    for labels in label_files(data / "pitch"):
        if labels.parent.name.endswith("test"):
            continue
        for entry in json.loads(labels.read_text(encoding="utf-8")):
            image = read_image(labels.parent / entry["file"])
            size = (image.shape[1], image.shape[0])
            pixels, xy = labelled_points(entry, size)
            image = cv2.resize(image, SIZE, interpolation=cv2.INTER_AREA)
            camera = _camera_on_the_paint(image, pixels * SIZE / size, xy)
            if camera is not None:
                frames.append(CalibratedFrame(image, camera, entry.get("match", labels.parent.name)))
    return frames


def _camera_on_the_paint(image: Image, pixels: Floats, xy: Floats) -> Camera | None:
    if len(pixels) < 4:
        return None
    rough = camera_through(pixels, xy, SIZE)
    # The labels hold the camera where the paint leaves it free, with the weight of ten loose points.
    held = normal_equations(rough, Constraints.at_points(pixels, xy, 4.0))[0] * 10 / len(pixels)
    prior = Belief(rough, held + Belief.around(rough, UNKNOWN).information)
    paint = find_paint(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), grass_mask(image))
    camera = snap(rough, paint, STANDARD_PITCH, prior, (12, 8, 5, 3)).camera
    fits = support(camera, paint, STANDARD_PITCH)[0].covered >= LEAST_COVERED and pitch_error(camera, pixels, xy) < 1.5
    return camera if fits else None
