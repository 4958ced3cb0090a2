"""Boxes around athletes and balls."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Bools, Floats, Rows


@dataclass(frozen=True, eq=False)
class Detections(Rows):
    box: Floats  # (n, 4): left, top, right, bottom in the source's pixels
    score: Floats  # (n,)
    is_ball: Bools  # (n,)
    role_hint: Floats  # (n, 3): chances of player, goalkeeper and referee, from looks alone

    @classmethod
    def none(cls) -> "Detections":
        return cls(
            np.zeros((0, 4), np.float32), np.zeros(0, np.float32), np.zeros(0, bool), np.zeros((0, 3), np.float32)
        )


def feet(box: Floats) -> Floats:
    return np.stack([(box[..., 0] + box[..., 2]) / 2, box[..., 3]], axis=-1)


def centres(box: Floats) -> Floats:
    return (box[..., :2] + box[..., 2:]) / 2


def extents(box: Floats) -> Floats:
    """Widths and heights."""
    return box[..., 2:] - box[..., :2]


def intersections(first: Floats, second: Floats) -> Floats:
    """(n, m) areas."""
    sides = np.minimum(first[:, None, 2:], second[None, :, 2:]) - np.maximum(first[:, None, :2], second[None, :, :2])
    return np.maximum(sides, 0).prod(axis=2)


def overlaps(first: Floats, second: Floats) -> Floats:
    """(n, m) intersection over union."""
    shared = intersections(first, second)
    return shared / (extents(first).prod(axis=1)[:, None] + extents(second).prod(axis=1)[None, :] - shared + 1e-9)
