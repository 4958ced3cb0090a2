"""Running every sequence of a SoccerNet split."""

import logging
from collections.abc import Callable
from pathlib import Path

from pitchmap.analysis.corrected import load, load_split
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName, write_whole
from pitchmap.core.settings import Settings
from pitchmap.pipeline import batch
from pitchmap.pipeline.stages import StagesOfSequence, for_sequence
from pitchmap.result.names import MATCH_FILE
from pitchmap.result.result import Result
from pitchmap.result.splits import SEQUENCES_FILE
from pitchmap.video.soccernet import sequences_in

log = logging.getLogger(__name__)


def run_split(
    split: PathName,
    out: PathName,
    settings: Settings | None = None,
    *,
    overwrite: bool = False,
    progress: bool = False,
    run: Callable[..., Result] = batch.run,
    stages: StagesOfSequence | None = None,
) -> dict[str, Result]:
    """Each sequence to a folder of its name. Those that are finished are kept. `run` may be a client's."""
    sequences, settings = sequences_in(Path(split)), settings or Settings()
    if not sequences:
        raise PitchmapError(f"{split} holds no SoccerNet sequence")
    if settings.detections and not settings.detections.is_dir():
        raise PitchmapError(
            f"a split's detections are a folder with a file for each sequence, not {settings.detections}"
        )
    Path(out).mkdir(parents=True, exist_ok=True)
    # So that a run that was stopped cannot pass for the whole split.
    write_whole(Path(out, SEQUENCES_FILE), "".join(f"{sequence.name}\n" for sequence in sequences).encode())
    for number, sequence in enumerate(sequences, 1):
        folder, own = Path(out, sequence.name), for_sequence(stages, sequence.name)
        if overwrite or not (folder / MATCH_FILE).exists():
            log.info("%s (%d of %d)", sequence.name, number, len(sequences))
            run(
                sequence,
                folder,
                settings,
                overwrite=overwrite,
                progress=progress,
                **({"stages": own} if stages else {}),
            )
        elif (match := load(folder).match).settings != settings or set(match.own_stages) != set(own.names):
            raise PitchmapError(
                f"{folder} was made with other settings or stages: redo it, choose another folder, or pass --overwrite"
            )
    return load_split(out)
