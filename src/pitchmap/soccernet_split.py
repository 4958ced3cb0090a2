"""A SoccerNet split: a folder of sequences, and a folder of their results."""

import logging
from collections.abc import Callable
from pathlib import Path

from pitchmap.errors import PitchmapError
from pitchmap.ingest.footage import PathName
from pitchmap.ingest.soccernet import sequences_in
from pitchmap.result.folder import MATCH_FILE, Result, load
from pitchmap.settings import Settings

log = logging.getLogger(__name__)

SEQUENCES_FILE = "pitchmap-sequences.txt"


def run_split(
    split: PathName,
    out: PathName,
    settings: Settings | None = None,
    *,
    overwrite: bool = False,
    progress: bool = False,
    run: Callable[..., Result] | None = None,
) -> dict[str, Result]:
    """Each sequence to a folder of its name. Those that are finished are kept. `run` may be a client's."""
    from pitchmap import pipeline

    sequences, settings = sequences_in(Path(split)), settings or Settings()
    if not sequences:
        raise PitchmapError(f"{split} holds no SoccerNet sequence")
    Path(out).mkdir(parents=True, exist_ok=True)
    # So that a run that was stopped cannot pass for the whole split.
    Path(out, SEQUENCES_FILE).write_text("".join(f"{sequence.name}\n" for sequence in sequences), encoding="utf-8")
    for number, sequence in enumerate(sequences, 1):
        folder = Path(out, sequence.name)
        if overwrite or not (folder / MATCH_FILE).exists():
            log.info("%s (%d of %d)", sequence.name, number, len(sequences))
            (run or pipeline.run)(sequence, folder, settings, overwrite=overwrite, progress=progress)
        elif load(folder).match.settings != settings:
            raise PitchmapError(f"{folder} was made with other settings: choose another folder, or pass --overwrite")
    return load_split(out)


def is_split_result(folder: Path) -> bool:
    return (folder / SEQUENCES_FILE).is_file()


def load_split(folder: PathName) -> dict[str, Result]:
    return {
        name: load(Path(folder, name)) for name in Path(folder, SEQUENCES_FILE).read_text(encoding="utf-8").splitlines()
    }
