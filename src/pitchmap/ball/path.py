"""One ball, chosen from the detector's candidates by how they move."""

import numpy as np

from pitchmap.ball.candidates import BallCandidates
from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.core.thresholds import BallThresholds
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import BALL_TRACK, BallState, Positions

RESTART_COST = 4.0
USUAL_SPEED = 10.0
AT_REST_SPEED, AT_REST_COST = 0.6, 1.5  # litter lies still, so a ball at rest must look the part
FLIGHT_WINDOW_S = 0.3


def track_ball(
    candidates: BallCandidates, cameras: CameraPath, pitch: Pitch, step_s: float, thresholds: BallThresholds
) -> Positions:
    """A ball in the air has a box and no position: the picture does not say how far away it is."""
    ball = candidates[_best_path(candidates, cameras, step_s, thresholds)]
    if not len(ball):
        return Positions.none()
    time = cameras.time[ball.frame]
    xy = np.where(
        (_in_flight(ball, time, step_s, thresholds) | ~pitch.contains(ball.xy, 3.0))[:, None], np.nan, ball.xy
    )
    frame = np.arange(ball.frame[0], ball.frame[-1] + 1)
    following = np.searchsorted(ball.frame, frame)
    interpolated = ball.frame[following] != frame
    stint = cameras.stint[ball.frame]
    near = (time[following] - time[following - 1] <= thresholds.longest_fill_s) & (
        stint[following] == stint[following - 1]
    )
    hop = np.linalg.norm(ball.ray[following] - ball.ray[following - 1], axis=1) * ball.distance[following]
    keep = ~interpolated | (near & (hop <= thresholds.top_speed_m_s * (time[following] - time[following - 1])))
    values = np.column_stack(
        [np.interp(frame[keep], ball.frame, column) for column in (*xy.T, *ball.box.T, ball.score)]
    )
    track_id, facing = np.full(len(values), BALL_TRACK), np.full(len(values), np.nan)
    xy, on_ground = values[:, :2], np.isfinite(values[:, 0])
    z, state = (
        np.where(on_ground, 0.0, np.nan),
        np.where(on_ground, BallState.ROLLING, BallState.FLYING).astype(np.int8),
    )
    return Positions(
        frame[keep], track_id, xy, values[:, 2:6], values[:, 6], interpolated[keep], facing, z=z, ball_state=state
    )


def _best_path(candidates: BallCandidates, cameras: CameraPath, step_s: float, thresholds: BallThresholds) -> Ints:
    time, stint = cameras.time[candidates.frame], cameras.stint[candidates.frame]
    reward = candidates.odds * step_s / 0.08
    total, came_from = np.zeros(len(time)), np.full(len(time), -1)
    best_so_far = np.full(len(time) + 1, -1)  # among the candidates before each index
    for index, (oldest, newest) in enumerate(
        zip(np.searchsorted(time, time - thresholds.longest_link_s), np.searchsorted(time, time), strict=True)
    ):
        leader = best_so_far[newest]
        options, sources = [(total[leader] if leader >= 0 else 0) - RESTART_COST], [leader]
        if newest > oldest:
            earlier = slice(oldest, newest)
            gap = time[index] - time[earlier]
            speed = (
                np.linalg.norm(candidates.ray[earlier] - candidates.ray[index], axis=1)
                * candidates.distance[index]
                / gap
            )
            linked = total[earlier] - 0.3 * speed / USUAL_SPEED * np.sqrt(gap / 0.08) - 2 * (gap - step_s)
            linked -= (AT_REST_COST * ~candidates.in_a_corner[index]) * (speed < AT_REST_SPEED) * step_s / 0.08
            linked[(speed > thresholds.top_speed_m_s) | (stint[earlier] != stint[index])] = -np.inf
            options.append(linked.max())
            sources.append(oldest + linked.argmax())
        total[index], came_from[index] = max(options) + reward[index], sources[int(np.argmax(options))]
        leader = best_so_far[index]
        best_so_far[index + 1] = index if total[index] > (total[leader] if leader >= 0 else 0) else leader
    path = [best_so_far[-1]]
    while path[-1] >= 0:
        path.append(came_from[path[-1]])
    return np.array(path[-2::-1], int)


def _in_flight(ball: BallCandidates, time: Floats, step_s: float, thresholds: BallThresholds) -> Bools:
    """Gravity bends a flying ball's path in the picture. Kicks and bounces bend it the other way."""
    flying = np.zeros(len(ball), bool)
    window_s = max(FLIGHT_WINDOW_S, 2.5 * step_s)  # a curve needs five points
    firsts, ends = np.searchsorted(time, time - window_s), np.searchsorted(time, time + window_s)
    for index, (first, end) in enumerate(zip(firsts, ends, strict=True)):
        if end - first >= 5:
            drop = ball.ray[first:end, 2] * ball.distance[index]
            flying[first:end] |= 2 * np.polyfit(time[first:end] - time[index], drop, 2)[0] > thresholds.falling_m_s2
    # Seen against the ground, a rising ball seems to race away.
    racing = np.linalg.norm(np.diff(ball.xy, axis=0), axis=1) > thresholds.fastest_roll_m_s * np.diff(time)
    racing &= np.diff(time) <= thresholds.longest_fill_s
    return flying | np.append(racing, False) | np.append(False, racing)
