"""Where the ball is while it is in play. Every team attacks toward +x."""

from dataclasses import dataclass

import numpy as np

from pitchmap.analysis.passing import LEAST_KNOWN_SHARE
from pitchmap.analysis.scopes import WITH_THE_BALL, scopes_of
from pitchmap.core.arrays import Bools, Floats
from pitchmap.result.play import Play
from pitchmap.state.identities import TeamName

ZONES = 3, 3  # thirds along the pitch, and lanes across it
LEAST_HELD_S = 10.0
STEP_CHOICES_S, MOST_STEPS, LEAST_STEP_SHARE = (2, 5, 10, 30, 60, 120, 300, 900), 64, 0.15


@dataclass(frozen=True, eq=False)
class Territory:
    """Its figures are None where they would rest on too little."""

    known_s: float  # with the ball in play, and with a position
    share: float | None  # of that, in the opponents' half
    held_s: float  # of that, with this team on the ball
    zones: Floats | None  # the share of `held_s` in each


@dataclass(frozen=True)
class FlowStep:
    period: int
    start: float
    ball_x: float | None  # its mean, with team A attacking toward +x


def territory(play: Play, team: TeamName) -> Territory:
    frames, half = np.flatnonzero(_ball_known(play)), play.match.pitch.half_size
    xy, seconds = play.ball[frames, :2] * play.direction(team, frames)[:, None], play.frame_s[frames]
    held = seconds * scopes_of(play, team)[WITH_THE_BALL][frames]
    is_enough = len(frames) and seconds.sum() >= LEAST_KNOWN_SHARE * play.frame_s[play.shown].sum()
    share = float(np.average(np.sign(xy[:, 0]), weights=seconds) + 1) / 2 if is_enough else None
    zones = np.histogramdd(xy.clip(-half, half), ZONES, [(-side, side) for side in half], weights=held)[0]
    return Territory(
        float(seconds.sum()), share, float(held.sum()), zones / held.sum() if held.sum() >= LEAST_HELD_S else None
    )


def flow(play: Play) -> tuple[float, list[FlowStep]]:
    """Each period in steps of a round length, which comes first."""
    play_s, known, time = play.frame_s[play.period >= 0].sum(), _ball_known(play), play.cameras.time
    step_s = next((step for step in STEP_CHOICES_S if play_s / step <= MOST_STEPS), STEP_CHOICES_S[-1])
    steps = []
    for index, period in enumerate(play.match.periods):
        for start in np.arange(period.start, period.end - LEAST_STEP_SHARE * step_s, step_s).tolist():
            first, end = np.searchsorted(time, (start, min(start + step_s, period.end)))
            frames = first + np.flatnonzero(known[first:end])
            x, seconds = play.ball[frames, 0] * play.direction("A", frames), play.frame_s[frames]
            is_enough = seconds.sum() >= LEAST_STEP_SHARE * step_s
            steps.append(FlowStep(index, start, float(np.average(x, weights=seconds)) if is_enough else None))
    return step_s, steps


def _ball_known(play: Play) -> Bools:
    return (play.period >= 0) & (play.phases.ball_in_play == 1) & np.isfinite(play.ball[:, 0])
