"""All that the report says of one team."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from string import ascii_lowercase

import numpy as np

from pitchmap.analysis.measures import Measures, PlayerMeasures, TeamMeasures
from pitchmap.analysis.passing import Passing
from pitchmap.analysis.scopes import MATCH, WITH_THE_BALL, WITHOUT_THE_BALL, scopes_of
from pitchmap.analysis.shape import Shape
from pitchmap.analysis.territory import Territory, territory
from pitchmap.core.arrays import Bools, Floats, runs
from pitchmap.outputs.overlay.style import WHITE, Style, team_styles
from pitchmap.outputs.reporting import maps
from pitchmap.result.play import Play, Player
from pitchmap.result.played_events import PlayedEvent
from pitchmap.state.identities import RGB, TeamName

LEAST_SHARE_SHOWN = 0.1  # of the longest time on screen, for someone with no name or number
SLATE = (85, 99, 91)
LETTERS = [letter for letter in ascii_lowercase if letter not in "gilo"]  # those look like digits


@dataclass(frozen=True)
class Name:
    mark: str  # on a map
    label: str


@dataclass(frozen=True, eq=False)
class Shot:
    played: PlayedEvent
    xy: Floats | None  # on the map
    metres: float | None  # from the middle of the goal


@dataclass(frozen=True, eq=False)
class ShapeMap:
    scope: str
    shape: Shape
    places: maps.Places
    longest_spell: float | None  # when it begins


@dataclass(frozen=True, eq=False)
class TeamSheet:
    name: TeamName
    style: Style
    passing: Passing
    territory: Territory
    counts: Counter[str]  # of its events, by type and by restart
    shots: list[Shot]
    goals: list[PlayedEvent]
    network: maps.Network
    shapes: list[ShapeMap]
    players: list[PlayerMeasures]  # but for brief sightings
    names: dict[Player, Name]
    distance_km: float

    @property
    def completed_share(self) -> float | None:
        return self.passing.completed / self.passing.passes if self.passing.passes else None

    @property
    def shade(self) -> RGB:
        """For areas, where a pale kit would not show."""
        return self.style.colour if self.style.ink == WHITE else SLATE


def team_sheet(team: TeamMeasures, measures: Measures, play: Play, events: Sequence[PlayedEvent]) -> TeamSheet:
    name, pitch = team.team.name, play.match.pitch
    own = [one for one in events if one.event.team == name]
    everyone = [one for one in measures.players if one.player.team == name]
    least_s = LEAST_SHARE_SHOWN * max((one.seen_s for one in measures.players), default=0)
    players = [one for one in everyone if one.player.number or one.player.name or one.seen_s >= least_s]
    side, scopes = maps.main_side(players, pitch), scopes_of(play, name)
    measured = [scope for scope in (WITH_THE_BALL, WITHOUT_THE_BALL) if team.shapes[scope].width_m is not None]
    return TeamSheet(
        name=name,
        style=team_styles(play.match)[name],
        passing=team.passing[MATCH],
        territory=territory(play, name),
        counts=Counter(kind for one in own for kind in (one.event.type, one.event.restart) if kind),
        shots=_shots([one for one in own if one.event.type == "shot"], play),
        goals=[one for one in own if one.event.type == "goal"],
        network=maps.network(side, [one for one in own if one.event.type == "pass" and one.event.success], pitch),
        shapes=[
            ShapeMap(scope, team.shapes[scope], maps.average_places(side, scope, pitch), _longest(scopes[scope], play))
            for scope in measured or [MATCH]
        ],
        players=players,
        names=_names([one.player for one in players]),
        distance_km=sum(one.workloads[MATCH].distance_m for one in everyone) / 1000,
    )


def _shots(shots: list[PlayedEvent], play: Play) -> list[Shot]:
    """One that a correction has added may have no place."""
    starts = {index: maps.attacking_right(one)[0] for index, one in enumerate(shots) if np.isfinite(one.xy).all()}
    places = dict(zip(starts, maps.spread([*starts.values()], play.match.pitch), strict=True))
    metres = {index: float(np.hypot(play.match.pitch.length / 2 - x, y)) for index, (x, y) in starts.items()}
    return [Shot(one, places.get(index), metres.get(index)) for index, one in enumerate(shots)]


def _longest(frames: Bools, play: Play) -> float | None:
    longest = max(runs(frames), key=lambda run: run[1] - run[0], default=None)
    return float(play.cameras.time[longest[0]]) if longest else None


def _names(players: Sequence[Player]) -> dict[Player, Name]:
    """Someone without a number gets a letter: a track id would be taken for a shirt number."""
    letters, names = _letters(), {}
    for who in players:
        if who.number or who.id.endswith("GK"):
            names[who] = Name(str(who.number or "GK"), who.label)
        else:
            letter = next(letters)
            names[who] = Name(letter, who.name or f"Unnumbered {letter}")
    return names


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(LETTERS, repeat=length))
