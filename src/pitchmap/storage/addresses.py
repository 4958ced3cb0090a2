"""Addresses such as s3://bucket/season/match.mp4."""

import re
from typing import NamedTuple

from pitchmap.core.errors import PitchmapError

SCHEME = "s3://"
LONGEST_KEY = 1024


def is_in_a_bucket(source: object) -> bool:
    return isinstance(source, str) and source.startswith(SCHEME)


class S3Address(NamedTuple):
    bucket: str
    key: str  # or the prefix of a folder; empty for the whole bucket

    @classmethod
    def of(cls, text: str) -> S3Address:
        """The key is taken as it is written: nothing in it is unescaped, and it cannot step out of a folder."""
        parts = re.fullmatch(rf"{SCHEME}([a-z0-9][a-z0-9.-]{{1,61}}[a-z0-9])(?:/(.*?))?/?", text)
        key = (parts and parts[2]) or ""
        steps_out = key and {"", ".", ".."} & set(key.split("/"))
        if not parts or steps_out or not key.isprintable() or len(key.encode()) > LONGEST_KEY:
            raise PitchmapError(f"{text[:200]!r} is not an address such as s3://bucket/folder/name")
        return cls(parts[1], key)

    def holds(self, other: S3Address) -> bool:
        return self.bucket == other.bucket and (not self.key or other.key.startswith(f"{self.key}/"))

    def __str__(self) -> str:
        return f"{SCHEME}{self.bucket}/{self.key}"
