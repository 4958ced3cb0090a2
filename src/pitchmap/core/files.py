"""Writing a file whole or not at all."""

import errno
import hashlib
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from pitchmap.core.errors import PitchmapError

PathName = str | PathLike[str]
NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


@contextmanager
def new_file(path: PathName, overwrite: bool) -> Iterator[Path]:
    """Yields a temporary path, whose content takes the place of `path` once it is complete."""
    path = Path(path).absolute()
    if path.exists() and not path.is_file():
        raise PitchmapError(f"{path} is not a file: name the file to write")
    if path.exists() and not overwrite:
        raise PitchmapError(f"{path} already exists: choose another name, or pass --overwrite")
    # Not tempfile's: on Windows, a file keeps the owner-only permissions of such a folder after it has left it.
    folder = path.with_name(f".unfinished-{uuid.uuid4().hex}")
    try:
        with _blaming(path):
            folder.mkdir(parents=True)
            yield folder / path.name
            (folder / path.name).replace(path)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """For pitchmap's own files: on disk before it has its name, and safe if two writers race."""
    unfinished = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with _blaming(path):
            with unfinished.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """A failed write names no file, or a temporary one."""
    try:
        yield
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        raise OSError(error.errno, os.strerror(error.errno), str(path)) from error


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
