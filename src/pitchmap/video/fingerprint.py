"""Knowing a recording again, under any name, without reading all of it."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

SAMPLES, SAMPLE_BYTES = 32, 2**16


def fingerprint(files: Sequence[Path]) -> str:
    """Of a video file or a folder's frames: from their sizes, and samples spread over their content."""
    sizes = [file.stat().st_size for file in files]
    digest, ends = hashlib.sha256(repr(sizes).encode()), np.cumsum(sizes)
    for offset in np.linspace(0, max(ends[-1] - SAMPLE_BYTES, 0), SAMPLES).astype(int).tolist():
        index = int(np.searchsorted(ends[:-1], offset, side="right"))
        with files[index].open("rb") as file:
            file.seek(offset - (ends[index] - sizes[index]))
            digest.update(file.read(SAMPLE_BYTES))
    return digest.hexdigest()
