"""Real crops for the jersey network, where only each tracklet's number is labelled."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.special import expit

from pitchmap.core.arrays import Image
from pitchmap.features.crops import BACK, Framing
from pitchmap.inference.network import Network
from pitchmap.training.data.tracklets import TrackletCrops
from pitchmap.training.pictures.augment import degrade, log_uniform, relight
from pitchmap.training.pictures.shirts import UNREADABLE

SHOWS, HIDDEN = 0.6, 0.1
MARGIN_PX = 12
WITH_MARGIN = Framing((72, 72), -0.05, 0.67)  # BACK, and the margin around it


@dataclass(frozen=True, eq=False)
class RealBacks:
    """Views of one shirt."""

    crops: Image  # with the margin
    number: int
    match: str

    def varied(self, rng: np.random.Generator) -> Image:
        """In any colours: there are few shirts, and a kit must not give its number away."""
        crop, middle = self.crops[rng.integers(len(self.crops))], (WITH_MARGIN.size[0] - 1) / 2
        placing = cv2.getRotationMatrix2D((middle, middle), rng.normal(0, 7), log_uniform(rng, 0.82, 1.2)).astype(float)
        placing[:, 2] += rng.normal(-MARGIN_PX, 2.5, 2)
        crop = cv2.warpAffine(crop, placing, BACK.size, borderMode=cv2.BORDER_REPLICATE)
        if rng.random() < 0.6:
            crop = np.ascontiguousarray(
                crop[..., rng.integers(3, size=3) if rng.random() < 0.3 else rng.permutation(3)]
            )
        return degrade(relight(255 - crop if rng.random() < 0.25 else crop, rng), rng, 2.2, 3)


def without_margin(crops: Image) -> Image:
    return np.ascontiguousarray(crops[:, MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX])


def real_backs(tracklets: list[TrackletCrops], teacher: Network) -> list[RealBacks]:
    """Most of a tracklet's crops do not show its number, so a trained network says which do."""
    backs = []
    for tracklet in tracklets:
        readable = expit(teacher(without_margin(tracklet.crops))[0][:, 0])
        # A back stays turned for a while, so a clip's neighbouring crops bring in those that the teacher misses.
        readable = uniform_filter1d(readable, 5) if tracklet.scene else readable
        for number, chosen in ((tracklet.number, readable > SHOWS), (UNREADABLE, readable < HIDDEN)):
            if number and chosen.any():
                backs.append(RealBacks(tracklet.crops[chosen], number, tracklet.match))
    return backs
