"""Anti-aliased shapes at fractional pixel positions."""

from collections.abc import Sequence

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, Ints

FRACTION_BITS = 4
Colour = Sequence[float] | Floats


def _fixed(pixels: Floats) -> Ints:
    """OpenCV puts pixel centres on whole numbers."""
    return np.rint(np.minimum(np.maximum(pixels - 0.5, -3e4), 3e4) * 2**FRACTION_BITS).astype(np.int32)


def _scalar(colour: Colour) -> tuple[float, ...]:
    return tuple(map(float, colour))


def stroke(canvas: Image, pixels: Floats, colour: Colour, width: float = 1, closed: bool = False) -> None:
    """A line through the pixels, broken wherever one is NaN."""
    known = np.isfinite(pixels[:, 0])
    ends = [0, len(known)] if known.all() else np.flatnonzero(np.diff(known, prepend=False, append=False)).tolist()
    runs = [_fixed(pixels[first:end]) for first, end in zip(ends[::2], ends[1::2], strict=True) if end - first > 1]
    cv2.polylines(canvas, runs, closed, _scalar(colour), max(round(width), 1), cv2.LINE_AA, FRACTION_BITS)


def segments(canvas: Image, ends: Floats, colours: Floats, widths: Floats) -> None:
    """Many straight lines between (n, 2, 2) finite ends, each over those before."""
    for (start, end), colour, width in zip(_fixed(ends).tolist(), colours.tolist(), widths.tolist(), strict=True):
        cv2.line(canvas, start, end, colour, max(round(width), 1), cv2.LINE_AA, FRACTION_BITS)


def fill_each(canvas: Image, outlines: Floats, greys: Floats) -> None:
    """Many convex shapes with (n, corners, 2) outlines."""
    known = np.isfinite(outlines).all(axis=(1, 2))
    for outline, grey in zip(_fixed(outlines[known]), greys[known].tolist(), strict=True):
        cv2.fillConvexPoly(canvas, outline, (grey,), cv2.LINE_AA, FRACTION_BITS)


def fill(canvas: Image, pixels: Floats, colour: Colour) -> None:
    if len(pixels) > 2 and np.isfinite(pixels).all():
        cv2.fillConvexPoly(canvas, _fixed(pixels), _scalar(colour), cv2.LINE_AA, FRACTION_BITS)


def disc(canvas: Image, centre: Floats, radius: float, colour: Colour) -> None:
    scaled = round(radius * 2**FRACTION_BITS)
    cv2.circle(canvas, _fixed(centre).tolist(), scaled, _scalar(colour), cv2.FILLED, cv2.LINE_AA, FRACTION_BITS)
