"""How the background moved between two pictures, and whether a cut lies between them."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.calibration.fit import Constraints
from pitchmap.calibration.likeness import likeness
from pitchmap.core.arrays import Bools, Floats, Image, Rows
from pitchmap.core.thresholds import EvidenceThresholds
from pitchmap.geometry.camera import Camera

SHRINK = 2  # from each of a picture's sizes to the next
MOST_CORNERS = 120
LEAST_PAIRS = 12
TRIES = 300  # of RANSAC: it needs a few where the background is plain to see, and all where there is none
FLOW_SPREAD_PX = 1.5
STEADY_LIGHT = 0.03
STILL_PX, LEAST_MOVING_PAIRS = 0.2, 24
DETAIL_BLURS = 3, 15


@dataclass(frozen=True, eq=False)
class Flow(Rows):
    """No rows means that the pictures are not of one shot."""

    before: Floats  # (n, 2)
    after: Floats  # (n, 2)

    @classmethod
    def cut(cls) -> Flow:
        return cls(np.zeros((0, 2), np.float32), np.zeros((0, 2), np.float32))

    def reversed(self) -> Flow:
        return Flow(self.after, self.before)

    def to_before(self) -> Floats | None:
        """The background's homography; None across a cut."""
        mapping = cv2.findHomography(self.after, self.before)[0] if len(self) else None
        return None if mapping is None else np.asarray(mapping, float)

    def constraints(self, camera_before: Camera) -> Constraints:
        """Each pixel keeps its ray, so it stays on the pitch lines that its row and column showed before."""
        ideal = camera_before.undistort(self.before)
        in_picture = Constraints.at_points(self.after, ideal, FLOW_SPREAD_PX)
        return Constraints(in_picture.pixel, in_picture.line @ camera_before.pitch_to_ideal, in_picture.spread)


def measure_flow(
    shrunk_before: tuple[Image, Image],
    shrunk_after: tuple[Image, Image],
    thresholds: EvidenceThresholds,
    tries: int = TRIES,
) -> Flow:
    (before, tiny_before), (after, tiny_after) = shrunk_before, shrunk_after
    # A flash or a flickering floodlight changes the brightness, which the tracking of corners takes to be constant.
    gain = (cv2.mean(tiny_after)[0] + 1) / (cv2.mean(tiny_before)[0] + 1)
    if abs(gain - 1) > STEADY_LIGHT:
        before, tiny_before = (np.asarray(cv2.convertScaleAbs(image, alpha=gain)) for image in shrunk_before)
    # A low quality bar and wide spacing spread the corners over the grass; a score box then cannot outvote them.
    corners = cv2.goodFeaturesToTrack(tiny_before, MOST_CORNERS, qualityLevel=0.0005, minDistance=16)
    if corners is None or len(corners) < LEAST_PAIRS:
        return Flow.cut()
    start = corners.reshape(-1, 2) * SHRINK + 0.5
    criteria = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.03)
    end, found, _ = cv2.calcOpticalFlowPyrLK(
        before, after, start, start.copy(), winSize=(16, 16), maxLevel=4, criteria=criteria
    )
    start, end = start[found.ravel() > 0], end[found.ravel() > 0]
    mapping, kept = _background(start, end.astype(np.float32), tries)
    if mapping is None or _warp(mapping, after.shape) * SHRINK > thresholds.most_warp_px:
        return Flow.cut()
    if not likeness(tiny_before, tiny_after, rescaled(mapping, 1 / SHRINK), DETAIL_BLURS) >= thresholds.least_likeness:
        return Flow.cut()
    return Flow((start[kept] + 0.5) * SHRINK, (end[kept] + 0.5) * SHRINK)


def rescaled(mapping: Floats, scale: float) -> Floats:
    """A homography for pictures that are so many times as large."""
    return np.diag([scale, scale, 1]) @ mapping @ np.diag([1 / scale, 1 / scale, 1])


def _warp(mapping: Floats, shape: tuple[int, ...]) -> float:
    """How unevenly the picture's corners move. Another camera can match a flat stand, but only by warping it."""
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float) * shape[::-1]
    moves = cv2.perspectiveTransform(corners[None], mapping)[0] - corners
    return float(np.linalg.norm(moves - moves.mean(axis=0), axis=1).max())


def _background(start: Floats, end: Floats, tries: int) -> tuple[Floats | None, Bools]:
    """The homography, and the pairs that agree with it. What stays put while the scene moves is on the screen."""
    has_moved = np.linalg.norm(end - start, axis=1) > STILL_PX
    for chosen, least in ((has_moved, LEAST_MOVING_PAIRS), (np.ones(len(start), bool), LEAST_PAIRS)):
        if chosen.sum() >= least and (least == LEAST_PAIRS or _has_graphics(start, end, has_moved)):
            mapping, agreeing = cv2.findHomography(start[chosen], end[chosen], cv2.RANSAC, 1.0, maxIters=tries)
            if mapping is not None and agreeing.sum() >= least:
                kept = chosen.copy()
                kept[chosen] = agreeing.ravel() > 0
                return np.asarray(mapping, float), kept
    return None, has_moved


def _has_graphics(start: Floats, end: Floats, has_moved: Bools) -> bool:
    """The rest moves clearly, so this is no slow pan or zoom whose middle hardly moves."""
    return bool(np.median(np.linalg.norm(end - start, axis=1)[has_moved]) > 4 * STILL_PX)
