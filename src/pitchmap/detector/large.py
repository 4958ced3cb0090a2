"""Athletes taller than the detector knows, found in shrunk copies of the picture."""

from dataclasses import replace

import cv2
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import centres, extents, intersections, overlaps

TALL_PX = 130  # at the working size; from about here it sees a shirt or legs as a whole person
SURE_SCORE = 0.4
COPIES = (2, 0.0), (5, 0.6)  # how many times smaller, and where its left edge is as a share of the width


def may_hold_large_athletes(found: Detections) -> bool:
    """Some are tall, or there is nobody of a size that it knows."""
    height = extents(found.box[~found.is_ball & (found.score > SURE_SCORE)])[:, 1]
    return len(height) < 2 or bool(height.max() > TALL_PX)


def shrunk_copies(image: Image) -> Image:
    """Side by side, on a canvas of half the height."""
    canvas = np.zeros_like(image[: len(image) // 2 + 1])
    for shrink, left in COPIES:
        copy = cv2.resize(image, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
        canvas[: copy.shape[0], round(left * image.shape[1]) :][:, : copy.shape[1]] = copy
    return canvas


def with_large_athletes(found: Detections, in_copies: Detections, shape: tuple[int, ...]) -> Detections:
    """Each size of athlete comes from the copy that suits it, and takes the place of what was seen of their parts."""
    in_copies, shortest = in_copies[~in_copies.is_ball & (in_copies.score > SURE_SCORE)], TALL_PX
    for shrink, left in COPIES:
        box = (in_copies.box - np.array([1, 0, 1, 0]) * round(left * shape[1])) * shrink
        is_inside = ((centres(box) > 0) & (centres(box) < shape[1::-1])).all(axis=1)
        large = replace(in_copies, box=box)[is_inside & (extents(box)[:, 1] > shortest)]
        is_part = intersections(large.box, found.box) > 0.7 * extents(found.box).prod(axis=1)
        is_replaced = (is_part | (overlaps(large.box, found.box) > 0.5)).any(axis=0) & ~found.is_ball
        found, shortest = Detections.concatenate([large, found[~is_replaced]]), TALL_PX * shrink
    return found
