"""Boxes, as left, top, right and bottom."""

import numpy as np

from pitchmap.core.arrays import Floats


def feet(box: Floats) -> Floats:
    return np.stack([(box[..., 0] + box[..., 2]) / 2, box[..., 3]], axis=-1)


def centres(box: Floats) -> Floats:
    return (box[..., :2] + box[..., 2:]) / 2


def extents(box: Floats) -> Floats:
    """Widths and heights."""
    return box[..., 2:] - box[..., :2]


def intersections(first: Floats, second: Floats) -> Floats:
    """(..., n, m) areas."""
    first, second = first[..., :, None, :], second[..., None, :, :]
    width, height = (
        np.minimum(first[..., i + 2], second[..., i + 2]) - np.maximum(first[..., i], second[..., i]) for i in (0, 1)
    )
    return np.maximum(width, 0) * np.maximum(height, 0)


def overlaps(first: Floats, second: Floats) -> Floats:
    """(..., n, m) intersection over union."""
    shared = intersections(first, second)
    return shared / (
        extents(first).prod(axis=-1)[..., None] + extents(second).prod(axis=-1)[..., None, :] - shared + 1e-9
    )


def from_sizes(box: Floats) -> Floats:
    """From (n, 4) left, top, width and height."""
    return np.hstack([box[:, :2], box[:, :2] + box[:, 2:]])


def with_sizes(box: Floats) -> Floats:
    """To (n, 4) left, top, width and height."""
    return np.hstack([box[:, :2], extents(box)])
