"""Real crops for the jersey network, where only each tracklet's number is labelled."""

import numpy as np
from scipy.special import expit

from pitchmap.core.arrays import Image
from pitchmap.inference.network import Network
from pitchmap.training.data.tracklets import TrackletCrops
from pitchmap.training.pictures.shirts import UNREADABLE

SHOWS, HIDDEN = 0.7, 0.1


def real_backs(tracklets: list[TrackletCrops], teacher: Network) -> list[tuple[Image, int]]:
    """Most of a tracklet's crops do not show its number, so a trained network says which do."""
    backs = []
    for tracklet in tracklets:
        if tracklet.number is not None:
            readable = expit(teacher(tracklet.crops)[0][:, 0])
            backs += [(crop, tracklet.number) for crop in tracklet.crops[readable > SHOWS]]
            backs += [(crop, UNREADABLE) for crop in tracklet.crops[np.flatnonzero(readable < HIDDEN)[::3]]]
    return backs
