"""The parts of a picture that the athlete and jersey networks look at."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.boxes import centres, extents


@dataclass(frozen=True)
class Framing:
    size: tuple[int, int]
    top: float  # the crop's edges, as shares of the box's height from its top
    bottom: float

    def cut(self, image: Image, box: Floats) -> Image:
        """Centred on the box and never stretched, so that build and digit shapes are kept."""
        left, top, right, bottom = map(float, box)
        tall = (bottom - top) * (self.bottom - self.top)
        centre = ((left + right) / 2 - 0.5, top + (bottom - top) * (self.top + self.bottom) / 2 - 0.5)
        patch = cv2.getRectSubPix(
            image, (max(round(tall * self.size[0] / self.size[1]), 2), max(round(tall), 2)), centre
        )
        return cv2.resize(
            patch, self.size, interpolation=cv2.INTER_AREA if tall > 1.6 * self.size[1] else cv2.INTER_LINEAR
        )

    def cut_all(self, image: Image, boxes: Floats) -> Image:
        return np.array([self.cut(image, box) for box in boxes], np.uint8).reshape(-1, *self.size[::-1], 3)


BODY = Framing((48, 96), -0.04, 1.04)
BACK = Framing((48, 48), 0.07, 0.55)


def blob_colours(image: Image, boxes: Floats) -> Floats:
    """(n, 3) RGB, of people seen from above: the part of each box that is least like the ground around it."""
    colours = np.zeros((len(boxes), 3), np.float32)
    for colour, centre, extent in zip(colours, centres(boxes) - 0.5, extents(boxes), strict=True):
        around = cv2.getRectSubPix(image, np.maximum(np.rint(1.5 * extent), 3).astype(int).tolist(), centre.tolist())
        patch = cv2.resize(around, (18, 18), interpolation=cv2.INTER_AREA).astype(np.float32)
        ground = np.median(np.vstack([patch[0], patch[-1], patch[:, 0], patch[:, -1]]), axis=0)
        body = patch[3:-3, 3:-3].reshape(-1, 3)
        colour[:] = np.average(body, 0, np.square(body - ground).sum(axis=1) + 1)
    return colours


def shirt_colours(bodies: Image) -> Floats:
    """(n, 3) RGB, from the part of each body crop's chest that is least like the ground beside it."""
    bodies = bodies if bodies.shape[2:0:-1] == BODY.size else np.array([cv2.resize(body, BODY.size) for body in bodies])
    chest = bodies[:, 20:44:2, 17:32:2].reshape(len(bodies), -1, 3).astype(np.float32)
    ground = np.median(bodies[:, 20:80:6, [1, -2]].reshape(len(bodies), -1, 3), axis=1, keepdims=True)
    # Capped, so that white print does not outweigh a dark shirt.
    unlike = np.clip(np.square(chest - ground).sum(axis=2, keepdims=True), 1, 55**2)
    return (chest * unlike).sum(axis=1) / unlike.sum(axis=1)
