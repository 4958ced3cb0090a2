"""A result folder that arrives from a server."""

import re
from collections.abc import Sequence
from pathlib import Path

from pitchmap.errors import PitchmapError
from pitchmap.ingest.source import Source
from pitchmap.remote.bundle import Bundle
from pitchmap.result.folder import CAMERAS_FILE, EVIDENCE_FOLDER, MATCH_FILE, TRACKS_FILE
from pitchmap.result.match import Match
from pitchmap.settings import Settings
from pitchmap.v1.ingest_pb2 import ResultFile


def result_bundle(files: Sequence[ResultFile], folder: Path) -> Bundle:
    """A server does not get to choose where files go."""
    for file in files:
        if file.path not in (MATCH_FILE, TRACKS_FILE, CAMERAS_FILE) and not re.fullmatch(
            rf"{EVIDENCE_FOLDER}/\d+\.npz", file.path
        ):
            raise PitchmapError(f"the server sent {file.path!r}, which is no part of a result: is it a newer release?")
    return Bundle([folder / file.path for file in files], [file.size_bytes for file in files])


def as_local(folder: Path, sources: Sequence[Source], settings: Settings) -> None:
    """The server knows the files only by name."""
    match = Match.model_validate_json((folder / MATCH_FILE).read_bytes())
    records = [
        record.model_copy(update={"path": str(source.path), "image_id_prefix": source.image_id_prefix})
        for record, source in zip(match.sources, sources, strict=True)
    ]
    local = match.model_copy(update={"sources": records, "settings": settings})
    (folder / MATCH_FILE).write_text(local.model_dump_json(indent=1), encoding="utf-8")
