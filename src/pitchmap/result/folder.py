"""Reading and writing a result's files, each under a checksum."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import ValidationError

from pitchmap.core.arrays import ROWS_AT_ONCE
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import checksum, write_whole
from pitchmap.core.version import VERSION
from pitchmap.result.corrections import Correction, parse_corrections
from pitchmap.result.match import FORMAT_VERSION, Match
from pitchmap.result.migrations import Stored, migrated
from pitchmap.result.names import (
    CAMERAS_FILE,
    CORRECTIONS_FILE,
    EVENTS_FILE,
    FRAMES_FILE,
    INCOMING_FOLDER,
    MATCH_FILE,
    RECIPE_FILE,
    SEGMENT,
    TABLE_FILES,
    TRACKS_FILE,
    UNFINISHED_FOLDER,
    parts_in,
)
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.result.result import Result
from pitchmap.result.tables import (
    cameras_of,
    cameras_table,
    events_of,
    events_table,
    frames_table,
    phases_of,
    positions_of,
)

FIRST_WITH_CHECKSUMS = 3
DAMAGE = ValueError, KeyError, TypeError, AttributeError, IndexError, RecursionError, OSError, pa.ArrowException


def load_parts(folder: Path, corrected: bool = True) -> tuple[Result, list[Correction]]:
    """The result as it was solved, and its corrections. If it is replaced meanwhile, the new one is read."""
    while True:
        reader = _Reader(folder)
        try:
            parts = _parsed(reader), reader.corrections() if corrected else []
        except DAMAGE as error:
            if reader.is_current():
                raise PitchmapError(f"{folder} is damaged: {_cause(error)}") from error
        else:
            if reader.is_current():
                return parts


def save(result: Result, folder: Path, evidence: Mapping[str, str] | None = None) -> None:
    """`evidence` is the segments' checksums, if the segments are not in this folder."""
    files = dict(evidence_checksums(folder) if evidence is None else evidence)
    tables = (
        _tracks_in_parts(result),
        [cameras_table(result.cameras)],
        [frames_table(result.phases, result.cameras.time)],
        [events_table(result.events)],
    )
    for name, parts in zip(TABLE_FILES, tables, strict=True):
        content = _parquet(parts)
        write_whole(folder / name, content)
        files[name] = checksum(content)
    _write_match(result.with_match(files=files).match.model_dump(mode="json"), folder)


def _tracks_in_parts(result: Result) -> Iterator[pa.Table]:
    for first in range(0, max(len(result.positions), 1), ROWS_AT_ONCE):
        yield replace(result, positions=result.positions[first : first + ROWS_AT_ONCE]).table()


def _parquet(parts: Iterable[pa.Table]) -> bytes:
    content, rest = io.BytesIO(), iter(parts)
    first = next(rest)
    with pq.ParquetWriter(content, first.schema.with_metadata({"pitchmap_version": VERSION})) as writer:
        for part in chain([first], rest):
            writer.write_table(part)
    return content.getvalue()


def amend_match(folder: Path, amend: Callable[[Stored], object]) -> None:
    """Change what match.json says of things outside the folder. It keeps its format."""
    stored = _checked_match(_Reader(folder))
    amend(stored)
    _write_match(stored, folder)


def evidence_checksums(folder: Path) -> dict[str, str]:
    return {name: checksum((folder / name).read_bytes()) for name in parts_in(folder) if re.fullmatch(SEGMENT, name)}


class _Reader:
    """A result that is being moved into place has some files in the incoming folder still; see replacing.py."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._is_incoming = folder, (folder / INCOMING_FOLDER / MATCH_FILE).exists()
        try:
            self.match = self.read(MATCH_FILE)
        except FileNotFoundError, NotADirectoryError:
            if (folder / UNFINISHED_FOLDER / RECIPE_FILE).exists():
                raise PitchmapError(
                    f"{folder} holds an unfinished run: repeat its `pitchmap run` command to finish it"
                ) from None
            raise PitchmapError(f"{folder} is not a result folder: it has no {MATCH_FILE}") from None

    def read(self, name: str) -> bytes:
        if self._is_incoming:
            with suppress(FileNotFoundError):
                return (self.folder / INCOMING_FOLDER / name).read_bytes()
        return (self.folder / name).read_bytes()

    def corrections(self) -> list[Correction]:
        try:
            return parse_corrections(self.read(CORRECTIONS_FILE), self.folder / CORRECTIONS_FILE)
        except FileNotFoundError:
            return []

    def is_current(self) -> bool:
        again = _Reader(self.folder)
        return (again.match, again._is_incoming) == (self.match, self._is_incoming)


def _parsed(reader: _Reader) -> Result:
    stored = _checked_match(reader)
    has_checksums, files = stored["format_version"] >= FIRST_WITH_CHECKSUMS, {}
    for name in TABLE_FILES if has_checksums else (TRACKS_FILE, CAMERAS_FILE):
        content = reader.read(name)
        if has_checksums and checksum(content) != stored["files"][name]:
            raise ValueError(f"{name} does not match its checksum")
        files[name] = pq.ParquetFile(pa.BufferReader(content))
    of_tracks = files.pop(TRACKS_FILE)
    stored, tracks, tables = migrated(
        stored,
        lambda name: of_tracks.read([name], use_threads=False)[name],
        {name: file.read() for name, file in files.items()},
    )
    result = Result(
        Match.model_validate(stored),
        positions_of(tracks),
        cameras_of(tables[CAMERAS_FILE]),
        PlayByPlay(phases_of(tables[FRAMES_FILE]), events_of(tables[EVENTS_FILE])),
        folder=reader.folder.absolute(),
    )
    _require_consistency(result)
    return result


def _checked_match(reader: _Reader) -> Stored:
    stored: Stored = json.loads(reader.match)
    if stored["format_version"] > FORMAT_VERSION:
        raise PitchmapError(
            f"{reader.folder} has format {stored['format_version']}, from a newer pitchmap: upgrade to open it"
        )
    if stored["format_version"] >= FIRST_WITH_CHECKSUMS and stored.pop("checksum") != _checksum_of(stored):
        raise ValueError(f"{MATCH_FILE} does not match its checksum")
    return stored


def _write_match(stored: Stored, folder: Path) -> None:
    sealed = stored | {"checksum": _checksum_of(stored)} if stored["format_version"] >= FIRST_WITH_CHECKSUMS else stored
    write_whole(folder / MATCH_FILE, json.dumps(sealed, indent=1).encode())


def _checksum_of(stored: Stored) -> str:
    """Of the values, so that another layout or line ending does no harm."""
    return checksum(json.dumps(stored, sort_keys=True).encode())


def _require_consistency(result: Result) -> None:
    """The earlier formats have no checksums, and this is all that shows their damage."""
    positions, known = result.positions, [identity.track_id for identity in result.match.identities]
    if not np.isin(positions.track_id, known).all() or known != sorted(set(known)):
        raise ValueError(f"the identities in {MATCH_FILE} are not those of {TRACKS_FILE}")
    in_order = (np.diff(positions.frame, prepend=0, append=len(result.cameras) - 1) >= 0).all()
    if not in_order or sum(source.frames for source in result.match.sources) != len(result.cameras):
        raise ValueError("its files disagree about the frames")


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        problem = error.errors()[0]
        return f"{' '.join(map(str, problem['loc']))} in {MATCH_FILE}: {problem['msg'].lower()}"
    if isinstance(error, FileNotFoundError):
        return f"{Path(error.filename).name} is missing"
    return f"{error} is missing" if isinstance(error, KeyError) else (str(error).splitlines() or ["unreadable"])[0]
