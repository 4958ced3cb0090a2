"""Where the players are who are not in the picture, and how far everyone runs."""

from itertools import islice

import numpy as np
import pandas as pd
import pytest
import whole_game

import pitchmap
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


def test_a_real_half(data, tmp_path):
    figures = whole_game.off_screen_figures(
        whole_game.imported_as_seen(whole_game.METRICA, tmp_path), whole_game.METRICA
    )
    assert figures["off-screen error, m"] < 3.45 and 88 < figures["percent within their error_m"] < 95, figures
    assert figures["whole distance error, median player"] < 3.5, figures
