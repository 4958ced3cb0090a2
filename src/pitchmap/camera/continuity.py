"""How each analysed frame follows from the one before: as the same shot, after a cut, or as a frozen picture."""

from enum import Enum, auto

import cv2
import numpy as np

from pitchmap.calibration.flow import rescaled
from pitchmap.calibration.likeness import THUMBNAIL_SHRINK, likeness
from pitchmap.camera.setup import Setup
from pitchmap.core.arrays import Floats, Image
from pitchmap.evidence.records import Observation

LOOK_BACK_S = 1.05  # a dissolve changes too little from one frame to the next
LEAST_OVERLAP = 0.6  # of the picture's width and height
DETAIL_BLURS = 1, 7
FROZEN_LEVELS = 1
TO_PIXEL_CENTRES = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])
FROM_PIXEL_CENTRES = np.linalg.inv(TO_PIXEL_CENTRES)


class Change(Enum):
    GOES_ON = auto()
    CUT = auto()  # also a dissolve or a wipe, about where the new picture takes over
    FROZEN = auto()


class Continuity:
    def __init__(self, setup: Setup) -> None:
        self._least_likeness = setup.thresholds.least_lasting_likeness
        # Each thumbnail's time and pixels, and the homography from the latest frame's thumbnail to it.
        self._recent: list[tuple[float, Image, Floats]] = []
        self._has_moved, self._unchecked = False, 0
        self.overdue = 0  # by how many observations the latest cut may have been noticed late

    def __call__(self, observation: Observation) -> Change:
        """For each observation in turn."""
        to_before, thumbnails = observation.flow.to_before(), observation.thumbnail.grey
        if to_before is not None:
            self._follow(to_before, observation.time)
        if to_before is None or any(map(self._has_dissolved, thumbnails)):
            self._recent, change, self._has_moved = [], Change.CUT, False
            self.overdue = 0 if to_before is None else self._unchecked
        elif (observation.difference.levels <= FROZEN_LEVELS).any():
            # A shot that has never moved is a still, whose athletes are where it shows them.
            change = Change.FROZEN if self._has_moved else Change.GOES_ON
        else:
            change, self._has_moved = Change.GOES_ON, True
        self._recent += [(observation.time, now, np.eye(3)) for now in thumbnails]
        self._unchecked = 0 if len(thumbnails) or change == Change.CUT else self._unchecked + 1
        return change

    def _follow(self, to_before: Floats, time: float) -> None:
        step = TO_PIXEL_CENTRES @ rescaled(to_before, 1 / THUMBNAIL_SHRINK) @ FROM_PIXEL_CENTRES
        self._recent = [(at, then, to_then @ step) for at, then, to_then in self._recent if time - at < LOOK_BACK_S]

    def _has_dissolved(self, now: Image) -> bool:
        size = np.array(now.shape[::-1], float)
        for _, then, to_then in self._recent:
            shift = cv2.perspectiveTransform(size[None, None] / 2, to_then)[0, 0] - size / 2
            if (np.abs(shift) < (1 - LEAST_OVERLAP) * size).all():
                return likeness(then, now, np.linalg.inv(to_then), DETAIL_BLURS) < self._least_likeness
        return False
