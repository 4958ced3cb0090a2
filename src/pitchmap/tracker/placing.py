"""Detected athletes as positions on the pitch, with the uncertainty that the camera's angle gives them."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Rows
from pitchmap.core.thresholds import TrackerThresholds
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import centres, extents, feet, intersections
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.athletes import ATHLETE_HEIGHT_M, Appearance, Athletes
from pitchmap.tracker.bodies import ADULT_STATURE, Bodies

PLAUSIBLE_SIZES = np.array([0.5, 1.5])  # relative to the others in the frame
LARGER_FROM_ABOVE, BLOB_NOISE = np.array([0.1, 0.7]), 0.08  # limbs and shadows are much of such a box
STATURES, LEAST_MEASURED, FADING = (0.55, 1.15), 3, 0.99
FEET_NOISE = np.array([0.045, 0.03])  # across and down, as shares of the athlete's height in the picture


@dataclass(frozen=True, eq=False)
class Placement(Rows):
    """A row per detection."""

    xy: Floats
    covariance: Floats
    wholeness: Floats  # from 0 to 1: how far the box shows one athlete, whole and alone
    takes_part: Bools  # a person on or beside the pitch, whose size suits where they stand
    stature: Floats  # the frame's, for those that it was measured on; otherwise NaN

    def athletes(self, frame: int, time: float, found: Detections, appearance: Appearance) -> Athletes:
        return Athletes(
            **appearance.columns(),
            frame=np.full(len(self), frame),
            time=np.full(len(self), time),
            xy=self.xy,
            covariance=self.covariance,
            box=found.box,
            score=found.score,
            role_hint=found.role_hint,
            quality=appearance.clarity * self.wholeness,
        )


def _covered(box: Floats, solid: Bools) -> Floats:
    """(2, n): the shares of each box, and of its lowest fifth, that lie behind someone nearer."""
    in_front = (box[:, 3] > box[:, None, 3]) & solid
    shins = box.copy()
    shins[:, 1] = box[:, 3] - extents(box)[:, 1] / 5
    shares = [(intersections(part, box) * in_front).sum(axis=1) / extents(part).prod(axis=1) for part in (box, shins)]
    return np.minimum(shares, 1)


def place(
    found: Detections, camera: Camera, pitch: Pitch, thresholds: TrackerThresholds, stature: float = 1.0
) -> Placement:
    """`stature` is the athletes' size so far, as a share of an adult's. It serves where the frame shows too few."""
    box, pixel = found.box.astype(float), feet(found.box).astype(float)
    under_box = camera.to_pitch(pixel)
    bodies = Bodies.at(under_box, camera.position, camera.to_pixels)
    expected, side_on = bodies.size_px, 1 - bodies.from_above
    size = (side_on * extents(box)[:, 1] + bodies.from_above * extents(box).max(axis=1)) / expected
    sure = ~found.is_ball & (found.score > 0.5) & pitch.contains(under_box)
    # Children are shorter, and a detector's boxes are a little tight or loose.
    usual = float(np.clip(np.median(size[sure]), *STATURES)) if sure.sum() >= LEAST_MEASURED else stature
    cut_off = box[:, 3] > camera.size[1] - 0.04 * expected
    body_covered, feet_covered = _covered(box, (found.score >= thresholds.confident_score) & ~found.is_ball)
    # Feet that are hidden, or below the picture, lie about one height under the head.
    missing = np.nan_to_num(np.maximum(usual - size, 0)) * (box[:, 1] >= 2) * side_on
    pixel[:, 1] += np.nan_to_num(expected) * missing * np.where(cut_off, 1, 0.6 * feet_covered)
    pixel = _under_the_body(pixel, box, bodies, camera, usual)
    xy = camera.to_pitch(pixel)
    longest = extents(box).max(axis=1) / expected / usual
    least, most = (PLAUSIBLE_SIZES * (1 + bodies.from_above[:, None] * LARGER_FROM_ABOVE)).T
    plausible = (cut_off | (box[:, 1] < 2) | (longest > least)) & (longest < most)
    takes_part = ~found.is_ball & plausible & pitch.contains(xy, thresholds.run_off_m)

    at_side = (box[:, 0] < 2) | (box[:, 2] > camera.size[0] - 2)
    noise_across = 0.04 * body_covered + 0.06 * at_side
    noise_down = 0.06 * (feet_covered + cut_off) + 0.25 * np.abs(size - usual) * ~cut_off * side_on
    noise = np.hypot(FEET_NOISE + BLOB_NOISE * bodies.from_above[:, None], np.column_stack([noise_across, noise_down]))
    noise_px = noise * (expected / np.sqrt(np.minimum(found.score / 0.6, 1)))[:, None]
    per_pixel = np.stack([xy - camera.to_pitch(pixel - step) for step in np.array([[1.0, 0], [0, -1.0]])], axis=2)
    spread = per_pixel * noise_px[:, None, :]
    covariance = spread @ spread.mT + 0.05**2 * np.eye(2)
    wholeness = np.minimum(found.score / 0.5, 1) * (1 - 0.8 * body_covered) * (1 - 0.5 * at_side)
    wholeness *= np.clip(1.3 - 1.5 * missing, 0, 1)
    measured = np.where(sure & (sure.sum() >= LEAST_MEASURED), usual, np.nan)
    return Placement(xy, covariance, wholeness, takes_part & np.isfinite(covariance).all(axis=(1, 2)), measured)


def _under_the_body(bottom: Floats, box: Floats, bodies: Bodies, camera: Camera, stature: float) -> Floats:
    """The feet's pixel: toward a corner of the box for someone who leans, and under the waist from above."""
    width, height = extents(box).T
    pixel = bottom - np.outer(np.clip(np.nan_to_num(bodies.slant) * height, -0.7 * width, 0.7 * width) / 2, (1, 0))
    if (rows := bodies.from_above > 0).any():
        ground, waist_share = camera.to_pitch(centres(box[rows])), stature * ATHLETE_HEIGHT_M / 2 / -camera.position[2]
        under_waist = camera.to_pixels(ground + (camera.position[:2] - ground) * waist_share)
        pixel[rows] += bodies.from_above[rows, None] * np.nan_to_num(under_waist - pixel[rows])
    return pixel


class Stature:
    """How tall a video's athletes are, as a share of an adult's height: a fading mean of what each frame shows."""

    def __init__(self) -> None:
        self._total = self._weight = 0.0

    def learn(self, placed: Placement) -> None:
        if len(shown := placed.stature[np.isfinite(placed.stature)]):
            self._total = FADING * self._total + float(shown.sum())
            self._weight = FADING * self._weight + len(shown)

    @property
    def share(self) -> float:
        share = self._total / self._weight if self._weight else 1.0
        return share if share < ADULT_STATURE else 1.0
