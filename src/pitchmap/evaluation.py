"""GS-HOTA, from SoccerNet's own evaluator."""

import contextlib
import io
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from pitchmap.errors import PitchmapError
from pitchmap.formats.soccernet import write_soccernet
from pitchmap.ingest.soccernet import LABELS_FILE, NO_SEQUENCE, labelled_prefix, sequences_in
from pitchmap.result.folder import Result

# Without --no-deps it would bring a second OpenCV, which it does not use for this measure.
INSTALL_EVALUATOR = "pip install --no-deps sn-trackeval==0.4.0"
LEVELS = {"position": (False, False), "role_and_team": (True, False), "full": (True, True)}


@dataclass(frozen=True)
class Score:
    """From 0 to 100."""

    gs_hota: float
    detection: float
    association: float


def evaluate(result: Result | Mapping[str, Result], labels: str | PathLike[str]) -> dict[str, Score]:
    """The score at each level: `position`, `role_and_team` and `full`.

    `labels` is a file or its sequence's folder; for a split's results, the split's folder.
    """
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints which of its other datasets it cannot read
            from trackeval.metrics import HOTA
    except ImportError as error:
        raise PitchmapError(f"the official evaluator is not installed: {INSTALL_EVALUATOR}") from error
    if isinstance(result, Result):
        sequences = [_sequence_scores(result, Path(labels))]
    elif missing := [sequence.name for sequence in sequences_in(Path(labels)) if sequence.name not in result]:
        raise PitchmapError(f"there is no result for {missing[0]}")
    else:
        sequences = [_sequence_scores(one, Path(labels, name)) for name, one in result.items()]
    combined = {level: HOTA().combine_sequences(dict(enumerate(one[level] for one in sequences))) for level in LEVELS}
    return {
        level: Score(*(round(100 * float(scores[name].mean()), 2) for name in ("HOTA", "DetA", "AssA")))
        for level, scores in combined.items()
    }


def _sequence_scores(result: Result, labels: Path) -> dict[str, Any]:
    labels = labels / LABELS_FILE if labels.is_dir() else labels
    prefix = labelled_prefix(labels)
    if prefix is None:
        raise PitchmapError(
            f"{labels} {'is not a SoccerNet Game State label file' if labels.exists() else 'does not exist'}"
        )
    if result.source.image_id_prefix not in (prefix, NO_SEQUENCE):
        raise PitchmapError(f"the result is of sequence {result.source.image_id_prefix}, and {labels} is of {prefix}")
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        predictions = Path(folder, "pitchmap", "data", "sequence.json")
        predictions.parent.mkdir(parents=True)
        write_soccernet(result, predictions, prefix)
        return {level: _score(Path(folder), labels, *uses) for level, uses in LEVELS.items()}


def _score(folder: Path, labels: Path, roles_and_teams: bool, numbers: bool) -> Any:
    from trackeval.datasets import SoccerNetGS
    from trackeval.metrics import HOTA

    dataset = SoccerNetGS(
        {
            "GT_LOC_FORMAT": str(labels).replace("{", "{{").replace("}", "}}"),
            "TRACKERS_FOLDER": str(folder),
            "SKIP_SPLIT_FOL": True,
            "SEQ_INFO": {"sequence": None},
            "USE_ROLES": roles_and_teams,
            "USE_TEAMS": roles_and_teams,
            "USE_JERSEY_NUMBERS": numbers,
        }
    )
    try:
        raw = dataset.get_raw_seq_data("pitchmap", "sequence")
    except (ValueError, KeyError, TypeError) as error:
        raise PitchmapError(f"{labels} is not a SoccerNet Game State label file: {error!r}") from error
    return HOTA().eval_sequence(dataset.get_preprocessed_seq_data(raw, "person"))
