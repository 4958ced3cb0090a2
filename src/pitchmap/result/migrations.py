"""Earlier formats as the present one. They are migrated in memory; a folder changes only when it is redone."""

from typing import Any

import numpy as np
import pyarrow as pa

from pitchmap.core.settings import Settings
from pitchmap.geometry.layouts import pitch_of
from pitchmap.result.match import FORMAT_VERSION
from pitchmap.result.names import CAMERAS_FILE, EVENTS_FILE, FRAMES_FILE
from pitchmap.result.tables import WINDOW_COLUMNS, ReadColumn, events_table, frames_table
from pitchmap.state.cameras import end_of
from pitchmap.state.events import Phases
from pitchmap.state.periods import usual_clock
from pitchmap.state.positions import BALL_TRACK

Stored = dict[str, Any]
Tables = dict[str, pa.Table]  # all but the tracks
Parts = tuple[Stored, ReadColumn, Tables]


def migrated(match: Stored, tracks: ReadColumn, tables: Tables) -> Parts:
    for migrate in (_from_1_to_2, _from_2_to_3)[match["format_version"] - 1 :]:
        match, tracks, tables = migrate(match, tracks, tables)
    return match | {"format_version": FORMAT_VERSION}, tracks, tables


def _from_1_to_2(match: Stored, tracks: ReadColumn, tables: Tables) -> Parts:
    """Periods lasted until the next began, and had no clock."""
    time = tables[CAMERAS_FILE]["time"].to_numpy()
    ends = [*(period["start"] for period in match["periods"][1:]), end_of(time)]
    periods = [
        period | {"end": end, "clock": usual_clock(index)}
        for index, (period, end) in enumerate(zip(match["periods"], ends, strict=False))
    ]
    assumed = pitch_of(Settings.model_validate(match["settings"]))
    return match | {"periods": periods, "assumed_pitch": assumed}, tracks, tables


def _from_2_to_3(match: Stored, tracks: ReadColumn, tables: Tables) -> Parts:
    """A filled gap had a score of zero, and a ball in the air no position. Errors and the state of play are unknown."""
    is_ball, is_placed = tracks("track_id").to_numpy() == BALL_TRACK, tracks("x").is_valid().to_numpy()
    added = pa.table(
        {
            "z": np.where(is_ball & is_placed, 0.0, np.nan),
            "touches_ball": np.zeros(len(is_ball), bool),
            "error_m": np.full(len(is_ball), np.nan),
            "basis": pa.array(["detected", "filled"]).take((tracks("score").to_numpy() == 0).astype(int)),
            "ball_state": pa.array([None, "flying", "rolling"]).take(is_ball * (1 + is_placed)),
        }
    )
    cameras = tables[CAMERAS_FILE]
    for name in WINDOW_COLUMNS:
        cameras = cameras.append_column(name, pa.array(np.zeros(len(cameras), np.int32)))
    tables = {
        CAMERAS_FILE: cameras.append_column("projection", pa.repeat("pinhole", len(cameras))),
        FRAMES_FILE: frames_table(Phases.unknown(len(cameras)), cameras["time"].to_numpy()),
        EVENTS_FILE: events_table([]),
    }
    return match, lambda name: added[name] if name in added.column_names else tracks(name), tables
