"""Files that pitchmap has made from a result and put into its folder. They go when the result changes."""

import json
from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from pitchmap.core.files import checksum, write_whole
from pitchmap.result.names import DERIVED_FILE


def note_derived(folder: Path, names: Iterable[str]) -> None:
    sums = {name: checksum((folder / name).read_bytes()) for name in names}
    write_whole(folder / DERIVED_FILE, json.dumps(_noted(folder) | sums).encode())


def derived_files(folder: Path) -> list[Path]:
    """One that has been edited since is the user's."""
    present = {path.name: path for path in folder.iterdir()} if folder.is_dir() else {}
    noted = ((present[name], known) for name, known in _noted(folder).items() if name in present)
    return [path for path, known in noted if path.is_file() and checksum(path.read_bytes()) == known]


def remove_derived(folder: Path) -> None:
    for path in (*derived_files(folder), folder / DERIVED_FILE):
        path.unlink(missing_ok=True)


def _noted(folder: Path) -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json((folder / DERIVED_FILE).read_bytes())
    except OSError, ValidationError:
        return {}
