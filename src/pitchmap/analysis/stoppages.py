"""When play stops, and how it restarts: from where the ball leaves and comes back, and from how everyone stands."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import binary_opening

from pitchmap.analysis.ball_steps import STEP_S, BallSteps
from pitchmap.analysis.spells import Spell
from pitchmap.core.arrays import Bools, Floats, Ints, runs
from pitchmap.geometry.small_sided import pace_of, scale_of, tolerance_of
from pitchmap.result.play import Play
from pitchmap.state.events import Restart
from pitchmap.state.identities import TeamName
from pitchmap.state.positions import Basis

SHORTEST_STOPPAGE_S, LONGEST_WAIT_S, RESTING_M_S = 2.0, 45.0, 0.4
OVER_THE_LINE_M, FLIES_ON_S, FLYING_M_S = 0.5, 0.5, 7.0
AT_THE_SPOT_M, AT_THE_FLAG_M, AT_THE_LINE_M = 2.0, 3.5, 1.8
IN_OWN_HALF, OVER_HALFWAY_M, MOST_AT_A_PENALTY = 0.8, 1.0, 4
WAITING_AT_A_PENALTY_M = 18.3
WALKING_M_S, WHERE_IT_STOPPED_M, CLEARLY_INSIDE_M = 1.9, 15.0, 3.0


@dataclass(frozen=True)
class Break:
    """Steps in which the ball is not seen to be played."""

    first: int
    end: int
    out_at: Floats | None = None  # where it crossed a line
    goal_for: TeamName | None = None  # if that was between the posts, and it was seen to be under the bar


@dataclass(frozen=True)
class Resumption:
    taker: Spell
    kind: Restart
    sureness: float


def breaks_of(ball: BallSteps, play: Play) -> list[Break]:
    """It is beyond the lines, unseen, or at rest for a while."""
    pitch, lasting = play.match.pitch, np.ones(round(SHORTEST_STOPPAGE_S / STEP_S), bool)
    is_out = ball.known & ~pitch.contains(ball.xy, OVER_THE_LINE_M)
    at_rest = binary_opening(np.linalg.norm(ball.leaving, axis=1) < RESTING_M_S, lasting)
    # A goalkeeper holds it, or stands over it, while play goes on.
    at_rest &= ~_is_with_a_goalkeeper(ball, play)
    breaks = []
    for first, end in runs(binary_opening(is_out | ~ball.known | at_rest, lasting)):
        last = first if is_out[first] else max(first - 1, 0)
        # Providers stop tracking at the line, or a sample before it.
        onward = ball.xy[last] + np.nan_to_num(ball.arriving[last]) * FLIES_ON_S * ~ball.known[first]
        leaves = bool(first and ball.known[last] and not pitch.contains(onward, -0.1 * ~ball.known[first]))
        if leaves:
            out_at = _crossing(ball.xy[last], ball.arriving[last], play)
            breaks.append(Break(first, end, out_at, _goal_for(out_at, first, ball, play)))
        else:
            breaks.append(Break(first, end))
    return breaks


def restart_after(pause: Break, spells: list[Spell], ball: BallSteps, play: Play) -> Resumption | None:
    """One of the spells that follow ends it. None if play went on."""
    if pause.out_at is not None:
        # Others may handle the ball on its way to the taker.
        expected = (
            ("throw_in",) if abs(pause.out_at[1]) >= play.match.pitch.width / 2 else ("corner", "goal_kick", "kick_off")
        )
        for spell in (spell for spell in spells if (spell.last - pause.end) * STEP_S < LONGEST_WAIT_S):
            if (kind := _kind_at(spell.last, ball, play)) in expected and not _is_first_time(spell, pause, ball):
                return Resumption(spell, kind, 0.95)
    if not spells or (spells[0].first - pause.end) * STEP_S > SHORTEST_STOPPAGE_S / 2:
        return None
    step = spells[0].last
    kind, has_stopped = _kind_at(step, ball, play), _has_stopped(pause, ball, play)
    if pause.first and pause.out_at is None and kind in ("throw_in", "goal_kick"):
        stopped_at = ball.xy[pause.first - 1]
        if kind == "goal_kick" and _is_with_a_goalkeeper(ball[max(pause.first - 10, 0) : pause.first], play).any():
            return None  # it was in their hands
        is_inside = play.match.pitch.contains(stopped_at, -CLEARLY_INSIDE_M * tolerance_of(play.match.pitch))
        kind = "free_kick" if is_inside and kind == "throw_in" else kind
    if kind in ("kick_off", "corner", "penalty") or (kind != "free_kick" and has_stopped):
        return Resumption(spells[0], kind, 0.85)
    return Resumption(spells[0], kind, 0.65) if has_stopped and pause.first else None


def left_team_if_apart(play: Play, time: float) -> TeamName | None:
    """If each team has kept to a half of its own for the last second. It need not be the half that it had."""
    start = max((period.start for period in play.match.periods if period.start <= time), default=time)
    rows = _rows_between(play, max(time - 1, start), time + STEP_S)
    side = np.array([{"A": 1, "B": -1, None: 0}[who.team] for who in play.players], int)[play.player[rows]]
    forward = (side * play.positions.xy[rows, 0])[side != 0]  # if team A is on the left
    a_left, b_left = (int((sign * forward < OVER_HALFWAY_M).sum()) for sign in (1, -1))
    if max(a_left, b_left) <= IN_OWN_HALF * len(forward):
        return None
    return "A" if a_left >= b_left else "B"


def _is_first_time(spell: Spell, pause: Break, ball: BallSteps) -> bool:
    """One touch of a ball that is seen to come flying is open play."""
    is_seen_coming = (spell.first - pause.end) * STEP_S > SHORTEST_STOPPAGE_S / 2
    return bool(is_seen_coming and spell.first == spell.last and np.linalg.norm(ball.arriving[spell.last]) > FLYING_M_S)


def _is_with_a_goalkeeper(ball: BallSteps, play: Play) -> Bools:
    keeps_goal = np.array([who.role == "goalkeeper" for who in play.players] + [False])[ball.nearest]
    return (keeps_goal & (ball.metres < 2)).any(axis=1)


def _crossing(xy: Floats, velocity: Floats, play: Play) -> Floats:
    """Where its path meets the nearest line."""
    half, heading = play.match.pitch.half_size, np.nan_to_num(velocity)
    axis = int((np.abs(xy + heading * FLIES_ON_S) - half).argmax())
    line = np.copysign(half[axis], xy[axis])
    seconds = np.clip((line - xy[axis]) / (heading[axis] or np.inf), -FLIES_ON_S, FLIES_ON_S)
    return np.where(np.arange(2) == axis, line, np.clip(xy + heading * seconds, 0.01 - half, half - 0.01))


def _goal_for(out_at: Floats, step: int, ball: BallSteps, play: Play) -> TeamName | None:
    pitch, (x, y) = play.match.pitch, out_at
    if abs(x) >= pitch.length / 2 and abs(y) < pitch.goal_half_width and ball.z[step] < pitch.goal_height:
        return "A" if x * ball.direction(play, "A") > 0 else "B"
    return None


def _in_goal_area(xy: Floats, play: Play) -> Bools:
    """Without one, a goal kick is taken in the penalty area; and without that, in front of the goal."""
    pitch = play.match.pitch
    if not pitch.goal_area_depth and pitch.penalty_depth:
        return pitch.in_penalty_area(xy)
    depth, near_m = pitch.length / 2 - np.abs(xy[..., 0]), AT_THE_LINE_M * tolerance_of(pitch)
    deepest, widest = pitch.goal_area_depth or near_m, pitch.goal_area_half_width or pitch.goal_half_width
    return (depth < deepest + near_m) & (np.abs(xy[..., 1]) < widest + near_m)


def _kind_at(step: int, ball: BallSteps, play: Play) -> Restart:
    """Coarse data shows the ball again only once it is on its way, so the frame before counts too."""
    pitch, unseen_s = play.match.pitch, play.frame_s[0] * (not step or not ball.known[step - 1])
    way = ball.xy[step] - np.outer(np.linspace(0, unseen_s, 9), np.nan_to_num(ball.leaving[step]))
    near = tolerance_of(pitch)
    if np.linalg.norm(way, axis=1).min() < AT_THE_SPOT_M * near and left_team_if_apart(play, ball.time[step]):
        return "kick_off"
    if np.linalg.norm(np.abs(way) - pitch.half_size, axis=1).min() < AT_THE_FLAG_M * near:
        return "corner"
    if np.abs(way[:, 1]).max() > pitch.width / 2 - AT_THE_LINE_M * near:
        return "throw_in"
    is_penalty = _is_penalty(way, ball.time[step], play)
    if _in_goal_area(way, play).any() and (pitch.goal_area_depth or not is_penalty):
        return "goal_kick"
    return "penalty" if is_penalty else "free_kick"


def _is_penalty(way: Floats, time: float, play: Play) -> bool:
    """The ball is at the spot, and nearly everyone waits outside the area."""
    pitch, xy, rows = play.match.pitch, way[0], _rows_between(play, time - 1, time + STEP_S)
    standing, frames, near = play.positions.xy[rows], play.positions.frame[rows], tolerance_of(pitch)
    from_spot = np.linalg.norm(np.abs(way) - (pitch.length / 2 - pitch.spot_depth, 0), axis=1).min()
    most = np.clip(pitch.players_a_side // 2, 2, MOST_AT_A_PENALTY)
    in_the_area = pitch.in_penalty_area(standing) & (standing[:, 0] * xy[0] > 0)
    at_the_edge = (np.linalg.norm(standing - xy, axis=1) < WAITING_AT_A_PENALTY_M * near) & ~in_the_area
    is_cleared = in_the_area.sum() <= most * len(np.unique(frames)) < at_the_edge.sum()
    return bool(pitch.spot_depth and from_spot < AT_THE_SPOT_M * near and is_cleared)


def _has_stopped(pause: Break, ball: BallSteps, play: Play) -> bool:
    """The players walk meanwhile; or, where they are not shown, the ball comes back where it was."""
    rows = _rows_between(play, ball.time[min(pause.first + 10, pause.end - 1)], ball.time[pause.end - 1])
    rows = rows[play.positions.basis[rows] != Basis.ESTIMATED]
    rows = rows[np.argsort(play.player[rows], kind="stable")]
    goes_on = (np.diff(play.player[rows]) == 0) & (np.diff(play.positions.frame[rows]) == 1)
    metres = np.linalg.norm(np.diff(play.positions.xy[rows], axis=0), axis=1)[goes_on]
    # A provider who tracks the players throughout leaves the ball out only while it is dead.
    if len(metres) and play.match.is_imported and not ball.known[pause.first : pause.end].any():
        return True
    if len(metres):
        seconds = play.frame_s[play.positions.frame[rows[:-1][goes_on]]].sum()
        return bool(metres.sum() < WALKING_M_S * pace_of(play.match.pitch) * seconds)
    moved = ball.xy[min(pause.end, len(ball) - 1)] - ball.xy[max(pause.first - 1, 0)]
    return bool(np.linalg.norm(moved) < WHERE_IT_STOPPED_M * scale_of(play.match.pitch))


def _rows_between(play: Play, start: float, end: float) -> Ints:
    frames = np.searchsorted(play.cameras.time, (start, end)).astype(play.positions.frame.dtype)
    return np.arange(*np.searchsorted(play.positions.frame, frames))
