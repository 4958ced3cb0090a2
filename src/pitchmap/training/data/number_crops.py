"""Photographs of shirt numbers, cut into digits: real typefaces, with their outlines and creases."""

import json
from pathlib import Path

import cv2
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.training.data.sets import LABELS
from pitchmap.video.images import decode_image

SIDE = 96
MOST_TILT = np.radians(14)
DIGIT_SHAPES = 0.15, 0.95  # of its height, in width
INK_SHARES = 0.2, 0.93  # of its box


def read_digits(data: Path) -> list[list[Image]]:
    """For each digit, its masks from `data`/numbers, if that exists. Most photographs are of a few numbers."""
    labels, masks = data / "numbers" / LABELS, [list[Image]() for _ in range(10)]
    for entry in json.loads(labels.read_bytes()) if labels.exists() else []:
        left, top, width, height = entry["box"]
        size, middle = (round(1.1 * width), round(1.1 * height)), (left + width / 2, top + height / 2)
        patch = cv2.getRectSubPix(decode_image(labels.parent / entry["file"]), size, middle)
        patch = cv2.resize(patch, None, fx=SIDE / size[1], fy=SIDE / size[1], interpolation=cv2.INTER_CUBIC)
        digits = str(entry["number"])
        for digit, mask in zip(digits, _digit_masks(_ink(patch), len(digits)), strict=False):
            masks[int(digit)].append(mask)
    return masks


def _ink(patch: Image) -> Image:
    """Whatever is unlike the shirt at the patch's rim."""
    rim = np.median(np.vstack([patch[0], patch[-1], patch[:, 0], patch[:, -1]]), axis=0)
    unlike = np.clip(np.linalg.norm(patch - rim, axis=2) / np.sqrt(3), 0, 255).astype(np.uint8)
    return cv2.threshold(unlike, 0, 255, cv2.THRESH_OTSU)[1]


def _digit_masks(ink: Image, count: int) -> list[Image]:
    """From left to right; none unless the ink falls into that many upright shapes like digits."""
    _, shape_of, stats, _ = cv2.connectedComponentsWithStats(ink)
    tall = [shape for shape in np.argsort(stats[:, 0]) if shape and stats[shape, 3] > 0.6 * SIDE]
    left, top, width, height, area = stats[tall].T
    if len(tall) != count or (left == 0).any() or (left + width == ink.shape[1]).any() or (height == SIDE).any():
        return []
    shape, share = width / height, area / (width * height)
    moments = cv2.moments(np.isin(shape_of, tall[:1]).astype(np.uint8))
    is_upright = abs(moments["mu11"]) < np.tan(2 * MOST_TILT) * moments["mu02"] and np.ptp(top) < 0.12 * SIDE
    fits = (DIGIT_SHAPES[0] < shape) & (shape < DIGIT_SHAPES[1]) & (INK_SHARES[0] < share) & (share < INK_SHARES[1])
    return [np.uint8(255) * (shape_of == one) for one in tall] if is_upright and fits.all() else []
