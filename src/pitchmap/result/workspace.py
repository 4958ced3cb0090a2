"""Where a run works until it has finished. An earlier result stays whole until then."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pitchmap import __version__
from pitchmap.errors import PitchmapError
from pitchmap.ingest.source import Source
from pitchmap.result.folder import CAMERAS_FILE, EVIDENCE_FOLDER, MATCH_FILE, TRACKS_FILE, UNFINISHED_FOLDER
from pitchmap.settings import Settings

PARTS = (EVIDENCE_FOLDER, CAMERAS_FILE, TRACKS_FILE, MATCH_FILE)  # match.json comes last: it marks a finished result
LOCK_FILE = ".pitchmap.lock"
RECIPE_FILE = "recipe.txt"


def recipe(source: Source, settings: Settings, maker: object) -> str:
    """All that a run's unfinished work depends on. `maker` is the models' hashes, or a server."""
    files = [file.stat() for file in source.files()]
    content = len(files), sum(file.st_size for file in files), max(file.st_mtime_ns for file in files)
    return json.dumps(
        [__version__, str(source.path), content, maker, settings.model_dump(mode="json", exclude={"landmarks"})]
    )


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
    with _alone_in(out):
        if (out / MATCH_FILE).exists() and not overwrite:
            raise PitchmapError(f"{out} already holds a result: choose another folder, or pass --overwrite")
        work = out / UNFINISHED_FOLDER
        if not (work / RECIPE_FILE).is_file() or (work / RECIPE_FILE).read_text(encoding="utf-8") != recipe:
            shutil.rmtree(work, ignore_errors=True)
        (work / EVIDENCE_FOLDER).mkdir(parents=True, exist_ok=True)
        (work / RECIPE_FILE).write_text(recipe, encoding="utf-8")
        yield work
        (out / MATCH_FILE).unlink(missing_ok=True)
        shutil.rmtree(out / EVIDENCE_FOLDER, ignore_errors=True)
        for name in PARTS:
            (work / name).replace(out / name)
        shutil.rmtree(work)


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    try:
        lock = FileLock(out / LOCK_FILE, blocking=False).acquire()
    except Timeout as error:
        raise PitchmapError(f"another run is writing to {out}") from error
    with lock:
        yield
