"""Tracking data as a table: a row for each athlete, and for the ball, at each time."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv
from pyarrow import parquet

from pitchmap.core.errors import PitchmapError
from pitchmap.core.spreadsheets import column_name, csv_header
from pitchmap.state.identities import GOALKEEPING
from pitchmap.video.images import require_content

COLUMNS = "time", "role", "team", "number", "x", "y"
NUMBERS = "time", "number", "x", "y", "period", "z", "track_id", "error_m"
WORDS = "role", "team", "name", "team_name", "seen"
ROLES = "player", "goalkeeper", "referee", "ball"
MISSING = "", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None", "-"  # as programs write it


def read_tracking(path: Path) -> pa.Table:
    """CSV or Parquet. Its NUMBERS become floats and its WORDS strings, and other columns are dropped."""
    require_content(path)
    try:
        with path.open("rb") as file:
            is_parquet = file.read(4) == b"PAR1"
        return checked_tracking(parquet.read_table(path) if is_parquet else _read_csv(path), path)
    except (pa.ArrowException, UnicodeError) as error:
        raise PitchmapError(f"{path} cannot be read as tracking data: {str(error).splitlines()[0]}") from error


def checked_tracking(table: pa.Table, name: object) -> pa.Table:
    given = dict(zip(map(_column_name, table.column_names), table.columns, strict=True))
    if missing := [column for column in COLUMNS if column not in given]:
        raise PitchmapError(f"{name} has no column {missing[0]}: tracking data has {', '.join(COLUMNS)}")
    columns = {column: _numbers(given[column], column, name) for column in NUMBERS if column in given}
    columns |= {column: _words(given[column]) for column in WORDS if column in given}
    columns |= {column: pc.utf8_lower(columns[column]) for column in ("role", "seen") if column in columns}
    keeps_goal = pc.is_in(columns["role"], pa.array(sorted(GOALKEEPING)))
    table = pa.table(columns | {"role": pc.if_else(keeps_goal, "goalkeeper", columns["role"])})
    table = table.filter(pc.is_finite(table["x"])).filter(pc.is_finite(pc.field("y")))
    if strange := [role for role in table["role"].unique().to_pylist() if role not in ROLES]:
        raise PitchmapError(f"{name}: {strange[0] or 'an empty cell'} is not a role; they are {', '.join(ROLES)}")
    if not len(table) or not np.isfinite(table["time"].to_numpy()).all():
        raise PitchmapError(f"{name} {'has a position without a time' if len(table) else 'holds no position'}")
    return table


def _read_csv(path: Path) -> pa.Table:
    if not (found := csv_header(path, {"x", "y"})):
        raise PitchmapError(f"{path} has no header with the columns {', '.join(COLUMNS)}")
    header, delimiter = found
    names = [*map(_column_name, header.names)]
    wanted = [name for name in names if name in NUMBERS + WORDS]
    return arrow_csv.read_csv(
        path,
        arrow_csv.ReadOptions(skip_rows=header.line, column_names=names),
        arrow_csv.ParseOptions(delimiter=delimiter, invalid_row_handler=_skip_if_blank),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(wanted, pa.string()), include_columns=wanted),
    )


def _skip_if_blank(row: arrow_csv.InvalidRow) -> str:
    return "error" if row.text.strip() else "skip"


def _column_name(cell: str) -> str:
    return column_name(cell).replace(" ", "_")


def _words(column: pa.ChunkedArray) -> pa.Array:
    """With single plain spaces. Few of them differ, so each is tidied once."""
    coded = column.cast(pa.string()).combine_chunks().dictionary_encode()
    words = (" ".join(word.split()) for word in coded.dictionary.to_pylist())
    return pa.array([None if word in MISSING else word for word in words], pa.string()).take(coded.indices)


def _numbers(column: pa.ChunkedArray, title: str, name: object) -> pa.ChunkedArray:
    if pa.types.is_string(column.type) or pa.types.is_large_string(column.type):
        text = pc.utf8_trim_whitespace(column)
        column = pc.if_else(pc.is_in(text, pa.array(MISSING)), None, text)
    with suppress(pa.ArrowException):
        return column.cast(pa.float64())
    try:
        return _as_programs_write(column).cast(pa.float64())
    except pa.ArrowException as error:
        raise PitchmapError(f"{name}, column {title}: {str(error).split(' as a scalar')[0]}") from error


def _as_programs_write(text: pa.ChunkedArray) -> pa.ChunkedArray:
    """A comma is the decimal mark, unless points are and it only stands between thousands."""
    text = pc.replace_substring(pc.replace_substring_regex(text, r"[\p{Zs}']", ""), "\N{MINUS SIGN}", "-")

    def all_match(pattern: str) -> bool:
        return bool(pc.all(pc.match_substring_regex(text, pattern)).as_py())

    if not all_match(r"^[^.]*$") and all_match(r"^-?\d+(,\d{3})*(\.\d*)?$"):
        return pc.replace_substring(text, ",", "")
    if all_match(r"^-?\d+(\.\d{3})*(,\d*)?$"):
        text = pc.replace_substring(text, ".", "")
    return pc.replace_substring(text, ",", ".")
