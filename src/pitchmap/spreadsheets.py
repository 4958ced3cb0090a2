"""CSV as spreadsheets save and open it."""

import csv
import io
import re
from collections.abc import Mapping, Set
from pathlib import Path

from pitchmap.errors import PitchmapError

LARGEST_FILE = 1_000_000
NOT_UTF_8 = "\ufffd"

Row = tuple[str, dict[str, str]]  # its place, for messages, and its cells by column


def read_rows(path: Path, needed: Set[str], aliases: Mapping[str, str] | None = None) -> list[Row]:
    """The rows under the header, which may follow a title."""
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise PitchmapError(f"{path} {'is not a small CSV file' if path.exists() else 'does not exist'}")
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    try:
        for delimiter in ",;\t|":
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            rows = ((reader.line_num, [" ".join(cell.split()) for cell in row]) for row in reader)
            for _, row in rows:
                header = [
                    (aliases or {}).get(name, name)
                    for name in (re.sub(r"[_ ]+", " ", c.lower()).strip(". ") for c in row)
                ]
                if needed <= set(header):
                    body = [(line, cells) for line, cells in rows if any(cells) and cells != row]
                    return [_named(f"{path}, line {line}", header, cells) for line, cells in body]
    except csv.Error as error:
        raise PitchmapError(f"{path} is not CSV: {error}") from error
    raise PitchmapError(f"{path} has no header with the columns {', '.join(sorted(needed))}; it must be CSV in UTF-8")


def read_whole_number(text: str, place: str, least: int, most: int) -> int:
    digits = re.fullmatch(r"#?(\d{1,9})([.,]0{1,2})?", text)
    if not digits or not least <= int(digits[1]) <= most:
        raise PitchmapError(f"{place}: {text!r} is not a whole number from {least} to {most}")
    return int(digits[1])


def read_name(text: str, place: str) -> str:
    if NOT_UTF_8 in text:
        raise PitchmapError(f"{place}: {text!r} is not UTF-8; save the file as CSV UTF-8")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "", text)  # a terminal would obey them


def as_text(cell: str | None) -> str | None:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if cell and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _named(place: str, header: list[str], cells: list[str]) -> Row:
    if any(cells[len(header) :]):
        raise PitchmapError(f"{place}: more values than columns")
    return place, dict(zip(header, cells + [""] * len(header), strict=False))
