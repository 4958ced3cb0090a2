"""The ball's measures: on labelled television clips, and in three dimensions on synthetic video of real play."""

import json
from collections.abc import Mapping
from pathlib import Path

import measures
import numpy as np
import pyarrow as pa
import real_paths

import pitchmap
from pitchmap.core.arrays import Floats
from pitchmap.geometry.boxes import centres
from pitchmap.outputs.evaluation.files import read_labels
from pitchmap.outputs.evaluation.objects import BALL_ROLE
from pitchmap.state.athletes import ATHLETE_HEIGHT_M
from pitchmap.state.positions import BALL_TRACK, IN_AIR_M, Positions
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.video.picture import source_px
from pitchmap.video.soccernet import LABELS_FILE

RIGHT_PX = 10  # at 1080p


def ball_of(result: pitchmap.Result) -> Positions:
    return result.positions[result.positions.track_id == BALL_TRACK]


def television_figures(results: Mapping[Path, pitchmap.Result]) -> dict[str, float]:
    """Pooled over clips, each beside its labels."""
    rows = []
    for clip, result in results.items():
        ball = ball_of(result)
        for label in json.loads(clip.with_suffix(".json").read_text())["ball"]:
            ours, shows = ball[ball.frame == label["frame"]], label["state"] != "hidden"
            off_px = np.linalg.norm(centres(ours.box) - (label.get("x", 0), label.get("y", 0)), axis=1) / source_px(
                result.size
            )
            is_right = shows and (off_px <= RIGHT_PX).any()
            agrees = is_right and (ours.z[0] > IN_AIR_M) == (label["state"] == "air")
            rows.append((shows, shows and np.isfinite(off_px).any(), is_right, agrees, len(ours)))
    shown, boxed, right, agreeing, placed = np.sum(rows, axis=0)
    return {
        "tv ball recall": 100 * right / shown,
        "tv ball precision": 100 * right / boxed,
        "tv ball placed": 100 * placed / len(rows),
        "tv ball state": 100 * agreeing / right,
    }


def sequence_figures(result: pitchmap.Result) -> dict[str, float]:
    """Over the frames in which it is labelled, as for the television clips."""
    truth, ball = read_labels(measures.SEQUENCE / LABELS_FILE).objects, ball_of(result)
    truth = truth[truth.role == BALL_ROLE]
    _, ours, theirs = np.intersect1d(ball.frame, truth.frame, return_indices=True)
    off_px = np.linalg.norm(centres(ball.box[ours]) - centres(truth.box[theirs]), axis=1)
    return {
        "ball recall": 100 * (off_px <= RIGHT_PX).sum() / len(truth),
        "ball precision": 100 * (off_px <= RIGHT_PX).sum() / np.isfinite(off_px).sum(),
        "ball placed": 100 * len(ours) / len(truth),
    }


def errors_in_3d(result: pitchmap.Result, labels: Path) -> Floats:
    """(n, 3) for the frames with the ball in view: its true height, our error or NaN, and our stated error."""
    ball, rows = ball_of(result), []
    for entry in json.loads(labels.read_text())["annotations"]:
        if entry["attributes"]["role"] == "ball":
            truth = entry["bbox_pitch"]["x_bottom_middle"], entry["bbox_pitch"]["y_bottom_middle"], entry["z"]
            ours = ball[ball.frame == int(entry["image_id"][-6:]) - 1]
            rows.append(
                (entry["z"], np.linalg.norm(np.append(ours.xy, ours.z) - truth), ours.error_m[0])
                if len(ours)
                else (entry["z"], np.nan, np.nan)
            )
    return np.array(rows)


def figures_in_3d(errors: Floats) -> dict[str, float]:
    height, error, stated = errors.T
    return {
        "frames with the ball in view": len(errors),
        "percent of balls within 1 m": 100 * np.mean(error < 1),
        "frames above head height": (height > ATHLETE_HEIGHT_M).sum(),
        "ball error above head height": np.nanmean(error[height > ATHLETE_HEIGHT_M]),
        "percent within the stated error": 100 * np.mean((error <= stated)[np.isfinite(error)]),
    }


def real_play() -> dict[str, list[pa.Table]]:
    return {
        "Hawk-Eye": [*map(real_paths.hawkeye_minute, real_paths.HAWKEYE_MINUTES)],
        "SkillCorner": [
            spell
            for match in real_paths.SKILLCORNER_FOR_SCORING
            for spell in real_paths.skillcorner_spells(match, 20, 3)
        ],
    }


def filmed_errors(tracking: pa.Table, folder: Path, seconds: float = 60) -> Floats:
    if not (folder / LABELS_FILE).exists():
        SyntheticMatch(tracking=tracking).write(folder, seconds)
    return errors_in_3d(pitchmap.run(folder, folder / "result", overwrite=True), folder / LABELS_FILE)
