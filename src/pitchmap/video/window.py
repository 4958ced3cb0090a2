"""Finding the window that a match is shown in, where a studio's graphics or a desktop fill the rest of the picture."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice, product

import cv2
import numpy as np

from pitchmap.core.arrays import Bools, Image, Ints
from pitchmap.geometry.camera import Window
from pitchmap.video.picture import working_size
from pitchmap.video.source import Source

EDGE_LEVELS, EDGE_REACH_PX = 12, 5  # further than a painted line is wide, so that one is no edge
EDGES_TRIED, WHOLE_EDGE = 5, 0.75
AREAS, SHAPES = (0.05, 0.7), (1.2, 2.0)
LEAST_GRASS, HOLDS_THE_GRASS = 0.25, 0.9
SAME_EDGE_PX = 4


def with_window(sources: list[Source]) -> list[Source]:
    """Only one that stays put throughout."""
    windows = (_window_in(image) for source in sources for image in _samples(source))
    first = next(windows, None)
    if first is None or any(one is None or np.abs(np.subtract(one, first)).max() > SAME_EDGE_PX for one in windows):
        return sources
    left, top, width, height = (round(side * sources[0].size[0] / working_size(sources[0].size)[0]) for side in first)
    return [replace(source, window=(left, top, width, height)) for source in sources]


def _samples(source: Source) -> Iterator[Image]:
    """Two frames a second apart, and two later ones if the file has key frames there."""
    length_s, second = source.expected_frames / source.frame_rate, max(round(source.frame_rate), 1)
    for key, end in ((0, second + 1), (length_s / 3, 1), (2 * length_s / 3, 1)):
        yield from (frame.image(working_size(source.size)) for frame in islice(source.frames(key), 0, end, second))


def _window_in(image: Image) -> Window | None:
    """The smallest rectangle of sharp edges, or of the picture's own, that holds nearly all of the grass."""
    is_grass = cv2.inRange(cv2.cvtColor(image, cv2.COLOR_RGB2HSV), np.array([30, 50, 40]), np.array([80, 255, 255])) > 0
    if is_grass.mean() > AREAS[1] or not is_grass.any():
        return None
    grass = cv2.integral(is_grass.astype(np.uint8))
    (level, rows), (upright, columns) = _edges(image), _edges(np.ascontiguousarray(image.swapaxes(0, 1)))
    windows = []
    for (top, bottom), (left, right) in product(combinations(rows, 2), combinations(columns, 2)):
        width, height = right - left, bottom - top
        inside = grass[bottom, right] - grass[top, right] - grass[bottom, left] + grass[top, left]
        if (
            AREAS[0] < width * height / is_grass.size < AREAS[1]
            and SHAPES[0] < width / height < SHAPES[1]
            and inside > max(LEAST_GRASS * width * height, HOLDS_THE_GRASS * grass[-1, -1])
            and level[[top, bottom], left:right].mean(axis=1).min() > WHOLE_EDGE
            and upright[[left, right], top:bottom].mean(axis=1).min() > WHOLE_EDGE
        ):
            windows.append((int(left), int(top), int(width), int(height)))
    return min(windows, key=lambda window: window[2] * window[3], default=None)


def _edges(image: Image) -> tuple[Bools, Ints]:
    """Where the colour steps between a row and the one above, and the rows where it does most. The borders count."""
    padded = cv2.copyMakeBorder(image, EDGE_REACH_PX, EDGE_REACH_PX, 0, 0, cv2.BORDER_REPLICATE)

    def step(reach: int) -> Image:
        above, below = padded[EDGE_REACH_PX - reach :], padded[EDGE_REACH_PX + reach - 1 :]
        red, green, blue = cv2.split(cv2.absdiff(above[: len(image) + 1], below[: len(image) + 1]))
        return cv2.max(red, cv2.max(green, blue))

    is_edge = cv2.min(step(2), step(EDGE_REACH_PX)) > EDGE_LEVELS
    strength = (np.minimum(step(1), 60) * is_edge).sum(axis=1).astype(np.float32)
    peaks = np.flatnonzero(strength == cv2.dilate(strength, np.ones((9, 1), np.uint8)).ravel())
    is_edge[[0, -1]] = True
    return is_edge, np.union1d(peaks[np.argsort(-strength[peaks])[:EDGES_TRIED]], [0, len(image)])
