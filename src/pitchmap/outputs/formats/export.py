"""Choosing a format by name."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.outputs.formats.cdf import EVENTS_FILE, META_FILE, TRACKING_FILE, CdfWriter
from pitchmap.outputs.formats.events import write_events, write_spadl, write_sportscode
from pitchmap.outputs.formats.soccernet import write_soccernet, write_submission
from pitchmap.outputs.formats.tables import write_csv, write_mot
from pitchmap.outputs.targets import output_file
from pitchmap.result.result import Result

WRITERS: dict[str, Callable[[Result, Path], None]] = {
    "soccernet": write_soccernet,
    "mot": write_mot,
    "csv": write_csv,
    "events": write_events,
    "sportscode": write_sportscode,
    "spadl": write_spadl,
}
SUFFIXES = {
    "soccernet": ".json",
    "mot": ".txt",
    "csv": ".csv",
    "cdf": "",
    "events": ".csv",
    "sportscode": ".xml",
    "spadl": ".csv",
}


def export(
    result: Result | Mapping[str, Result],
    format: str,
    to: PathName,
    *,
    overwrite: bool = False,
    kickoff: datetime | None = None,
    off_screen: bool = False,
) -> None:
    """Write a result as `soccernet`, `mot`, `csv`, `events`, `sportscode`, `spadl`, or `cdf`, which is a folder.

    A split's results go into a folder, or as `soccernet` into a .zip for submission.
    """
    if format not in SUFFIXES:
        raise PitchmapError(f"there is no format {format!r}: choose from {', '.join(SUFFIXES)}")
    if off_screen and format not in ("csv", "cdf"):
        raise PitchmapError(f"off-screen players are for csv, and are always in cdf: {format} has no place for them")
    target = partial(
        output_file, overwrite=overwrite, made_from=[result] if isinstance(result, Result) else [*result.values()]
    )
    if Path(to).suffix.lower() == ".zip":
        if format != "soccernet" or isinstance(result, Result):
            raise PitchmapError(
                "a .zip is a SoccerNet submission: it needs the format soccernet, and a split's results"
            )
        with target(to) as path:
            write_submission(result, path)
        return
    destinations = (
        {Path(to): result}
        if isinstance(result, Result)
        else {Path(to, name + SUFFIXES[format]): one for name, one in result.items()}
    )
    for destination, one in destinations.items():
        if format == "cdf":
            writer = CdfWriter(one, kickoff)
            with (
                target(destination / META_FILE) as meta,
                target(destination / TRACKING_FILE) as tracking,
                target(destination / EVENTS_FILE) as events,
            ):
                writer.write_events(events)
                writer.write_meta(meta)
                writer.write_tracking(tracking)
        else:
            with target(destination) as path:
                (partial(write_csv, off_screen=True) if off_screen else WRITERS[format])(one, path)
