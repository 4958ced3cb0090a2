"""Reading part of a stored file, without fetching the rest."""

import io
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:  # a run in one process does without the store's library
    from pitchmap.storage.store import Store

BLOCK_BYTES, BLOCKS_KEPT = 2**17, 256
LONG_READ_BYTES, LONG_BLOCK_BYTES = 2**24, 2**22  # whoever has read that much in a row is reading it all


class Part(NamedTuple):
    start: int
    end: int
    key: str
    version: str | None = None


@dataclass(frozen=True, eq=False)
class Joined:
    """One run of bytes, held by objects that are in order of their starts and leave no gap. They may overlap."""

    store: Store
    parts: Sequence[Part]

    @classmethod
    def of(cls, store: Store, parts: Sequence[Part]) -> Joined:
        useful: list[Part] = []
        for part in sorted(parts):
            if not useful or part.end > useful[-1].end:
                useful.append(part)
        return cls(store, useful)

    @property
    def size(self) -> int:
        return self.parts[-1].end

    def read(self, start: int, end: int) -> bytes:
        pieces, end = [], min(end, self.size)
        while start < end:
            part = self.parts[bisect_right(self.parts, start, key=lambda one: one.start) - 1]
            until = min(end, part.end)
            if not part.start <= start < until:
                raise FileNotFoundError(f"no stored part holds byte {start}")
            pieces.append(self.store.read(part.key, (start - part.start, until - part.start), part.version))
            start = until
        return b"".join(pieces)


@dataclass(frozen=True)
class StoredFile:
    within: Joined
    start: int
    size: int

    def open(self) -> io.BufferedReader:
        return io.BufferedReader(_Reader(self))


@lru_cache(BLOCKS_KEPT)
def _block(joined: Joined, index: int) -> bytes:
    """A decoder reads the container's index for every segment, so recent blocks are kept."""
    return joined.read(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES)


class _Reader(io.RawIOBase):
    def __init__(self, file: StoredFile) -> None:
        self._file, self._position, self._in_a_row = file, 0, 0
        self._held_from, self._held = 0, b""

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = max(offset + (0, self._position, self._file.size)[whence], 0)
        if abs(position - self._position) > BLOCK_BYTES:
            self._in_a_row = 0
        self._position = position
        return position

    def readinto(self, buffer: Any) -> int:
        left, offset = self._file.size - self._position, self._file.start + self._position
        if left <= 0:
            return 0
        if not 0 <= offset - self._held_from < len(self._held):
            self._fetch(offset)
        data = memoryview(self._held)[offset - self._held_from :][: min(len(buffer), left)]
        buffer[: len(data)] = data
        self._position, self._in_a_row = self._position + len(data), self._in_a_row + len(data)
        return len(data)

    def _fetch(self, offset: int) -> None:
        joined, index = self._file.within, offset // BLOCK_BYTES
        if self._in_a_row >= LONG_READ_BYTES:
            self._held_from, self._held = offset, joined.read(offset, offset + LONG_BLOCK_BYTES)
        else:
            self._held_from, self._held = index * BLOCK_BYTES, _block(joined, index)
