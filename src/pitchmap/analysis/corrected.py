"""A result as it is used: with its corrections, and with events that follow them."""

from collections.abc import Sequence
from pathlib import Path

from pitchmap.analysis.events import find_play_by_play
from pitchmap.core.files import PathName
from pitchmap.result.corrections import Correction
from pitchmap.result.editor import Editor
from pitchmap.result.folder import load_parts
from pitchmap.result.result import Result
from pitchmap.result.splits import result_folders


def load(folder: PathName, *, corrected: bool = True) -> Result:
    """Open a result folder, with its corrections unless told otherwise."""
    return with_corrections(*load_parts(Path(folder), corrected))


def load_split(folder: PathName) -> dict[str, Result]:
    return {one.name: load(one) for one in result_folders(Path(folder))}


def with_corrections(raw: Result, corrections: Sequence[Correction]) -> Result:
    return editor_of(raw, corrections).finished()


def editor_of(raw: Result, corrections: Sequence[Correction]) -> Editor:
    return Editor(raw, corrections, find_play_by_play)
