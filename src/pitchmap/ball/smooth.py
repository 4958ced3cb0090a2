"""The 3D path that best agrees with the sightings, the anchors and physics, by one sparse least squares."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.legs import FASTEST_KICK_M_S, NOISE_PX, NOISE_S
from pitchmap.ball.moments import Moments, Motion
from pitchmap.ball.physics import GRAVITY, drag_per_s
from pitchmap.core.arrays import Floats, Ints

# m² / s³ that physics does not explain, for each Motion.
WANDER = np.array([1.5, 0.5, 20.0, 10.0, 40.0])
TURN_M_S, BESIDE_A_TURN = 10.0, 10.0  # a turn's change of velocity; and how much more wander, since its time is rough
FIRST_GUESS_M = 25.0
ROUNDS, DRAWS = 3, 24

Equations = tuple[sparse.sparray, Floats]  # each divided by its standard deviation


def smooth_path(seen: BallCandidates, moments: Moments, first_guess: Floats) -> tuple[Floats, Floats]:
    """(n, 3) points, and each one's standard deviations."""
    at_sighting, points = np.searchsorted(moments.time, seen.time), first_guess
    held = _anchored(first_guess, np.full(first_guess.shape, FIRST_GUESS_M)), _anchored(moments.anchor, moments.spread)
    for round_ in range(ROUNDS):
        parts = (
            *held,
            _on_rays(seen, at_sighting, points, moments.time, robust=round_ > 0),
            _moving_freely(moments, points),
        )
        matrix, values = sparse.vstack([part[0] for part in parts]), np.concatenate([part[1] for part in parts])
        solver = splu(sparse.csc_array(matrix.T @ matrix), permc_spec="NATURAL")
        points = solver.solve(matrix.T @ values).reshape(-1, 3)
    # Solving for noise alone draws from the posterior, which costs far less than inverting.
    draws = solver.solve(matrix.T @ np.random.default_rng(0).standard_normal((len(values), DRAWS)))
    return points, np.sqrt((draws**2).mean(axis=1)).reshape(-1, 3)


def speeds(points: Floats, time: Floats) -> Floats:
    return np.linalg.norm(np.gradient(points, time, axis=0), axis=1) if len(time) > 1 else np.zeros(1)


def _anchored(anchor: Floats, spread: Floats) -> Equations:
    return sparse.diags_array(1 / spread.ravel()), (anchor / spread).ravel()


def _on_rays(seen: BallCandidates, rows: Ints, points: Floats, time: Floats, robust: bool) -> Equations:
    offset = points[rows] - seen.origin
    noise = np.hypot(NOISE_PX * seen.pixel_angle * np.linalg.norm(offset, axis=1), NOISE_S * speeds(points, time)[rows])
    if robust:
        noise *= np.sqrt(1 + ((seen.across @ offset[..., None])[..., 0] ** 2).sum(axis=1) / (3 * noise) ** 2)
    blocks = seen.across / noise[:, None, None]
    matrix = sparse.bsr_array((blocks, rows, np.arange(len(rows) + 1)), shape=(2 * len(rows), points.size))
    return matrix, (blocks @ seen.origin[..., None]).ravel()


def _moving_freely(moments: Moments, points: Floats) -> Equations:
    """At each inner moment, the velocity changes by gravity and drag."""
    count, step = len(moments), np.diff(moments.time)
    if count < 3:
        return sparse.csr_array((0, points.size)), np.zeros(0)
    span, is_turn = (step[:-1] + step[1:]) / 2, moments.frame < 0
    flying, is_free = moments.motion[1:-1] == Motion.FLYING, moments.motion[1:-1] <= Motion.FLYING
    wander = WANDER[moments.motion[1:-1]] * np.where(is_turn[:-2] | is_turn[2:], BESIDE_A_TURN, 1)
    weight = 1 / np.where(is_turn[1:-1], TURN_M_S, np.sqrt(wander * span))
    slowing = is_free * drag_per_s(np.minimum(speeds(points, moments.time)[1:-1], FASTEST_KICK_M_S), flying) * span / 2
    before, after = weight * (1 - slowing) / step[:-1], weight * (1 + slowing) / step[1:]
    change = sparse.diags_array([before, -before - after, after], offsets=[0, 1, 2], shape=(count - 2, count))
    return sparse.kron(change, sparse.eye_array(3)), np.outer(weight * span * flying, GRAVITY).ravel()
