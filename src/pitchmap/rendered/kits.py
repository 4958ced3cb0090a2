"""Random kits."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.arrays import Floats


@dataclass(frozen=True, eq=False)
class Kit:
    shirt: Floats
    trim: Floats
    shorts: Floats
    socks: Floats
    pattern: str


def kit_colour(rng: np.random.Generator) -> Floats:
    """White and near-black are as common as they are on real pitches."""
    kind = rng.random()
    if kind < 0.25:
        return rng.uniform(205, 245) + rng.normal(0, 4, 3)
    if kind < 0.4:
        return rng.uniform(20, 45) + rng.normal(0, 6, 3)
    hsv = np.array([[[rng.uniform(0, 180), rng.uniform(90, 255), rng.uniform(80, 255)]]], np.uint8)
    return cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)[0, 0].astype(float)


def random_kit(rng: np.random.Generator) -> Kit:
    shirt = kit_colour(rng)
    shorts = shirt if rng.random() < 0.5 else kit_colour(rng)
    socks = (shirt, shirt, shorts, kit_colour(rng))[rng.integers(4)]
    pattern = rng.choice(["plain", "stripes", "hoops", "sleeves"], p=[0.7, 0.14, 0.05, 0.11])
    return Kit(shirt, kit_colour(rng), shorts, socks, str(pattern))
