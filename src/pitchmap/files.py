"""Writing an output file whole or not at all."""

import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from pitchmap.errors import PitchmapError


@contextmanager
def new_file(path: str | PathLike[str], overwrite: bool) -> Iterator[Path]:
    """Yields a temporary path, whose content takes the place of `path` once it is complete."""
    path = Path(path).absolute()
    if path.exists() and not path.is_file():
        raise PitchmapError(f"{path} is not a file: name the file to write")
    if path.exists() and not overwrite:
        raise PitchmapError(f"{path} already exists: choose another name, or pass --overwrite")
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
        yield Path(folder) / path.name
        (Path(folder) / path.name).replace(path)


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """For pitchmap's own files: on disk before it has its name, and safe if two writers race."""
    unfinished = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with unfinished.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
