"""Frames labelled with a homography, points or lines, and the cameras that those labels imply."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.calibration.fit import Constraints, Estimate, normal_equations
from pitchmap.calibration.paint import find_paint
from pitchmap.calibration.resection import UNKNOWN, camera_on_lines, camera_through, pitch_error
from pitchmap.calibration.snap import snap, support
from pitchmap.core.arrays import Floats, Image
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.camera import Camera, Size, homogeneous
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.training.data.sets import LABELS, pixels_of, stored_image, training_sets
from pitchmap.training.data.soccernet_lines import line_points, soccernet_frames
from pitchmap.video.picture import Picture

SIZE = (1280, 720)
LEAST_COVERED, MOST_LABEL_ERROR_M = 0.3, 1.5


@dataclass(frozen=True, eq=False)
class CalibratedFrame:
    source: Path | Image
    camera: Camera
    match: str
    pitch: Pitch = STANDARD_PITCH

    @property
    def image(self) -> Image:
        return pixels_of(self.source, SIZE)


def labelled_points(entry: dict[str, Any], size: Size) -> tuple[Floats, Floats]:
    """Pixels and their pitch points; for a homography, a grid of pixels on the pitch."""
    if "pixels" in entry:
        return np.reshape(entry["pixels"], (-1, 2)), np.reshape(entry["pitch_m"], (-1, 2))
    pixels = Camera(np.zeros(8), size).grid(32, 18).reshape(-1, 2)
    mapped = homogeneous(pixels) @ np.array(entry["homography"]).T
    xy = mapped[:, :2] / mapped[:, 2:]
    on_pitch = STANDARD_PITCH.contains(xy)
    return pixels[on_pitch], xy[on_pitch]


def read_calibrated_frames(data: Path, skip: Collection[str] = ()) -> list[CalibratedFrame]:
    """Every training set under `data`/pitch, without the matches to skip and the frames whose labels miss the paint."""
    frames = []
    for folder in training_sets(data / "pitch"):
        labelled = _by_points(folder, skip) if (folder / LABELS).exists() else _by_lines(folder, skip)
        for frame, labels in labelled:
            camera = _on_the_paint(frame, labels)
            if camera is not None:
                frames.append(CalibratedFrame(frame.source, camera, frame.match))
    return frames


def _by_points(folder: Path, skip: Collection[str]) -> Iterator[tuple[CalibratedFrame, Constraints]]:
    for entry in json.loads((folder / LABELS).read_bytes()):
        match, path = entry.get("match", folder.name), folder / entry["file"]
        if match not in skip:
            size = stored_image(path, SIZE)[1]
            pixels, xy = labelled_points(entry, size)
            pixels = pixels * SIZE / size
            if (
                len(xy) >= 4
                and pitch_error(camera := camera_through(pixels, xy, SIZE), pixels, xy) < MOST_LABEL_ERROR_M
            ):
                yield CalibratedFrame(path, camera, match), Constraints.at_points(pixels, xy, 4.0)


def _by_lines(folder: Path, skip: Collection[str]) -> Iterator[tuple[CalibratedFrame, Constraints]]:
    for path, match, lines in soccernet_frames(folder):
        points = line_points(lines, SIZE)
        if match not in skip and len(points) >= 8 and len(set(points.marking)) >= 3:
            camera = camera_on_lines(points, SIZE, STANDARD_PITCH)
            xy = STANDARD_PITCH.samples.xy[points.nearest_samples(camera, STANDARD_PITCH)]
            if pitch_error(camera, points.pixel, xy) < MOST_LABEL_ERROR_M:
                yield CalibratedFrame(path, camera, match), points.constraints(camera, STANDARD_PITCH, 4.0)


def _on_the_paint(frame: CalibratedFrame, labels: Constraints) -> Camera | None:
    rough, image = frame.camera, frame.image
    # The labels hold the camera where the paint leaves it free, with the weight of ten loose points.
    held = normal_equations(rough, labels)[0] * 20 / len(labels)
    prior = Estimate(rough, held + Estimate.around(rough, UNKNOWN).information)
    paint = find_paint(Picture.of(image), DEFAULTS.evidence)
    camera = snap(rough, paint, STANDARD_PITCH, prior, (12, 8, 5, 3)).camera
    return camera if support(camera, paint, STANDARD_PITCH, DEFAULTS.camera)[0].covered >= LEAST_COVERED else None
