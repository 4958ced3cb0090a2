"""Provisional game state, as a live run reports it."""

from dataclasses import dataclass
from typing import Literal

from pitchmap.geometry.camera import Camera
from pitchmap.state.identities import Role, TeamName


@dataclass(frozen=True)
class LiveAthlete:
    track_id: int  # a new one after a cut or a second out of view
    role: Role
    team: TeamName | None
    side: Literal["left", "right"] | None
    number: int | None
    x: float
    y: float
    box: tuple[float, ...]  # left, top, right, bottom


@dataclass(frozen=True)
class LiveFrame:
    frame: int
    time: float
    camera: Camera | None
    athletes: list[LiveAthlete]
