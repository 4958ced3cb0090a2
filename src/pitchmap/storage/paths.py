"""Stored files behind read-only paths, so that the code that opens a video on disk opens a stored one too."""

import os
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePath
from typing import Any, ClassVar, Self

from pitchmap.storage.ranges import StoredFile


class StoredPath(type(Path())):  # type: ignore[misc]
    """Paths that are derived from one keep only its class, so each mount is a class of its own."""

    files: ClassVar[dict[str, StoredFile]]
    names_in: ClassVar[dict[str, list[str]]]  # each folder's

    def is_file(self) -> bool:
        return str(self) in self.files

    def is_dir(self) -> bool:
        return str(self) in self.names_in

    def exists(self) -> bool:
        return self.is_file() or self.is_dir()

    def iterdir(self) -> Iterator[Self]:
        return (self / name for name in self.names_in[str(self)])

    def resolve(self) -> Self:
        return self

    def stat(self) -> os.stat_result:
        return os.stat_result((stat.S_IFREG, 0, 0, 1, 0, 0, self._file().size, 0, 0, 0))

    def open(self, mode: str = "rb") -> Any:
        assert mode == "rb"
        return self._file().open()

    def read_bytes(self) -> bytes:
        with self.open() as file:
            return file.read()

    def _file(self) -> StoredFile:
        if not self.is_file():
            raise FileNotFoundError(str(self))
        return self.files[str(self)]


def mount(root: str, files: Mapping[str, StoredFile]) -> Path:
    """A folder at `root` that holds these files, by their relative paths. Nothing of it is on disk."""
    by_path, names_in = {PurePath(root, name): file for name, file in files.items()}, dict[str, list[str]]()
    for path in by_path:
        names_in.setdefault(str(path.parent), []).append(path.name)
    contents = {"files": {str(path): file for path, file in by_path.items()}, "names_in": names_in}
    return type(StoredPath.__name__, (StoredPath,), contents)(root)
