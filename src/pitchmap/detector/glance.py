"""Looking only where the athletes and the ball were a moment ago, which is about a tenth of a picture.

Each gets a cell, scaled to show an athlete at one height. The detector sees the cells side by side on sheets.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from pitchmap.core.arrays import Bools, Floats, Image, Ints, Rows
from pitchmap.core.thresholds import EvidenceThresholds
from pitchmap.detector.decode import read_boxes
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import centres, extents, overlaps
from pitchmap.inference.network import Network
from pitchmap.state.athletes import NOBODY
from pitchmap.state.positions import BALL_PER_ATHLETE
from pitchmap.video.picture import Picture, fit_into

CELL_SIZE, ATHLETE_PX = np.array([112, 96]), 56
ROWS, COLUMNS = 2, 3  # of a sheet
SHEET_SIZE = COLUMNS * int(CELL_SIZE[0]), ROWS * int(CELL_SIZE[1])
WORTH_FOLLOWING, WORTH_SEEKING, MOST_BALLS = 0.2, 0.4, 2
WIDER = 1.5  # the view in which someone is sought who has left their cell
SAME_CELL, OWN_SLACK, EDGE_PX = 0.12, 0.1, 3  # the first two are shares of an athlete's height
SAME_ATHLETE, TOUCHING = 0.3, 0.05  # overlaps of boxes


@dataclass(frozen=True, eq=False)
class Cells(Rows):
    """In the source's pixels."""

    middle: Floats
    height: Floats  # of an athlete there
    is_sure: Bools  # that one is there

    @classmethod
    def around(cls, expected: Detections, picture: Picture) -> Cells:
        athletes = expected[~expected.is_ball & (expected.score > WORTH_FOLLOWING)]
        balls = expected.box[expected.is_ball][:MOST_BALLS]
        middle = centres(np.vstack([athletes.box, balls]))
        height = np.append(extents(athletes.box).max(axis=1), extents(balls).max(axis=1) / BALL_PER_ATHLETE)
        is_repeat = np.triu(cdist(middle, middle) < SAME_CELL * np.minimum.outer(height, height), 1).any(axis=0)
        outside_px = np.maximum(-middle, middle - picture.size).max(axis=1)
        is_sure = np.append(athletes.score > WORTH_SEEKING, np.zeros(len(balls), bool)) & (outside_px < -height / 4)
        return cls(middle, height, is_sure)[~is_repeat & (outside_px < height / 4)]

    @property
    def scale(self) -> Floats:
        """The source's pixels for one of the cell's."""
        return self.height / ATHLETE_PX

    @property
    def corner(self) -> Floats:
        return self.middle - self.scale[:, None] * CELL_SIZE / 2

    def sheets(self, picture: Picture) -> Image:
        """(n, height, width, 3). Beyond the picture all is black, as the network knows its edges."""
        to_detail, (width, height) = picture.detail.shape[1] / picture.size[0], CELL_SIZE.tolist()
        sheets = np.zeros((-(-len(self) // (ROWS * COLUMNS)) * ROWS, height, COLUMNS, width, 3), np.uint8)
        corners, steps = (self.corner * to_detail).tolist(), (self.scale * to_detail).tolist()
        for cell, ((left, top), step) in enumerate(zip(corners, steps, strict=True)):
            placing = np.array([[step, 0, left + step / 2 - 0.5], [0, step, top + step / 2 - 0.5]])
            sheets[cell // COLUMNS, :, cell % COLUMNS] = cv2.warpAffine(
                picture.detail, placing, (width, height), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
            )
        return sheets.reshape(-1, *SHEET_SIZE[::-1], 3)


def carried(found: Detections, to_before: Floats, picture: Picture) -> Detections:
    """Where the camera's turn has taken the boxes of the analysed frame before."""
    if not len(found):
        return found
    corners = found.box.reshape(1, -1, 2) * picture.to_working
    box = cv2.perspectiveTransform(corners, np.linalg.inv(to_before)).reshape(-1, 4) / picture.to_working
    return replace(found, box=box.astype(np.float32))


def glance(picture: Picture, expected: Detections, network: Network, thresholds: EvidenceThresholds) -> Detections:
    """Athletes first, then balls, of those near the `expected` ones."""
    cells = Cells.around(expected, picture)
    found, is_filled = _in_cells(cells, np.ones(len(cells), bool), picture, network, thresholds)
    if (is_lost := cells.is_sure & ~is_filled).any():
        wider = replace(cells, height=cells.height * np.where(is_lost, WIDER, 1))
        found = Detections.concatenate([found, _in_cells(wider, is_lost, picture, network, thresholds)[0]])
    return found.without_repeats(thresholds.most_overlap)


def glance_from_afar(picture: Picture, network: Network, thresholds: EvidenceThresholds) -> Detections:
    """At the whole picture on one sheet, where only the largest athletes show."""
    step = max(picture.detail.shape[1] // SHEET_SIZE[0], 1)
    sheet, scale, corner = fit_into(picture.detail[::step, ::step], SHEET_SIZE)
    found, to_source = read_boxes(network(sheet[None])[0][0], thresholds), picture.size[0] / picture.detail.shape[1]
    return replace(found, box=(found.box - corner * 2) * (step / scale * to_source))


def _in_cells(
    cells: Cells, chosen: Bools, picture: Picture, network: Network, thresholds: EvidenceThresholds
) -> tuple[Detections, Bools]:
    """What the chosen cells show, and for each cell whether an athlete was found in it."""
    shown, is_filled = np.flatnonzero(chosen), np.zeros(len(cells), bool)
    if not len(shown):
        return Detections.none(), is_filled
    found = read_boxes(np.hstack([*network(cells[shown].sheets(picture))[0]]), thresholds)
    column, row = (centres(found.box) // CELL_SIZE).astype(int).T
    place = np.clip(row * COLUMNS + column, 0, len(shown) - 1)
    in_cell = found.box - np.tile(np.column_stack([place % COLUMNS, place // COLUMNS]) * CELL_SIZE, 2)
    is_uncut = ((in_cell > EDGE_PX) & (in_cell < np.tile(CELL_SIZE, 2) - EDGE_PX)).all(axis=1)
    cell = shown[place]
    box = in_cell * cells.scale[cell, None] + np.tile(cells.corner[cell], 2)
    # Someone who shows in several cells is taken from the one that has them nearest to its middle.
    off_middle = cdist(centres(box), cells.middle) / cells.height
    is_own = off_middle[np.arange(len(box)), cell] < off_middle.min(axis=1) + OWN_SLACK
    box = np.clip(box, 0, picture.size * 2).astype(np.float32)
    is_kept = is_uncut & (is_own | found.is_ball) & (extents(box) > 1).all(axis=1)
    is_filled[cell[is_kept & ~found.is_ball & (found.score > WORTH_FOLLOWING)]] = True
    return replace(found, box=box)[is_kept], is_filled


def continuations(found: Detections, expected: Detections) -> Ints:
    """For each detection, the row of the one before that it plainly is: nobody else touches either. Else NOBODY."""
    shared = overlaps(found.box, expected.box) * ~(found.is_ball[:, None] | expected.is_ball)
    if not shared.size:
        return np.full(len(found), NOBODY)
    likeliest, touches = shared.argmax(axis=1), shared > TOUCHING
    is_alone = (touches.sum(axis=1) == 1) & (touches.sum(axis=0)[likeliest] == 1)
    return np.where(is_alone & (shared.max(axis=1) > SAME_ATHLETE), likeliest, NOBODY)
