"""Which corner of the picture the minimap is in, so that it hides as little play as it can and seldom moves."""

import numpy as np

from pitchmap.core.arrays import Ints
from pitchmap.core.viterbi import likeliest_labels
from pitchmap.geometry.boxes import from_sizes, intersections
from pitchmap.geometry.camera import Size
from pitchmap.result.result import Result
from pitchmap.state.positions import BALL_TRACK

MARGIN_PX, STEP_S = 8, 0.5
CORNERS = np.array([(1, 1), (0, 1), (1, 0), (0, 0)])  # across and down
# In seconds of one hidden athlete. A broadcast has its score at the top.
COST_A_SECOND, COST_OF_A_MOVE, BALL_WEIGHT = np.array([0, 0.02, 0.1, 0.2]), 1.5, 4


def clear_corners(result: Result, size: Size, minimap_size: Size) -> Ints:
    """The pixel of the minimap's top left corner, in each frame."""
    places = MARGIN_PX + CORNERS * (np.subtract(size, minimap_size) - 2 * MARGIN_PX)
    covered = from_sizes(np.column_stack([places, np.tile(minimap_size, (len(places), 1))]))
    positions, step = result.positions, (result.cameras.time // STEP_S).astype(int)
    seconds = np.where(positions.track_id == BALL_TRACK, BALL_WEIGHT, 1) / result.source.frame_rate
    hidden_s = [
        np.bincount(step[positions.frame], seconds * (intersections(positions.box, box[None])[:, 0] > 0), step[-1] + 1)
        for box in covered * (result.size[0] / size[0])
    ]
    return places[likeliest_labels(-np.transpose(hidden_s) - COST_A_SECOND * STEP_S, COST_OF_A_MOVE)[step]]
