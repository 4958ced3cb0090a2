"""Provisional game state, as a live run reports it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from pitchmap.geometry.camera import Camera
from pitchmap.state.identities import Role, TeamName
from pitchmap.state.positions import BallState, Positions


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
class LiveBall:
    x: float
    y: float
    z: float
    state: str
    error_m: float
    box: tuple[float, ...]  # empty while it is out of sight

    @classmethod
    def of(cls, ball: Positions) -> LiveBall | None:
        """From its one row, if it has one."""
        if not len(ball):
            return None
        x, y, z, error_m = np.round([*ball.xy[0], ball.z[0], ball.error_m[0]], 2).tolist()
        box = ball.box[0, np.isfinite(ball.box[0])].astype(float).round(1)
        return cls(x, y, z, BallState(ball.ball_state[0]).name.lower(), error_m, tuple(box.tolist()))


@dataclass(frozen=True)
class LiveFrame:
    frame: int
    time: float
    camera: Camera | None
    athletes: list[LiveAthlete]
    ball: LiveBall | None = None
