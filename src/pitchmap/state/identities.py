"""Who is who: teams, line-ups and identities."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from pitchmap.state.positions import BALL_TRACK
from pitchmap.state.records import Record

LONGEST_NAME = 100


GOALKEEPING = {"g", "gk", "goalkeeper", "keeper", "goalie", "goal"}


TeamName = Literal["A", "B"]


Role = Literal["player", "goalkeeper", "referee", "ball"]


TEAM_NAMES: tuple[TeamName, TeamName] = ("A", "B")

RGB = tuple[int, int, int]
KitColours = tuple[RGB, RGB]  # of teams A and B


class Member(Record):
    number: int
    name: str
    position: str | None = None

    @property
    def keeps_goal(self) -> bool:
        return (self.position or "").lower() in GOALKEEPING


class Lineup(Record):
    name: str
    members: list[Member]


class TeamRecord(Record):
    name: TeamName
    colour: RGB
    title: str | None = None
    members: list[Member] = []

    @property
    def label(self) -> str:
        return self.title or f"Team {self.name}"


class IdentityRecord(Record):
    track_id: int
    role: Role
    team: TeamName | None = None
    number: int | None = None
    role_confidence: float | None = None
    team_confidence: float | None = None
    number_confidence: float | None = None
    colour: RGB
    name: str | None = None  # from the roster or a correction; a result has it once it is loaded


class DoubtRecord(Record):
    """A stretch of an identity's time on screen that may well be a team-mate's."""

    track_id: int
    other_track_id: int | None  # the likeliest
    start: float
    end: float
    confidence: float  # that it is right as it stands


OTHER_TEAM: dict[TeamName, TeamName] = {"A": "B", "B": "A"}


def kit_colours(teams: Sequence[TeamRecord]) -> KitColours | None:
    return (teams[0].colour, teams[1].colour) if len(teams) == 2 else None


def letters_changed(then: KitColours | None, now: KitColours | None) -> bool:
    """Whether the kit that was team A's is now team B's: another camera can put the other team on the left."""
    if then is None or now is None:
        return False
    kept, swapped = (np.linalg.norm(np.subtract(then, order), axis=1).sum() for order in (now, now[::-1]))
    return bool(swapped < kept)


BALL = IdentityRecord(track_id=BALL_TRACK, role="ball", colour=(255, 255, 255))
