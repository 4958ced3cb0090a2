"""Scoring anyone's predictions against SoccerNet Game State or MOTChallenge labels."""

import logging
from dataclasses import dataclass
from functools import partial, reduce
from operator import add
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Floats, Ints, group_rows
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.geometry.boxes import centres, overlaps
from pitchmap.outputs.evaluation.files import Predictions, labelled_sequences, predicted_sequences, read_labels
from pitchmap.outputs.evaluation.metrics import Counts, TrackRows, count
from pitchmap.outputs.evaluation.objects import BALL_ROLE, Annotations, Objects
from pitchmap.video.soccernet import NO_SEQUENCE

log = logging.getLogger(__name__)

LEVELS = {"position": (False, False), "role_and_team": (True, False), "full": (True, True)}
IMAGE_LEVEL = "image"
TOLERANCE_M, SIMILARITY_THERE = 5.0, 0.05
BALL_REACH = 10 / 1080  # of the picture's height
LEAST_COVERED = 0.95


@dataclass(frozen=True)
class Score:
    """From 0 to 100, apart from the count of switches."""

    gs_hota: float  # plain HOTA at the image level
    detection: float
    association: float
    idf1: float
    switches: int
    ball_recall: float | None  # the same at every level; None without a labelled ball
    ball_precision: float | None


def evaluate(result: Predictions, labels: PathName) -> dict[str, Score]:
    """The score at each level: `position`, `role_and_team` and `full`; or `image`, if either side has boxes alone.

    `result` may also be the path of a result, of predictions as JSON or MOTChallenge text, or of a folder or zip of
    those. `labels` is a file or its sequence's folder; for a split, the split's folder.
    """
    sequences, readers = labelled_sequences(Path(labels)), predicted_sequences(result)
    if not isinstance(readers, dict):
        if len(sequences) > 1:
            raise PitchmapError(f"{labels} is a split of {len(sequences)} sequences, and the predictions are of one")
        readers = dict.fromkeys(sequences, readers)
    if missing := [name for name in sequences if name not in readers]:
        raise PitchmapError(f"there is no result for {missing[0]}")
    counted, balls = zip(*(_count(readers[name](), read_labels(file)) for name, file in sequences.items()), strict=True)
    if len({tuple(levels) for levels in counted}) > 1:
        raise PitchmapError("some sequences have pitch positions and others only boxes, so they have no common score")
    return {level: _score(reduce(add, (one[level] for one in counted)), *np.sum(balls, axis=0)) for level in counted[0]}


def _score(counts: Counts, ball_hits: int, balls_labelled: int, balls_predicted: int) -> Score:
    def percent(share: Floats | float) -> float:
        return round(100 * float(np.mean(share)), 2)

    return Score(
        percent(counts.hota),
        percent(counts.detection_accuracy),
        percent(counts.association_accuracy),
        percent(counts.idf1),
        counts.switches,
        percent(ball_hits / balls_labelled) if balls_labelled else None,
        percent(ball_hits / balls_predicted) if balls_labelled and balls_predicted else None,
    )


def _count(predicted: Annotations, labelled: Annotations) -> tuple[dict[str, Counts], tuple[int, int, int]]:
    if NO_SEQUENCE not in (predicted.prefix, labelled.prefix) and predicted.prefix != labelled.prefix:
        raise PitchmapError(
            f"{predicted.name} is of sequence {predicted.prefix}, and {labelled.name} is of {labelled.prefix}"
        )
    covered = int(np.isin(labelled.frames, predicted.frames).sum())
    if covered < LEAST_COVERED * len(labelled.frames):
        log.warning(
            "%s covers %d of the %d labelled frames; the others count as missed",
            predicted.name,
            covered,
            len(labelled.frames),
        )
    on_pitch = predicted.on_pitch and labelled.on_pitch
    (truth, true_balls), (ours, our_balls) = (
        _scored(one.objects, labelled.frames, on_pitch) for one in (labelled, predicted)
    )
    levels = LEVELS if on_pitch else {IMAGE_LEVEL: (False, False)}
    counts = count(
        TrackRows.of(truth.frame, truth.track, labelled.name),
        TrackRows.of(ours.frame, ours.track, predicted.name),
        partial(_closeness, truth.xy, ours.xy)
        if on_pitch
        else lambda a, b: overlaps(truth.box[a].astype(float), ours.box[b]),
        [(truth.attributes(*uses), ours.attributes(*uses)) for uses in levels.values()],
    )
    hits = _ball_hits(true_balls, our_balls, BALL_REACH * labelled.picture_height)
    return dict(zip(levels, counts, strict=True)), (hits, len(np.unique(true_balls.frame)), len(our_balls))


def _scored(objects: Objects, frames: Ints, on_pitch: bool) -> tuple[Objects, Objects]:
    """The athletes in order of frame, and the balls."""
    is_labelled, is_ball = np.isin(objects.frame, frames), objects.role == BALL_ROLE
    has_box = np.isfinite(objects.box[:, 0])
    athletes = np.flatnonzero(is_labelled & ~is_ball & (np.isfinite(objects.xy[:, 0]) if on_pitch else has_box))
    return objects[athletes[np.argsort(objects.frame[athletes], kind="stable")]], objects[
        is_labelled & is_ball & has_box
    ]


def _closeness(true_xy: Floats, our_xy: Floats, true_rows: Ints, our_rows: Ints) -> Floats:
    """GS-HOTA's similarity (Somers et al., 2024)."""
    dx, dy = (true_xy[true_rows, axis][:, :, None] - our_xy[our_rows, axis][:, None] for axis in (0, 1))
    return np.exp((dx * dx + dy * dy) * (np.log(SIMILARITY_THERE) / TOLERANCE_M**2))


def _ball_hits(truth: Objects, ours: Objects, reach_px: float) -> int:
    """The frames in which a predicted ball's centre is near a labelled one's."""
    true_rows, true_centres = group_rows(truth.frame), centres(truth.box)
    near = (
        frame
        for frame, centre in zip(ours.frame.tolist(), centres(ours.box), strict=True)
        if frame in true_rows and np.hypot(*(true_centres[true_rows[frame]] - centre).T).min() <= reach_px
    )
    return len(set(near))
