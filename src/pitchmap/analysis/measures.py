"""Each player's and each team's measures. Every team attacks toward +x."""

from dataclasses import dataclass

import numpy as np

from pitchmap.analysis.passing import Passing, passing
from pitchmap.analysis.running import Running, running
from pitchmap.analysis.scopes import MATCH, WITH_THE_BALL, WITHOUT_THE_BALL, scopes_of
from pitchmap.analysis.shape import Shape, shapes
from pitchmap.analysis.workload import Workload, workloads
from pitchmap.core.arrays import Bools, Floats, Ints, group_rows
from pitchmap.core.thresholds import MeasureThresholds, Thresholds
from pitchmap.geometry.small_sided import measures_on
from pitchmap.result.play import Play, Player
from pitchmap.result.played_events import played_events
from pitchmap.result.result import Result
from pitchmap.state.identities import TEAM_NAMES, TeamRecord
from pitchmap.state.positions import Basis


@dataclass(frozen=True, eq=False)
class PlayerMeasures:
    player: Player
    seen_s: float
    running: Running  # these three while on screen
    xy: Floats  # every position
    average: Floats
    workloads: dict[str, Workload]  # by scope
    places: dict[str, Floats]  # their average, seen or estimated, in each scope that they play in


@dataclass(frozen=True)
class TeamMeasures:
    """Its properties are of the whole match."""

    team: TeamRecord
    shapes: dict[str, Shape]  # by scope
    passing: dict[str, Passing]  # the same, but for the two by possession

    @property
    def width_m(self) -> float | None:
        return self.shapes[MATCH].width_m

    @property
    def depth_m(self) -> float | None:
        return self.shapes[MATCH].depth_m

    @property
    def line_height_m(self) -> float | None:
        return self.shapes[MATCH].line_height_m

    @property
    def possession_share(self) -> float | None:
        return self.passing[MATCH].possession_share


@dataclass(frozen=True, eq=False)
class Measures:
    play_s: float
    on_screen_s: float  # with somebody seen
    players: list[PlayerMeasures]  # by team, then number
    teams: list[TeamMeasures]


def measure(result: Result, thresholds: Thresholds | None = None) -> Measures:
    play, rules = (
        result.play(off_screen=True),
        measures_on(result.pitch, (thresholds or result.match.settings.thresholds).measures),
    )
    scopes, events = {team: scopes_of(play, team) for team in TEAM_NAMES}, played_events(result.match, result.events)
    players = [
        _player(play, play.players[index], rows, scopes[team], rules)
        for index, rows in group_rows(play.player).items()
        if (team := play.players[index].team)
    ]
    players.sort(
        key=lambda one: (one.player.team, one.player.role != "goalkeeper", one.player.number or 100, -one.seen_s)
    )
    teams = [
        TeamMeasures(
            team,
            shapes(play, team.name, scopes[team.name], rules),
            {
                name: passing(play, events, team.name, frames)
                for name, frames in scopes[team.name].items()
                if name not in (WITH_THE_BALL, WITHOUT_THE_BALL)
            },
        )
        for team in result.match.teams
    ]
    return Measures(float(play.frame_s[play.period >= 0].sum()), float(play.frame_s[play.shown].sum()), players, teams)


def _player(
    play: Play, player: Player, rows: Ints, scopes: dict[str, Bools], thresholds: MeasureThresholds
) -> PlayerMeasures:
    whole = play.positions[rows]
    own = whole[whole.basis != Basis.ESTIMATED]
    xy, seconds = own.xy * play.direction(player.team, own.frame)[:, None], play.frame_s[own.frame]
    ran = running(own, play.cameras, thresholds)
    loads = workloads(play, whole, ran, scopes)
    everywhere, lasts = whole.xy * play.direction(player.team, whole.frame)[:, None], play.frame_s[whole.frame]
    within = {name: lasts * (frames & play.shown)[whole.frame] for name, frames in scopes.items()}
    places: dict[str, Floats] = {
        name: np.average(everywhere, 0, weights) for name, weights in within.items() if weights.any()
    }
    return PlayerMeasures(player, float(seconds.sum()), ran, xy, np.average(xy, 0, seconds), loads, places)
