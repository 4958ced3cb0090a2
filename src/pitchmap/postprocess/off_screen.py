"""Where the players are who are not in the picture.

A team moves as a block, so each player's place follows from everyone else's and the ball's. What that leaves over
changes slowly, and is carried across each gap from both ends. Estimates then stand in for the unseen in the next round.
"""

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from pitchmap.core.arrays import Bools, Floats, Ints, resampled
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import scale_of
from pitchmap.postprocess.gap_process import STEP_S, GapProcess, smoothed
from pitchmap.postprocess.team_moves import PRIOR_STEPS, Sides, common_offsets, expected_path

ROUNDS = 4
BALL_SMOOTHING_S = 1.0, 4.0
PATH_SMOOTHING_S = 0.8  # away from the ball, a player does not copy the others' every turn
GOALKEEPER_PACE = 1.8  # they are back in place this much sooner
LEFT_OVER_M, ERROR_PER_DEVIATION = 5.0, 2.4
DIRECTIONS = np.array([(np.cos(angle), np.sin(angle)) for angle in np.arange(12) * np.pi / 6])
SPREAD_POINTS = np.vstack([0.6 * DIRECTIONS[::2], 1.2 * DIRECTIONS[1::2], 2 * DIRECTIONS[::2]])  # of a unit Gaussian
IN_VIEW_SPREAD, VIEW_MARGIN_M, VIEW_BLUR_M, SHIFT_SMOOTHING_S = 1.5, 5.0, 3.0, 2.5
TOGETHER_M_S, MOST_TOGETHER_M = 1.0, 15.0  # how far everyone may have moved while nobody was seen


def estimate_places(xy: Floats, ball: Floats, team: Ints, keeps_goal: Bools, pitch: Pitch) -> tuple[Floats, Floats]:
    """From (steps, places, 2) with NaN for the unseen, to the same without, and (steps, places) errors in metres.

    `team` tells each place's. Each place is seen at least once.
    """
    # Teams move on a small pitch as on a full one that has shrunk.
    scale = scale_of(pitch)
    with threadpool_limits(1):  # on such narrow matrices, threads mostly wait for each other
        estimate, error_m = _on_a_full_pitch(xy / scale, ball / scale, team, keeps_goal, pitch.half_size / scale)
    return estimate * scale, error_m * scale


def _on_a_full_pitch(
    xy: Floats, ball: Floats, team: Ints, keeps_goal: Bools, half_size: Floats
) -> tuple[Floats, Floats]:
    seen, sides = np.isfinite(xy[..., 0]), Sides.of(team, keeps_goal)
    paces = np.where(keeps_goal, GOALKEEPER_PACE, 1.0)
    gaps = [GapProcess(own, pace) for own, pace in zip(seen.T, paces, strict=True)]
    guess = _by_offsets(xy, seen, sides.follows, gaps)
    ball = joined(ball, guess.mean(axis=1))
    balls = np.stack([smoothed(ball, seconds) for seconds in BALL_SMOOTHING_S], axis=1)
    left_over = np.zeros_like(xy)
    for _ in range(ROUNDS):
        common = common_offsets(xy, guess, balls, sides)
        for place, own in enumerate(gaps):
            expected = smoothed(expected_path(place, xy, guess, balls, common, sides), PATH_SMOOTHING_S)
            left_over[:, place] = xy[:, place] - expected
            estimate = np.clip(expected + own.filled(left_over[:, place]), -half_size, half_size)
            guess[:, place] = np.where(seen[:, place, None], xy[:, place], estimate)
    deviation = _spread(left_over, seen) * np.sqrt(np.column_stack([own.unknown for own in gaps]))
    together = np.minimum(TOGETHER_M_S * STEP_S * _steps_from(seen.sum(axis=1) > 0), MOST_TOGETHER_M)
    return _out_of_view(guess, seen, deviation), ERROR_PER_DEVIATION * np.hypot(deviation, together[:, None])


def joined(points: Floats, otherwise: Floats) -> Floats:
    """With straight lines over the gaps."""
    known = np.flatnonzero(np.isfinite(points[:, 0]))
    steps = np.arange(len(points))
    return resampled(steps, known, points[known]) if len(known) else otherwise


def _by_offsets(xy: Floats, seen: Bools, follows: Floats, gaps: list[GapProcess]) -> Floats:
    """A first guess: each keeps their usual offset from a centre, which the seen ones then give."""
    offsets = np.zeros(xy.shape[1:])
    for _ in range(2 * ROUNDS):
        weight = seen[..., None] * follows**2
        implied = np.nan_to_num(xy - offsets) * follows
        with np.errstate(invalid="ignore"):
            centre = joined(implied.sum(axis=1) / weight.sum(axis=1), np.zeros((len(xy), 2)))
        offsets = np.nanmean(xy - centre[:, None] * follows, axis=0)
    expected = centre[:, None] * follows + offsets
    return expected + np.stack([own.filled(xy[:, place] - expected[:, place]) for place, own in enumerate(gaps)], 1)


def _spread(left_over: Floats, seen: Bools) -> Floats:
    """Each player's standard deviation about their expected path, along one axis."""
    total_m2 = np.nansum(left_over**2, axis=(0, 2)) / 2 + PRIOR_STEPS * LEFT_OVER_M**2
    return np.sqrt(total_m2 / (seen.sum(axis=0) + PRIOR_STEPS))


def _out_of_view(guess: Floats, seen: Bools, deviation: Floats) -> Floats:
    """Nobody who is unseen stands among those who are seen, so each estimate moves to the rest of its spread."""
    along = guess @ DIRECTIONS.T
    edges = np.where(seen[..., None], along, -np.inf).max(axis=1) + VIEW_MARGIN_M
    tries = SPREAD_POINTS * IN_VIEW_SPREAD
    shift = np.zeros_like(guess)
    for place in range(guess.shape[1]):
        rows = np.flatnonzero(~seen[:, place])
        tried = along[rows, place, None] + deviation[rows, place, None, None] * (tries @ DIRECTIONS.T)
        beyond_m = (tried - edges[rows, None]).max(axis=2)
        weight = expit(beyond_m / VIEW_BLUR_M) + 1e-6
        shift[rows, place] = deviation[rows, place, None] * (weight @ tries) / weight.sum(axis=1, keepdims=True)
    return guess + smoothed(shift, SHIFT_SMOOTHING_S) * ~seen[..., None]


def _steps_from(chosen: Bools) -> Ints:
    steps, at = np.arange(len(chosen)), np.flatnonzero(chosen)
    following = np.searchsorted(at, steps)
    return np.minimum(np.abs(at[np.minimum(following, len(at) - 1)] - steps), np.abs(steps - at[following - 1]))
