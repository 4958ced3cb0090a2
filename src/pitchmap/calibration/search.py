"""The paper's refinement: keypoints grouped into lines, outliers dropped, and a search over parameter deltas."""

from functools import cache
from itertools import combinations, product

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, unit
from pitchmap.geometry.camera import Camera, homogeneous, projections
from pitchmap.geometry.pitch import Pitch

MOST_ERROR_M = 8.0  # a keypoint further off than this counts no more
# x, y, z, pan, tilt, roll, log focal length, distortion
STEPS = (
    (-10, 0, 10),
    (0,),
    (-4, 0, 4),
    np.linspace(-0.15, 0.15, 7),
    np.linspace(-0.05, 0.05, 5),
    (0,),
    (-0.2, 0, 0.2),
    (0,),
)
DELTAS = np.array(list(product(*STEPS)))


@cache
def keypoint_lines(pitch: Pitch) -> list[Ints]:
    """The keypoints that share an x or a y, wherever four or more do."""
    xy = pitch.keypoint_xy.round(2)
    lines = [np.flatnonzero(xy[:, axis] == value) for axis in (0, 1) for value in np.unique(xy[:, axis])]
    return [line for line in lines if len(line) >= 4]


def in_line(keypoint: Ints, pixel: Floats, pitch: Pitch, most_off_line_px: float) -> Bools:
    """False for a keypoint that lies off the line that most of its fellows agree on."""
    keep = np.ones(len(keypoint), bool)
    for line in keypoint_lines(pitch):
        rows = np.flatnonzero(np.isin(keypoint, line))
        if len(rows) >= 4:
            first, second = pixel[rows][np.array(list(combinations(range(len(rows)), 2))).T]
            normal = unit(second - first)[:, ::-1] * (1, -1)
            near = np.abs(((pixel[rows] - first[:, None]) * normal[:, None]).sum(axis=2)) < most_off_line_px
            agreed = near[near.sum(axis=1).argmax()]
            keep[rows] &= agreed | (agreed.sum() < 3)
    return keep


def search_deltas(guess: Camera, pixel: Floats, xy: Floats) -> Camera:
    """Of all cameras around the guess, the one that puts the keypoints nearest to their places on the pitch."""
    candidates = guess.parameters + DELTAS
    candidates = candidates[candidates[:, 2] < -2]
    ground = np.linalg.inv(projections(candidates)[:, :, [0, 1, 3]]) @ homogeneous(guess.undistort(pixel)).T
    error = np.hypot(*np.moveaxis(ground[:, :2] / np.maximum(ground[:, 2:], 1e-9) - xy.T, 1, 0))
    return Camera(candidates[np.minimum(error, MOST_ERROR_M).sum(axis=1).argmin()], guess.size)
