"""The detector's balls, and how likely each is to be the match ball."""

from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from pitchmap.core.arrays import Bools, Floats, Ints, Rows
from pitchmap.core.thresholds import Thresholds
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import centres, extents, feet, intersections
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch

DIAMETER_M, USUAL_BOX = 0.22, 1.2  # a box is a little larger than its ball


BOOT_COST, CORNER_M = 1.0, 2.0


@dataclass(frozen=True, eq=False)
class BallCandidates(Rows):
    frame: Ints
    box: Floats
    score: Floats
    odds: Floats  # log odds of being the ball
    in_a_corner: Bools  # where a ball waits for many seconds
    ray: Floats  # (n, 3): the direction from the camera, which panning does not change
    distance: Floats  # metres along the ray to the ground, or to the pitch's far side
    xy: Floats  # where the ray meets the ground

    @classmethod
    def none(cls) -> "BallCandidates":
        real, rows = np.zeros(0), np.zeros((0, 4))
        return cls(np.zeros(0, int), rows, real, real, np.zeros(0, bool), rows[:, :3], real, rows[:, :2])

    @classmethod
    def of(
        cls, frame: int, found: Detections, camera: Camera, pitch: Pitch, thresholds: Thresholds
    ) -> "BallCandidates":
        balls = found[found.is_ball]
        athletes = found.box[~found.is_ball & (found.score >= thresholds.tracker.confident_score)]
        ray = camera.rays(centres(balls.box))
        furthest = np.linalg.norm(camera.position) + pitch.width / 2
        distance = np.minimum(-camera.position[2] / np.maximum(ray[:, 2], 1e-6), furthest)
        xy = camera.to_pitch(feet(balls.box))
        # Spots, spare balls and boots all look like the ball; their place or their size gives them away.
        suspect = pitch.on_a_spot(camera.to_pitch(centres(balls.box))) | ~pitch.contains(xy, 1.0)
        size = extents(balls.box).min(axis=1) / (camera.focal * DIAMETER_M / distance)
        odds = (
            logit(np.minimum(balls.score, 0.9))
            - logit(thresholds.ball.even_score)
            - 1.2 * suspect
            - BOOT_COST * _in_front_of(balls, athletes, 0.75, 1)
        )
        odds -= 3 * np.maximum(np.abs(np.log(size / USUAL_BOX)) - 0.35, 0)
        in_a_corner = np.linalg.norm(np.abs(xy) - pitch.half_size, axis=1) < CORNER_M
        xy[_in_front_of(balls, athletes, 0, 0.7)] = np.nan  # held, chested or headed
        return cls(
            np.full(len(balls), frame),
            balls.box,
            balls.score,
            odds + 1.2 * (in_a_corner & suspect),
            in_a_corner,
            ray,
            distance,
            xy,
        )


def _in_front_of(balls: Detections, athletes: Floats, top: float, bottom: float) -> Bools:
    """Whether each ball lies in a band of someone's box, given in shares of its height from the top."""
    band = athletes.copy()
    band[:, [1, 3]] = band[:, [1]] + extents(band)[:, 1:] * (top, bottom)
    return (intersections(balls.box, band) > 0.5 * extents(balls.box).prod(axis=1)[:, None]).any(axis=1)
