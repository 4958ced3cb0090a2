"""A program's own ReID embeddings and number readings, in place of the networks'."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from pitchmap.core.arrays import Bools, Floats, unit
from pitchmap.core.errors import PitchmapError
from pitchmap.state.athletes import REID_DIMENSIONS, Appearance
from pitchmap.video.picture import Picture

# Each gets a picture and its athletes' boxes (n, 4), on several threads at once.
OwnReid = Callable[[Picture, Floats], ArrayLike]  # (n, any width)
OwnNumbers = Callable[[Picture, Floats], tuple[ArrayLike, ArrayLike]]  # numbers, 0 for none; confidences from 0 to 1

READ_DIGIT = 0.99


def with_own_reid(appearance: Appearance, rows: Bools, embeddings: ArrayLike) -> Appearance:
    given = np.asarray(embeddings, np.float32)
    if given.ndim != 2 or len(given) != rows.sum() or not np.isfinite(given).all():
        raise PitchmapError(f"the reid stage must give a row of finite values for each box, not {given.shape}")
    reid = np.zeros((len(rows), given.shape[1]), np.float32)
    reid[rows] = unit(given)
    return replace(appearance, reid=reid).widened(REID_DIMENSIONS)


def with_own_numbers(appearance: Appearance, rows: Bools, reading: tuple[ArrayLike, ArrayLike]) -> Appearance:
    try:
        numbers, confidence = np.nan_to_num(np.array(reading, float)).reshape(2, rows.sum())
    except ValueError, TypeError:
        raise PitchmapError("the numbers stage must give two lists: a number and a confidence for each box") from None
    if not np.isin(numbers, range(-1, 100)).all() or ((confidence < 0) | (confidence > 1)).any():
        raise PitchmapError("the numbers stage must give whole numbers up to 99, and confidences from 0 to 1")
    is_read = np.column_stack(np.divmod(numbers, 10))[..., None] == np.arange(10)
    readable, digits = np.zeros_like(appearance.readable), np.zeros_like(appearance.digits)
    readable[rows] = np.sqrt(confidence) * (numbers > 0)  # a reading is trusted by the square of this
    digits[rows] = np.log(np.where(is_read, READ_DIGIT, (1 - READ_DIGIT) / 9))
    return replace(appearance, readable=readable, digits=digits, mirrored=np.zeros_like(readable))
