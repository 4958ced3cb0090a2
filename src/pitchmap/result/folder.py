"""Reading and writing a finished result."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from pitchmap.arrays import Floats, Ints
from pitchmap.corrections.apply import apply_corrections
from pitchmap.corrections.records import Correction, read_corrections
from pitchmap.errors import PitchmapError, require_extra
from pitchmap.files import whole_file
from pitchmap.geometry.camera import PAN, PARAMETER_NAMES, Size, from_readable, to_readable
from pitchmap.geometry.pitch import Pitch
from pitchmap.result.match import (
    FORMAT_VERSION,
    IdentityRecord,
    Match,
    PeriodRecord,
    SourceRecord,
    TeamRecord,
    usual_clock,
)
from pitchmap.result.tables import CameraPath, Positions
from pitchmap.settings import Settings

MATCH_FILE, TRACKS_FILE, CAMERAS_FILE = "match.json", "tracks.parquet", "cameras.parquet"
EVIDENCE_FOLDER, UNFINISHED_FOLDER = "evidence", "unfinished"
BOX_COLUMNS = ("box_left", "box_top", "box_right", "box_bottom")
POSITION_COLUMNS = ["frame", "track_id", "score", "interpolated", "facing_deg", "x", "y", *BOX_COLUMNS]


@dataclass(frozen=True, eq=False)
class Result:
    match: Match
    positions: Positions  # ordered by frame, then track
    cameras: CameraPath
    corrections: Sequence[Correction] = ()  # those that it includes

    @property
    def source(self) -> SourceRecord:
        return self.match.sources[0]

    @property
    def size(self) -> Size:
        return self.source.width, self.source.height

    @property
    def pitch(self) -> Pitch:
        return Pitch(self.match.pitch.length, self.match.pitch.width)

    def table(self) -> pa.Table:
        """The positions with each row's role, team, side and number: what tracks.parquet holds."""
        return tracks_table(self.positions, self.cameras, self.match.identities, self.match.periods, self.match.teams)

    def to_pandas(self) -> Any:
        """The same as a data frame."""
        require_extra("analysis", "pandas")
        return self.table().to_pandas()

    def to_kloppy(self) -> Any:
        """A kloppy `TrackingDataset` of the periods."""
        require_extra("analysis", "kloppy")
        from pitchmap.formats.kloppy_dataset import kloppy_dataset

        return kloppy_dataset(self)

    def facing_classes(self) -> list[str | None]:
        """Each position's orientation as the paper has it: right, down, left or up in the picture."""
        seen = self.positions.facing - np.degrees(self.cameras.parameters[self.positions.frame, PAN])
        return [
            None if np.isnan(turn) else ("right", "down", "left", "up")[int(turn) % 4] for turn in np.round(seen / 90)
        ]

    def save(self, folder: Path) -> None:
        cameras = self.cameras
        parameters = to_readable(cameras.parameters)
        frames = {
            "frame": np.arange(len(cameras), dtype=np.int32),
            "time": cameras.time,
            "shot": cameras.shot.astype(np.int32),
        }
        cameras_table = pa.table(frames | _columns(PARAMETER_NAMES, parameters) | {"confidence": cameras.confidence})
        for name, table in ((CAMERAS_FILE, cameras_table), (TRACKS_FILE, self.table())):
            with whole_file(folder / name) as file:
                pq.write_table(table, file)
        with whole_file(folder / MATCH_FILE) as file:
            file.write(self.match.model_dump_json(indent=1).encode())


def match_clock(time: Floats, periods: Sequence[PeriodRecord]) -> tuple[Ints, Floats]:
    """The latest period at each time, or the first; and the match's clock, which is NaN outside the periods."""
    starts, ends, clocks = np.array([(period.start, period.end, period.clock) for period in periods]).T
    period = np.searchsorted(starts[1:], time, side="right")
    within = (time >= starts[period]) & (time < ends[period])
    return period, np.where(within, time - starts[period] + clocks[period], np.nan)


