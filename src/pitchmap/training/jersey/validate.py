"""How well a jersey network reads printed shirts that it has not seen."""

import numpy as np

from pitchmap.inference.network import Network
from pitchmap.training.jersey.backs import BackSampler
from pitchmap.training.pictures.shirts import UNREADABLE


def validate_jersey(network: Network, backs: BackSampler) -> dict[str, float]:
    rng = np.random.default_rng([0, 1])
    crops, numbers = map(np.array, zip(*(backs.sample(rng) for _ in range(2000)), strict=True))
    (reading,) = network(crops)
    read, readable = 10 * reading[:, 1:11].argmax(axis=1) + reading[:, 11:].argmax(axis=1), numbers != UNREADABLE
    return {
        "printed_numbers_right": float((read == numbers)[readable].mean()),
        "printed_readable_right": float(((reading[:, 0] > 0) == readable).mean()),
    }
