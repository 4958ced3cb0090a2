"""Things that may be the ball, as rays from the camera: panning changes a pixel, and not a ray."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from pitchmap.core.arrays import Floats, Ints, Rows, unit
from pitchmap.core.clock import longest_step, steps_in
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import centres
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.positions import BALL_M
from pitchmap.video.picture import source_px

BALL_RADIUS_M = BALL_M / 2
STILL_PX, PANNED_PX = 1.5, 5.0  # at 1080p, from one analysed frame to the next
GRAPHIC_AFTER_S, GRAPHIC_PX = 0.8, 10.0


@dataclass(frozen=True, eq=False)
class BallCandidates(Rows):
    frame: Ints
    time: Floats
    box: Floats
    score: Floats
    origin: Floats  # (n, 3): the camera's position
    ray: Floats  # (n, 3), of unit length
    pixel_angle: Floats  # radians for a pixel of a 1080p picture

    @classmethod
    def none(cls) -> BallCandidates:
        real, rows = np.zeros(0), np.zeros((0, 4))
        return cls(np.zeros(0, int), real, rows, real, rows[:, :3], rows[:, :3], real)

    @classmethod
    def of(cls, frame: int, time: float, found: Detections, camera: Camera) -> BallCandidates:
        balls = found[found.is_ball]
        each = np.ones(len(balls))
        return cls(
            np.full(len(balls), frame),
            time * each,
            balls.box,
            balls.score,
            np.outer(each, camera.position),
            camera.rays(centres(balls.box)),
            each * source_px(camera.size) / camera.focal,
        )

    def distance_at(self, height: Floats | float) -> Floats:
        """Along each ray to where it is that high; infinite where it never is."""
        distance = (-height - self.origin[:, 2]) / np.where(self.ray[:, 2] == 0, 1e-9, self.ray[:, 2])
        return np.where(distance > 0, distance, np.inf)

    def points(self, distance: Floats) -> Floats:
        return self.origin + self.ray * distance[:, None]

    def rough_distance(self, pitch: Pitch) -> Floats:
        """To the ground, or to the pitch's far side."""
        return np.minimum(self.distance_at(BALL_RADIUS_M), np.linalg.norm(self.origin, axis=1) + pitch.width / 2)

    @property
    def across(self) -> Floats:
        """(n, 2, 3): the directions to the right of each ray, and down from it."""
        right = unit(np.cross((0, 0, 1), self.ray) + (1e-9, 0, 0))
        return np.stack([right, np.cross(self.ray, right)], axis=1)


def without_graphics(candidates: BallCandidates, size: Size, step_s: float) -> BallCandidates:
    """Of one shot. What keeps its pixel while the camera pans is on the screen, also while the camera rests."""
    pixel = centres(candidates.box) / source_px(size)
    # With time as a third dimension, neighbours are in the same place in frames that follow each other.
    first, second = (
        KDTree(np.column_stack([pixel / STILL_PX, candidates.time / longest_step(step_s)]))
        .query_pairs(1, np.inf, output_type="ndarray")
        .T
    )
    turned_px = np.linalg.norm(candidates.ray[first] - candidates.ray[second], axis=1) / candidates.pixel_angle[first]
    stuck = pixel[first[turned_px > PANNED_PX]]
    if not len(stuck):
        return candidates
    # A camera that follows the ball holds it still for a moment too, but not for long in one place.
    votes = KDTree(stuck).query_ball_point(stuck, STILL_PX, return_length=True)
    graphics = stuck[votes > steps_in(GRAPHIC_AFTER_S, step_s)]
    return candidates[KDTree(graphics).query(pixel)[0] > GRAPHIC_PX] if len(graphics) else candidates
