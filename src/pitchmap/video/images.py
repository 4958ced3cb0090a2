"""Image files, and the limits on any picture's size."""

import re
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.camera import Size

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff"}
SMALLEST_SIDE, LARGEST_SIDE, MOST_ELONGATED = 64, 8192, 8


def frame_files(folder: Path) -> list[Path]:
    """The folder's images in counting order, so that 2.jpg comes before 10.jpg."""
    files = (f for f in folder.iterdir() if f.suffix.lower() in IMAGE_SUFFIXES and not f.name.startswith("."))
    return sorted(files, key=counting_order)


def counting_order(file: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), file.name.lower())


def decode_image(path: Path) -> Image:
    require_content(path)
    return _decoded(path.read_bytes(), path)


def read_image(path: Path) -> Image:
    """A whole frame, within the limits on size."""
    require_content(path)
    return image_from_bytes(path.read_bytes(), path)


def image_from_bytes(content: bytes, name: object) -> Image:
    image = _decoded(content, name)
    require_usable((image.shape[1], image.shape[0]), name)
    return image


def require_content(path: Path) -> None:
    if not path.is_file():
        raise PitchmapError(f"{path} {'is not a file' if path.exists() else 'does not exist'}")
    if not path.stat().st_size:
        raise PitchmapError(f"{path} is empty")


def require_usable(size: Size, name: object) -> None:
    if min(size) < SMALLEST_SIDE or max(size) > min(LARGEST_SIDE, MOST_ELONGATED * min(size)):
        raise PitchmapError(
            f"{name} is {size[0]}x{size[1]}; each side must be {SMALLEST_SIDE} to {LARGEST_SIDE} pixels "
            f"and at most {MOST_ELONGATED} times the other"
        )


def _decoded(content: bytes, name: object) -> Image:
    image = None
    with suppress(cv2.error):  # for no content, or more pixels than it allows
        image = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR_RGB)
    if image is None:
        raise PitchmapError(f"{name} is not an image that can be read")
    return image
