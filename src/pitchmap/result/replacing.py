"""Putting a new result in the place of the old one, in one step.

The new files are gathered in an incoming folder, match.json last. From that moment the new result counts: readers look
there first, and whoever next takes the lock finishes moving it into place.
"""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import checksum, write_whole
from pitchmap.result.corrections import Correction, corrections_json
from pitchmap.result.derived import remove_derived
from pitchmap.result.names import (
    CORRECTIONS_FILE,
    EVENTS_FILE,
    EVIDENCE_FOLDER,
    FRAMES_FILE,
    INCOMING_FOLDER,
    LOCK_FILE,
    MATCH_FILE,
    SEGMENT,
    parts_in,
)


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """For every change to a result folder."""
    try:
        lock = FileLock(folder / LOCK_FILE, blocking=False).acquire()
    except Timeout as error:
        raise PitchmapError(f"another run is writing to {folder}") from error
    with lock:
        _move_into_place(folder)
        yield


@contextmanager
def replacing(folder: Path, corrections: Sequence[Correction]) -> Iterator[Path]:
    """Yields the folder to put the new result into. It need not bring evidence that stays as it is."""
    incoming = folder / INCOMING_FOLDER
    (incoming / EVIDENCE_FOLDER).mkdir(parents=True)
    try:
        write_whole(incoming / CORRECTIONS_FILE, corrections_json(corrections))
        yield incoming
    finally:
        _move_into_place(folder)


class Version(NamedTuple):
    """It changes whenever what a reader would get does."""

    solved: str
    corrected: str

    def __str__(self) -> str:
        return f"{self.solved}-{self.corrected}"


def version_of(folder: Path) -> Version:
    def digest(name: str) -> str:
        for path in (folder / INCOMING_FOLDER / name, folder / name):
            with suppress(FileNotFoundError):
                return checksum(path.read_bytes())[:16]
        return "none"

    return Version(digest(MATCH_FILE), digest(CORRECTIONS_FILE))


def store_corrections(folder: Path, corrections: Sequence[Correction]) -> None:
    remove_derived(folder)
    write_whole(folder / CORRECTIONS_FILE, corrections_json(corrections))


def require_no_strangers(folder: Path) -> None:
    """A file with one of pitchmap's names may be replaced only if pitchmap wrote it."""
    present = parts_in(folder)
    ours = {name for name in present if _is_marked(folder / name)}
    if ours:
        # Earlier formats did not use every name. The others vouch for a file that is damaged beyond recognition.
        new_names = set() if ours & {FRAMES_FILE, EVENTS_FILE} else {FRAMES_FILE, EVENTS_FILE}
        ours |= set(present) - new_names
    if strangers := [name for name in present if name not in ours]:
        raise PitchmapError(f"{folder / strangers[0]} is in the way and is not pitchmap's: choose another folder")


def _is_marked(path: Path) -> bool:
    try:
        if path.name == MATCH_FILE:
            with path.open("rb") as file:
                return b'"pitchmap_version"' in file.read(1000)
        schema = pq.read_schema(path)
    except OSError, pa.ArrowException:
        return False
    return b"pitchmap_version" in (schema.metadata or {}) or bool({"facing_deg", "focal_px"} & set(schema.names))


def _move_into_place(folder: Path) -> None:
    """Safe to repeat after a crash at any point. A result that never became whole is dropped."""
    incoming = folder / INCOMING_FOLDER
    if (incoming / MATCH_FILE).exists():
        remove_derived(folder)
        wanted = json.loads((incoming / MATCH_FILE).read_bytes())["files"]
        for name in parts_in(folder):
            if re.fullmatch(SEGMENT, name) and name not in wanted:
                (folder / name).unlink()
        (folder / EVIDENCE_FOLDER).mkdir(exist_ok=True)
        with suppress(FileNotFoundError):
            (incoming / CORRECTIONS_FILE).replace(folder / CORRECTIONS_FILE)
        with suppress(FileNotFoundError):
            if (folder / CORRECTIONS_FILE).read_bytes() == corrections_json([]):
                (folder / CORRECTIONS_FILE).unlink()
        for name in parts_in(incoming):
            (incoming / name).replace(folder / name)
    shutil.rmtree(incoming, ignore_errors=True)
