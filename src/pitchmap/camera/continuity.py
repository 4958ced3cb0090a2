"""How each analysed frame follows from the one before: as the same shot, after a cut, or as a frozen picture."""

from collections import deque
from enum import Enum, auto

import cv2
import numpy as np

from pitchmap.calibration.flow import rescaled
from pitchmap.calibration.likeness import THUMBNAIL_SHRINK, likeness
from pitchmap.camera.setup import Setup
from pitchmap.core.arrays import Floats, Image
from pitchmap.core.clock import steps_in
from pitchmap.evidence.records import Observation

LOOK_BACK_S = 0.8  # a dissolve changes too little from one frame to the next
LEAST_OVERLAP = 0.6  # of the picture's width and height
DETAIL_BLURS = 1, 7
FROZEN_LEVELS = 1
TO_PIXEL_CENTRES = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])


class Change(Enum):
    GOES_ON = auto()
    CUT = auto()  # also a dissolve or a wipe, about where the new picture takes over
    FROZEN = auto()


class Continuity:
    def __init__(self, setup: Setup) -> None:
        self._least_likeness = setup.thresholds.least_lasting_likeness
        # Each thumbnail, and the homography from the latest one's pixels to its own.
        self._recent: deque[tuple[Image, Floats]] = deque(maxlen=steps_in(LOOK_BACK_S, setup.step_s))
        self._has_moved = False

    def __call__(self, observation: Observation) -> Change:
        """For each observation in turn."""
        to_before = observation.flow.to_before()
        if not len(observation.thumbnail):
            return Change.CUT if to_before is None else Change.GOES_ON
        now = observation.thumbnail.grey[0]
        if to_before is None or not self._recent or self._has_dissolved(now, to_before):
            self._recent.clear()
            change, self._has_moved = Change.CUT, False
        elif cv2.absdiff(now, self._recent[-1][0]).max() > FROZEN_LEVELS:
            change, self._has_moved = Change.GOES_ON, True
        else:
            # A shot that has never moved is a still, whose athletes are where it shows them.
            change = Change.FROZEN if self._has_moved else Change.GOES_ON
        self._recent.append((now, np.eye(3)))
        return change

    def _has_dissolved(self, now: Image, to_before: Floats) -> bool:
        step = TO_PIXEL_CENTRES @ rescaled(to_before, 1 / THUMBNAIL_SHRINK) @ np.linalg.inv(TO_PIXEL_CENTRES)
        size = np.array(now.shape[::-1], float)
        for _, to_then in self._recent:
            to_then[:] = to_then @ step
        for then, to_then in self._recent:
            shift = cv2.perspectiveTransform(size[None, None] / 2, to_then)[0, 0] - size / 2
            if (np.abs(shift) < (1 - LEAST_OVERLAP) * size).all():
                return likeness(then, now, np.linalg.inv(to_then), DETAIL_BLURS) < self._least_likeness
        return False
