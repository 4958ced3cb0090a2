"""What the players do with the ball: dribbles, rolled and lofted passes, headers and throw-ins."""

from dataclasses import dataclass

import numpy as np

from pitchmap.ball.physics import GRAVITY, Arcs, bounced, drag_per_s
from pitchmap.core.arrays import Floats, limited, unit
from pitchmap.geometry.pitch import STANDARD_PITCH

TEAM_SIZE = 11
DRIBBLE_S, DRIBBLE_M_S, REACH_M = 0.9, 13.0, 0.9
LOFTED_BEYOND_M, LOFTED_SHARE, WAYWARD_SHARE = 14.0, 0.5, 0.05
HEADER_M, THROW_M, BOARDS_M = (1.3, 2.2), 2.1, 3.0
SUBSTEPS = 4


@dataclass(frozen=True, eq=False)
class Ball:
    xy: Floats
    height: float  # of its underside
    velocity: Floats  # (3,), in the world

    def after(self, seconds: float) -> Ball:
        """With nobody touching it."""
        point, velocity, step = np.append(self.xy, -self.height), self.velocity, seconds / SUBSTEPS
        for _ in range(SUBSTEPS):
            flying = bool(point[2] < 0 or velocity[2] < 0)
            velocity = velocity + step * (
                GRAVITY * flying - drag_per_s(np.array(np.linalg.norm(velocity)), flying) * velocity
            )
            point = point + step * velocity
            if point[2] > 0:
                point[2], velocity = 0, bounced(velocity) if velocity[2] > 1 else velocity * (1, 1, 0)
        return Ball(
            point[:2], -float(point[2]), velocity * STANDARD_PITCH.contains(point[:2], BOARDS_M) ** np.array([1, 1, 0])
        )

    def moved_to(self, xy: Floats, height: float, seconds: float) -> Ball:
        return Ball(xy, height, np.append(xy - self.xy, self.height - height) / seconds)


class Passing:
    def __init__(self, player: int, xy: Floats, rng: np.random.Generator) -> None:
        self.player, self.ball, self._rng = player, Ball(xy, 0.0, np.zeros(3)), rng  # who has it, or goes for it
        self._aim: Floats | None = None  # of the pass that is on its way
        self._held_s, self._is_out = 0.0, False

    def errand(self, xy: Floats) -> Floats | None:
        """Where the player must go, unless they are dribbling."""
        if self._aim is not None:
            is_coming = (self._aim - self.ball.xy) @ self.ball.velocity[:2] > 10
            goal = self._aim if is_coming else self.ball.xy + 0.4 * self.ball.velocity[:2]
            return xy + 3 * (goal - xy)
        return np.array([xy[0], np.sign(xy[1]) * STANDARD_PITCH.width / 2]) if self._is_out else None

    def advance(self, xy: Floats, velocity: Floats, step: float) -> None:
        own = xy[self.player]
        if self._aim is not None:
            self._travel(xy, velocity, step)
        elif self._is_out:
            hands = own + limited(self.ball.xy - own, 0.2)
            self.ball = self.ball.moved_to(hands, min(self.ball.height + 2 * step, THROW_M), step)
            self._held_s += step * (abs(abs(own[1]) - STANDARD_PITCH.width / 2) < 0.6)
            if self._held_s > DRIBBLE_S and self.ball.height == THROW_M:
                self._pass(xy, velocity, lofted=True, longest_m=20)
        else:
            to_feet = own + 0.7 * unit(velocity[self.player]) - self.ball.xy
            self.ball = self.ball.moved_to(
                self.ball.xy + limited(to_feet, DRIBBLE_M_S * step), max(self.ball.height - 3 * step, 0), step
            )
            self._held_s += step * (np.linalg.norm(to_feet) < 1)
            if self._held_s > DRIBBLE_S:
                self._pass(xy, velocity)

    def _travel(self, xy: Floats, velocity: Floats, step: float) -> None:
        self.ball = self.ball.after(step)
        if abs(self.ball.xy[1]) > STANDARD_PITCH.width / 2 and self._held_s == 0 and not self._is_out:
            opponents = np.arange(1, TEAM_SIZE) + TEAM_SIZE * (self.player < TEAM_SIZE)
            self.player, self._is_out = (
                int(opponents[np.linalg.norm(xy[opponents] - self.ball.xy, axis=1).argmin()]),
                True,
            )
        self._held_s *= abs(self.ball.xy[1]) > STANDARD_PITCH.width / 2  # a throw-in starts outside
        if np.linalg.norm(xy[self.player] - self.ball.xy) < REACH_M and self.ball.height < HEADER_M[1]:
            self._aim, self._held_s = None, 0.0
            if self.ball.height > HEADER_M[0] and not self._is_out:
                self._pass(xy, velocity, lofted=True, longest_m=14)

    def _pass(self, xy: Floats, velocity: Floats, lofted: bool = False, longest_m: float = 45) -> None:
        self.player = _receiver(self.player, xy, self._rng)
        way = limited(xy[self.player] + 0.5 * velocity[self.player] - self.ball.xy, longest_m)
        if not lofted and self._rng.random() < WAYWARD_SHARE:
            way[1] = np.sign(self.ball.xy[1] + way[1]) * (STANDARD_PITCH.width / 2 + 1) - self.ball.xy[1]
        metres = float(np.linalg.norm(way))
        lofted |= metres > LOFTED_BEYOND_M and self._rng.random() < LOFTED_SHARE
        self._aim, self._is_out = self.ball.xy + way, False
        start = np.append(self.ball.xy, -self.ball.height * lofted)
        end = np.append(self._aim, -float(self._rng.choice([0, 1.7])) * lofted)
        arc = Arcs(start[None], end[None], np.array([0.5 + metres / (18 if lofted else 16)]), np.array([lofted]))
        self.ball = Ball(self.ball.xy, -float(start[2]), arc.first_velocity[0])


def _receiver(holder: int, xy: Floats, rng: np.random.Generator) -> int:
    """Mostly a team-mate further forward."""
    team = holder // TEAM_SIZE if rng.random() < 0.85 else 1 - holder // TEAM_SIZE
    players = np.setdiff1d(np.arange(1, TEAM_SIZE) + team * TEAM_SIZE, holder)
    offset = xy[players] - xy[holder]
    appeal = np.exp(offset[:, 0] * (1 - 2 * team) / 10 - np.linalg.norm(offset, axis=1) / 8)
    return int(rng.choice(players, p=appeal / appeal.sum()))
