"""Finding labels and predictions: in a file, a sequence's folder, a split's folder or a submission."""

import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from pitchmap.analysis.corrected import load
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.outputs.evaluation.game_state_json import read_game_state
from pitchmap.outputs.evaluation.objects import Annotations, of_mot, of_result
from pitchmap.result.names import MATCH_FILE
from pitchmap.result.result import Result
from pitchmap.result.splits import is_split_result, result_folders
from pitchmap.video.images import require_content
from pitchmap.video.soccernet import LABELS_FILE, described_tracks

MOT_LABELS = Path("gt", "gt.txt")
PREDICTION_SUFFIXES = ".json", ".txt"

Predictions = Result | Mapping[str, Result] | PathName
Reader = Callable[[], Annotations]  # one sequence is in memory at a time


def labelled_sequences(labels: Path) -> dict[str, Path]:
    """Each one's label file, by the sequence's name."""
    if not labels.exists():
        raise PitchmapError(f"{labels} does not exist")
    if labels.is_file():
        folder = labels.absolute().parent
        return {(folder.parent if folder.name == MOT_LABELS.parent.name else folder).name: labels}
    for folders in ([labels.absolute()], sorted(labels.glob("*/"))):
        files = {
            folder.name: folder / name
            for folder in folders
            for name in (MOT_LABELS, LABELS_FILE)
            if (folder / name).is_file()
        }
        if files:
            return files
    raise PitchmapError(f"{labels} holds no labels: expected {LABELS_FILE} or {MOT_LABELS}, or folders that have them")


def read_labels(path: Path) -> Annotations:
    if path.suffix.lower() == ".json":
        with path.open("rb") as file:
            return read_game_state(file, str(path), is_labels=True)
    described = described_tracks(path.absolute().parents[1])
    return of_mot(path.read_bytes(), str(path), [track for track, text in described.items() if text.startswith("ball")])


def predicted_sequences(predictions: Predictions) -> dict[str, Reader] | Reader:
    """By name, if they are a split's."""
    if isinstance(predictions, Result):
        return partial(of_result, predictions)
    if isinstance(predictions, Mapping):
        return {name: partial(of_result, result) for name, result in predictions.items()}
    path = Path(predictions)
    if is_split_result(path):
        return {folder.name: partial(_read_result, folder) for folder in result_folders(path)}
    if path.is_dir():
        files = [file for file in sorted(path.iterdir()) if file.suffix.lower() in PREDICTION_SUFFIXES]
        is_result = (path / MATCH_FILE).exists() or not files
        return partial(_read_result, path) if is_result else {file.stem: partial(_read_file, file) for file in files}
    require_content(path)
    if path.suffix.lower() != ".zip":
        return partial(_read_file, path)
    with _archive(path) as archive:
        members = [name for name in archive.namelist() if Path(name).suffix.lower() in PREDICTION_SUFFIXES]
    return {Path(member).stem: partial(_read_member, path, member) for member in members}


def _read_result(folder: Path) -> Annotations:
    return of_result(load(folder))


def _read_file(path: Path) -> Annotations:
    with path.open("rb") as file:
        return _read(file, str(path))


def _read_member(path: Path, member: str) -> Annotations:
    with _archive(path) as archive, archive.open(member) as file:
        return _read(file, f"{path}: {member}")


def _read(file: IO[bytes], name: str) -> Annotations:
    return read_game_state(file, name, is_labels=False) if name.lower().endswith(".json") else of_mot(file.read(), name)


@contextmanager
def _archive(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise PitchmapError(f"{path} is not a zip file that can be read: {error}") from error
