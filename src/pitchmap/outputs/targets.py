"""Where an output may be written. No command writes over what it was made from, even when told to overwrite."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName, new_file
from pitchmap.core.settings import PATH_SETTINGS
from pitchmap.result.match import Match, SourceRecord
from pitchmap.result.names import is_own_file
from pitchmap.result.result import Result
from pitchmap.video.fingerprint import fingerprint
from pitchmap.video.images import IMAGE_SUFFIXES
from pitchmap.video.soccernet import LABELS_FILE


@contextmanager
def output_file(path: PathName, overwrite: bool, made_from: Iterable[Result]) -> Iterator[Path]:
    """As `new_file`."""
    path = Path(path).absolute()
    if is_own_file(path) or is_own_file(path.resolve()):
        raise PitchmapError(f"{path} is a result's own file: choose another name")
    for result in made_from:
        if what := _input_at(path, result.match):
            raise PitchmapError(f"{path} is {what}: choose another name")
    with new_file(path, overwrite) as temporary:
        yield temporary


def _input_at(path: Path, match: Match) -> str | None:
    for record in match.sources:
        source = Path(record.path)
        is_a_frame = path.suffix.lower() in IMAGE_SUFFIXES and _same(path.parent, source)
        if _same(path, source) or is_a_frame or _has_content_of(path, record):
            return "the tracking data" if match.is_imported else "the source video"
        if _same(path, source.parent / LABELS_FILE):
            return "the source's label file"
    given = ((name, getattr(match.settings, name)) for name in sorted(PATH_SETTINGS))
    return next((f"the run's {name} file" for name, file in given if file and _same(path, file)), None)


def _same(path: Path, other: Path) -> bool:
    return path.exists() and other.exists() and path.samefile(other)


def _has_content_of(path: Path, record: SourceRecord) -> bool:
    """The video may have been moved or renamed since the run."""
    return (
        path.is_file()
        and path.stat().st_size == record.file_bytes
        and record.fingerprint in (None, fingerprint([path]))
    )
