"""How a ball moves when nobody touches it. World z points into the ground, so gravity is +z."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pitchmap.core.arrays import Bools, Floats

GRAVITY = np.array([0, 0, 9.81])
DRAG_PER_M = 0.0133  # times the speed squared: a 430 g ball with a drag coefficient of 0.25
ROLLING_DRAG_PER_S = 0.25
KICKED_M_S = 5.0
KEPT_ALONG, KEPT_UPWARD = 0.75, 0.6  # of its speed, in a bounce


def drag_per_s(speed: Floats, flying: Bools | bool) -> Floats:
    return DRAG_PER_M * speed + np.where(flying, 1e-3, ROLLING_DRAG_PER_S)


@dataclass(frozen=True, eq=False)
class Arcs:
    """Free paths between known ends, in the air or on the ground. Drag is taken as linear, at each one's mean speed."""

    start: Floats  # (n, 3)
    end: Floats
    seconds: Floats
    flying: Bools

    @cached_property
    def drag(self) -> Floats:
        return drag_per_s(np.linalg.norm(self.end - self.start, axis=-1) / self.seconds, self.flying)

    @cached_property
    def _falling(self) -> Floats:
        """The velocity that each tends to."""
        return GRAVITY * (self.flying / self.drag)[:, None]

    @cached_property
    def _fading(self) -> Floats:
        """The rest of its first velocity."""
        carried = -np.expm1(-self.drag * self.seconds) / self.drag
        return (self.end - self.start - self._falling * self.seconds[:, None]) / carried[:, None]

    def points(self, since: Floats) -> Floats:
        """(n, m, 3) at (n, m) times."""
        carried = -np.expm1(-self.drag[:, None] * since) / self.drag[:, None]
        return (
            self.start[:, None] + self._fading[:, None] * carried[..., None] + self._falling[:, None] * since[..., None]
        )

    @property
    def first_velocity(self) -> Floats:
        return self._fading + self._falling

    @property
    def last_velocity(self) -> Floats:
        return self._fading * np.exp(-self.drag * self.seconds)[:, None] + self._falling


def bounced(velocity: Floats) -> Floats:
    return velocity * (KEPT_ALONG, KEPT_ALONG, -KEPT_UPWARD)
