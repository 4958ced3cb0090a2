"""Where the players are who are not in the picture.

A team moves as a block, so each player's place follows from everyone else's and the ball's. That is learned from the
same period, while they are seen. What it leaves over changes slowly, and is carried across each gap from both ends, as
a Gaussian process. Estimates then stand in for the unseen in the next round.
"""

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.special import expit

from pitchmap.core.arrays import Bools, Floats, Ints, resampled, runs
from pitchmap.geometry.pitch import Pitch

STEP_S = 0.4
ROUNDS, CHANGE_STEPS = 4, 5
RIDGE_M2, PRIOR_STEPS = 2.5, 1000  # the prior, that a player keeps his offset from the centre, counts as these steps
BALL_SMOOTHING_S = 1.0, 4.0
# A goalkeeper moves by this share of the team's move, heeds the others little, and is soon back in place.
GOALKEEPER_FOLLOWS, GOALKEEPER_RIDGE_M2, GOALKEEPER_PACE = np.array([0.45, 0.3]), 15.0, 1.5
# What is left over: the share of its variance that lasts each of these times, and what is noise.
LASTING_S, LASTING_SHARES, NOISE_SHARE = np.array([5.0, 12.0, 60.0]), np.array([0.1, 0.6, 0.3]), 0.00002
KNOWN_STEPS = np.array([0, 1, 2, 4, 8, 16, 32, 64])  # from each end of a gap, that its estimate rests on
LEFT_OVER_M, ERROR_PER_DEVIATION = 5.0, 2.8
DIRECTIONS = np.array([(np.cos(angle), np.sin(angle)) for angle in np.arange(12) * np.pi / 6])
SPREAD_POINTS = np.vstack([0.6 * DIRECTIONS[::2], 1.2 * DIRECTIONS[1::2], 2 * DIRECTIONS[::2]])  # of a unit Gaussian
IN_VIEW_SPREAD, VIEW_MARGIN_M, VIEW_BLUR_M, SHIFT_SMOOTHING_S = 1.5, 6.0, 1.5, 1.0
TOGETHER_M_S, MOST_TOGETHER_M = 1.0, 15.0  # how far everyone may have moved while nobody was seen


def estimate_places(xy: Floats, ball: Floats, team: Ints, keeps_goal: Bools, pitch: Pitch) -> tuple[Floats, Floats]:
    """From (steps, places, 2) with NaN for the unseen, to the same without, and (steps, places) errors in metres.

    `team` tells each place's. Each place is seen at least once.
    """
    seen = np.isfinite(xy[..., 0])
    carriers = [
        _Carrier(own, GOALKEEPER_PACE if in_goal else 1) for own, in_goal in zip(seen.T, keeps_goal, strict=True)
    ]
    follows = np.where(keeps_goal[:, None], GOALKEEPER_FOLLOWS, 1.0)
    guess = _by_offsets(xy, seen, follows, carriers)
    balls = [gaussian_filter1d(joined(ball, guess.mean(axis=1)), s / STEP_S, axis=0) for s in BALL_SMOOTHING_S]
    spread = np.full(len(team), LEFT_OVER_M)
    for _ in range(ROUNDS):
        for place, carrier in enumerate(carriers):
            mates = (team == team[place]) & ~keeps_goal & (np.arange(len(team)) != place)
            centre = guess[:, mates if mates.any() else slice(None)].mean(axis=1)
            others = np.concatenate([np.delete(guess, place, axis=1), np.stack(balls, axis=1)], axis=1)
            expected = _expected(
                xy[:, place],
                seen[:, place],
                others,
                centre * follows[place],
                centre,
                GOALKEEPER_RIDGE_M2 if keeps_goal[place] else RIDGE_M2,
            )
            left_over = xy[:, place] - expected
            guess[:, place] = np.clip(expected + carrier(left_over), -pitch.half_size, pitch.half_size)
            guess[seen[:, place], place] = xy[seen[:, place], place]
            spread[place] = np.sqrt(
                (np.nansum(left_over**2) / 2 + PRIOR_STEPS * LEFT_OVER_M**2) / (seen[:, place].sum() + PRIOR_STEPS)
            )
    own_error = spread * np.sqrt(np.column_stack([carrier.unknown for carrier in carriers]))
    guess = _out_of_view(guess, seen, own_error)
    unseen_s = _steps_from(seen.sum(axis=1) > 0) * STEP_S
    return guess, ERROR_PER_DEVIATION * np.hypot(
        own_error, np.minimum(TOGETHER_M_S * unseen_s, MOST_TOGETHER_M)[:, None]
    )


