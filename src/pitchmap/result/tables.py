"""The per-frame records of a result."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Bools, Floats, Ints, Rows
from pitchmap.geometry.camera import Camera, Size, project_each

BALL_TRACK = 0


@dataclass(frozen=True, eq=False)
class Positions(Rows):
    """A row per identity and frame."""

    frame: Ints  # from 0
    track_id: Ints
    xy: Floats  # (n, 2) metres; NaN for a ball in the air
    box: Floats  # (n, 4): left, top, right, bottom
    score: Floats  # the detector's; 0 where the athlete was hidden or missed
    interpolated: Bools  # no detection in this very frame
    facing: Floats  # degrees on the pitch, from +x toward +y; NaN where the picture does not tell

    @classmethod
    def none(cls) -> "Positions":
        whole, real = np.zeros(0, int), np.zeros(0)
        return cls(whole, whole, np.zeros((0, 2)), np.zeros((0, 4)), real, np.zeros(0, bool), real)


@dataclass(frozen=True, eq=False)
class CameraPath(Rows):
    """A row per frame of the source."""

    time: Floats
    shot: Ints
    parameters: Floats  # (n, 8) for the source's pixels; NaN where there is no camera
    confidence: Floats  # the share of the markings in view that has paint on it

    @property
    def known(self) -> Bools:
        return np.isfinite(self.parameters[:, 0])

    @property
    def end(self) -> float:
        """When the last frame is over."""
        return float(self.time[-1] + (self.time[-1] - self.time[-2] if len(self) > 1 else 1))

    @property
    def stint(self) -> Ints:
        """Equal for frames with no cut and no missing camera between them."""
        return np.cumsum((np.diff(self.shot, prepend=0) > 0) | ~self.known)

    def camera(self, frame: int, size: Size) -> Camera | None:
        return Camera(self.parameters[frame], size) if np.isfinite(self.parameters[frame, 0]) else None

    def to_pixels(self, frames: Ints, points: Floats, size: Size) -> Floats:
        """One world point (n, 3) for each frame."""
        return project_each(self.parameters[frames], points, size)
