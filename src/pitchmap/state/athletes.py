"""Athletes as one frame shows them."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from pitchmap.core.arrays import Floats, Ints, Rows

TEAM_DIMENSIONS, REID_DIMENSIONS = 16, 64
CLEARLY_READABLE = 0.95
NOBODY = -1  # in place of a row


@dataclass(frozen=True, eq=False)
class Appearance(Rows):
    team: Floats  # (n, 16), unit length: close for the same kit
    reid: Floats  # (n, 64), or wider from a program's own model; unit length: close for the same person
    clarity: Floats  # (n,): the chance that the crop shows one athlete, unhidden
    facing: Floats  # (n, 2): to the right and toward the camera; the surer, the nearer to unit length
    shirt: Floats  # (n, 3) RGB
    readable: Floats  # (n,): the chance that a whole number shows
    digits: Floats  # (n, 2, 10) log chances of the tens (0 for none) and the units
    mirrored: Floats  # (n,): the chance that a clearly readable number is the wrong way round

    def widened(self, dimensions: int) -> Self:
        """With at least so many ReID dimensions. Zeros change no distance."""
        return replace(self, reid=np.pad(self.reid, ((0, 0), (0, max(dimensions - self.reid.shape[1], 0)))))

    def without_embeddings(self) -> Self:
        """Or digits. They are most of its memory."""
        nothing = np.zeros((len(self), 0))
        return replace(self, team=nothing, reid=nothing, digits=nothing)

    @classmethod
    def blank(cls, count: int) -> Appearance:
        shapes = (TEAM_DIMENSIONS,), (REID_DIMENSIONS,), (), (2,), (3,), (), (2, 10), ()
        return cls(*(np.zeros((count, *shape), np.float32) for shape in shapes))


ATHLETE_HEIGHT_M = 1.8
LIKELY_AN_ATHLETE, CLEARLY_AN_ATHLETE = 0.5, 0.65  # the detector's mean score


@dataclass(frozen=True, eq=False)
class Athletes(Appearance):
    """A row per sighting of an athlete, in frame order."""

    frame: Ints
    time: Floats
    xy: Floats  # (n, 2)
    covariance: Floats  # (n, 2, 2)
    box: Floats  # (n, 4)
    score: Floats
    role_hint: Floats  # (n, 3)
    quality: Floats  # from 0 to 1: how surely the crop shows this athlete, whole and alone

    @classmethod
    def none(cls) -> Athletes:
        shapes = {
            "time": (),
            "xy": (2,),
            "covariance": (2, 2),
            "box": (4,),
            "score": (),
            "role_hint": (3,),
            "quality": (),
        }
        own = {name: np.zeros((0, *shape)) for name, shape in shapes.items()}
        return cls(**Appearance.blank(0).columns(), frame=np.zeros(0, int), **own)
