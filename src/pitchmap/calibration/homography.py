"""The plain homography that other programs expect."""

import cv2
import numpy as np
from scipy.optimize import least_squares

from pitchmap.calibration.paint import Paint
from pitchmap.calibration.snap import paint_constraints
from pitchmap.core.arrays import Floats
from pitchmap.geometry.camera import Camera, Size, homogeneous
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import ground_in_view

CAMERA_WEIGHT = 0.12  # of each point of a grid that follows the camera, beside a point of paint


def fit_homography(camera: Camera, paint: Paint, pitch: Pitch, size: Size) -> Floats:
    """Pixel to pitch for a picture of `size`, with pixel centres on whole numbers as in OpenCV.

    A homography cannot bend as a lens does, so it is fitted to the paint anew; the camera holds it elsewhere.
    """
    grid, ground = ground_in_view(camera, pitch, (32, 18), 1.0)
    first = cv2.findHomography(grid, ground)[0]
    matched = paint_constraints(camera, paint, pitch, 3.0)
    centred = np.array([[1, 0, -camera.centre[0]], [0, 1, -camera.centre[1]], [0, 0, camera.centre[0]]])

    def adjusted(change: Floats) -> Floats:
        return first @ np.linalg.inv(centred) @ (np.eye(3) + np.append(change, 0).reshape(3, 3)) @ centred

    def errors(change: Floats) -> Floats:
        homography = adjusted(change)
        lines, back = matched.line @ homography, homogeneous(ground) @ np.linalg.inv(homography).T
        off_line = (lines * homogeneous(matched.pixel)).sum(axis=1) / np.linalg.norm(lines[:, :2], axis=1)
        return np.append(off_line, CAMERA_WEIGHT * (back[:, :2] / back[:, 2:] - grid))

    scale_x, scale_y = np.divide(camera.size, size)
    from_source = np.array([[scale_x, 0, scale_x / 2], [0, scale_y, scale_y / 2], [0, 0, 1]])
    homography = adjusted(least_squares(errors, np.zeros(8), loss="cauchy", f_scale=2.0, ftol=1e-4).x) @ from_source
    return homography / homography[2, 2]