def tracks_table(
    positions: Positions,
    cameras: CameraPath,
    identities: list[IdentityRecord],
    periods: list[PeriodRecord],
    teams: Sequence[TeamRecord] = (),
) -> pa.Table:
    time = cameras.time[positions.frame]
    identity = np.searchsorted([record.track_id for record in identities], positions.track_id)
    period, clock = match_clock(time, periods)
    titles = {team.name: team.title for team in teams}
    sides = [i.team and ("left" if i.team == p.left_team else "right") for i in identities for p in periods]
    return pa.table(
        {
            "frame": pa.array(positions.frame, pa.int32()),
            "time": time,
            "track_id": pa.array(positions.track_id, pa.int32()),
            "role": pa.array([record.role for record in identities], pa.string()).take(identity),
            "team": pa.array([record.team for record in identities], pa.string()).take(identity),
            "side": pa.array(sides, pa.string()).take(identity * len(periods) + period),
            "number": pa.array([record.number for record in identities], pa.int8()).take(identity),
            **_columns(("x", "y"), positions.xy.round(3)),
            **_columns(BOX_COLUMNS, positions.box.round(1)),
            **_columns(("facing_deg",), positions.facing[:, None].round()),
            "in_air": np.isnan(positions.xy[:, 0]),
            "score": positions.score.round(3),
            "interpolated": positions.interpolated,
            "period": pa.array(period + 1, pa.int16(), mask=np.isnan(clock)),
            **_columns(("clock",), clock[:, None].round(3)),
            "name": pa.array([record.name for record in identities], pa.string()).take(identity),
            "team_name": pa.array([record.team and titles.get(record.team) for record in identities], pa.string()).take(
                identity
            ),
        }
    )


def load(folder: str | PathLike[str], *, corrected: bool = True) -> Result:
    """Open a result folder, with its corrections unless told otherwise."""
    return with_corrections(load_raw(Path(folder)), read_corrections(Path(folder)) if corrected else [])


def with_corrections(raw: Result, corrections: Sequence[Correction]) -> Result:
    match, positions = apply_corrections(raw.match, raw.positions, raw.cameras.time, corrections)
    return Result(match, positions, raw.cameras, corrections)


def load_raw(folder: Path) -> Result:
    if not (folder / MATCH_FILE).is_file():
        if (folder / UNFINISHED_FOLDER).is_dir():
            raise PitchmapError(f"{folder} holds an unfinished run: repeat its `pitchmap run` command to finish it")
        raise PitchmapError(f"{folder} is not a result folder: it has no {MATCH_FILE}")
    try:
        stored = json.loads((folder / MATCH_FILE).read_bytes())
        if stored["format_version"] > FORMAT_VERSION:
            raise PitchmapError(
                f"{folder} has format {stored['format_version']}, from a newer pitchmap: upgrade to open it"
            )
        tracks = pq.ParquetFile(folder / TRACKS_FILE).read(POSITION_COLUMNS)
        cameras = _camera_path(pq.ParquetFile(folder / CAMERAS_FILE).read())
        match = _from_format_1(stored, cameras) if stored["format_version"] == 1 else stored
        return Result(Match.model_validate(match), _positions(tracks), cameras)
    except (ValueError, KeyError, TypeError, OSError) as error:
        raise PitchmapError(f"{folder} is damaged: {str(error).splitlines()[0]}") from error


def _from_format_1(stored: dict[str, Any], cameras: CameraPath) -> dict[str, Any]:
    """Its periods lasted until the next began, and had no clock."""
    ends = [*(period["start"] for period in stored["periods"][1:]), cameras.end]
    periods = [
        period | {"end": end, "clock": usual_clock(index)}
        for index, (period, end) in enumerate(zip(stored["periods"], ends, strict=False))
    ]
    assumed = asdict(Settings.model_validate(stored["settings"]).pitch)
    return stored | {"format_version": FORMAT_VERSION, "periods": periods, "assumed_pitch": assumed}


def _columns(names: tuple[str, ...], values: Floats) -> dict[str, pa.Array]:
    return {name: pa.array(column, mask=np.isnan(column)) for name, column in zip(names, values.T, strict=True)}


def _matrix(table: pa.Table, names: tuple[str, ...]) -> Floats:
    return np.column_stack([table[name].to_numpy() for name in names])


def _positions(table: pa.Table) -> Positions:
    frame, track_id, *rest = (table[name].to_numpy() for name in POSITION_COLUMNS[:5])
    return Positions(frame, track_id, _matrix(table, ("x", "y")), _matrix(table, BOX_COLUMNS), *rest)


def _camera_path(table: pa.Table) -> CameraPath:
    parameters = from_readable(_matrix(table, PARAMETER_NAMES))
    return CameraPath(table["time"].to_numpy(), table["shot"].to_numpy(), parameters, table["confidence"].to_numpy())
