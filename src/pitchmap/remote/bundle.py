"""Several files as one run of bytes, so that a transfer resumes from a single number."""

import os
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from pitchmap.core.errors import PitchmapError

CHUNK_BYTES = 2**21


class Bundle:
    def __init__(self, paths: Sequence[Path], sizes: Sequence[int] | None = None) -> None:
        self.paths, self.sizes = paths, sizes or [path.stat().st_size for path in paths]
        self._starts = [0, *accumulate(self.sizes)]
        self.size = self._starts[-1]

    def chunks(self, offset: int) -> Iterator[tuple[int, bytes]]:
        """Each with its offset."""
        while offset < self.size:
            path, within, left = self._locate(offset)
            with path.open("rb") as file:
                file.seek(within)
                data = file.read(min(left, CHUNK_BYTES))
            if not data:
                raise PitchmapError(f"{path} became shorter while it was being sent")
            yield offset, data
            offset += len(data)

    def write(self, offset: int, data: bytes) -> None:
        """Through to the disk. Writing the same bytes again does no harm."""
        rest = memoryview(data)
        while rest:
            path, within, left = self._locate(offset)
            path.touch()
            with path.open("r+b") as file:
                file.seek(within)
                file.write(rest[:left])
                file.flush()
                os.fsync(file.fileno())
            offset, rest = offset + left, rest[left:]

    def _locate(self, offset: int) -> tuple[Path, int, int]:
        index = bisect_right(self._starts, offset) - 1
        return self.paths[index], offset - self._starts[index], self._starts[index + 1] - offset
