"""Periods start at their kick-offs."""

import numpy as np
import pandas as pd
import pytest
import whole_game
from helpers import cli
from scripted_game import imported, scripted

import pitchmap

KICK_OFF_S, LENGTH_S = 1, 34  # of the scripted game


def spans(result):
    return [(period.start, period.end, period.clock, period.left_team) for period in result.match.periods]


def near(*periods):
    return [(pytest.approx(start, abs=1), pytest.approx(end, abs=6), *rest) for start, end, *rest in periods]


def later(table, seconds, turn=1):
    return table.assign(time=(table["time"] + seconds).round(3), x=turn * table["x"], y=turn * table["y"])


def warm_up(table, seconds, turn=1):
    """Everyone stands as in its first frame. Two of them pass to and fro, and the ball then goes into their own net."""
    first, time = table[table["time"] == table["time"].min()], np.arange(0, seconds, 0.1).round(1)
    standing = first[first["role"] != "ball"].drop(columns="time").merge(pd.DataFrame({"time": time}), "cross")
    ends = standing.query("time == 0 and x < -8").nsmallest(3, "x")[["x", "y"]].to_numpy()[1:]
    times = [*np.arange(0, seconds - 14, 1.5), seconds - 12]
    places = [*(ends[step // 2 % 2] for step in range(len(times) - 1)), (-53.5, 0)]
    x, y = (np.interp(time, times, axis, right=np.nan) for axis in np.transpose(places))
    ball = pd.DataFrame({"time": time, "role": "ball", "x": x, "y": y}).dropna()
    return later(pd.concat([standing, ball]), 0, turn)


@pytest.mark.quick
@pytest.mark.parametrize("turn", [1, -1])
def test_a_warm_up_in_either_half_is_outside_the_period(tmp_path, turn):
    table = pd.concat([warm_up(scripted(), 50, turn), later(scripted(), 50)])
    assert len(imported(table.assign(period=1), tmp_path).events) > 15
    result = imported(table, tmp_path)
    assert spans(result) == near((50 + KICK_OFF_S, 50 + LENGTH_S, 0, "A"))
    assert [event.restart for event in result.events[:1]] == ["kick_off"] and len(result.events) == 9
    assert result.to_pandas().query("time < 50")["period"].isna().all() and (result.phases.possession[:500] < 0).all()


@pytest.mark.quick
@pytest.mark.parametrize("lost", ["time < 0", "role == 'ball' and 16.7 < time < 29"])
def test_a_kick_off_after_a_goal_opens_no_period_even_if_the_ball_was_not_seen_to_go_in(tmp_path, lost):
    table = scripted().query(f"time >= 12 and not ({lost})")
    result = imported(table, tmp_path)
    assert result.events[-1].restart == "kick_off" and spans(result) == [(12, pytest.approx(LENGTH_S), 0, "A")]


@pytest.mark.quick
def test_a_clip_without_a_kick_off_keeps_all_of_its_frames(tmp_path):
    result = imported(scripted().query("3 <= time < 16"), tmp_path)
    assert result.events and spans(result) == [(3, pytest.approx(16), 0, "A")]


@pytest.mark.quick
def test_periods_that_are_given_stay_as_they_are(tmp_path, capsys):
    table = pd.concat([warm_up(scripted(), 50), later(scripted(), 50)])
    assert spans(imported(table.assign(period=2), tmp_path)) == [(0, pytest.approx(84), 2700, "A")]
    command = "import", tmp_path / "in.csv", "--out", tmp_path / "given", "--period"
    assert "lie within the data's time" in cli(capsys, *command, "2:00-3:00")[2]
    assert cli(capsys, *command, "0:20-1:10@10:00")[0] == 0
    assert spans(pitchmap.load(tmp_path / "given")) == [(20, 70, 600, "A")]


@pytest.fixture(scope="module")
def real_play(data):
    """From a kick-off, with team B on the left. There is another after about 20 minutes, and no goal is found."""
    path = whole_game.METRICA.with_name("soccertrack") / "positions.parquet"
    return pd.read_parquet(path).query("seen or role == 'ball'").drop(columns=["period", "seen"])


def test_real_halves_and_extra_time_each_start_at_their_kick_off(real_play, tmp_path):
    half = real_play.query("time < 300")
    lining_up = half.query("time == 0").drop(columns="time").merge(pd.DataFrame({"time": np.arange(400) / 10}), "cross")
    parts = lining_up, later(half, 40), later(lining_up, 900, -1), later(half, 940, -1), later(half, 1540, -1)
    expected = (40, 340, 0, "B"), (940, 1240, 2700, "A"), (1540, 1840, 5400, "A")
    assert spans(imported(pd.concat(parts), tmp_path)) == near(*expected)


def test_real_play_before_a_kick_off_stays_in_the_period(real_play, tmp_path):
    result = imported(real_play.query("1100 <= time < 1300"), tmp_path)
    assert "kick_off" in [event.restart for event in result.events] and spans(result) == near((1100, 1300, 0, "B"))
