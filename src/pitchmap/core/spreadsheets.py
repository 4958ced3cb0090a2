"""Tables as spreadsheets save and open them."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Mapping, Set
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pitchmap.core.errors import PitchmapError

LARGEST_FILE, LARGEST_UNPACKED, MOST_COLUMNS, MOST_ROWS = 1_000_000, 20_000_000, 100, 20_000
LONGEST_TITLE = 50_000  # characters before the rows of a large file
NOT_UTF_8 = "\ufffd"

Row = tuple[str, dict[str, str]]  # its place, for messages, and its cells by column
Lines = list[tuple[int, list[str]]]  # each row with its line number


@dataclass(frozen=True)
class Header:
    line: int  # from 1
    cells: list[str]
    names: list[str]


def read_rows(path: Path, needed: Set[str], aliases: Mapping[str, str] | None = None) -> list[Row]:
    """The rows under the header, which may follow a title. The file is CSV or an Excel workbook."""
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise PitchmapError(f"{path} {'is not a file of under 1 MB' if path.exists() else 'does not exist'}")
    for table in _sheets(path) if zipfile.is_zipfile(path) else _csv_tables(path).values():
        if header := _header_of(table, needed, aliases or {}):
            rows = [(line, _tidied(row)) for line, row in table if line > header.line]
            body = [(line, cells) for line, cells in rows if any(cells) and cells != header.cells]
            return [_named(f"{path}, line {line}", header.names, cells) for line, cells in body]
    raise PitchmapError(f"{path} has no header with the columns {', '.join(sorted(needed))}")


def csv_header(path: Path, needed: Set[str]) -> tuple[Header, str] | None:
    """With its separator, from the start of a file of any size."""
    for delimiter, table in _csv_tables(path, LONGEST_TITLE).items():
        if header := _header_of(table, needed, {}):
            return header, delimiter
    return None


def column_name(cell: str) -> str:
    return re.sub(r"[_\s]+", " ", cell.lower()).strip(". ")


def _header_of(table: Lines, needed: Set[str], aliases: Mapping[str, str]) -> Header | None:
    for line, row in table:
        names = [aliases.get(name, name) for name in map(column_name, row)]
        if needed <= set(names):
            return Header(line, _tidied(row), names)
    return None


def _tidied(row: list[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row]


def _csv_tables(path: Path, characters: int = LARGEST_FILE) -> dict[str, Lines]:
    """The file as each separator divides it."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        text, tables = file.read(characters), {}
    if "\0" in text:
        raise PitchmapError(f"{path} is in UTF-16, or is not text: save it as CSV UTF-8")
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            tables[delimiter] = [(reader.line_num, row) for row in reader]
        except csv.Error as error:
            raise PitchmapError(f"{path} is not CSV: {error}") from error
    return tables


def _sheets(path: Path) -> list[Lines]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise ValueError("it unpacks to over 20 MB")
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
        sheets = (sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True) for sheet in book.worksheets)
        return [
            [
                (line, ["" if cell is None else str(cell) for cell in row])
                for line, row in enumerate(islice(rows, MOST_ROWS), 1)
            ]
            for rows in sheets
        ]
    except Exception as error:  # the reader passes on whatever its zip and XML parsers raise
        raise PitchmapError(f"{path} is not an .xlsx workbook that can be read: {error}") from error


def read_whole_number(text: str, place: str, least: int, most: int) -> int:
    digits = re.fullmatch(r"#?(\d{1,9})([.,]0{1,2})?", text)
    if not digits or not least <= int(digits[1]) <= most:
        raise PitchmapError(f"{place}: {text!r} is not a whole number from {least} to {most}")
    return int(digits[1])


def read_name(text: str, place: str) -> str:
    if NOT_UTF_8 in text:
        raise PitchmapError(f"{place}: {text!r} is not UTF-8; save the file as CSV UTF-8")
    return unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f\x7f-\x9f]", "", text))  # a terminal would obey those


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, or in how their accents are encoded."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


def as_text(cell: str | None) -> str | None:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if cell and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _named(place: str, header: list[str], cells: list[str]) -> Row:
    if any(cells[len(header) :]):
        raise PitchmapError(f"{place}: more values than columns")
    return place, dict(zip(header, cells + [""] * len(header), strict=False))
