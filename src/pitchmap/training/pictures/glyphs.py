"""Digits in many styles: from the machine's fonts, and the angular kind that shirts favour."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image as PillowImage
from PIL import ImageDraw, ImageFont

from pitchmap.core.arrays import Floats, Image
from pitchmap.video import drawing

FONT_FOLDERS = (Path("/usr/share/fonts"), Path("/Library/Fonts"), Path("C:/Windows/Fonts"))
UNLIKE_SHIRTS = "italic", "oblique", "thin", "light", "mono", "math", "symbol"
FONTS_PER_FAMILY = 5
HEIGHT = 40
Typeface = list[Image]  # ten masks, HEIGHT tall

# Each digit's variants, as strokes through corners on a grid 4 wide and 8 tall.
OUTLINES = (
    (["20 40 48 08 00 20"],),
    (["20 28"], ["01 20 28"], ["01 20 28", "08 48"], ["10 20 28"]),
    (["02 00 40 44 04 08 48"], ["02 00 40 43 07 08 48"]),
    (["01 00 40 44 14", "24 44 48 08 07"], ["00 40", "40 23", "23 43 48 08 07"]),
    (["38 30", "30 06", "06 46"], ["20 06", "06 46", "33 38"], ["00 05 45", "40 48"]),
    (["40 00", "00 04", "04 44 48 08 07"], ["40 00", "00 03", "03 43 48 08"]),
    (["41 40 00 08 48 44 04"], ["30 04 08 48 44 04"], ["30 00 08 48 43 03"]),
    (["00 40", "40 18"], ["02 00", "00 40", "40 41 28"]),
    (["20 40 44 04 00 20", "24 44 48 08 04 24"],),
    (["07 08 48 40 00 04 44"], ["18 44 40 00 04 44"], ["18 48 40 00 05 45"]),
)


def typefaces(rng: np.random.Generator, angular: int = 60) -> list[Typeface]:
    families: dict[Path, list[Path]] = {}
    for folder in FONT_FOLDERS:
        for file in sorted(folder.rglob("*.[ot]tf")):
            if not any(word in file.stem.lower() for word in UNLIKE_SHIRTS):
                families.setdefault(file.parent, []).append(file)
    fonts = [files[i] for files in families.values() for i in rng.permutation(len(files))[:FONTS_PER_FAMILY]]
    return [*filter(None, map(_from_font, fonts)), *(_angular(rng) for _ in range(angular))]


def photographed_typefaces(masks: list[list[Image]], rng: np.random.Generator, count: int = 400) -> list[Typeface]:
    """Each digit from another photograph. None if a digit has no mask."""
    if not all(masks):
        return []
    return [[_trimmed(own[rng.integers(len(own))]) for own in masks] for _ in range(count)]


def _trimmed(mask: Image) -> Image:
    left, top, width, height = cv2.boundingRect(mask)
    size = (max(round(width * HEIGHT / height), 1), HEIGHT)
    return cv2.resize(mask[top : top + height, left : left + width], size, interpolation=cv2.INTER_AREA)


def _from_font(file: Path) -> Typeface | None:
    """None for a font without digits. It draws nothing for them, or one box for all; an emoji font has no such size."""
    pages = [PillowImage.new("L", (160, 180)) for _ in range(10)]
    try:
        font = ImageFont.truetype(file, 100)
        for digit, page in enumerate(pages):
            ImageDraw.Draw(page).text((20, 10), str(digit), 255, font, stroke_width=1)
    except OSError:
        return None
    has_digits = all(page.getbbox() for page in pages) and len({page.tobytes() for page in pages}) == len(pages)
    return [_trimmed(np.array(page)) for page in pages] if has_digits else None


def _angular(rng: np.random.Generator) -> Typeface:
    unit = np.array([rng.uniform(8, 12), 10])
    bevel, weight = rng.uniform(0, 15), rng.uniform(11, 21)
    masks = []
    for variants in OUTLINES:
        page = np.zeros((130, 100), np.uint8)
        for stroke in variants[rng.integers(len(variants))]:
            corners = np.array([[int(corner[0]), int(corner[1])] for corner in stroke.split()]) * unit + 25
            drawing.stroke(page, _bevelled(corners, bevel), (255,), weight)
        masks.append(_trimmed(page))
    return masks


def _bevelled(corners: Floats, bevel: float) -> Floats:
    points = [corners[0]]
    for index in range(1, len(corners) - 1):
        for neighbour in (corners[index - 1], corners[index + 1]):
            toward = neighbour - corners[index]
            points.append(corners[index] + toward * min(bevel / np.linalg.norm(toward), 0.5))
    return np.array([*points, corners[-1]])
