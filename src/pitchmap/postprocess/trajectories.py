"""Smooth positions and boxes for every frame in which an identity is in view."""

import numpy as np
from scipy import sparse
from scipy.ndimage import gaussian_filter1d
from scipy.sparse.linalg import spsolve

from pitchmap.core.arrays import Floats, Ints, resampled
from pitchmap.core.clock import longest_step
from pitchmap.core.thresholds import IdentityThresholds
from pitchmap.geometry.boxes import extents
from pitchmap.geometry.camera import PAN, POSITION, Size
from pitchmap.postprocess.motion import beyond_reach
from pitchmap.state.athletes import Athletes
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import Basis, Positions
from pitchmap.tracker.bodies import Bodies

ACCELERATION_NOISE = 2.5  # m² / s³
FACING_WINDOW_S = 0.25
NINE_IN_TEN = 2.15  # standard deviations
SMOOTHED_NOISE_SHARE = 0.5  # of a sighting's noise is left after smoothing: its neighbours share that much
CAMERA_ERROR_M = 0.5  # nine times in ten, on real footage; no smoothing removes it
JOGGING_SPEED = 1.8  # m / s


def smooth(time: Floats, xy: Floats, covariance: Floats) -> Floats:
    """The path that balances each sighting's uncertainty against the acceleration needed to reach it."""
    count = len(time)
    if count < 3:
        return xy
    step = np.diff(time)
    before, after = 1 / step[:-1], 1 / step[1:]
    turn = sparse.diags_array([before, -before - after, after], offsets=[0, 1, 2], shape=(count - 2, count))
    stiffness = turn.T @ sparse.diags_array(2 / (ACCELERATION_NOISE * (step[:-1] + step[1:]))) @ turn
    trust = sparse.bsr_array((np.linalg.inv(covariance), np.arange(count), np.arange(count + 1)))
    return spsolve(sparse.csc_array(trust + sparse.kron(stiffness, np.eye(2))), trust @ xy.ravel()).reshape(-1, 2)


def trajectory(
    seen: Athletes,
    track_id: int,
    cameras: CameraPath,
    stint: Ints,
    size: Size,
    step_s: float,
    thresholds: IdentityThresholds,
) -> Positions:
    """Short gaps are filled along a straight line, but never across a cut, out of the picture or beyond reach."""
    too_long = np.diff(seen.time) > thresholds.longest_gap_s
    breaks = (
        np.flatnonzero(
            too_long | (np.diff(stint[seen.frame]) > 0) | beyond_reach(seen[:-1], seen[1:], thresholds.top_speed_m_s)
        )
        + 1
    )
    stretches = np.split(np.arange(len(seen)), breaks)
    return Positions.concatenate(
        [_stretch(seen[rows], track_id, cameras, size, step_s, thresholds) for rows in stretches]
    )


def _stretch(
    seen: Athletes, track_id: int, cameras: CameraPath, size: Size, step_s: float, thresholds: IdentityThresholds
) -> Positions:
    frame = np.arange(seen.frame[0], seen.frame[-1] + 1)
    time, at_sighting = cameras.time[frame], seen.frame - frame[0]

    def between(values: Floats) -> Floats:
        return resampled(time, seen.time, values)

    xy = between(smooth(seen.time, seen.xy, seen.covariance))
    # A box rides on its pitch point, so that it follows the camera through a gap.
    ground = between(seen.xy)
    bodies = standing_at(frame, ground, cameras, size)
    anchor, height = np.tile(bodies.feet, 2), bodies.size_px[:, None]
    whole = anchor + height * between((seen.box - anchor[at_sighting]) / height[at_sighting])
    box = np.clip(whole, 0, np.tile(size, 2))

    following = np.searchsorted(seen.frame, frame)
    interpolated = seen.frame[following] != frame
    in_gap = interpolated & (seen.time[following] - seen.time[following - 1] > longest_step(step_s))
    score = np.where(in_gap, 0, np.interp(time, seen.time, seen.score))
    in_view = extents(box).prod(axis=1) > 0.4 * extents(whole).prod(axis=1)
    # A number in view means a back turned, and above a jog the body points where it runs.
    looks = (seen.facing @ (1, 1j) - 0.7j * seen.readable.astype(float) ** 2) * seen.quality
    heading = np.interp(time, seen.time, gaussian_filter1d(looks, FACING_WINDOW_S / step_s)) * np.exp(
        1j * cameras.parameters[frame, PAN]
    )
    if len(frame) > 1:
        velocity = np.gradient(xy @ (1, 1j), time)
        heading += np.exp(1j * np.angle(velocity)) * np.clip(np.abs(velocity) - JOGGING_SPEED, 0, 1.5)
    facing = np.degrees(np.angle(heading))
    facing[in_gap | (np.abs(heading) < thresholds.sure_facing)] = np.nan
    basis, error_m = np.where(in_gap, Basis.FILLED, Basis.DETECTED).astype(np.int8), _error_m(seen, time)
    return Positions(frame, np.full(len(frame), track_id), xy, box, score, interpolated, facing, basis, error_m)[
        in_view
    ]


def standing_at(frames: Ints, xy: Floats, cameras: CameraPath, size: Size) -> Bodies:
    return Bodies.at(xy, cameras.parameters[frames, POSITION], lambda points: cameras.to_pixels(frames, points, size))


def _error_m(seen: Athletes, time: Floats) -> Floats:
    """From the camera, from the sightings' own noise, and from how far someone can stray between two of them."""
    noise = np.interp(time, seen.time, np.trace(seen.covariance, axis1=1, axis2=2) / 2) * SMOOTHED_NOISE_SHARE**2
    following = np.searchsorted(seen.time, time - 1e-6)
    since, until = time - seen.time[following - 1], seen.time[following] - time
    straying = ACCELERATION_NOISE * (since * until) ** 2 / (3 * np.maximum(since + until, 1e-6))
    return np.hypot(NINE_IN_TEN * np.sqrt(noise + straying), CAMERA_ERROR_M)
