"""A camera from pixels whose places on the pitch are known."""

import numpy as np

from pitchmap.arrays import Floats
from pitchmap.camera.fit import Belief, Constraints, fit_camera
from pitchmap.geometry.camera import Camera, Size

# Where cameras stand: the main gantry first, then low, to the sides, behind the goals and opposite.
USUAL_POSITIONS = np.array(
    [[0, 70, -18], [0, 45, -7], [-35, 50, -12], [35, 50, -12], [-75, 0, -15], [75, 0, -15], [0, -60, -15]], float
)
UNKNOWN = np.array([30, 30, 12, 1, 1, 0.03, 1, 0.02])  # deviations that only rule out absurd cameras


def camera_through(pixels: Floats, xy: Floats, size: Size) -> Camera:
    """The camera that best maps four or more pixels to their pitch points, measured on the pitch."""
    constraints = Constraints.at_points(pixels, xy, size[0] / 640)
    cameras = []
    for position in USUAL_POSITIONS:
        reference = Camera.looking_at(position, xy.mean(axis=0), 1000, size)
        focal = 1000 * pixels.std(axis=0).sum() / np.nanstd(reference.to_pixels(xy), axis=0).sum()
        start = Camera.looking_at(position, xy.mean(axis=0), focal, size)
        prior = Belief.around(start, UNKNOWN)
        rough = fit_camera(start, constraints, prior, steps=20, tolerance=100).camera
        cameras.append(fit_camera(rough, constraints, prior).camera)
        if pitch_error(cameras[-1], pixels, xy) < 0.5:
            break
    return min(cameras, key=lambda camera: pitch_error(camera, pixels, xy))


def pitch_error(camera: Camera, pixels: Floats, xy: Floats) -> float:
    """The mean distance in metres between where the camera puts the pixels and where they belong."""
    return float(np.nan_to_num(np.linalg.norm(camera.to_pitch(pixels) - xy, axis=1), nan=1e3).mean())
