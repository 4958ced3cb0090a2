"""Where a chain of sightings starts and ends. Only one side vouches for a sighting there, so it takes more care."""

from collections import deque

import numpy as np
from scipy.spatial import KDTree

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.physics import KICKED_M_S
from pitchmap.ball.reach import Reach
from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.core.clock import longest_step

CLEAR_OF_A_BODY_M, LONGEST_GLIMPSE_GAP_S = 0.35, 0.5
PLAIN_SCORE = 0.85


def without_boots(chain: Ints, candidates: BallCandidates, reach: Reach) -> Ints:
    """A white boot can look just like the ball, but never parts from its player. So no chain starts or ends on one."""
    stretch = np.cumsum(np.diff(candidates.time[chain], prepend=-np.inf) > LONGEST_GLIMPSE_GAP_S)
    parts_from_them = (reach.metres[chain] > CLEAR_OF_A_BODY_M) | reach.may_handle[chain]
    sure = stretch[parts_from_them]
    return chain[(stretch >= sure[0]) & (stretch <= sure[-1])] if len(sure) else chain[:0]


def without_stray_ends(chain: Ints, candidates: BallCandidates, step_s: float) -> Ints:
    """One faint glimpse fits onto any path, and would turn the flight beside it into a kick from elsewhere."""
    is_next = np.diff(candidates.time[chain], prepend=-np.inf, append=np.inf) < longest_step(step_s)
    sure = np.flatnonzero(is_next[:-1] | is_next[1:] | (candidates.score[chain] > PLAIN_SCORE))
    return chain[sure[0] : sure[-1] + 1] if len(sure) else chain[:0]


def prolonged(
    chains: list[Ints], candidates: BallCandidates, ground: Floats, is_alone: Bools, step_s: float
) -> list[Ints]:
    """A slow ball with nobody near could be a spare one, unless it stays in plain sight from where it is played."""
    previous, following = _neighbours(candidates.time, ground, is_alone & (candidates.score > PLAIN_SCORE), step_s)
    frame, longer = candidates.frame, list[Ints]()
    for index, chain in enumerate(chains):
        free_after = frame[longer[-1][-1]] if longer else -1
        free_until = frame[chains[index + 1][0]] if index + 1 < len(chains) else np.inf
        rows = deque(chain)
        while (row := previous[rows[0]]) >= 0 and frame[row] > free_after:
            rows.appendleft(row)
        while (row := following[rows[-1]]) >= 0 and frame[row] < free_until:
            rows.append(row)
        longer.append(np.array(rows))
    return longer


def _neighbours(time: Floats, ground: Floats, among: Bools, step_s: float) -> tuple[Ints, Ints]:
    """For each candidate: one that is near it a step earlier, and one a step later. Else -1."""
    place = np.column_stack([ground / KICKED_M_S, time])[among] / longest_step(step_s)
    first, second = np.flatnonzero(among)[KDTree(place).query_pairs(1, np.inf, output_type="ndarray").T]
    is_later = time[second] > time[first]
    previous, following = np.full((2, len(time)), -1)
    previous[second[is_later]], following[first[is_later]] = first[is_later], second[is_later]
    return previous, following
