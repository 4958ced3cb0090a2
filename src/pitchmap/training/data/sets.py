"""Finding training sets and reading their images."""

from functools import lru_cache
from pathlib import Path

from pitchmap.arrays import Image
from pitchmap.errors import PitchmapError
from pitchmap.ingest.images import read_image

IMAGES_IN_MEMORY = 1200
LABELS = "labels.json"

cached_image = lru_cache(IMAGES_IN_MEMORY)(read_image)


def pixels_of(source: Path | Image) -> Image:
    return cached_image(source) if isinstance(source, Path) else source


def training_sets(folder: Path) -> list[Path]:
    """Each folder inside, except those named as a test or challenge set."""
    sets = [path for path in sorted(folder.glob("*/")) if not path.name.lower().endswith(("test", "challenge"))]
    if not sets:
        raise PitchmapError(f"{folder} holds no training set: expected a file such as {folder / 'NAME' / LABELS}")
    return sets
