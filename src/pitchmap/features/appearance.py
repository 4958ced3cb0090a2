"""Embeddings, orientation, shirt colour and number readings for detected athletes."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy.special import expit, log_softmax

from pitchmap.core.arrays import Bools, Floats, Image, Ints, Rows, unit
from pitchmap.core.thresholds import EvidenceThresholds
from pitchmap.features.crops import BACK, BODY, blob_colours, shirt_colours
from pitchmap.geometry.boxes import extents
from pitchmap.geometry.camera import Size
from pitchmap.inference.network import Network
from pitchmap.state.athletes import CLEARLY_READABLE, NOBODY, Appearance
from pitchmap.video.picture import Picture

ZOOMS = 1, 1.2, 0.88
SURELY_NOT_MIRRORED = -2.0  # log odds
SQUAT = 1.35  # a box's height over its width
SHARP_ENOUGH_PX = 40  # at 1080p, of the athlete at the lower quartile


@dataclass(frozen=True, eq=False)
class Crops(Rows):
    """A row per detection. A ball's crops are blank, and so are a back too small to read and a body already known."""

    body: Image
    back: Image
    is_athlete: Bools
    legible: Bools
    continues: Ints  # the row in the analysed frame before, of someone who was described there
    blob_colour: Floats  # (n, 3) where the picture shows people from above; otherwise NaN

    @classmethod
    def of(
        cls,
        picture: Picture,
        box: Floats,
        is_athlete: Bools,
        body_size: Size,
        thresholds: EvidenceThresholds,
        continues: Ints | None = None,
    ) -> Crops:
        continues = np.full(len(box), NOBODY) if continues is None else continues
        is_new = is_athlete & (continues == NOBODY)
        image = _sharp_enough(picture, box[is_athlete])
        box = box * (image.shape[1] / picture.size[0])
        legible = is_athlete & (extents(box)[:, 1] >= thresholds.shortest_readable_px)
        body, back = (np.zeros((len(box), *size[::-1], 3), np.uint8) for size in (body_size, BACK.size))
        body[is_new] = replace(BODY, size=body_size).cut_all(image, box[is_new])
        back[legible] = BACK.cut_all(image, box[legible])
        blob_colour, (width, height) = np.full((len(box), 3), np.nan, np.float32), extents(box[is_athlete]).T
        if is_athlete.any() and np.median(height / np.maximum(width, 1e-6)) < SQUAT:
            blob_colour[is_athlete] = blob_colours(image, box[is_athlete])
        return cls(body, back, is_athlete, legible, continues, blob_colour)


def _sharp_enough(picture: Picture, box: Floats) -> Image:
    height = extents(box)[:, 1] * picture.detail.shape[1] / picture.size[0]
    return picture.sharpest if len(box) and np.quantile(height, 0.25) < SHARP_ENOUGH_PX else picture.detail


def describe(
    crops: Crops,
    athlete_network: Network,
    jersey_network: Network,
    thorough: bool = False,
    before: Appearance | None = None,
) -> Appearance:
    """Whoever continues from the frame `before` looks the same. To be `thorough`, backs are read at three sizes."""
    appearance, is_known = Appearance.blank(len(crops)), crops.continues != NOBODY
    is_new, is_read = crops.is_athlete & ~is_known, crops.legible
    if before is not None:
        known = before[crops.continues[is_known]]
        for name in ("team", "reid", "clarity", "facing", "shirt"):
            getattr(appearance, name)[is_known] = getattr(known, name)
    if is_new.any():
        bodies = crops.body[is_new]
        team, reid, clarity, appearance.facing[is_new] = athlete_network(bodies)
        appearance.team[is_new], appearance.reid[is_new] = unit(team), unit(reid)
        appearance.clarity[is_new], appearance.shirt[is_new] = expit(clarity[:, 0]), shirt_colours(bodies)
        appearance.shirt[:] = np.where(np.isnan(crops.blob_colour), appearance.shirt, crops.blob_colour)
    if is_read.any():
        backs = crops.back[is_read]
        reading = np.mean([jersey_network(_zoomed(backs, zoom))[0] for zoom in (ZOOMS if thorough else (1,))], axis=0)
        appearance.readable[is_read] = expit(reading[:, 0])
        appearance.digits[is_read] = log_softmax(reading[:, 1:21].reshape(-1, 2, 10), axis=2)
        if (is_clear := expit(reading[:, 0]) > CLEARLY_READABLE).any():
            clear = np.flatnonzero(is_read)[is_clear]
            appearance.mirrored[clear] = _mirrored(crops.back[clear], reading[is_clear], jersey_network)
    return appearance


def _zoomed(backs: Image, zoom: float) -> Image:
    if zoom == 1:
        return backs
    placing = cv2.getRotationMatrix2D(((BACK.size[0] - 1) / 2, (BACK.size[1] - 1) / 2), 0, zoom)
    return np.array([cv2.warpAffine(back, placing, BACK.size, borderMode=cv2.BORDER_REPLICATE) for back in backs])


def _mirrored(backs: Image, reading: Floats, jersey_network: Network) -> Floats:
    """An odd typeface looks mirrored either way round, so both ways are compared. An own network may not say."""
    odds = reading[:, 21:].sum(axis=1)
    if (is_doubtful := odds > SURELY_NOT_MIRRORED).any():
        (other_way,) = jersey_network(np.ascontiguousarray(backs[is_doubtful, :, ::-1]))
        odds[is_doubtful] -= other_way[:, 21:].sum(axis=1)
    return expit(odds)
