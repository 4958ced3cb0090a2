"""Embeddings, orientation, shirt colour and number readings for detected athletes."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, log_softmax

from pitchmap.arrays import Floats, Rows, unit
from pitchmap.detector.detections import extents
from pitchmap.features.crops import BACK, BODY, shirt_colours
from pitchmap.inference.network import Network
from pitchmap.ingest.picture import Picture

TEAM_DIMENSIONS, REID_DIMENSIONS = 16, 64
CROP_BATCH = 4
SHORTEST_READABLE_PX = 45


@dataclass(frozen=True, eq=False)
class Appearance(Rows):
    team: Floats  # (n, 16), unit length: close for the same kit
    reid: Floats  # (n, 64), unit length: close for the same person
    clarity: Floats  # (n,): the chance that the crop shows one athlete, unhidden
    facing: Floats  # (n, 2): to the right and toward the camera; the surer, the nearer to unit length
    shirt: Floats  # (n, 3) RGB
    readable: Floats  # (n,): the chance that a whole number shows
    digits: Floats  # (n, 2, 10) log chances of the tens (0 for none) and the units

    @classmethod
    def blank(cls, count: int) -> "Appearance":
        shapes = (TEAM_DIMENSIONS,), (REID_DIMENSIONS,), (), (2,), (3,), (), (2, 10)
        return cls(*(np.zeros((count, *shape), np.float32) for shape in shapes))


def describe(picture: Picture, box: Floats, athlete_network: Network, jersey_network: Network) -> Appearance:
    appearance = Appearance.blank(len(box))
    if not len(box):
        return appearance
    box = box * (picture.detail.shape[1] / picture.size[0])
    bodies = replace(BODY, size=athlete_network.input_size).cut_all(picture.detail, box)
    team, reid, clarity, appearance.facing[:] = athlete_network(bodies)
    appearance.team[:], appearance.reid[:], appearance.clarity[:] = unit(team), unit(reid), expit(clarity[:, 0])
    appearance.shirt[:] = shirt_colours(bodies)
    large = extents(box)[:, 1] >= SHORTEST_READABLE_PX
    if large.any():
        (reading,) = jersey_network(BACK.cut_all(picture.detail, box[large]))
        appearance.readable[large] = expit(reading[:, 0])
        appearance.digits[large] = log_softmax(reading[:, 1:].reshape(-1, 2, 10), axis=2)
    return appearance
