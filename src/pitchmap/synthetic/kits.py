"""Random kits, and the people who wear them."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Floats

HAIR = np.array([[28, 24, 22], [28, 24, 22], [55, 42, 32], [95, 70, 48], [175, 145, 100]], float)
SKIN = np.array([[200, 155, 130], [180, 135, 108], [140, 100, 75], [85, 60, 48]], float)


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


@dataclass(frozen=True, eq=False)
class Person:
    kit: Kit
    skin: Floats
    hair: Floats
    boots: Floats
    long_sleeves: bool
    build: float  # width, relative to the usual

    @classmethod
    def random(cls, rng: np.random.Generator, kit: Kit) -> Person:
        skin = SKIN[rng.integers(len(SKIN))] * rng.uniform(0.9, 1.1)
        hair = skin if rng.random() < 0.07 else HAIR[rng.integers(len(HAIR))]
        return cls(kit, skin, hair, kit_colour(rng), rng.random() < 0.25, rng.uniform(0.92, 1.1))
