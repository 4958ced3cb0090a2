"""Steadying a run of followed cameras."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from pitchmap.camera.follow import Fix, Follower, drift
from pitchmap.camera.setup import Setup
from pitchmap.camera.tripod import Tripod
from pitchmap.core.arrays import Floats
from pitchmap.core.clock import steps_in
from pitchmap.geometry.camera import LOG_FOCAL, PAN, PARAMETER_COUNT, POSITION, TILT

PAINT_WEIGHT = 0.1  # a frame's paint points share most of their error with each other and with the next frame's
WINDOW_S, ORDER = 0.56, 2
MOST_ADJUSTMENT = np.array([2, 2, 2, *np.radians([2, 2, 2]), 0.05, 0.05])
MOST_ADJUSTMENT_PX = 0.7  # beyond this it is the camera that shook, and the lines must follow


def steady_runs(follower: Follower, first: int, end: int) -> Iterator[tuple[list[int], Floats]]:
    """Each unbroken run of observations with a believable camera, and its steadied parameters."""
    followed = np.array([index for index in range(first, end) if index in follower.fixes], int)
    joined = [index - 1 in follower.fixes and index in follower.turns for index in followed[1:]]
    for run in np.split(followed, np.flatnonzero(np.logical_not(joined)) + 1):
        believed = np.flatnonzero(
            [follower.fixes[index].blind_s <= follower.setup.thresholds.unconfirmed_s for index in run]
        )
        if len(believed):
            kept = run[believed[0] : believed[-1] + 1].tolist()
            fixes, turns = [follower.fixes[index] for index in kept], [follower.turns[index] for index in kept[1:]]
            times = np.array([follower.evidence[index].time for index in kept])
            yield kept, savitzky_golay(times, fuse(fixes, np.array(turns), follower.tripod), follower.setup)


def fuse(fixes: list[Fix], turns: Floats, tripod: Tripod) -> Floats:
    """The cameras that best agree with every frame's paint and with the flow between frames, before and after."""
    parameters = np.array([fix.camera.parameters for fix in fixes])
    if len(fixes) < 2:
        return parameters
    mismatch = np.diff(parameters, axis=0) - turns
    deviations = np.array([drift(fix.camera, turn, tripod) for fix, turn in zip(fixes[1:], turns, strict=True)])
    # Flow that the paint plainly contradicts followed something other than the background.
    stiffness = sparse.diags_array(np.maximum(deviations, np.abs(mismatch) - 4 * deviations).ravel() ** -2.0)
    size = parameters.size
    change = sparse.eye_array(size - PARAMETER_COUNT, size, k=PARAMETER_COUNT) - sparse.eye_array(
        size - PARAMETER_COUNT, size
    )
    held = tripod.prior(fixes[0].camera).information
    weight = PAINT_WEIGHT * len(fixes) / max(sum(not fix.unchecked_s for fix in fixes), 1)
    blocks = np.array([weight * fix.paint_information + held for fix in fixes])
    own = sparse.bsr_array((blocks, np.arange(len(fixes)), np.arange(len(fixes) + 1)))
    gradient = weight * np.concatenate([fix.paint_gradient for fix in fixes]) + change.T @ (
        stiffness @ mismatch.ravel()
    )
    return parameters - spsolve(sparse.csc_array(own + change.T @ stiffness @ change), gradient).reshape(
        parameters.shape
    )


def savitzky_golay(times: Floats, parameters: Floats, setup: Setup) -> Floats:
    """The paper's filter, held to 2 degrees and 2 metres and to less than a pixel."""
    window = steps_in(WINDOW_S, setup.step_s) | 1
    if len(parameters) < window:
        return parameters
    limit = np.tile(MOST_ADJUSTMENT, (len(parameters), 1))
    limit[:, [PAN, TILT]] = MOST_ADJUSTMENT_PX / np.exp(parameters[:, [LOG_FOCAL]])
    limit[:, POSITION] = np.minimum(
        limit[:, POSITION], limit[:, [PAN]] * np.linalg.norm(parameters[:, POSITION], axis=1, keepdims=True)
    )
    limit[:, TILT + 1 : LOG_FOCAL + 1] = MOST_ADJUSTMENT_PX / (setup.size[0] / 2)
    return parameters + np.clip(_on_local_parabolas(times, parameters, window) - parameters, -limit, limit)


def _on_local_parabolas(times: Floats, values: Floats, window: int) -> Floats:
    """SciPy's filter needs even steps, and analysed frames may be a frame early or late."""
    firsts = np.clip(np.arange(len(times)) - window // 2, 0, len(times) - window)
    rows = firsts[:, None] + np.arange(window)
    powers = (times[rows] - times[:, None])[..., None] ** np.arange(min(ORDER, window - 1) + 1)
    return (np.linalg.pinv(powers)[:, :1] @ values[rows])[:, 0]
