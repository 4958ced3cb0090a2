"""The arrays of a JSON object that is too large for memory, a batch of elements at a time."""

import re
from collections.abc import Iterator
from typing import IO

import numpy as np

from pitchmap.core.arrays import Bools, Ints

BLOCK_BYTES, LARGEST_ELEMENT = 2**22, 2**26
QUOTE, OPEN, CLOSE = 1, 2, 3
KIND_OF_BYTE = bytes({34: QUOTE, 91: OPEN, 123: OPEN, 93: CLOSE, 125: CLOSE}.get(byte, 0) for byte in range(256))
IN_OBJECT, IN_ARRAY = 1, 2  # depths


def array_batches(file: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """Each top-level array's key, with some of its elements as a JSON array. The elements must be objects."""
    text, depth, key = b"", 0, None
    while block := file.read(BLOCK_BYTES):
        text += block
        places, opens, depths = _brackets(text, depth)
        done = 0
        outer = np.flatnonzero(depths - opens <= IN_OBJECT)
        for place, is_opening, depth in zip(places[outer].tolist(), opens[outer], depths[outer].tolist(), strict=True):
            if key is not None:
                yield key, _as_array(text[done:place])
            named = re.search(rb'"(\w+)"\s*:\s*\[$', text[max(place - 100, 0) : place + 1])
            key = named[1].decode() if named and is_opening and depth == IN_ARRAY else None
            done = place + 1
        ends = places[~opens & (depths == IN_ARRAY) & (places >= done)]
        if key is not None and len(ends):
            yield key, _as_array(text[done : ends[-1] + 1])
            done = int(ends[-1]) + 1
        text = text[done:]
        if len(text) > LARGEST_ELEMENT:
            raise ValueError("one of its values is too large")
    if depth:
        raise ValueError("it is cut short")


def _brackets(text: bytes, depth: int) -> tuple[Ints, Bools, Ints]:
    """Those outside strings: their places, whether they open, and the depth after each."""
    unescaped = text.replace(b"\\\\", b"__").replace(b'\\"', b"__") if b"\\" in text else text
    kinds = np.frombuffer(unescaped.translate(KIND_OF_BYTE), np.uint8)
    places = np.flatnonzero(kinds > 0)
    is_quote = kinds[places] == QUOTE
    places = places[~is_quote & ~np.logical_xor.accumulate(is_quote)]
    opens = kinds[places] == OPEN
    return places, opens, depth + np.cumsum(np.where(opens, 1, -1))


def _as_array(elements: bytes) -> bytes:
    return b"[" + elements.lstrip(b", \t\r\n") + b"]"
