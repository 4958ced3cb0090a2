"""Points on painted lines, found to a fraction of a pixel without knowing the camera."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, Rows
from pitchmap.core.thresholds import EvidenceThresholds
from pitchmap.video.picture import Picture

SCAN_SPACING = 8
HALF_WIDTHS = (3, 6)  # how far to each side of a line the grass is looked for, in pixels
PATCH_RADIUS = 6
MOST_POINTS = 1200
MOSTLY_GREEN, ALIKE_LEVELS = 0.5, 30


@dataclass(frozen=True, eq=False)
class Paint(Rows):
    pixel: Floats  # (n, 2)
    angle: Floats  # (n,): the line's direction in the picture, in radians

    @classmethod
    def none(cls) -> Paint:
        return cls(np.zeros((0, 2), np.float32), np.zeros(0, np.float32))


def _surface_mask(picture: Image) -> Image:
    """At an eighth of the size: non-zero on and next to anything green, or coloured like most of the ground."""
    small = cv2.resize(picture, None, fx=1 / SCAN_SPACING, fy=1 / SCAN_SPACING, interpolation=cv2.INTER_LINEAR)
    surface = cv2.inRange(cv2.cvtColor(small, cv2.COLOR_RGB2HSV), np.array([24, 25, 20]), np.array([100, 255, 255]))
    ground = np.s_[len(small) // 3 :: 3, ::3]
    if (surface[ground] > 0).mean() < MOSTLY_GREEN:  # dry grass, snow, or black and white
        usual = np.median(small[ground], axis=(0, 1))
        surface = cv2.bitwise_or(surface, cv2.inRange(small, usual - ALIKE_LEVELS, usual + ALIKE_LEVELS))
    return cv2.dilate(cv2.medianBlur(surface, 5), np.ones((3, 3), np.uint8))


def find_paint(picture: Picture, thresholds: EvidenceThresholds) -> Paint:
    """Scan every eighth column and row for thin bright ridges, and keep those that run straight."""
    grey, grass = picture.grey, _surface_mask(picture.working)
    smooth = cv2.GaussianBlur(grey, (5, 5), 0.9)
    first = SCAN_SPACING // 2
    down, column, down_contrast = _ridges(smooth[:, first::SCAN_SPACING], thresholds.least_paint_contrast)
    across, row, across_contrast = _ridges(smooth[first::SCAN_SPACING].T, thresholds.least_paint_contrast)
    x = np.concatenate([column * SCAN_SPACING + first, across])
    y = np.concatenate([down, row * SCAN_SPACING + first])
    height, width = grey.shape
    inside = (np.minimum(x, y) > PATCH_RADIUS + 1) & (x < width - PATCH_RADIUS - 2) & (y < height - PATCH_RADIUS - 2)
    cell_x, cell_y = (x / width * grass.shape[1]).astype(int), (y / height * grass.shape[0]).astype(int)
    keep = np.flatnonzero(inside & (grass[cell_y, cell_x] > 0))
    contrast = np.concatenate([down_contrast, across_contrast])
    keep = keep[np.argsort(-contrast[keep], kind="stable")[: 3 * MOST_POINTS]]
    angle, straightness = _directions(smooth, x[keep], y[keep])
    # Each scan keeps the lines that it crosses most squarely.
    square = (np.abs(np.cos(angle)) > 0.707) == (keep < len(down))
    good = np.flatnonzero(square & (straightness > thresholds.least_paint_straightness))[:MOST_POINTS]
    pixel = np.column_stack([x[keep], y[keep]])[good] + 0.5
    return Paint(pixel.astype(np.float32), angle[good].astype(np.float32))


def _ridges(scans: Image, least_contrast: float) -> tuple[Floats, Floats, Floats]:
    """Along each column: the places brighter than both sides, their columns and their contrast."""
    values = np.ascontiguousarray(scans, np.int16)
    margin = max(HALF_WIDTHS)

    def shifted(offset: int) -> Image:
        return values[margin + offset : len(values) - margin + offset]

    middle = shifted(0)
    sides = np.minimum(*(np.maximum(shifted(-half), shifted(half)) for half in HALF_WIDTHS))
    peak = (middle - sides >= least_contrast) & (middle > shifted(-1)) & (middle >= shifted(1))
    row, column = np.divmod(np.flatnonzero(peak & (middle > shifted(-2)) & (middle >= shifted(2))), values.shape[1])
    offsets = np.arange(-margin, margin + 1)
    contrast = (middle[row, column] - sides[row, column]).astype(np.float32)
    above_half = values[row[:, None] + margin + offsets, column[:, None]] - (sides[row, column] + contrast / 2)[:, None]
    # Only the stretch that is joined to the peak belongs to this line.
    joined = np.ones(above_half.shape, bool)
    joined[:, margin:] = np.logical_and.accumulate(above_half[:, margin:] > 0, axis=1)
    joined[:, margin::-1] = np.logical_and.accumulate(above_half[:, margin::-1] > 0, axis=1)
    weight = above_half * joined
    return row + margin + weight @ offsets / weight.sum(axis=1), column.astype(float), contrast


def _directions(smooth: Image, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """From the structure tensor around each point: the direction of least change, and how clearly there is one."""
    side = 2 * PATCH_RADIUS + 1
    windows = np.lib.stride_tricks.sliding_window_view(smooth, (side, side))
    patches = windows[np.rint(y).astype(int) - PATCH_RADIUS, np.rint(x).astype(int) - PATCH_RADIUS].astype(np.float32)
    dx, dy = patches[:, 1:-1, 2:] - patches[:, 1:-1, :-2], patches[:, 2:, 1:-1] - patches[:, :-2, 1:-1]
    xx, yy, xy = (np.einsum("nij,nij->n", a, b) for a, b in ((dx, dx), (dy, dy), (dx, dy)))
    return 0.5 * np.arctan2(-2 * xy, yy - xx), np.hypot(xx - yy, 2 * xy) / (xx + yy + 1e-6)
