"""Each player's and each team's measures. Every team attacks toward +x, and every total is of the time on screen."""

from dataclasses import dataclass

import numpy as np

from pitchmap.analysis.running import Running, running
from pitchmap.ball.reach import HIGHEST_TOUCH_M
from pitchmap.core.arrays import Floats, Ints, group_rows
from pitchmap.core.thresholds import MeasureThresholds, Thresholds
from pitchmap.result.play import Play, Player
from pitchmap.result.result import Result
from pitchmap.state.identities import TEAM_NAMES, TeamRecord

BEHIND_THE_LINE_M = 4.0
SHORTEST_CONTROL_S = 0.2  # a pass goes by an opponent more quickly


@dataclass(frozen=True, eq=False)
class PlayerMeasures:
    player: Player
    seen_s: float
    running: Running
    xy: Floats  # every position
    average: Floats


@dataclass(frozen=True)
class TeamMeasures:
    team: TeamRecord
    shape_s: float  # with enough of its players in view
    width_m: float | None
    depth_m: float | None
    line_height_m: float | None
    possession_s: float
    possession_share: float | None


@dataclass(frozen=True, eq=False)
class Measures:
    play_s: float
    on_screen_s: float  # with a camera
    players: list[PlayerMeasures]  # by team, then number
    teams: list[TeamMeasures]


def measure(result: Result, thresholds: Thresholds | None = None) -> Measures:
    play, rules = result.play(), (thresholds or result.match.settings.thresholds).measures
    players = [
        _player(play, play.players[index], rows, rules)
        for index, rows in group_rows(play.player).items()
        if play.players[index].team
    ]
    possession = _possession(play, rules)
    teams = [_team(play, team, possession, rules) for team in result.match.teams]
    players.sort(
        key=lambda one: (one.player.team, one.player.role != "goalkeeper", one.player.number or 100, -one.seen_s)
    )
    in_play = play.period >= 0
    return Measures(
        float(play.frame_s[in_play].sum()), float(play.frame_s[in_play & result.cameras.known].sum()), players, teams
    )


def _player(play: Play, player: Player, rows: Ints, thresholds: MeasureThresholds) -> PlayerMeasures:
    own = play.positions[rows]
    xy, seconds = own.xy * play.direction(player.team, own.frame)[:, None], play.frame_s[own.frame]
    return PlayerMeasures(
        player, float(seconds.sum()), running(own, play.cameras, thresholds), xy, np.average(xy, 0, seconds)
    )


def _team(play: Play, team: TeamRecord, possession: Floats, thresholds: MeasureThresholds) -> TeamMeasures:
    outfield = np.array([player.team == team.name and player.role == "player" for player in play.players], bool)
    own, size = play.positions[outfield[play.player]], play.match.size
    frames, firsts, counts = np.unique(own.frame, return_index=True, return_counts=True)
    xy = own.xy * play.direction(team.name, own.frame)[:, None]
    least, most = (extreme.reduceat(xy, firsts) if len(xy) else xy for extreme in (np.minimum, np.maximum))
    seconds = play.frame_s[frames] * (counts >= thresholds.least_in_view)
    # The deepest player in view is the back line only if the ground behind them is in view too.
    behind = np.column_stack([least[:, 0] - BEHIND_THE_LINE_M, (least + most)[:, 1] / 2, np.zeros(len(frames))])
    pixels = play.cameras.to_pixels(frames, behind * play.direction(team.name, frames)[:, None], size)
    left, top, *shown = play.match.sources[0].window or (0, 0, *size)
    line_s = seconds * ((pixels > (left, top)) & (pixels - (left, top) < shown)).all(axis=1)
    depth, width = (_mean(extent, seconds) for extent in (most - least).T)
    held = float(possession[TEAM_NAMES.index(team.name)])
    share = held / float(possession.sum()) if possession.any() else None
    return TeamMeasures(
        team, float(seconds.sum()), width, depth, _mean(least[:, 0] + play.match.pitch.length / 2, line_s), held, share
    )


def _mean(values: Floats, weights: Floats) -> float | None:
    return float(np.average(values, weights=weights)) if weights.any() else None


def _possession(play: Play, thresholds: MeasureThresholds) -> Floats:
    """Seconds for each team: the last to have the ball at a player's feet keeps it for a while."""
    team = np.array([TEAM_NAMES.index(player.team) if player.team else -1 for player in play.players], int)[play.player]
    frame, time = play.positions.frame, play.cameras.time
    distance = np.linalg.norm(play.positions.xy - play.ball[frame, :2], axis=1)
    near = np.flatnonzero((distance <= thresholds.control_m) & (team >= 0) & (play.ball[frame, 2] < HIGHEST_TOUCH_M))
    near = near[np.argsort(-distance[near])]
    holder = np.full(len(time), -1)
    holder[frame[near]] = team[near]
    spell = np.cumsum(np.diff(holder, prepend=-2) != 0)
    holder[np.bincount(spell, play.frame_s)[spell] < SHORTEST_CONTROL_S] = -1
    last = np.maximum.accumulate(np.where(holder >= 0, np.arange(len(time)), 0))
    kept = (
        (holder[last] >= 0)
        & (time - time[last] <= thresholds.longest_possession_gap_s)
        & (play.period == play.period[last])
    )
    return np.bincount(holder[last][kept], play.frame_s[kept], minlength=2).astype(float)
