"""Points on lines of any colour, on any surface."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from pitchmap.calibration.paint import Paint
from pitchmap.core.arrays import Bools, Floats, Image, unit

SCAN_SPACING = 6
LEAST_CONTRAST = {3: 7.0, 6: 16.0, 12: 26.0, 24: 32.0}  # by how far to each side the surface is looked for
MARGIN = max(LEAST_CONTRAST)
COLOUR_WEIGHTS = np.array([1, 1.5, 1.5], np.float32)  # of luma and the two chromas
MOST_POINTS = 8000
NEIGHBOURS, LEAST_IN_LINE, REACH_PX, IN_LINE_PX = 14, 4, 28, 0.9
SAME_COLOUR, SAME_BOLD_COLOUR = 0.5, 0.92  # cosines: video keeps little of a thin line's colour
BOLD_CONTRAST = 45


@dataclass(frozen=True, eq=False)
class Lines(Paint):
    colour: Floats  # (n, 3): how it differs from the surface, in luma and chroma, at unit length
    is_bold: Bools

    @property
    def direction(self) -> Floats:
        return np.column_stack([np.cos(self.angle), np.sin(self.angle)])

    def coloured_like(self, colour: Floats) -> Lines:
        return self[self.colour @ colour > np.where(self.is_bold, SAME_BOLD_COLOUR, SAME_COLOUR)]


def find_lines(image: Image, people: Floats) -> Lines:
    """Columns and rows are scanned for what differs alike from both of its sides. `people` are boxes to leave out."""
    smooth = cv2.GaussianBlur(cv2.cvtColor(image, cv2.COLOR_RGB2YCrCb), (5, 5), 0.8)
    found = []
    for is_across, scans in enumerate((smooth, smooth.swapaxes(0, 1))):
        along, scan, contrast = _ridges(np.ascontiguousarray(scans[:, ::SCAN_SPACING]) * COLOUR_WEIGHTS)
        pixel = np.column_stack([scan * SCAN_SPACING, along])[:, :: 1 - 2 * is_across] + 0.5
        is_inside = (pixel[:, None] > people[:, :2]) & (pixel[:, None] < people[:, 2:])
        is_hidden = np.any(is_inside[..., 0] & is_inside[..., 1], axis=1)
        lines = _in_line(pixel[~is_hidden], contrast[~is_hidden])
        # Each scan keeps the lines that it crosses most squarely.
        found.append(lines[np.abs(lines.direction[:, is_across]) > 0.65])
    return Lines.concatenate(found)


def _ridges(scans: Floats) -> tuple[Floats, Floats, Floats]:
    """Down each column: the middles of stretches that stand out, their columns, and their contrast."""
    padded = cv2.copyMakeBorder(scans, MARGIN, MARGIN, 0, 0, cv2.BORDER_REPLICATE)
    strengths = []
    for reach, least in LEAST_CONTRAST.items():
        middle = cv2.blur(scans, (1, (2 * reach // 3 - 1) | 1))
        above, below = (padded[MARGIN + offset :][: len(scans)] for offset in (-reach, reach))
        strengths.append((_size(middle - (above + below) / 2) - 0.8 * _size(above - below)) / least)
    strongest = np.max(strengths, axis=0)
    # Leaves and crowds stand out everywhere.
    roughness = cv2.blur(np.clip(strengths[0], 0, 1.5), (3, 41))
    is_peak = (strongest > np.maximum(1, 2.5 * roughness)) & (
        strongest == cv2.dilate(strongest, np.ones((5, 1), np.uint8))
    )
    row, column = np.nonzero(is_peak)
    best = np.argsort(-strongest[row, column], kind="stable")[:MOST_POINTS]
    row, column = row[best], column[best]
    half = np.array([*LEAST_CONTRAST])[np.argmax([own[row, column] for own in strengths], axis=0)]
    surface = (padded[row + MARGIN - half, column] + padded[row + MARGIN + half, column]) / 2
    contrast, offsets = scans[row, column] - surface, np.arange(-MARGIN, MARGIN + 1)
    profile = np.einsum(
        "nij,nj->ni", padded[row[:, None] + MARGIN + offsets, column[:, None]] - surface[:, None], contrast
    )
    above_half = profile - 0.5 * profile[:, [MARGIN]]
    joined = np.ones(profile.shape, bool)
    joined[:, MARGIN:] = np.logical_and.accumulate(above_half[:, MARGIN:] > 0, axis=1)
    joined[:, MARGIN::-1] = np.logical_and.accumulate(above_half[:, MARGIN::-1] > 0, axis=1)
    weight = above_half * joined
    middle = row + weight @ offsets / (weight.sum(axis=1) + 1e-6)
    once = np.unique(column * len(scans) + np.rint(middle / 2), return_index=True)[1]  # a wide line has many peaks
    return middle[once], column[once].astype(float), contrast[once]


def _size(colours: Image) -> Image:
    return cv2.sqrt(cv2.transform(colours * colours, np.ones((1, 3))))


def _in_line(pixel: Floats, contrast: Floats) -> Lines:
    """The points that have several of their own colour in line with them, which give their direction."""
    if len(pixel) <= NEIGHBOURS:
        return Lines(np.zeros((0, 2)), np.zeros(0), np.zeros((0, 3)), np.zeros(0, bool))
    colour, is_bold = unit(contrast), np.linalg.norm(contrast, axis=1) > BOLD_CONTRAST
    apart, near = (part[:, 1:] for part in KDTree(pixel).query(pixel, NEIGHBOURS + 1))
    offset = pixel[near] - pixel[:, None]
    is_alike = (apart < REACH_PX) & (apart > 2) & ((colour[near] * colour[:, None]).sum(axis=2) > SAME_COLOUR)
    aside = np.abs((unit(offset)[..., ::-1] * (1, -1)) @ offset.mT)
    in_line = (aside < IN_LINE_PX + 0.02 * apart[:, None]) & is_alike[:, None] & is_alike[..., None]
    own = in_line[np.arange(len(pixel)), in_line.sum(axis=2).argmax(axis=1)]
    centred = (offset - (offset * own[..., None]).sum(axis=1, keepdims=True) / (own.sum(axis=1) + 1)[:, None, None]) @ (
        1,
        1j,
    )
    angle = np.angle((centred**2 * own).sum(axis=1)) / 2
    shared = unit(colour + (colour[near] * own[..., None]).sum(axis=1))
    return Lines(pixel, angle, shared, is_bold)[own.sum(axis=1) >= LEAST_IN_LINE]
