"""The ball ten times a second through one period, whatever the data's own rate, and who is nearest to it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, Rows, group_rows, resampled
from pitchmap.result.play import Play
from pitchmap.state.identities import TEAM_NAMES, TeamName
from pitchmap.state.positions import Basis

STEP_S, TURN_STEPS = 0.1, 2
NOBODY = -1


@dataclass(frozen=True, eq=False)
class BallSteps(Rows):
    """NaN where it is not known. The last four columns are (steps, teams)."""

    time: Floats
    xy: Floats
    z: Floats
    arriving: Floats  # its velocity just before, and just after
    leaving: Floats
    is_touched: Bools  # as the ball's path in three dimensions says
    nearest: Ints  # player
    metres: Floats
    slipping_m_s: Floats  # between the ball and them
    error_m: Floats  # of a nearest player who is off screen; otherwise 0

    @classmethod
    def of(cls, play: Play, frames: Ints) -> BallSteps:
        times = play.cameras.time
        time = np.arange(times[frames[0]], times[frames[-1]] + STEP_S / 2, STEP_S)
        ball = _resampled(*_with_corners(times[frames], play.ball[frames]), time)
        padded = np.pad(ball[:, :2], ((TURN_STEPS, TURN_STEPS), (0, 0)), constant_values=np.nan)
        arriving, leaving = (
            sign * (ball[:, :2] - other) / (TURN_STEPS * STEP_S)
            for sign, other in ((1, padded[: len(time)]), (-1, padded[-len(time) :]))
        )
        touching = play.positions.frame[play.positions.touches_ball]
        is_touched = np.isin(np.arange(len(time)), np.rint((times[touching] - time[0]) / STEP_S))
        return cls(
            time, ball[:, :2], ball[:, 2], arriving, leaving, is_touched, *_nearest(play, frames, time, ball[:, :2])
        )

    @cached_property
    def known(self) -> Bools:
        return np.isfinite(self.xy[:, 0])

    def seconds(self, step: int) -> float:
        return round(float(self.time[step]), 3)

    def direction(self, play: Play, team: TeamName) -> float:
        """Times this, the period's positions have the team attacking toward +x."""
        return float(play.direction(team, np.searchsorted(play.cameras.time, self.time[:1]))[0])

    def track_id(self, play: Play, player: int, step: int) -> int | None:
        """A player may be several identities, one after another."""
        frame = np.searchsorted(play.cameras.time, self.time[step])
        first, end = np.searchsorted(play.positions.frame, np.array([frame - 1, frame + 2], play.positions.frame.dtype))
        return next(iter(play.positions.track_id[first:end][play.player[first:end] == player].tolist()), None)


def _with_corners(time: Floats, ball: Floats) -> tuple[Floats, Floats]:
    """Coarse data cuts the corner at each touch. It is where the paths before and after meet."""
    if len(time) < 4 or (step_s := np.diff(time)).min() < 1.5 * STEP_S:
        return time, ball
    velocity = np.diff(ball[:, :2], axis=0) / step_s[:, None]
    before, during, after = velocity[:-2], velocity[1:-1], velocity[2:]
    change = before - after
    share = ((during - after) * change).sum(axis=1) / ((change**2).sum(axis=1) + 1e-9)
    misfit = np.linalg.norm(during - after - share[:, None] * change, axis=1)
    at = np.flatnonzero((share > 0.1) & (share < 0.9) & (misfit < 0.25 * np.linalg.norm(change, axis=1)))
    since_s = share[at] * step_s[at + 1]
    corner = ball[at + 1] + np.pad(before[at], ((0, 0), (0, 1))) * since_s[:, None]
    return np.insert(time, at + 2, time[at + 1] + since_s), np.insert(ball, at + 2, corner, axis=0)


def _resampled(time: Floats, values: Floats, at: Floats) -> Floats:
    return resampled(at.round(6), time.round(6), values)


def _nearest(play: Play, frames: Ints, time: Floats, ball: Floats) -> tuple[Ints, Floats, Floats, Floats]:
    shape = len(time), len(TEAM_NAMES)
    nearest, metres, slipping, error = np.full(shape, NOBODY), np.full(shape, np.inf), np.zeros(shape), np.zeros(shape)
    first, end = np.searchsorted(play.positions.frame, (frames[0], frames[-1] + 1))
    for player, rows in group_rows(play.player[first:end]).items():
        if not (name := play.players[player].team):
            continue
        own, team = play.positions[first + rows], TEAM_NAMES.index(name)
        values = np.full((own.frame[-1] - own.frame[0] + 1, 3), np.nan)
        values[own.frame - own.frame[0]] = np.column_stack(
            [own.xy, np.where(own.basis == Basis.ESTIMATED, own.error_m, 0)]
        )
        if play.players[player].role != "goalkeeper":
            values[(own.frame - own.frame[0])[play.held[own.frame] & play.match.pitch.in_penalty_area(own.xy)]] = np.nan
        own_times = play.cameras.time[own.frame[0] : own.frame[-1] + 1]
        steps = np.arange(*np.searchsorted(time, own_times[[0, -1]] + (-1e-6, 1e-6)))
        values = _resampled(own_times, values, time[steps])
        apart = ball[steps] - values[:, :2]
        is_nearer = np.linalg.norm(apart, axis=1) < metres[steps, team]
        if len(steps) > 1:
            at = steps[is_nearer], team
            nearest[at], metres[at], error[at] = player, np.linalg.norm(apart[is_nearer], axis=1), values[is_nearer, 2]
            slipping[at] = np.linalg.norm(np.gradient(apart, STEP_S, axis=0)[is_nearer], axis=1)
    return nearest, metres, slipping, error
