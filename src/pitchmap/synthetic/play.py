"""Twenty-two players, a referee and a ball, moving plausibly."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pitchmap.ball.candidates import BALL_RADIUS_M
from pitchmap.core.arrays import Floats, limited, unit
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.synthetic.passing import TEAM_SIZE, Passing

# The team that defends the left goal, goalkeeper first; the other is the same turned around.
FORMATION = np.array(
    [[-47, 0], [-19, -20], [-22, -7], [-22, 7], [-19, 19], [-6, -15], [-9, -1], [-6, 13], [9, -14], [13, 1], [8, 16]],
    float,
)
GOALKEEPERS, REFEREE = (0, TEAM_SIZE), 2 * TEAM_SIZE
TOP_SPEED, TOP_ACCELERATION = 7.0, 4.0


@dataclass(frozen=True, eq=False)
class Moment:
    xy: Floats  # (23, 2): the left team, the right team, the referee
    velocity: Floats
    facing: Floats  # (23,) radians from +x toward +y
    stride: Floats  # (23,) radians
    ball: Floats  # on the pitch
    ball_height: float  # of its underside
    ball_velocity: Floats  # (3,), in the world

    @property
    def ball_centre(self) -> Floats:
        return np.append(self.ball, -self.ball_height - BALL_RADIUS_M)

    def turned(self) -> Moment:
        """After a change of ends."""
        return Moment(
            -self.xy,
            -self.velocity,
            self.facing + np.pi,
            self.stride,
            -self.ball,
            self.ball_height,
            self.ball_velocity * (-1, -1, 1),
        )


def play(rng: np.random.Generator, frame_rate: float) -> Iterator[Moment]:
    """Without end: the teams shift with the ball, and pass it."""
    step = 1 / frame_rate
    home = np.vstack([FORMATION, -FORMATION, [[-4, -9]]])
    follows = np.tile((0.6, 0.3), (len(home), 1))
    follows[list(GOALKEEPERS)], follows[REFEREE] = (0.06, 0.1), (0.9, 0.6)
    xy, velocity, whim = home + rng.normal(0, 1.5, home.shape), np.zeros_like(home), rng.normal(0, 3, home.shape)
    facing, stride = rng.uniform(-np.pi, np.pi, (2, len(home)))
    passing = Passing(6, xy[6].copy(), rng.spawn(1)[0])
    while True:
        whim += -whim * step / 4 + rng.normal(0, 3 * step**0.5, home.shape)
        holder, ball = passing.player, passing.ball.xy
        target = home + follows * ball + whim
        target[holder] = xy[holder] + (5 if holder < TEAM_SIZE else -5, 0) + 0.3 * whim[holder]
        target = np.clip(target, 2 - STANDARD_PITCH.half_size, STANDARD_PITCH.half_size - 2)
        if (errand := passing.errand(xy[holder])) is not None:
            target[holder] = errand
        apart = xy[:, None] - xy[None]
        room = (unit(apart) * np.maximum(2.5 - np.linalg.norm(apart, axis=2, keepdims=True), 0)).sum(axis=1)
        wanted = limited(0.7 * (target - xy) + 2 * room, TOP_SPEED)
        velocity = velocity + limited(2 * (wanted - velocity), TOP_ACCELERATION) * step
        xy = xy + velocity * step
        facing, stride = next_pose(facing, stride, velocity, ball - xy, step)
        passing.advance(xy, velocity, step)
        yield Moment(xy, velocity, facing, stride, passing.ball.xy, passing.ball.height, passing.ball.velocity)


def next_pose(facing: Floats, stride: Floats, velocity: Floats, to_ball: Floats, step: float) -> tuple[Floats, Floats]:
    """Athletes turn toward where they run and toward the ball."""
    gaze = (velocity + unit(to_ball)) @ (1, 1j)
    facing = facing + np.clip(np.angle(gaze * np.exp(-1j * facing)), -5 * step, 5 * step)
    return facing, stride + (4 + 1.3 * np.linalg.norm(velocity, axis=1)) * step
