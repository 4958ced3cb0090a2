"""Choosing a format by name."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

from pitchmap.errors import PitchmapError
from pitchmap.files import new_file
from pitchmap.formats.soccernet import write_soccernet
from pitchmap.formats.tables import write_csv, write_mot
from pitchmap.result.folder import Result

WRITERS: dict[str, Callable[[Result, Path], None]] = {"soccernet": write_soccernet, "mot": write_mot, "csv": write_csv}


def export(result: Result, format: str, to: str | PathLike[str], *, overwrite: bool = False) -> None:
    """Write a result as `soccernet`, `mot` or `csv`."""
    if format not in WRITERS:
        raise PitchmapError(f"there is no format {format!r}: choose from {', '.join(WRITERS)}")
    with new_file(to, overwrite) as path:
        WRITERS[format](result, path)
