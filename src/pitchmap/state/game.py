"""All that the stages find out about a match."""

from dataclasses import dataclass

from pitchmap.geometry.pitch import Pitch
from pitchmap.state.cameras import CameraPath
from pitchmap.state.identities import IdentityRecord, TeamRecord
from pitchmap.state.periods import PeriodRecord
from pitchmap.state.positions import Positions


@dataclass(frozen=True, eq=False)
class GameState:
    pitch: Pitch
    cameras: CameraPath
    positions: Positions
    identities: list[IdentityRecord]
    teams: list[TeamRecord]
    periods: list[PeriodRecord]
