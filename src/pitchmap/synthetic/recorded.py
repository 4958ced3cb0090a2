"""Play as it really happened, from tracking data."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from scipy.interpolate import PchipInterpolator
from scipy.ndimage import gaussian_filter1d
from scipy.signal import find_peaks

from pitchmap.ball.physics import GRAVITY, Arcs
from pitchmap.core.arrays import Floats, Ints, group_rows
from pitchmap.core.errors import PitchmapError
from pitchmap.state.identities import TEAM_NAMES
from pitchmap.synthetic.passing import HEADER_M, TEAM_SIZE
from pitchmap.synthetic.play import REFEREE, Moment, next_pose

REFEREE_BESIDE_M = np.array([-8.0, -12.0])
COARSE_S = 0.06  # between samples: data that is coarser has had its bounces smoothed away
LOWEST_FLIGHT_M, ONE_CONTACT_S, HEADING_REACH_M = 0.4, 0.3, 1.5
AWAY = np.array([0.0, 200.0])  # where a place stands that nobody has


def recorded_play(tracking: pa.Table, frame_rate: float) -> Iterator[Moment]:
    """For as long as its ball has a position. `z` is the height of the ball's underside."""
    column = {name: tracking[name].to_numpy() for name in tracking.column_names}
    point = np.column_stack([column["x"], column["y"], np.nan_to_num(column.get("z", 0 * column["x"]))])
    known = np.isfinite(point).all(axis=1)
    ball_rows = np.flatnonzero(known & (column["role"] == "ball"))
    if len(ball_rows) < 2:
        raise PitchmapError("the tracking data has no ball for the camera to follow")
    time = np.arange(column["time"][ball_rows].min(), column["time"][ball_rows].max(), 1 / frame_rate)

    def resampled(rows: Ints) -> Floats:
        sampled, first = np.unique(column["time"][rows], return_index=True)
        if len(sampled) < 2:
            return np.tile(point[rows[0]], (len(time), 1))
        return PchipInterpolator(sampled, point[rows[first]])(np.clip(time, sampled[0], sampled[-1]))

    ball: Floats = resampled(ball_rows)
    xy = np.tile(AWAY, (len(time), REFEREE + 1, 1))
    xy[:, REFEREE] = gaussian_filter1d(ball[:, :2] * (0.8, 0.5) + REFEREE_BESIDE_M, 3 * frame_rate, axis=0)
    teams = [
        [
            resampled(own[rows])[:, :2]
            for rows in sorted(
                group_rows(np.nan_to_num(column["number"][own].astype(float)).astype(int)).values(),
                key=len,
                reverse=True,
            )[:TEAM_SIZE]
        ]
        for own in (
            np.flatnonzero(known & (column["team"] == team) & (column["role"] != "ball")) for team in TEAM_NAMES
        )
    ]
    for side, paths in enumerate(sorted(filter(None, teams), key=lambda paths: np.mean(paths, axis=(0, 1))[0])):
        paths.sort(key=lambda path: path[:, 0].mean() * (1 - 2 * side))  # the goalkeeper first
        xy[:, side * TEAM_SIZE : side * TEAM_SIZE + len(paths)] = np.stack(paths, axis=1)
    if np.median(np.diff(np.unique(column["time"][ball_rows]))) > COARSE_S:
        ball = with_true_flights(time, ball, xy)
    velocity, ball_velocity = np.gradient(xy, time, axis=0), np.gradient(ball * (1, 1, -1), time, axis=0)
    facing: Floats = np.zeros(REFEREE + 1)
    stride: Floats = np.arange(REFEREE + 1.0)
    for frame, (*spot, height) in enumerate(ball.tolist()):
        facing, stride = next_pose(facing, stride, velocity[frame], spot - xy[frame], 1 / frame_rate)
        yield Moment(xy[frame], velocity[frame], facing, stride, np.array(spot), max(height, 0), ball_velocity[frame])


def with_true_flights(time: Floats, ball: Floats, players: Floats) -> Floats:
    """Each rise of the ball becomes a flight under gravity and drag, from and to points of its own path."""
    peaks = find_peaks(ball[:, 2], LOWEST_FLIGHT_M, prominence=LOWEST_FLIGHT_M / 2)[0]
    half_s = np.sqrt(2 * ball[peaks, 2] / GRAVITY[2])
    ends = np.clip(np.searchsorted(time, time[peaks, None] + half_s[:, None] * (-1, 1)), 0, len(time) - 1)
    path = ball * (1, 1, 0)
    for index in np.flatnonzero(time[ends[1:, 0]] - time[ends[:-1, 1]] < ONE_CONTACT_S):
        # One flight ends where the next begins: at a head if someone is there, or else on the ground.
        contact = ends[index, 1] = ends[index + 1, 0] = peaks[index] + ball[peaks[index] : peaks[index + 1], 2].argmin()
        is_met = np.linalg.norm(players[contact] - ball[contact, :2], axis=1).min() < HEADING_REACH_M
        path[contact, 2] = min(ball[contact, 2], HEADER_M[1]) * is_met
    for first, last in ends[ends[:, 1] > ends[:, 0]]:
        arc = Arcs(path[[first]] * (1, 1, -1), path[[last]] * (1, 1, -1), time[[last]] - time[first], np.array([True]))
        path[first:last] = arc.points(time[None, first:last] - time[first])[0] * (1, 1, -1)
    return path
