"""Events with their period and players: what the measures and the event exports start from."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.result.match import Match
from pitchmap.result.play import Player, players_by_track
from pitchmap.state.events import Event
from pitchmap.state.periods import match_clock


@dataclass(frozen=True)
class PlayedEvent:
    event: Event
    period: int  # from 0
    player: Player | None
    receiver: Player | None

    @property
    def xy(self) -> Floats:
        return np.array([self.event.x, self.event.y], float)

    @property
    def end_xy(self) -> Floats:
        """Where it starts, if it goes nowhere."""
        return self.xy if self.event.end_x is None else np.array([self.event.end_x, self.event.end_y], float)


def played_events(match: Match, events: Sequence[Event]) -> list[PlayedEvent]:
    players, period = players_by_track(match), match_clock(np.array([event.time for event in events]), match.periods)[0]
    return [
        PlayedEvent(event, int(own), players.get(event.track_id or 0), players.get(event.to_track_id or 0))
        for event, own in zip(events, period, strict=True)
    ]
