"""How a player moves with the others and the ball, learned from the same period while they are seen.

Two ridge regressions, along each axis by itself: what all outfield players do alike, then each one's own habits. Both
are fitted to the moves from step to step, since slower changes say little and are left to the Gaussian process.
"""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.postprocess.gap_process import STEP_S, smoothed

PRIOR_STEPS = 1000  # the prior, that a player keeps their offset from the team's centre, counts as these steps
COMMON_RIDGE_M2, OWN_RIDGE_M2, GOALKEEPER_RIDGE_M2 = 0.01, 0.2, 0.7
GOALKEEPER_FOLLOWS = np.array([0.45, 0.24])  # the share of the team's move, along and across the pitch
LAGS_S = 1.5, 5.0  # with which a player may follow the team
NEIGHBOURS_M, LEAST_NEIGHBOURS, PULL_LASTS_S = 9.0, 0.3, 10.0
FASTEST_M_S = 10.0  # any faster is a cut, or somebody else


@dataclass(frozen=True, eq=False)
class Sides:
    """Who plays with whom. Row by row, the matrices give each place's weights in a mean over the outfield players."""

    keeps_goal: Bools
    mates: Floats
    opponents: Floats

    @classmethod
    def of(cls, team: Ints, keeps_goal: Bools) -> Sides:
        is_mate = (team[:, None] == team) & ~np.eye(len(team), dtype=bool)
        return cls(keeps_goal, _shares(is_mate & ~keeps_goal), _shares((team[:, None] != team) & ~keeps_goal))

    @property
    def follows(self) -> Floats:
        """(places, 2): the share of the team's move that each makes."""
        return np.where(self.keeps_goal[:, None], GOALKEEPER_FOLLOWS, 1.0)


def common_offsets(xy: Floats, guess: Floats, balls: Floats, sides: Sides) -> Floats:
    """Each outfield player's offset from their team's centre, but for a constant.

    `xy` is (steps, places, 2) with NaN for the unseen, `guess` is the same without, and `balls` are the ball's smoothed
    paths in that shape.
    """
    centre, outfield = sides.mates @ guess, ~sides.keeps_goal
    features = [
        centre,
        *(smoothed(centre, lag_s) - centre for lag_s in LAGS_S),
        sides.opponents @ guess - centre,
        *(balls[:, [index]] - centre for index in range(balls.shape[1])),
        *_pulls(guess, centre, sides),
    ]
    offsets = np.zeros_like(guess)
    for axis in (0, 1):
        along = np.stack([feature[:, outfield, axis] for feature in features], axis=-1)
        offsets[:, outfield, axis] = _explained(along, (xy - centre)[:, outfield, axis], COMMON_RIDGE_M2)
    return offsets


def expected_path(place: int, xy: Floats, guess: Floats, balls: Floats, common: Floats, sides: Sides) -> Floats:
    """Where everyone else and the ball say that one player is."""
    centre = sides.mates[place] @ guess
    others = np.concatenate([np.delete(guess, place, axis=1), balls], axis=1)
    expected = centre * sides.follows[place] + common[:, place]
    ridge_m2 = GOALKEEPER_RIDGE_M2 if sides.keeps_goal[place] else OWN_RIDGE_M2
    for axis in (0, 1):
        features = np.column_stack([others[..., axis] - centre[:, axis, None], centre[:, axis]])
        expected[:, axis] += _explained(features, (xy[:, place] - expected)[:, axis], ridge_m2)
    return expected + np.nanmean(xy[:, place] - expected, axis=0)


def _pulls(guess: Floats, centre: Floats, sides: Sides) -> list[Floats]:
    """How far the nearby team-mates, and the nearby opponents, have lately moved beyond the team's own move."""
    x, y = np.moveaxis(guess.astype(np.float32), 2, 0)
    apart_m2 = (x[:, :, None] - x[:, None]) ** 2 + (y[:, :, None] - y[:, None]) ** 2
    nearness = np.exp(-apart_m2 / (2 * NEIGHBOURS_M**2))
    moves, team_moves = (np.diff(path, axis=0, prepend=path[:1]) for path in (guess, centre))
    pulls = []
    for group in (sides.mates, sides.opponents):
        weights = nearness * (group > 0)
        total = weights.sum(axis=2, keepdims=True)
        moved = np.cumsum((weights @ moves - total * team_moves) / (total + LEAST_NEIGHBOURS), axis=0)
        pulls.append(moved - smoothed(moved, PULL_LASTS_S))
    return pulls


def _explained(features: Floats, wanted: Floats, ridge_m2: float) -> Floats:
    """The sum of the features whose moves are most like those of `wanted`, which is NaN where it is not known."""
    wanted_moves = np.diff(wanted, axis=0)
    known = np.abs(wanted_moves) < FASTEST_M_S * STEP_S
    moves = np.diff(features, axis=0)[known]
    ridge = ridge_m2 * (len(moves) + PRIOR_STEPS) * np.eye(features.shape[-1])
    return features @ np.linalg.solve(moves.T @ moves + ridge, moves.T @ wanted_moves[known])


def _shares(chosen: Bools) -> Floats:
    """Equal ones in each row; where nobody is chosen, everybody stands in."""
    chosen = chosen | ~chosen.any(axis=1, keepdims=True)
    return chosen / chosen.sum(axis=1, keepdims=True)
