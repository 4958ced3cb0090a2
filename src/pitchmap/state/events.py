"""What happens in the game: events, and the state of play in each frame."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from pitchmap.core.arrays import UNSET, Ints, Rows
from pitchmap.state.identities import TeamName
from pitchmap.state.records import Record

EventType = Literal["pass", "carry", "shot", "goal", "recovery", "out"]
Restart = Literal["kick_off", "throw_in", "corner", "goal_kick", "free_kick", "penalty"]
NOT_KNOWN = -1


class Event(Record):
    time: float
    end_time: float | None = None
    type: EventType
    restart: Restart | None = None
    team: TeamName | None = None
    track_id: int | None = None
    to_track_id: int | None = None
    x: float | None = None
    y: float | None = None
    end_x: float | None = None
    end_y: float | None = None
    success: bool | None = None
    confidence: float = 1.0


@dataclass(frozen=True, eq=False)
class Phases(Rows):
    """A row per frame. Any value may be NOT_KNOWN."""

    ball_in_play: Ints  # 0 or 1
    possession: Ints  # into TEAM_NAMES
    replay: Ints  # 0 or 1
    on_the_ball: Ints = UNSET  # a track id, from their first touch to their last

    def __post_init__(self) -> None:
        self._fill_unset(on_the_ball=np.int32(NOT_KNOWN))
        super().__post_init__()

    @classmethod
    def unknown(cls, frames: int) -> Phases:
        return cls(*np.full((3, frames), NOT_KNOWN, np.int8))
