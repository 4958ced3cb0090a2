"""Where a run works until it has finished. An earlier result stays whole until then."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import write_whole
from pitchmap.core.settings import AFTER_THE_EVIDENCE, Settings
from pitchmap.core.version import VERSION
from pitchmap.result.corrections import Correction
from pitchmap.result.names import (
    EVIDENCE_FOLDER,
    LIVE_FILE,
    LIVE_JOB_FILE,
    MATCH_FILE,
    RECIPE_FILE,
    REQUEST_FILE,
    UNFINISHED_FOLDER,
    parts_in,
)
from pitchmap.result.replacing import alone_in, replacing, require_no_strangers
from pitchmap.video.source import Source

LIVE_RECIPE, LIVE_JOB_RECIPE = "live", "live on a server"


def recipe(sources: Sequence[Source], settings: Settings, maker: object) -> str:
    """All that a run's evidence depends on. `maker` is the models' hashes, or a server."""
    contents = [
        (str(source.path), source.fingerprint, max(file.stat().st_mtime_ns for file in source.files()))
        for source in sources
    ]
    return json.dumps([VERSION, contents, maker, settings.model_dump(mode="json", exclude=AFTER_THE_EVIDENCE)])


@contextmanager
def workspace(out: Path, recipe: str, overwrite: bool) -> Iterator[Path]:
    """Yields a folder to work in, with `out` locked. A stopped run's work is kept if its recipe is the same."""
    if out.exists() and not out.is_dir():
        raise PitchmapError(f"{out} is a file; a result needs a folder")
    work = out / UNFINISHED_FOLDER
    if not (work / RECIPE_FILE).exists() and (strangers := _own_names_in(work)):
        raise PitchmapError(f"{strangers[0]} is in the way and is not pitchmap's: choose another folder")
    out.mkdir(parents=True, exist_ok=True)
    with alone_in(out):
        require_no_strangers(out)
        if (out / MATCH_FILE).exists() and not overwrite:
            raise PitchmapError(f"{out} already holds a result: choose another folder, or pass --overwrite")
        if (holds_live_run(out) and recipe != LIVE_RECIPE) or (holds_live_job(out) and recipe != LIVE_JOB_RECIPE):
            raise PitchmapError(
                f"{out} holds a stopped live run: repeat its command to finish it, or choose another folder"
            )
        if not (work / RECIPE_FILE).is_file() or (work / RECIPE_FILE).read_text(encoding="utf-8") != recipe:
            clear_workspace(work)
        (work / EVIDENCE_FOLDER).mkdir(parents=True, exist_ok=True)
        write_whole(work / RECIPE_FILE, recipe.encode())
        yield work
        clear_workspace(work)


def holds_live_run(out: Path) -> bool:
    """An unfinished one. Its evidence is never cleared away, since the stream cannot be read again."""
    work = out / UNFINISHED_FOLDER
    return (work / LIVE_FILE).is_file() and any(name.startswith(EVIDENCE_FOLDER) for name in parts_in(work))


def holds_live_job(out: Path) -> bool:
    """The same, where a deployment has the evidence."""
    return (out / UNFINISHED_FOLDER / LIVE_JOB_FILE).is_file()


def publish(work: Path, corrections: Sequence[Correction]) -> None:
    """Make the result that has been saved in a workspace the folder's own."""
    with replacing(work.parent, corrections) as incoming:
        for name in parts_in(work):
            (work / name).replace(incoming / name)


def _own_names_in(work: Path) -> list[Path]:
    half_written = (path for folder in (work, work / EVIDENCE_FOLDER) for path in folder.glob(f".{'?' * 32}.part"))
    named = (work / name for name in (*parts_in(work), REQUEST_FILE, LIVE_FILE, LIVE_JOB_FILE, RECIPE_FILE))
    return [path for path in (*half_written, *named) if path.exists()]


def clear_workspace(work: Path) -> None:
    for path in _own_names_in(work):
        path.unlink()
    for folder in (work / EVIDENCE_FOLDER, work):
        with suppress(OSError):  # it holds something of the user's
            folder.rmdir()
