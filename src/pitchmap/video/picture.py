"""A decoded frame at the sizes that the stages work on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import cv2
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.geometry.camera import Size

WORKING_AREA = 1280 * 720
DETAIL_AREA = 1920 * 1080
SHARPEST_AREA = 16 * WORKING_AREA  # what four tiles by four can show
LEAST_LEVELS, MOST_GAIN = 170, 4.0


def size_with_area(size: Size, area: int) -> Size:
    scale = (area / (size[0] * size[1])) ** 0.5
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def working_size(size: Size) -> Size:
    """The size at which athletes and lines are looked for, whatever the source's."""
    return size_with_area(size, WORKING_AREA)


def even_size(size: Size) -> Size:
    """For H.264."""
    return size[0] + size[0] % 2, size[1] + size[1] % 2


def even_working_size(size: Size) -> Size:
    return even_size(working_size(size))


def detail_size(size: Size, most_area: int = DETAIL_AREA) -> Size:
    return size if size[0] * size[1] <= most_area else size_with_area(size, most_area)


def fit_into(image: Image, size: Size) -> tuple[Image, float, tuple[int, int]]:
    """The image scaled and centred on a black canvas, with the scale and the canvas pixel of its corner."""
    height, width = image.shape[:2]
    scale = min(size[0] / width, size[1] / height)
    width, height = max(round(width * scale), 1), max(round(height * scale), 1)
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    canvas = np.zeros((size[1], size[0], 3), np.uint8)
    canvas[top : top + height, left : left + width] = cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA)
    return canvas, scale, (left, top)


@dataclass(frozen=True, eq=False)
class Picture:
    detail: Image  # as sharp as the source, up to 1080p: crops come from here
    size: Size  # the source's, upright and with square pixels: results are in these pixels
    frame: int = 0  # these two as in the result
    time: float = 0.0
    sequence: str = ""  # the name of its SoccerNet sequence or its file
    decode_in_full: Callable[[], Image] | None = None  # where the source is sharper than `detail`

    @classmethod
    def from_source(cls, image_at: Callable[[int], Image], size: Size, source_area: int) -> Picture:
        """`image_at` gives the pixels, of a source that is shrunk to at most some area."""
        picture = cls.of(image_at(DETAIL_AREA), size)
        return (
            replace(picture, decode_in_full=partial(image_at, SHARPEST_AREA)) if source_area > DETAIL_AREA else picture
        )

    @classmethod
    def of(cls, image: Image, size: Size | None = None) -> Picture:
        return cls(_with_contrast(image), size or (image.shape[1], image.shape[0]))

    @cached_property
    def working(self) -> Image:
        """At the size that whole pictures are searched at."""
        image, target = self.detail, working_size(self.size)
        shrink = image.shape[1] / target[0]
        method = cv2.INTER_CUBIC if shrink < 1 else cv2.INTER_LINEAR if shrink < 2 else cv2.INTER_AREA
        return image if image.shape[1::-1] == target else cv2.resize(image, target, interpolation=method)

    @property
    def to_working(self) -> float:
        """Working pixels for one of the source's."""
        return working_size(self.size)[0] / self.size[0]

    @property
    def has_more_detail(self) -> bool:
        """Than 1080p."""
        return self.size[0] * self.size[1] > DETAIL_AREA

    @cached_property
    def sharpest(self) -> Image:
        """Converted only when small athletes ask for it."""
        return _with_contrast(self.decode_in_full()) if self.decode_in_full else self.detail

    @cached_property
    def grey(self) -> Image:
        return cv2.cvtColor(self.working, cv2.COLOR_RGB2GRAY)

    @cached_property
    def shrunk(self) -> tuple[Image, Image]:
        """The grey picture at a half and a quarter of the working size."""
        half = cv2.cvtColor(self.detail, cv2.COLOR_RGB2GRAY)
        size = tuple(round(side / 2) for side in working_size(self.size))
        if half.shape[1] >= 2 * size[0]:
            half = _halved(half)
        half = cv2.resize(half, size)
        return half, _halved(half)


def _with_contrast(image: Image) -> Image:
    """A picture at dusk or in fog is stretched to the least range of levels that the networks know."""
    sample = cv2.resize(image, [-(-side // 8) for side in image.shape[1::-1]], interpolation=cv2.INTER_NEAREST)
    darkest, brightest = int(sample.min()), int(sample.max())
    gain = min(LEAST_LEVELS / max(brightest - darkest, 1), MOST_GAIN)
    return image if gain <= 1 else cv2.addWeighted(image, gain, image, 0, (1 / gain - gain) * darkest)


def _halved(grey: Image) -> Image:
    return cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def source_px(size: Size) -> float:
    """How many of its pixels a picture has for one of a 1080p picture's."""
    return float(np.sqrt(size[0] * size[1] / DETAIL_AREA))
