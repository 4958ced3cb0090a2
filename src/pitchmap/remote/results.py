"""A result folder that arrives from a server."""

from collections.abc import Sequence
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.remote.bundle import Bundle
from pitchmap.result.folder import amend_match
from pitchmap.result.migrations import Stored
from pitchmap.result.names import is_part
from pitchmap.v1.ingest_pb2 import ResultFile
from pitchmap.video.source import Source


def result_bundle(files: Sequence[ResultFile], folder: Path) -> Bundle:
    """A server does not get to choose where files go."""
    for file in files:
        if not is_part(file.path):
            raise PitchmapError(f"the server sent {file.path!r}, which is no part of a result: is it a newer release?")
    return Bundle([folder / file.path for file in files], [file.size_bytes for file in files])


def as_local(folder: Path, sources: Sequence[Source], settings: Settings) -> None:
    """The server knows the files only by name."""

    def amend(match: Stored) -> None:
        match["settings"] = settings.model_dump(mode="json")
        for record, source in zip(match["sources"], sources, strict=False):  # none are local if they are in a bucket
            record |= {"path": str(source.path), "image_id_prefix": source.image_id_prefix}

    amend_match(folder, amend)
