"""Athletes over time: raw tracks, and tracklets of one person in one kit."""

from dataclasses import dataclass
from enum import IntEnum

from pitchmap.core.arrays import Bools, Ints
from pitchmap.state.athletes import Athletes
from pitchmap.state.identities import Role

NO_TRACK = -1


class Group(IntEnum):
    PLAYER_A = 0
    PLAYER_B = 1
    GOALKEEPER_A = 2
    GOALKEEPER_B = 3
    REFEREE = 4
    BYSTANDER = 5

    @property
    def team(self) -> int | None:
        return self % 2 if self < Group.REFEREE else None

    @property
    def role(self) -> Role:
        return "player" if self < Group.GOALKEEPER_A else "goalkeeper" if self < Group.REFEREE else "referee"


@dataclass(frozen=True, eq=False)
class RawTracks:
    athletes: Athletes
    track: Ints
    step_s: float  # between analysed frames

    def cut_down_to(self, chosen: Bools) -> RawTracks:
        """This spoils it."""
        return RawTracks(self.athletes.cut_down_to(chosen), self.track[chosen], self.step_s)


@dataclass(frozen=True, eq=False)
class Tracklet:
    """Sightings of one athlete, in order."""

    rows: Ints
    group: Group
