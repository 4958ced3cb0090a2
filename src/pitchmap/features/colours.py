"""The shirt's colour in place of TeamID, for a camera that looks down."""

from dataclasses import replace

import numpy as np

from pitchmap.core.arrays import Floats, unit
from pitchmap.state.athletes import Appearance

OVERHEAD_TILT = np.radians(30)  # from straight down
# Light changes most, so it counts least.
OPPONENTS = np.array([[1, 1, 1], [1, -1, 0], [0.5, 0.5, -1]]).T / (450, 50, 50)


def opponent_colours(shirt: Floats) -> Floats:
    """(n, 3): lightness, redness and yellowness, in units of about the difference between two kits."""
    return (shirt - 128.0) @ OPPONENTS


def by_colour_alone(appearance: Appearance) -> Appearance:
    """From above, the athlete network can tell neither the kit, nor the facing, nor whether the crop is clear."""
    team = np.zeros_like(appearance.team)
    team[:, 0], team[:, 1:4] = 1, opponent_colours(appearance.shirt)
    return replace(appearance, team=unit(team), facing=0 * appearance.facing, clarity=np.ones_like(appearance.clarity))
