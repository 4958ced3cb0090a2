"""Twenty-two players, a referee and a ball, moving plausibly."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, unit
from pitchmap.geometry.pitch import STANDARD_PITCH

# The team that defends the left goal, goalkeeper first; the other is the same turned around.
FORMATION = np.array(
    [[-47, 0], [-19, -20], [-22, -7], [-22, 7], [-19, 19], [-6, -15], [-9, -1], [-6, 13], [9, -14], [13, 1], [8, 16]],
    float,
)
TEAM_SIZE = len(FORMATION)
GOALKEEPERS, REFEREE = (0, TEAM_SIZE), 2 * TEAM_SIZE
TOP_SPEED, TOP_ACCELERATION, PASS_SPEED = 7.0, 4.0, 13.0


@dataclass(frozen=True, eq=False)
class Moment:
    xy: Floats  # (23, 2): the left team, the right team, the referee
    velocity: Floats
    facing: Floats  # (23,) radians from +x toward +y
    stride: Floats  # (23,) radians
    ball: Floats

    def turned(self) -> "Moment":
        """After a change of ends."""
        return Moment(-self.xy, -self.velocity, self.facing + np.pi, self.stride, -self.ball)


def play(rng: np.random.Generator, frame_rate: float) -> Iterator[Moment]:
    """Without end: the teams shift with the ball, and pass it along the ground."""
    step = 1 / frame_rate
    home = np.vstack([FORMATION, -FORMATION, [[-4, -9]]])
    follows = np.tile((0.6, 0.3), (len(home), 1))
    follows[list(GOALKEEPERS)], follows[REFEREE] = (0.06, 0.1), (0.9, 0.6)
    xy, velocity, whim = home + rng.normal(0, 1.5, home.shape), np.zeros_like(home), rng.normal(0, 3, home.shape)
    facing, stride = rng.uniform(-np.pi, np.pi, (2, len(home)))
    holder, held_for, ball = 6, 0.0, xy[6].copy()
    while True:
        whim += -whim * step / 4 + rng.normal(0, 3 * step**0.5, home.shape)
        target = home + follows * ball + whim
        target[holder] = xy[holder] + (5 if holder < TEAM_SIZE else -5, 0) + 0.3 * whim[holder]
        target = np.clip(target, 2 - STANDARD_PITCH.half_size, STANDARD_PITCH.half_size - 2)
        apart = xy[:, None] - xy[None]
        room = (unit(apart) * np.maximum(2.5 - np.linalg.norm(apart, axis=2, keepdims=True), 0)).sum(axis=1)
        wanted = _limited(0.7 * (target - xy) + 2 * room, TOP_SPEED)
        velocity = velocity + _limited(2 * (wanted - velocity), TOP_ACCELERATION) * step
        xy = xy + velocity * step
        speed = np.linalg.norm(velocity, axis=1)
        gaze = velocity + unit(ball - xy)
        facing = facing + np.clip(np.angle((gaze @ (1, 1j)) * np.exp(-1j * facing)), -5 * step, 5 * step)
        stride = stride + (4 + 1.3 * speed) * step

        to_holder = xy[holder] + 0.7 * unit(velocity[holder]) - ball
        ball = ball + _limited(to_holder, PASS_SPEED * step)
        held_for += step * (np.linalg.norm(to_holder) < 1)
        if held_for > 0.9:
            holder, held_for = _receiver(holder, xy, rng), 0.0
        yield Moment(xy, velocity, facing, stride, ball)


def _limited(vectors: Floats, longest: float) -> Floats:
    return unit(vectors) * np.minimum(np.linalg.norm(vectors, axis=-1, keepdims=True), longest)


def _receiver(holder: int, xy: Floats, rng: np.random.Generator) -> int:
    """Mostly a team-mate further forward."""
    team = holder // TEAM_SIZE if rng.random() < 0.85 else 1 - holder // TEAM_SIZE
    players = np.setdiff1d(np.arange(1, TEAM_SIZE) + team * TEAM_SIZE, holder)
    offset = xy[players] - xy[holder]
    appeal = np.exp(offset[:, 0] * (1 - 2 * team) / 10 - np.linalg.norm(offset, axis=1) / 8)
    return int(rng.choice(players, p=appeal / appeal.sum()))
