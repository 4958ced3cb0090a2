"""Tracking data as a table: a row for each athlete, and for the ball, at each time."""

import csv
import re
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv
from pyarrow import parquet

from pitchmap.core.errors import PitchmapError
from pitchmap.video.images import require_content

COLUMNS = "time", "role", "team", "number", "x", "y"
NUMBERS = "time", "number", "x", "y", "period", "z", "track_id", "error_m"
WORDS = "role", "team", "name", "team_name", "seen"
ROLES = "player", "goalkeeper", "referee", "ball"
MOST_TITLE_LINES, LONGEST_LINE = 20, 10_000


def read_tracking(path: Path) -> pa.Table:
    """CSV or Parquet. Its NUMBERS become floats and its WORDS strings, and other columns are dropped."""
    require_content(path)
    try:
        with path.open("rb") as file:
            is_parquet = file.read(4) == b"PAR1"
        return checked_tracking(parquet.read_table(path) if is_parquet else _read_csv(path), path)
    except (pa.ArrowException, csv.Error, UnicodeError) as error:
        raise PitchmapError(f"{path} cannot be read as tracking data: {str(error).splitlines()[0]}") from error


def checked_tracking(table: pa.Table, name: object) -> pa.Table:
    given = dict(zip(map(_column_name, table.column_names), table.columns, strict=True))
    if missing := [column for column in COLUMNS if column not in given]:
        raise PitchmapError(f"{name} has no column {missing[0]}: tracking data has {', '.join(COLUMNS)}")
    columns = {column: _numbers(given[column], column, name) for column in NUMBERS if column in given}
    columns |= {column: _words(given[column]) for column in WORDS if column in given}
    table = pa.table(columns | {"role": pc.utf8_lower(columns["role"])})
    table = table.filter(pc.is_finite(table["x"])).filter(pc.is_finite(pc.field("y")))
    if strange := [role for role in table["role"].unique().to_pylist() if role not in ROLES]:
        raise PitchmapError(f"{name}: {strange[0] or 'an empty cell'} is not a role; they are {', '.join(ROLES)}")
    if not len(table) or not np.isfinite(table["time"].to_numpy()).all():
        raise PitchmapError(f"{name} {'has a position without a time' if len(table) else 'holds no position'}")
    return table


def _read_csv(path: Path) -> pa.Table:
    """The header may follow a title."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        lines = [*islice(iter(lambda: file.readline(LONGEST_LINE), ""), MOST_TITLE_LINES)]
    for index, line in enumerate(lines):
        for delimiter in ",;\t|":
            header = next(csv.reader([line], delimiter=delimiter), [])
            if {"x", "y"} <= {*map(_column_name, header)}:
                wanted = [cell for cell in header if _column_name(cell) in NUMBERS + WORDS]
                return arrow_csv.read_csv(
                    path,
                    arrow_csv.ReadOptions(skip_rows=index + 1, column_names=header),
                    arrow_csv.ParseOptions(delimiter=delimiter, invalid_row_handler=_skip_if_blank),
                    arrow_csv.ConvertOptions(column_types=dict.fromkeys(wanted, pa.string()), include_columns=wanted),
                )
    raise PitchmapError(f"{path} has no header with the columns {', '.join(COLUMNS)}")


def _skip_if_blank(row: arrow_csv.InvalidRow) -> str:
    return "error" if row.text.strip() else "skip"


def _column_name(cell: str) -> str:
    return re.sub("[_ ]+", "_", cell.strip().lower())


def _words(column: pa.ChunkedArray) -> pa.ChunkedArray:
    text = pc.utf8_trim_whitespace(column.cast(pa.string()))
    return pc.if_else(pc.equal(text, ""), None, text)


def _numbers(column: pa.ChunkedArray, title: str, name: object) -> pa.ChunkedArray:
    if pa.types.is_string(column.type) or pa.types.is_large_string(column.type):
        column = pc.replace_substring(_words(column), ",", ".")
    try:
        return column.cast(pa.float64())
    except pa.ArrowException as error:
        raise PitchmapError(f"{name}, column {title}: {str(error).split(' as a scalar')[0]}") from error
