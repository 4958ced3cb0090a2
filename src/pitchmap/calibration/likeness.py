"""Whether two aligned pictures show the same scene, whatever is drawn on the screen over them."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, Ints, Rows
from pitchmap.video.picture import Picture, working_size

TILES = 8, 6
STRONGEST_DETAIL = 8  # grey levels: a few bright captions then weigh no more than any other edge
CLEAR_DETAIL = 4.0  # mean square, at which a tile has its full say
FIXED_TO_THE_SCREEN = 0.15  # better agreement unaligned than aligned
THUMBNAIL_SHRINK = 16  # from the working size


@dataclass(frozen=True, eq=False)
class Thumbnail(Rows):
    """To compare a frame with those of a moment ago. One row where the whole picture was searched, from format 3 on."""

    grey: Image

    @classmethod
    def of(cls, picture: Picture) -> Thumbnail:
        scale = working_size(picture.size)[0] / picture.shrunk[1].shape[1] / THUMBNAIL_SHRINK
        return cls(cv2.resize(picture.shrunk[1], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)[None])


@dataclass(frozen=True, eq=False)
class Difference(Rows):
    """One row, except in the first frame and before format 3."""

    levels: Ints  # the most that a pixel of the thumbnail has changed since the analysed frame before

    @classmethod
    def between(cls, before: Thumbnail, now: Thumbnail) -> Difference:
        return cls(np.abs(before.grey.astype(int) - now.grey).max(axis=(1, 2)).astype(np.uint8))


def likeness(before: Image, after: Image, mapping: Floats, blurs: tuple[int, int]) -> float:
    """A correlation of the detail between two sizes of blur: any two views of a pitch share their broad shades.

    `mapping` takes pixels from before to after. NaN if what they share has no detail.
    """
    first, second = (
        np.clip(
            cv2.blur(image, (blurs[0],) * 2).astype(np.float32) - cv2.blur(image, (blurs[1],) * 2),
            -STRONGEST_DETAIL,
            STRONGEST_DETAIL,
        )
        for image in (before, after)
    )
    aligned = cv2.warpPerspective(first, mapping, after.shape[::-1])
    agreement, energy = _by_tile(aligned, second * (aligned != 0))
    is_fixed = _by_tile(first, second)[0] > np.maximum(agreement + FIXED_TO_THE_SCREEN, 0.7)
    say = np.minimum(energy / CLEAR_DETAIL, 1) * ~is_fixed
    # The median: a banner that slides in disagrees, and one that outlasts a cut agrees, in a part of the picture only.
    return float(np.quantile(agreement, 0.5, weights=say, method="inverted_cdf")) if say.any() else np.nan


def _by_tile(first: Image, second: Image) -> tuple[Floats, Floats]:
    """Correlations, and the mean square of the stronger one's detail."""
    both, one, other = (
        cv2.resize(product, TILES, interpolation=cv2.INTER_AREA).ravel()
        for product in (first * second, first * first, second * second)
    )
    return both / np.sqrt(one * other + 1e-6), np.maximum(one, other)
