"""Results as delimited text."""

from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv

from pitchmap.core.spreadsheets import as_text
from pitchmap.geometry.boxes import with_sizes
from pitchmap.result.result import Result
from pitchmap.state.positions import BALL_TRACK


def write_csv(result: Result, path: Path, off_screen: bool = False) -> None:
    table = result.table(off_screen).drop_columns(["basis", "ball_state", "touches_ball"])
    table = table.set_column(table.schema.get_field_index("time"), "time", pa.array(table["time"].to_numpy().round(4)))
    for column in ("name", "team_name"):
        names = table[column].combine_chunks().dictionary_encode()
        as_typed = pa.array(map(as_text, names.dictionary.to_pylist()), pa.string()).take(names.indices)
        table = table.set_column(table.schema.get_field_index(column), column, as_typed)
    has_names = any(table[column].null_count < len(table) for column in ("name", "team_name"))
    csv.write_csv(table, path, csv.WriteOptions(quoting_style="needed" if has_names else "none", quoting_header="none"))


def write_mot(result: Result, path: Path) -> None:
    """MOTChallenge text: athletes only, and frames count from 1."""
    result.match.require_video("a format with boxes")
    athletes = result.positions[result.positions.track_id != BALL_TRACK]
    box = with_sizes(athletes.box).round(1)
    columns = [athletes.frame + 1, athletes.track_id, *box.T, athletes.score, *np.full((3, len(athletes)), -1)]
    csv.write_csv(
        pa.table(columns, [str(i) for i in range(len(columns))]), path, csv.WriteOptions(include_header=False)
    )
