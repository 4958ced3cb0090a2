"""Choosing a format by name."""

from collections.abc import Callable, Mapping
from datetime import datetime
from os import PathLike
from pathlib import Path

from pitchmap.errors import PitchmapError
from pitchmap.files import new_file
from pitchmap.formats.cdf import META_FILE, TRACKING_FILE, CdfWriter
from pitchmap.formats.soccernet import write_soccernet, write_submission
from pitchmap.formats.tables import write_csv, write_mot
from pitchmap.result.folder import Result

WRITERS: dict[str, Callable[[Result, Path], None]] = {"soccernet": write_soccernet, "mot": write_mot, "csv": write_csv}
SUFFIXES = {"soccernet": ".json", "mot": ".txt", "csv": ".csv", "cdf": ""}


def export(
    result: Result | Mapping[str, Result],
    format: str,
    to: str | PathLike[str],
    *,
    overwrite: bool = False,
    kickoff: datetime | None = None,
) -> None:
    """Write a result as `soccernet`, `mot`, `csv`, or `cdf`, which is a folder.

    A split's results go into a folder, or as `soccernet` into a .zip for submission.
    """
    if format not in SUFFIXES:
        raise PitchmapError(f"there is no format {format!r}: choose from {', '.join(SUFFIXES)}")
    if Path(to).suffix.lower() == ".zip":
        if format != "soccernet" or isinstance(result, Result):
            raise PitchmapError(
                "a .zip is a SoccerNet submission: it needs the format soccernet, and a split's results"
            )
        with new_file(to, overwrite) as path:
            write_submission(result, path)
    elif not isinstance(result, Result):
        for name, one in result.items():
            export(one, format, Path(to, name + SUFFIXES[format]), overwrite=overwrite, kickoff=kickoff)
    elif format == "cdf":
        writer = CdfWriter(result, kickoff)
        with new_file(Path(to, META_FILE), overwrite) as meta, new_file(Path(to, TRACKING_FILE), overwrite) as tracking:
            writer.write_meta(meta)
            writer.write_tracking(tracking)
    else:
        with new_file(to, overwrite) as path:
            WRITERS[format](result, path)
