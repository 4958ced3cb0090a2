"""Events with their period and players: what the measures and the event exports start from."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.result.match import Match
from pitchmap.result.play import Player, players_by_track
from pitchmap.state.events import Event
from pitchmap.state.identities import TeamName
from pitchmap.state.periods import match_clock

AWAY_FROM_THE_CAMERA = np.array([1, -1])  # as other programs have +y
ROUNDED_S = 1e-3  # by which an event may seem to come before its frame


@dataclass(frozen=True)
class PlayedEvent:
    event: Event
    period: int  # from 0: the latest to have started, or the first
    left_team: TeamName
    player: Player | None
    receiver: Player | None

    @property
    def xy(self) -> Floats:
        return np.array([self.event.x, self.event.y], float)

    @property
    def end_xy(self) -> Floats:
        """Where it starts, if it goes nowhere."""
        return self.xy if self.event.end_x is None else np.array([self.event.end_x, self.event.end_y], float)

    def ends_for(self, team: TeamName) -> Floats:
        """Its start and its end, with that team attacking toward +x, and +y to its left."""
        return np.array([self.xy, self.end_xy]) * AWAY_FROM_THE_CAMERA * (1 if team == self.left_team else -1)


def played_events(match: Match, events: Sequence[Event]) -> list[PlayedEvent]:
    players, period = players_by_track(match), match_clock(_times(events), match.periods)[0]
    played = []
    for event, own in zip(events, period.tolist(), strict=True):
        player, receiver = (players.get(track_id or 0) for track_id in (event.track_id, event.to_track_id))
        played.append(PlayedEvent(event, own, match.periods[own].left_team, player, receiver))
    return played


def events_in_periods(match: Match, events: Sequence[Event]) -> list[PlayedEvent]:
    """A correction may have added one outside them."""
    clock = match_clock(_times(events), match.periods)[1]
    return [one for one, is_inside in zip(played_events(match, events), np.isfinite(clock), strict=True) if is_inside]


def _times(events: Sequence[Event]) -> Floats:
    return np.array([event.time for event in events]) + ROUNDED_S
