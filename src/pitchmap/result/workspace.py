"""Where a run works until it has finished. An earlier result stays whole until then."""

import json
import logging
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from pitchmap import __version__
from pitchmap.corrections.records import CORRECTIONS_FILE
from pitchmap.errors import PitchmapError
from pitchmap.ingest.source import Source
from pitchmap.result.folder import CAMERAS_FILE, EVIDENCE_FOLDER, MATCH_FILE, TRACKS_FILE, UNFINISHED_FOLDER, Result
from pitchmap.settings import AFTER_THE_EVIDENCE, Settings

log = logging.getLogger(__name__)

PARTS = (EVIDENCE_FOLDER, CAMERAS_FILE, TRACKS_FILE, MATCH_FILE)  # match.json comes last: it marks a finished result
LOCK_FILE = ".pitchmap.lock"
RECIPE_FILE = "recipe.txt"


def recipe(sources: Sequence[Source], settings: Settings, maker: object) -> str:
    """All that a run's evidence depends on. `maker` is the models' hashes, or a server."""
    contents = []
    for source in sources:
        files = [file.stat() for file in source.files()]
        contents.append(
            (str(source.path), len(files), sum(f.st_size for f in files), max(f.st_mtime_ns for f in files))
        )
    return json.dumps([__version__, contents, maker, settings.model_dump(mode="json", exclude=AFTER_THE_EVIDENCE)])


@contextmanager
def workspace(out: Path, recipe: str, overwrite: bool) -> Iterator[Path]:
    """Yields a folder to fill, then moves its content into `out`. A stopped run's is kept if the recipe is the same."""
    if out.exists() and not out.is_dir():
        raise PitchmapError(f"{out} is a file; a result needs a folder")
    present = [name for name in (*PARTS, UNFINISHED_FOLDER) if (out / name).exists()]
    finished = (out / MATCH_FILE).exists() and (out / TRACKS_FILE).exists()
    if present and not finished and not (out / UNFINISHED_FOLDER / RECIPE_FILE).exists():
        raise PitchmapError(f"{out / present[0]} is in the way and is not pitchmap's: choose another folder")
    out.mkdir(parents=True, exist_ok=True)
    with alone_in(out):
        if (out / MATCH_FILE).exists() and not overwrite:
            raise PitchmapError(f"{out} already holds a result: choose another folder, or pass --overwrite")
        work = out / UNFINISHED_FOLDER
        if not (work / RECIPE_FILE).is_file() or (work / RECIPE_FILE).read_text(encoding="utf-8") != recipe:
            shutil.rmtree(work, ignore_errors=True)
        (work / EVIDENCE_FOLDER).mkdir(parents=True, exist_ok=True)
        (work / RECIPE_FILE).write_text(recipe, encoding="utf-8")
        yield work
        _set_aside_other_videos_corrections(out, work)
        (out / MATCH_FILE).unlink(missing_ok=True)
        shutil.rmtree(out / EVIDENCE_FOLDER, ignore_errors=True)
        for name in PARTS:
            (work / name).replace(out / name)
        shutil.rmtree(work)


def replace_result(out: Path, result: Result) -> None:
    """Keeping its evidence. All three files are whole on disk before the first takes its place."""
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=out) as work:
        result.save(Path(work))
        for name in PARTS[1:]:
            Path(work, name).replace(out / name)


def _set_aside_other_videos_corrections(out: Path, work: Path) -> None:
    """Their times and boxes would land on strangers."""
    if (out / CORRECTIONS_FILE).exists() and (out / MATCH_FILE).exists() and not _same_footage(out, work):
        kept = (out / CORRECTIONS_FILE).replace(out / f"corrections-until-{datetime.now():%Y%m%d-%H%M%S}.json")
        log.warning("the corrections were for another video, and are now in %s", kept)


def _same_footage(first: Path, second: Path) -> bool:
    try:
        old, new = (json.loads((folder / MATCH_FILE).read_bytes())["sources"] for folder in (first, second))
        key = "file_bytes" if old[0].get("file_bytes") else "path"
        return all(before[key] == after[key] for before, after in zip(old, new, strict=False))
    except (ValueError, KeyError):
        return False


@contextmanager
def alone_in(out: Path) -> Iterator[None]:
    try:
        lock = FileLock(out / LOCK_FILE, blocking=False).acquire()
    except Timeout as error:
        raise PitchmapError(f"another run is writing to {out}") from error
    with lock:
        yield
