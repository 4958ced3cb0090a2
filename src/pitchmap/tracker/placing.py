"""Detected athletes as positions on the pitch, with the uncertainty that the camera's angle gives them."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints
from pitchmap.detector.detections import Detections, extents, feet
from pitchmap.features.appearance import Appearance
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch

ATHLETE_HEIGHT_M = 1.8
PLAUSIBLE_HEIGHTS_M = (0.85, 2.7)
RUN_OFF_M = 3.5
FEET_NOISE = np.array([0.045, 0.03])  # across and down, as shares of the athlete's height in the picture


@dataclass(frozen=True, eq=False)
class Athletes(Appearance):
    """A row per sighting of an athlete, in frame order."""

    frame: Ints
    time: Floats
    xy: Floats  # (n, 2)
    covariance: Floats  # (n, 2, 2)
    box: Floats  # (n, 4)
    score: Floats
    role_hint: Floats  # (n, 3)

    @classmethod
    def none(cls) -> "Athletes":
        shapes = (), (2,), (2, 2), (4,), (), (3,)
        return cls(
            *Appearance.blank(0).columns().values(), np.zeros(0, int), *(np.zeros((0, *shape)) for shape in shapes)
        )


def place(frame: int, time: float, found: Detections, appearance: Appearance, camera: Camera, pitch: Pitch) -> Athletes:
    """Only people on or beside the pitch whose size suits where they stand."""
    box, pixel = found.box.astype(float), feet(found.box).astype(float)
    expected = camera.upright_px(camera.to_pitch(pixel), ATHLETE_HEIGHT_M)
    cut_off = box[:, 3] > camera.size[1] - 0.04 * expected
    # Feet below the picture lie one height under the head.
    pixel[cut_off, 1] = np.maximum(pixel[cut_off, 1], box[cut_off, 1] + expected[cut_off])
    xy = camera.to_pitch(pixel)
    size_m = extents(box).max(axis=1) / expected * ATHLETE_HEIGHT_M
    plausible = (cut_off | (box[:, 1] < 2) | (size_m > PLAUSIBLE_HEIGHTS_M[0])) & (size_m < PLAUSIBLE_HEIGHTS_M[1])
    keep = ~found.is_ball & plausible & pitch.contains(xy, RUN_OFF_M)

    noise_px = FEET_NOISE * (expected * np.where(cut_off, 2.5, 1) / np.sqrt(np.minimum(found.score / 0.6, 1)))[:, None]
    per_pixel = np.stack([xy - camera.to_pitch(pixel - step) for step in np.array([[1.0, 0], [0, -1.0]])], axis=2)
    spread = per_pixel * noise_px[:, None, :]
    covariance = spread @ spread.mT + 0.05**2 * np.eye(2)
    count = len(found)
    return Athletes(
        **appearance.columns(),
        frame=np.full(count, frame),
        time=np.full(count, time),
        xy=xy,
        covariance=covariance,
        box=found.box,
        score=found.score,
        role_hint=found.role_hint,
    )[keep & np.isfinite(covariance).all(axis=(1, 2))]
