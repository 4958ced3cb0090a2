"""Who is who over half an hour of synthetic broadcast that follows real play, with numbered and with blank shirts."""

from pathlib import Path

import measures
import numpy as np
import pyarrow.parquet as pq
import whole_game
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

import pitchmap
from pitchmap.core.arrays import Floats, Ints, group_rows
from pitchmap.outputs.evaluation.files import read_labels
from pitchmap.outputs.evaluation.objects import GOALKEEPER, Objects
from pitchmap.state.events import Event
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.video.soccernet import LABELS_FILE

PLAY = measures.DATA / "tracking" / "soccertrack" / "positions.parquet"
LENGTH_S, SAME_PLACE_M = 1800, 2.0


def broadcast(blank_shirts: bool) -> Path:
    """It is kept between runs, since drawing it takes as long as analysing it."""
    folder = Path("results", "synthetic-blank" if blank_shirts else "synthetic-numbered")
    if not (folder / LABELS_FILE).exists():
        match = SyntheticMatch(
            5 + blank_shirts, broadcast=True, tracking=pq.read_table(PLAY), blank_shirts=blank_shirts
        )
        match.write(folder, LENGTH_S, overwrite=True, progress=True, every=2)
    return folder


def true_players(folder: Path) -> Objects:
    truth = read_labels(folder / LABELS_FILE).objects
    return truth[truth.role <= GOALKEEPER]


def true_tracks(frame: Ints, xy: Floats, truth: Objects) -> Ints:
    """Who really stands at each of these positions, one to one in a frame; -1 for nobody."""
    found, theirs = np.full(len(frame), -1), group_rows(truth.frame)
    for number, rows in group_rows(frame).items():
        if number in theirs:
            apart = cdist(xy[rows], truth.xy[theirs[number]]).clip(max=SAME_PLACE_M)
            ours, true = linear_sum_assignment(apart)
            near = apart[ours, true] < SAME_PLACE_M
            found[rows[ours[near]]] = truth.track[theirs[number][true[near]]]
    return found


def identity_figures(result: pitchmap.Result, truth: Objects) -> dict[str, float]:
    """Each real player is paired with one identity at most. Time in which they are not found at all counts as wrong."""
    players = [who.track_id for who in result.match.identities if who.team]
    ours = result.positions[np.isin(result.positions.track_id, players)]
    true = true_tracks(ours.frame, ours.xy, truth)
    shared = np.zeros((max(players) + 1, truth.track.max() + 1))
    np.add.at(shared, (ours.track_id[true >= 0], true[true >= 0]), 1)
    pairs = linear_sum_assignment(shared, maximize=True)
    return {
        "percent of the time on screen that is found": 100 * shared.sum() / len(truth),
        "percent with the right player": 100 * shared[pairs].sum() / len(truth),
        "identities beyond the real players": len(players) - len(np.unique(truth.track)),
    }


def broadcast_figures(folder: Path, blank_shirts: bool) -> dict[str, float]:
    result = pitchmap.run(broadcast(blank_shirts), folder / f"broadcast-{blank_shirts}")
    truth, kind = true_players(broadcast(blank_shirts)), ", in blank shirts" * blank_shirts
    figures = identity_figures(result, truth) | pass_figures(result, truth, folder)
    return {name + kind: value for name, value in figures.items()}


def pass_figures(result: pitchmap.Result, truth: Objects, folder: Path) -> dict[str, float]:
    """The play has no labelled events, so the true passes are those found in its exact tracking data.

    Those count that were shown live from start to end, by a player who stands where ours does.
    """
    exact = pitchmap.import_tracking(PLAY, folder / "exact", overwrite=True)
    shown = np.bincount(truth.frame, minlength=len(result.cameras)) > 0

    def passes(found: pitchmap.Result) -> whole_game.Timed:
        completed = [event for event in found.events if event.type == "pass" and event.success]
        spans = [np.searchsorted(result.cameras.time, (event.time, event.end_time)) for event in completed]
        return [
            (e.time, passer(found, e)) for e, (a, b) in zip(completed, spans, strict=True) if shown[a : b + 1].all()
        ]

    def passer(found: pitchmap.Result, event: Event) -> int:
        frames = [np.abs(one.cameras.time - event.time).argmin() for one in (found, result)]
        rows = found.positions[slice(*np.searchsorted(found.positions.frame, (frames[0], frames[0] + 1)))]
        xy = rows.xy[rows.track_id == event.track_id]
        return int(true_tracks(np.full(len(xy), frames[1]), xy, truth[truth.frame == frames[1]]).max(initial=-1))

    ours, true = passes(result), [(time, who) for time, who in passes(exact) if who >= 0]
    matched = whole_game.matches(ours, true, whole_game.PASS_WITHIN_S)
    return {"F1 of passes from video": 200 * matched / (len(ours) + len(true))}
