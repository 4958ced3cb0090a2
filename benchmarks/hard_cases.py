"""Four seconds of SNGS-116 with one thing wrong, as the data's `tools/hard_case.py` makes them, against its labels."""

import subprocess
import sys
from pathlib import Path

import measures
import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

import pitchmap
from pitchmap.core.arrays import Bools, group_rows
from pitchmap.geometry.boxes import centres, extents, feet, intersections
from pitchmap.outputs.evaluation.files import read_labels
from pitchmap.outputs.evaluation.objects import BALL_ROLE, PLAYER, SIDE_NAMES, Objects
from pitchmap.state.positions import BALL_TRACK
from pitchmap.video.soccernet import LABELS_FILE

MAKER = measures.DATA.parent / "tools" / "hard_case.py"
FIRST_FRAMES = {"box": 350, "keeper": 500, "mid": 650}
CASES = [f"box-{effect}" for effect in ("zoom", "window", "fps50", "banner", "oneframe")]
CASES += [f"mid-{effect}" for effect in ("flash", "flicker", "stall", "dry", "snow", "grey", "subs", "oneteam")]
SHOWN = {"zoom": (576, 150, 1344, 582), "banner": (0, 0, 1920, 834)}  # of the 1080p picture
WITHIN_M, PATCH_MARGIN_PX = 2.0, np.array([-10, -10, 10, 10])


def made(case: str, folder: Path) -> Path:
    video = folder / f"{case}.mp4"
    if not video.exists():
        subprocess.run([sys.executable, MAKER, case, video], check=True)
    return video


def figures(folder: Path) -> dict[str, dict[str, float]]:
    results = {case: pitchmap.run(made(case, folder), folder / case) for case in ("box-plain", "mid-plain", *CASES)}
    scores = {case: np.array(recall_and_precision(case, result)) for case, result in results.items()}
    return {
        case: {
            "recall": scores[case][0],
            "precision": scores[case][1],
            "points below its plain twin": (scores[case.split("-")[0] + "-plain"] - scores[case]).max(),
            "shots": len(results[case].match.shots),
        }
        for case in CASES
    }


def recall_and_precision(case: str, result: pitchmap.Result) -> tuple[float, float]:
    """In percent. An athlete who is only partly in what is shown counts neither way."""
    part, effect = case.split("-")
    truth = read_labels(measures.SEQUENCE / LABELS_FILE).objects
    truth, ours = truth[truth.role != BALL_ROLE], result.positions[result.positions.track_id != BALL_TRACK]
    shown = np.reshape(SHOWN.get(effect, (0, 0, 1921, 1081)), (2, 2))
    counts = np.all(
        [(point >= shown[0]) & (point < shown[1]) for point in (centres(truth.box), feet(truth.box))], (0, 2)
    )
    if effect == "oneteam":
        counts &= ~_painted_over(truth)
    found, wanted, right, given = 0, 0, 0, 0
    for frame in np.flatnonzero(np.abs(result.cameras.time * 25 - np.rint(result.cameras.time * 25)) < 0.1):
        labelled = truth.frame == FIRST_FRAMES[part] + round(result.cameras.time[frame] * 25)
        apart = cdist(truth.xy[labelled], ours.xy[ours.frame == frame])
        rows, columns = linear_sum_assignment(np.minimum(apart, 2 * WITHIN_M) - 0.5 * counts[labelled, None])
        matched = rows[apart[rows, columns] < WITHIN_M]
        found, wanted = found + counts[labelled][matched].sum(), wanted + counts[labelled].sum()
        right, given = right + len(matched), given + apart.shape[1]
    return 100 * found / wanted, 100 * right / max(given, 1)


def _painted_over(truth: Objects) -> Bools:
    """The right team's players, and whoever is half behind the patches that hide them."""
    is_hidden = (truth.role == PLAYER) & (truth.side == SIDE_NAMES.index("right"))
    covered = np.zeros(len(truth))
    for rows in group_rows(truth.frame).values():
        covered[rows] = intersections(truth.box[rows], truth.box[rows[is_hidden[rows]]] + PATCH_MARGIN_PX).sum(axis=1)
    return covered > extents(truth.box).prod(axis=1) / 2