def _out_of_view(guess: Floats, seen: Bools, deviation: Floats) -> Floats:
    """Nobody who is unseen stands among those who are seen, so each estimate moves to the rest of its spread."""
    along = guess @ DIRECTIONS.T
    edges = np.where(seen[..., None], along, -np.inf).max(axis=1) + VIEW_MARGIN_M
    tries = SPREAD_POINTS * IN_VIEW_SPREAD
    shift = np.zeros_like(guess)
    for place in range(guess.shape[1]):
        rows = np.flatnonzero(~seen[:, place])
        beyond = (along[rows, place] - edges[rows])[:, None] + deviation[rows, place, None, None] * (
            tries @ DIRECTIONS.T
        )
        weight = expit(beyond.max(axis=2).clip(max=99) / VIEW_BLUR_M) + 1e-6
        shift[rows, place] = deviation[rows, place, None] * (weight @ tries) / weight.sum(axis=1, keepdims=True)
    return guess + gaussian_filter1d(shift, SHIFT_SMOOTHING_S / STEP_S, axis=0) * ~seen[..., None]


def _by_offsets(xy: Floats, seen: Bools, follows: Floats, carriers: list["_Carrier"]) -> Floats:
    """A first guess: each keeps their usual offset from a centre, which the seen ones then give."""
    offsets = np.zeros(xy.shape[1:])
    for _ in range(2 * ROUNDS):
        weight = seen[..., None] * follows**2
        implied = np.nan_to_num(xy - offsets) * follows
        with np.errstate(invalid="ignore"):
            centre = joined(implied.sum(axis=1) / weight.sum(axis=1), np.zeros((len(xy), 2)))
        offsets = np.nanmean(xy - centre[:, None] * follows, axis=0)
    expected = centre[:, None] * follows + offsets
    carried = np.stack([carrier(xy[:, place] - expected[:, place]) for place, carrier in enumerate(carriers)], axis=1)
    return expected + carried


def _expected(own: Floats, seen: Bools, others: Floats, expected: Floats, centre: Floats, ridge_m2: float) -> Floats:
    """Ridge regression of one player's moves on the others', along each axis by itself.

    It is fitted to changes over a few seconds, since slower ones say little and are left to the Gaussian process.
    """
    both = np.flatnonzero(seen[:-CHANGE_STEPS] & seen[CHANGE_STEPS:])
    for axis in (0, 1):
        features = np.column_stack([others[..., axis] - centre[:, axis, None], centre[:, axis]])
        offset = (own - expected)[:, axis]
        moved, wanted = features[both + CHANGE_STEPS] - features[both], offset[both + CHANGE_STEPS] - offset[both]
        ridge = ridge_m2 * (len(both) + PRIOR_STEPS) * np.eye(moved.shape[1])
        explained = features @ np.linalg.solve(moved.T @ moved + ridge, moved.T @ wanted)
        expected[:, axis] += explained + (offset - explained)[seen].mean()
    return expected


def joined(points: Floats, otherwise: Floats) -> Floats:
    """With straight lines over the gaps."""
    known = np.flatnonzero(np.isfinite(points[:, 0]))
    steps = np.arange(len(points))
    return resampled(steps, known, points[known]) if len(known) else otherwise


def _steps_from(chosen: Bools) -> Floats:
    steps, at = np.arange(len(chosen)), np.flatnonzero(chosen)
    following = np.searchsorted(at, steps)
    return np.minimum(np.abs(at[np.minimum(following, len(at) - 1)] - steps), np.abs(steps - at[following - 1])).astype(
        float
    )


class _Carrier:
    """Carries one player's values across their gaps. The weights depend on the times alone, so they are found once."""

    def __init__(self, seen: Bools, pace: float) -> None:
        at = np.flatnonzero(seen)
        self._gaps, self.unknown = [], np.zeros(len(seen))  # the share of the variance that the ends do not explain
        for first, end in runs(~seen):
            following = np.searchsorted(at, first)
            known = at[
                np.unique(np.concatenate([following - 1 - KNOWN_STEPS, following + KNOWN_STEPS]).clip(0, len(at) - 1))
            ]
            across = _likeness(pace * (np.arange(first, end)[:, None] - known))
            weights = np.linalg.solve(
                _likeness(pace * (known[:, None] - known)) + NOISE_SHARE * np.eye(len(known)), across.T
            ).T
            self._gaps.append((slice(first, end), known, weights))
            self.unknown[first:end] = np.maximum(1 - (weights * across).sum(axis=1), 0) + NOISE_SHARE

    def __call__(self, values: Floats) -> Floats:
        carried = values.copy()
        for gap, known, weights in self._gaps:
            carried[gap] = weights @ values[known]
        return carried


def _likeness(steps: Floats | Ints) -> Floats:
    """A sum of Matérn 3/2 kernels, under which a player leaves and returns with the velocity that was seen."""
    scaled = np.sqrt(3) * np.abs(steps)[..., None] * STEP_S / LASTING_S
    return (1 + scaled) * np.exp(-scaled) @ LASTING_SHARES
