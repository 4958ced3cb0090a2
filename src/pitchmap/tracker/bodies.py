"""How someone appears: upright from the side, leaning in a wide lens, and as a blob from above."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, Rows
from pitchmap.state.athletes import ATHLETE_HEIGHT_M

# Television never passes the first of each pair, and there a box's bottom edge is the feet.
STEEP_DEG, LEANING_DEG, LYING_DEG = (42, 58), (12, 22), (35, 50)
ADULT_STATURE = 0.88  # of ATHLETE_HEIGHT_M: adults measure no less, however they stoop
USUAL_WIDTH = 0.42  # of the height
BLOB_M = 0.75  # shoulders, arms and a stride, from above


@dataclass(frozen=True, eq=False)
class Bodies(Rows):
    """An adult's at each point, in pixels."""

    feet: Floats  # (n, 2)
    up: Floats  # (n, 2): from the feet to the head
    metre_px: Floats  # across the line of sight
    from_above: Floats  # from 0 to 1: how little the box's bottom edge says of the feet

    @classmethod
    def at(cls, xy: Floats, camera_position: Floats, to_pixels: Callable[[Floats], Floats]) -> Bodies:
        """`to_pixels` takes (n, 3) world points."""
        ground = np.column_stack([xy, np.zeros(len(xy))])
        sight = ground - camera_position
        bearing = np.arctan2(sight[:, 1], sight[:, 0])
        aside = np.column_stack([-np.sin(bearing), np.cos(bearing), np.zeros(len(xy))])
        feet = to_pixels(ground)
        up, across = (to_pixels(ground + offset) - feet for offset in (np.array([0, 0, -ATHLETE_HEIGHT_M]), aside))
        steep = _ramp(np.arctan2(sight[:, 2], np.hypot(sight[:, 0], sight[:, 1])), STEEP_DEG)
        return cls(feet, up, np.linalg.norm(across, axis=1), np.maximum(steep, _ramp(_lean(up), LYING_DEG)))

    @property
    def upright_px(self) -> Floats:
        return np.linalg.norm(self.up, axis=1)

    @property
    def size_px(self) -> Floats:
        """The longer side of the box. Unlike the height, it never shrinks to nothing."""
        blob = np.hypot(self.upright_px, BLOB_M * self.metre_px)
        return self.upright_px + self.from_above * (blob - self.upright_px)

    @property
    def slant(self) -> Floats:
        """Pixels to the right for each pixel up the body, where that is enough to matter."""
        return _ramp(_lean(self.up), LEANING_DEG) * np.clip(self.up[:, 0] / np.maximum(-self.up[:, 1], 1e-6), -1, 1)

    def boxes(self, stature: float) -> Floats:
        """Of people who are that share of an adult's height."""
        up, side = stature * self.up, stature * self.size_px[:, None]
        upright = np.tile(self.feet, 2) + side * (-USUAL_WIDTH / 2, -1, USUAL_WIDTH / 2, 0)
        half = np.abs(up) / 2 + stature * BLOB_M / 2 * self.metre_px[:, None]
        blob = np.hstack([self.feet + up / 2 - half, self.feet + up / 2 + half])
        return upright + self.from_above[:, None] * (blob - upright)


def _lean(up: Floats) -> Floats:
    return np.abs(np.arctan2(up[:, 0], -up[:, 1]))


def _ramp(angle: Floats, degrees: tuple[float, float]) -> Floats:
    return np.nan_to_num(np.interp(np.degrees(angle), degrees, (0, 1)))
