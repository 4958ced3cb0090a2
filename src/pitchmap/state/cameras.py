"""The camera of every frame."""

from dataclasses import dataclass, replace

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
    window: Ints = UNSET  # (n, 4): the part of the source that shows the match; zeros where all of it does

    def __post_init__(self) -> None:
        self._fill_unset(panorama=False, window=np.zeros(4, np.int32))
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
        left, top, width, height = self.window[frame].tolist()
        size = (width, height) if width else size
        return kind(self.parameters[frame], size, (left, top)) if np.isfinite(self.parameters[frame, 0]) else None

    def to_pixels(self, frames: Ints, points: Floats, size: Size) -> Floats:
        """One world point (n, 3) for each frame."""
        corner, own_size = self.window[frames, :2], self.window[frames, 2:]
        sizes = np.where(own_size > 0, own_size, size)
        return project_each(self.parameters[frames], self.panorama[frames], points, sizes) + corner

    def without(self, frames: Bools) -> CameraPath:
        """With no camera in these."""
        parameters = np.where(frames[:, None], np.nan, self.parameters)
        return replace(self, parameters=parameters, confidence=self.confidence * ~frames)

    def with_blind_shots_joined(self) -> CameraPath:
        """Without a camera, a cut cannot be told from a close-up that moves too fast to be followed."""
        has_camera = np.bincount(self.shot, self.known) > 0
        begins = np.append(False, has_camera[1:] | has_camera[:-1])
        return replace(self, shot=np.cumsum(begins)[self.shot])


def end_of(time: Floats) -> float:
    """When the last of some frames is over."""
    return float(time[-1] + (time[-1] - time[-2] if len(time) > 1 else 1))
