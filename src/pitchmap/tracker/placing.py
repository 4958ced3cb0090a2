"""Detected athletes as positions on the pitch, with the uncertainty that the camera's angle gives them."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Bools, Floats, Ints
from pitchmap.detector.detections import Detections, extents, feet, intersections
from pitchmap.features.appearance import Appearance
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.thresholds import tuned

ATHLETE_HEIGHT_M = 1.8
PLAUSIBLE_SIZES = (0.5, 1.5)  # relative to the others in the frame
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
    quality: Floats  # from 0 to 1: how surely the crop shows this athlete, whole and alone

    @classmethod
    def none(cls) -> "Athletes":
        shapes = {
            "time": (),
            "xy": (2,),
            "covariance": (2, 2),
            "box": (4,),
            "score": (),
            "role_hint": (3,),
            "quality": (),
        }
        own = {name: np.zeros((0, *shape)) for name, shape in shapes.items()}
        return cls(**Appearance.blank(0).columns(), frame=np.zeros(0, int), **own)


def _covered(box: Floats, solid: Bools) -> Floats:
    """(n, 2): the shares of each box, and of its lowest fifth, that lie behind someone nearer."""
    in_front = (box[:, 3] > box[:, None, 3]) & solid
    shins = box.copy()
    shins[:, 1] = box[:, 3] - extents(box)[:, 1] / 5
    shares = [(intersections(part, box) * in_front).sum(axis=1) / extents(part).prod(axis=1) for part in (box, shins)]
    return np.minimum(np.column_stack(shares), 1)


def place(frame: int, time: float, found: Detections, appearance: Appearance, camera: Camera, pitch: Pitch) -> Athletes:
    """Only people on or beside the pitch whose size suits where they stand."""
    everyone, kept = placements(frame, time, found, appearance, camera, pitch)
    return everyone[kept]


def placements(
    frame: int, time: float, found: Detections, appearance: Appearance, camera: Camera, pitch: Pitch
) -> tuple[Athletes, Bools]:
    """A row for every detection, and which of them to keep."""
    box, pixel = found.box.astype(float), feet(found.box).astype(float)
    under_box = camera.to_pitch(pixel)
    expected = camera.upright_px(under_box, ATHLETE_HEIGHT_M)
    size = extents(box)[:, 1] / expected
    sure = ~found.is_ball & (found.score > 0.5) & pitch.contains(under_box)
    # Children are shorter, and a detector's boxes are a little tight or loose.
    usual = float(np.clip(np.median(size[sure]), 0.7, 1.15)) if sure.sum() >= 3 else 1.0
    cut_off = box[:, 3] > camera.size[1] - 0.04 * expected
    covered = _covered(box, (found.score >= tuned().tracker.confident_score) & ~found.is_ball)
    # Feet that are hidden, or below the picture, lie about one height under the head.
    missing = np.nan_to_num(np.maximum(usual - size, 0)) * (box[:, 1] >= 2)
    pixel[:, 1] += np.nan_to_num(expected) * missing * np.where(cut_off, 1, 0.6 * covered[:, 1])
    xy = camera.to_pitch(pixel)
    longest = extents(box).max(axis=1) / expected / usual
    plausible = (cut_off | (box[:, 1] < 2) | (longest > PLAUSIBLE_SIZES[0])) & (longest < PLAUSIBLE_SIZES[1])
    keep = ~found.is_ball & plausible & pitch.contains(xy, tuned().tracker.run_off_m)

    at_side = (box[:, 0] < 2) | (box[:, 2] > camera.size[0] - 2)
    doubt = np.column_stack(
        [
            0.04 * covered[:, 0] + 0.06 * at_side,
            0.06 * (covered[:, 1] + cut_off) + 0.25 * np.abs(size - usual) * ~cut_off,
        ]
    )
    noise_px = np.hypot(FEET_NOISE, doubt) * (expected / np.sqrt(np.minimum(found.score / 0.6, 1)))[:, None]
    quality = appearance.clarity * np.minimum(found.score / 0.5, 1) * (1 - 0.8 * covered[:, 0]) * (1 - 0.5 * at_side)
    quality *= np.clip(1.3 - 1.5 * missing, 0, 1)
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
        quality=quality,
    ), keep & np.isfinite(covariance).all(axis=(1, 2))
