"""Finding training sets and reading their images."""

from functools import lru_cache
from pathlib import Path

import cv2

from pitchmap.core.arrays import Image
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.camera import Size
from pitchmap.video.images import read_image

IMAGES_IN_MEMORY = 1200
LABELS = "labels.json"


@lru_cache(IMAGES_IN_MEMORY)
def stored_image(path: Path, size: Size | None) -> tuple[Image, Size]:
    """At the given size, if any; and the file's own size."""
    image = read_image(path)
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA) if size else image, (image.shape[1], image.shape[0])


def pixels_of(source: Path | Image, size: Size | None = None) -> Image:
    return stored_image(source, size)[0] if isinstance(source, Path) else source


def training_sets(folder: Path) -> list[Path]:
    """Each folder inside, except those named as a test or challenge set."""
    sets = [path for path in sorted(folder.glob("*/")) if not path.name.lower().endswith(("test", "challenge"))]
    if not sets:
        raise PitchmapError(f"{folder} holds no training set: expected a file such as {folder / 'NAME' / LABELS}")
    return sets
