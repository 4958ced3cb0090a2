"""Where the players are who are not in the picture, and how far everyone runs."""

from itertools import islice

import numpy as np
import pandas as pd
import pytest
import whole_game

import pitchmap
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.postprocess.off_screen import estimate_places
from pitchmap.synthetic.play import play


def imported(table, folder):
    table.to_parquet(folder / "in.parquet")
    return pitchmap.import_tracking(folder / "in.parquet", folder / "result", overwrite=True)


@pytest.mark.quick
@pytest.mark.parametrize("seed", range(3))
def test_off_screen_players_are_nearer_than_straight_lines_and_marked(tmp_path, seed):
    moments = list(islice(play(np.random.default_rng(seed), 5), 900))
    rows = [
        (
            step / 5,
            "player",
            "AB"[index // 11],
            index % 11 + 1,
            *xy,
            abs(xy[0] - moment.ball[0]) < 20 or step in (0, 899),
        )
        for step, moment in enumerate(moments)
        for index, xy in enumerate(moment.xy[:22])
    ]
    truth = pd.DataFrame(rows, columns=["time", "role", "team", "number", "x", "y", "seen"])
    result = imported(truth[truth["seen"]], tmp_path)
    both = truth.merge(result.to_pandas(off_screen=True), on=["time", "team", "number"], suffixes=("", "_ours"))
    assert len(both) == len(truth) and (both["seen"] == both["seen_ours"]).all() and both["box_left"].isna().all()
    lines = (
        both[["x", "y"]].where(both["seen"]).groupby([both["team"], both["number"]]).transform(pd.Series.interpolate)
    )
    ours, straight = (
        np.hypot(both["x"] - x, both["y"] - y)[~both["seen"]].mean()
        for x, y in ((both["x_ours"], both["y_ours"]), (lines["x"], lines["y"]))
    )
    assert ours < 0.9 * straight


@pytest.mark.quick
@pytest.mark.parametrize(
    ("dash", "sprints"),
    [
        ([(3, 8)], 1),
        ([(1.3, 7.4)], 0),  # over a second at sprinting speed, but not on a one-second average
        ([(2, 8.5), (0.5, 6.2), (2, 8.5)], 1),  # a check in the stride does not start another
        ([(2, 8.5), (3, 2), (2, 8.5)], 2),
    ],
)
def test_both_tables_count_the_same_sprints(tmp_path, dash, sprints):
    speed = np.concatenate([np.full(round(10 * seconds), m_s) for seconds, m_s in [(3, 2), *dash, (3, 2)]])
    runner = pd.DataFrame({"time": np.arange(len(speed)) / 10, "x": np.cumsum(speed) / 10 - 30, "y": 20})
    table = pd.concat([runner.assign(team="A"), runner.assign(team="B", x=40)]).assign(role="player", number=7)
    pitchmap.report(imported(table, tmp_path), tmp_path / "report")
    players, running = (pd.read_csv(tmp_path / "report" / f"{name}.csv") for name in ("players", "running"))
    assert players["on_screen_sprints"].tolist() == running.query("scope == 'match'")["sprints"].tolist()
    assert players["on_screen_sprints"].tolist() == [sprints, 0]


@pytest.mark.quick
@pytest.mark.parametrize("steps", [1, 2, 50])
@pytest.mark.parametrize("keeps_goal", [[False], [True], [True, True], [False, False], [True, False, False]])
def test_a_few_players_who_stand_still_stay_where_they_were_seen(steps, keeps_goal):
    spots = np.array([(-45.0, 0), (40, 5), (0, -20)])[: len(keeps_goal)]
    xy, ball = np.full((steps, len(spots), 2), np.nan), np.full((steps, 2), np.nan)
    xy[[0, -1]] = spots
    estimated, error_m = estimate_places(xy, ball, np.arange(len(spots)) % 2, np.array(keeps_goal), STANDARD_PITCH)
    assert estimated == pytest.approx(np.broadcast_to(spots, xy.shape), abs=0.01) and np.isfinite(error_m).all()


@pytest.mark.quick
def test_a_busy_player_is_given_more_distance_off_screen_than_a_calm_one(tmp_path):
    """Both sway with their team and are hidden for the same minutes, but one also shuffles from side to side."""
    time = np.arange(3000) / 5
    sway, shuffle, is_hidden = 15 * np.sin(time / 10), 3 * np.sin(time), time % 120 > 60
    parts = [
        pd.DataFrame({"time": time, "role": "player", "team": team, "number": number, "x": sway + side * number * 3})
        .assign(y=4 * number - 20 + shuffle * (number == 2))
        .loc[~is_hidden | (number not in (2, 3))]
        for team, side in (("A", -1), ("B", 1))
        for number in range(1, 9)
    ]
    result = imported(pd.concat(parts), tmp_path)
    off_screen_m = {
        one.player.id: one.workloads["match"].distance_m - one.running.distance_m
        for one in pitchmap.measure(result).players
    }
    calm_m = np.abs(np.diff(sway))[is_hidden[1:]].sum()
    assert off_screen_m["A3"] == pytest.approx(calm_m, rel=0.05)
    assert off_screen_m["A2"] > 1.25 * calm_m


@pytest.mark.parametrize(
    ("name", "error_m", "median_percent", "worst_percent"),
    [("metrica-1", 3.05, 1.5, 16.5), ("soccertrack", 3.25, 2.1, 7.5)],
)
def test_real_play(data, tmp_path, name, error_m, median_percent, worst_percent):
    source = whole_game.METRICA.with_name(name)
    figures = whole_game.off_screen_figures(whole_game.imported_as_seen(source, tmp_path), source)
    assert figures["off-screen error, m"] < error_m and 88 < figures["percent within their error_m"] < 95, figures
    assert figures["whole distance error, median player"] < median_percent, figures
    assert figures["whole distance error, worst starter"] < worst_percent, figures
