"""How well a jersey network reads shirts that it has not seen, one view at a time."""

import numpy as np

from pitchmap.core.arrays import Image, Ints
from pitchmap.inference.network import Network
from pitchmap.training.jersey.backs import BackSampler
from pitchmap.training.jersey.real_backs import RealBacks, without_margin
from pitchmap.training.pictures.shirts import UNREADABLE


def printed_backs(backs: BackSampler) -> tuple[Image, Ints]:
    """And their numbers."""
    rng = np.random.default_rng([0, 1])
    crops, numbers = zip(*(backs.sample(rng) for _ in range(2000)), strict=True)
    return np.array(crops), np.array(numbers)


def validate_jersey(network: Network, printed: tuple[Image, Ints], real: list[RealBacks]) -> dict[str, float]:
    figures = _figures("printed", network, *printed)
    if any(own.number != UNREADABLE for own in real):
        numbers = np.repeat([own.number for own in real], [len(own.crops) for own in real])
        figures |= _figures("real", network, without_margin(np.concatenate([own.crops for own in real])), numbers)
    return figures


def _figures(kind: str, network: Network, crops: Image, numbers: Ints) -> dict[str, float]:
    (reading,) = network(crops)
    read, readable = 10 * reading[:, 1:11].argmax(axis=1) + reading[:, 11:21].argmax(axis=1), numbers != UNREADABLE
    return {
        f"{kind}_numbers_right": float((read == numbers)[readable].mean()),
        f"{kind}_readable_right": float(((reading[:, 0] > 0) == readable).mean()),
    }
