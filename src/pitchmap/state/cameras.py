"""The camera of every frame."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import UNSET, Bools, Floats, Ints, Rows
from pitchmap.geometry.camera import Camera, Panorama, Size, project_each


@dataclass(frozen=True, eq=False)
class CameraPath(Rows):
    """A row per frame of the source."""

    time: Floats
    shot: Ints
    parameters: Floats  # (n, 8) for the source's pixels; NaN where there is no camera
    confidence: Floats  # the share of the markings in view that has paint on it
    panorama: Bools = UNSET  # rather than a pinhole

    def __post_init__(self) -> None:
        self._fill_unset(panorama=False)
        super().__post_init__()

    @property
    def known(self) -> Bools:
        return np.isfinite(self.parameters[:, 0])

    @property
    def end(self) -> float:
        return end_of(self.time)

    @property
    def stint(self) -> Ints:
        """Equal for frames with no cut and no missing camera between them."""
        return np.cumsum((np.diff(self.shot, prepend=0) > 0) | ~self.known)

    def camera(self, frame: int, size: Size) -> Camera | None:
        kind = Panorama if self.panorama[frame] else Camera
        return kind(self.parameters[frame], size) if np.isfinite(self.parameters[frame, 0]) else None

    def to_pixels(self, frames: Ints, points: Floats, size: Size) -> Floats:
        """One world point (n, 3) for each frame."""
        return project_each(self.parameters[frames], self.panorama[frames], points, size)


def end_of(time: Floats) -> float:
    """When the last of some frames is over."""
    return float(time[-1] + (time[-1] - time[-2] if len(time) > 1 else 1))
