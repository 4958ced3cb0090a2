"""Embeddings, orientation, shirt colour and number readings for detected athletes."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, log_softmax

from pitchmap.arrays import Bools, Floats, Image, Rows, unit
from pitchmap.detector.detections import Detections, extents
from pitchmap.features.crops import BACK, BODY, shirt_colours
from pitchmap.geometry.camera import Size
from pitchmap.inference.network import Network
from pitchmap.ingest.picture import Picture
from pitchmap.thresholds import tuned

TEAM_DIMENSIONS, REID_DIMENSIONS = 16, 64
CROP_BATCH = 4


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


@dataclass(frozen=True, eq=False)
class Crops(Rows):
    """A row per detection. A ball's crops are blank, and so is a back too small to read."""

    body: Image
    back: Image
    is_athlete: Bools
    legible: Bools

    @classmethod
    def of(cls, picture: Picture, found: Detections, body_size: Size) -> "Crops":
        box = found.box * (picture.detail.shape[1] / picture.size[0])
        is_athlete = ~found.is_ball
        legible = is_athlete & (extents(box)[:, 1] >= tuned().evidence.shortest_readable_px)
        body, back = (np.zeros((len(box), *size[::-1], 3), np.uint8) for size in (body_size, BACK.size))
        body[is_athlete] = replace(BODY, size=body_size).cut_all(picture.detail, box[is_athlete])
        back[legible] = BACK.cut_all(picture.detail, box[legible])
        return cls(body, back, is_athlete, legible)


def describe(crops: Crops, athlete_network: Network, jersey_network: Network) -> Appearance:
    appearance, rows = Appearance.blank(len(crops)), crops.is_athlete
    if rows.any():
        bodies = crops.body[rows]
        team, reid, clarity, appearance.facing[rows] = athlete_network(bodies)
        appearance.team[rows], appearance.reid[rows] = unit(team), unit(reid)
        appearance.clarity[rows], appearance.shirt[rows] = expit(clarity[:, 0]), shirt_colours(bodies)
    if crops.legible.any():
        (reading,) = jersey_network(crops.back[crops.legible])
        appearance.readable[crops.legible] = expit(reading[:, 0])
        appearance.digits[crops.legible] = log_softmax(reading[:, 1:].reshape(-1, 2, 10), axis=2)
    return appearance
