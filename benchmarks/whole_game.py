"""Off-screen players and events against real tracking data, and kicks against labelled television clips."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import measures
import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

import pitchmap

METRICA = measures.DATA / "tracking" / "metrica-1"
KICK_WITHIN_S, PASS_WITHIN_S, RESTART_WITHIN_S, SHOT_WITHIN_S = 0.4, 1.0, 3.0, 2.0
Timed = Sequence[tuple[float, object]]  # times, each with what must also agree


def imported_as_seen(source: Path, folder: Path) -> pitchmap.Result:
    """Only the players whom a simulated television camera shows, and the ball."""
    pd.read_parquet(source / "positions.parquet").query("seen or role == 'ball'").to_parquet(folder / "seen.parquet")
    return pitchmap.import_tracking(folder / "seen.parquet", folder / source.name, overwrite=True)


def off_screen_figures(result: pitchmap.Result, source: Path) -> dict[str, float]:
    """In the frames where somebody is seen."""
    truth = pd.read_parquet(source / "positions.parquet").query("role != 'ball'")
    truth = truth[truth["time"].isin(truth.query("seen")["time"])].assign(time=lambda rows: rows["time"].round(2))
    ours = result.to_pandas(off_screen=True).assign(time=lambda rows: rows["time"].round(2))
    both = truth.merge(ours, "left", ["time", "team", "number"], suffixes=("", "_ours"))
    both["error"] = np.hypot(both["x"] - both["x_ours"], both["y"] - both["y_ours"])
    unseen, by_player = both[~both["seen"]], both.groupby(["team", "number"])
    follows = by_player["time"].diff() < 1.5 / result.source.frame_rate
    true_m = (
        np.hypot(by_player["x"].diff(), by_player["y"].diff())[follows].groupby([both["team"], both["number"]]).sum()
    )
    our_m = {
        (one.player.team, one.player.number): one.workloads["match"].distance_m
        for one in pitchmap.measure(result).players
    }
    off = 100 * (true_m.index.map(our_m) / true_m - 1).abs()
    return {
        "percent of the unseen with a position": 100 * unseen["error"].notna().mean(),
        "off-screen error, m": unseen["error"].mean(),
        "percent within their error_m": 100 * (unseen["error"] <= unseen["error_m"]).mean(),
        "percent beyond their error_m": 100 * (unseen["error"] > unseen["error_m"]).mean(),
        "whole distance error, median player": off.median(),
        "whole distance error, worst starter": off[by_player["time"].min() == both["time"].min()].max(),
    }


def event_figures(result: pitchmap.Result) -> dict[str, float]:
    truth, events = pd.read_csv(METRICA / "events.csv"), result.events
    number = {who.track_id: who.number for who in result.match.identities}
    is_restart = (truth["type"] == "SET PIECE") | truth["subtype"].str.startswith("GOAL KICK", na=False)
    pairs = {
        "passes": (
            [(e.time, (e.team, number.get(e.track_id))) for e in events if e.type == "pass" and e.success],
            [(row.time, (row.team, row.number)) for row in truth.query("type == 'PASS'").itertuples()],
            PASS_WITHIN_S,
        ),
        "restarts": (
            [(e.time, e.restart) for e in events if e.restart],
            [(row.time, _restart(row.subtype)) for row in truth[is_restart].itertuples()],
            RESTART_WITHIN_S,
        ),
        "shots": (
            [(e.time, None) for e in events if e.type == "shot"],
            [(time, None) for time in truth.query("type == 'SHOT'")["time"]],
            SHOT_WITHIN_S,
        ),
    }
    return {f"F1 of {name}": 200 * matches(*pair) / (len(pair[0]) + len(pair[1])) for name, pair in pairs.items()}


def kick_figures(results: Mapping[Path, pitchmap.Result]) -> dict[str, float]:
    """Pooled over clips, each beside its labels."""
    matched, count = 0, 0
    for clip, result in results.items():
        labels = json.loads(clip.with_suffix(".json").read_text())["kicks"]
        truth = [(result.cameras.time[label["frame"]], None) for label in labels if label["kind"] != "other"]
        ours = [(event.time, None) for event in result.events if event.type in ("pass", "shot")]
        matched, count = matched + matches(ours, truth, KICK_WITHIN_S), count + len(ours) + len(truth)
    return {"F1 of kicks": 200 * matched / count}


def matches(ours: Timed, truth: Timed, within_s: float) -> int:
    """One to one."""
    agree = np.reshape(
        [abs(a - b) <= within_s + 1e-6 and x == y for a, x in ours for b, y in truth], (len(ours), len(truth))
    )
    return int(agree[linear_sum_assignment(agree, maximize=True)].sum())


def _restart(subtype: str) -> str:
    return subtype.lower().split("-")[0].replace("corner kick", "corner").replace(" ", "_")
