"""Two halves in two files: periods, measures, and the exports that need them."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import cdf
import numpy as np
import pytest
from helpers import cli, encode, run_python_blocks
from running import running_errors

import pitchmap
from pitchmap.analysis.running import running
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.postprocess.trajectories import smooth
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import Positions
from pitchmap.synthetic.match import SyntheticMatch
from pitchmap.teams.periods import Schedule, find_periods
from pitchmap.teams.samples import Samples
from pitchmap.video.source import open_source

DOCS = Path(__file__).parents[1] / "docs"


def test_two_halves_give_one_report_with_the_right_teams_and_directions(halves_folder, tmp_path, capsys):
    match = pitchmap.load(halves_folder).match
    assert [(p.start, p.end, p.clock, p.left_team) for p in match.periods] == [
        (0, 4, 0, "A"),
        (4, pytest.approx(8), 2700, "B"),
    ]
    assert cli(capsys, "report", halves_folder, "--to", tmp_path)[0] == 0
    rows = [*csv.DictReader((tmp_path / "players.csv").read_text("utf-8-sig").splitlines())]
    truth = SyntheticMatch()
    start = next(truth.moments()).xy
    in_both = [row for row in rows if row["number"] and float(row["on_screen_s"]) > 5]
    assert len(in_both) >= 4
    for row in in_both:
        first = 11 * (row["team"] == "Blues")
        place = first + [figure.number for figure in truth.figures[first:]].index(int(row["number"]))
        assert (
            np.linalg.norm(start[place] * (-1 if first else 1) - (float(row["average_x"]), float(row["average_y"])))
            < 10
        )
    page = (tmp_path / "report.html").read_text()
    assert "only the time on screen" in page and "Reds v Blues" in page
    assert not re.search(r'(src|href)="(?!data:|#)', page)
    assert "--overwrite" in cli(capsys, "report", halves_folder, "--to", tmp_path)[2]


def test_given_periods_leave_the_rest_out(halves_folder, tmp_path):
    result = pitchmap.redo(shutil.copytree(halves_folder, tmp_path / "a"), periods=["1-3", "2/0:01-0:04@50:00"])
    rows = result.to_pandas().groupby("frame").first()
    assert rows["period"].notna().sum() == 125 and rows["clock"][150] == pytest.approx(3001)
    assert [period.left_team for period in result.match.periods] == ["A", "B"]
    assert pitchmap.measure(result).play_s == pytest.approx(5)
    pitchmap.render(result, tmp_path / "a.mp4")
    assert len(list(open_source(tmp_path / "a.mp4").frames())) == 200


def test_warm_up_and_half_time_are_proposed_away():
    rng, rows = np.random.default_rng(0), []
    for second in range(2600):
        in_play, turn = 200 <= second < 1000 or 1500 <= second < 2400, 1 if second < 1200 else -1
        if in_play and second % 60 > 40:
            continue  # close-ups and replays
        if in_play or second < 200 or 1490 <= second < 1500:
            x = rng.normal((-3, 3), 8, (6, 2)) if in_play else rng.uniform((-40, 2), (-2, 40), (6, 2))
            rows += [(turn * x[i, team], second + 0.5, team) for i in range(6) for team in (0, 1)]
    x, time, team = np.array(rows).T
    blank = np.zeros((len(x), 1))
    samples = Samples(blank, np.column_stack([x, blank]), time, blank, blank[:, 0])
    periods = find_periods(samples, team.astype(int), STANDARD_PITCH, Schedule(0, 2600), DEFAULTS.teams)
    np.testing.assert_allclose(
        [(p.start, p.end, p.left_team) for p in periods], [(200, 1000, 0), (1500, 2381, 1)], atol=1
    )


def test_distance_and_speed_are_true_on_the_synthetic_match(sample_result):
    errors = running_errors(sample_result, SyntheticMatch())
    assert errors["distance error of all"] < 5
    assert errors["top speed error, median player"] < 10


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("speed", [0, 3, 8])
def test_jitter_is_not_distance_whatever_the_frame_rate(seed, speed):
    rng = np.random.default_rng(seed)
    time = np.cumsum(rng.choice([1 / 60, 1 / 25, 1 / 12], 200))
    xy, zeros = np.outer(time, (speed, 0)) + rng.normal(0, 0.05, (200, 2)), np.zeros(200, int)
    xy = smooth(time, xy, np.tile(np.eye(2) * 0.15**2, (200, 1, 1)))
    positions = Positions(np.arange(200), zeros, xy, np.zeros((200, 4)), np.ones(200), zeros > 0, zeros * 1.0)
    ran = running(positions, CameraPath(time, zeros, np.zeros((200, 8)), np.ones(200)), DEFAULTS.measures)
    assert ran.distance_m == pytest.approx(speed * np.ptp(time), rel=0.02, abs=1)
    assert (ran.top_speed_m_s, ran.sprints) == (pytest.approx(speed, abs=0.3), speed > 7)


def test_possession_follows_the_truth_and_a_side_that_is_partly_unseen_has_no_shape(sample_result):
    moments = [moment for moment, _ in zip(SyntheticMatch().moments(), range(100), strict=False)]
    blues_have_it = [np.linalg.norm(moment.xy[11:22] - moment.ball, axis=1).min() < 0.8 for moment in moments]
    reds, _ = pitchmap.measure(sample_result).teams
    assert reds.possession_share == pytest.approx(np.argmax(blues_have_it) / 100, abs=0.06)
    assert reds.line_height_m is None


def test_the_official_validator_accepts_cdf(halves_folder, tmp_path, capsys):
    assert (
        cli(
            capsys, "export", halves_folder, "--format", "cdf", "--to", tmp_path, "--kickoff", "2027-03-06T15:00+01:00"
        )[0]
        == 0
    )
    cdf.MetaSchemaValidator().validate_schema(str(tmp_path / "meta.json"), mode="extreme")
    with pytest.warns(UserWarning) as findings:
        cdf.TrackingSchemaValidator().validate_schema(str(tmp_path / "tracking.jsonl"), mode="soft", limit=None)
    # Its schema allows a ball without a position, and a check beside the schema does not.
    assert all(re.search(r"must be a number at path '.*\.ball\.[xy]'$", str(found.message)) for found in findings)
    frames = [*map(json.loads, (tmp_path / "tracking.jsonl").read_text().splitlines())]
    assert (len(frames), frames[0]["timestamp"], frames[-1]["period"]) == (
        200,
        "2027-03-06T14:00:00.000Z",
        "second_half",
    )
    player, rows = (
        next(p for p in frames[0]["teams"]["home"]["players"] if p["id"][0] == "A"),
        pitchmap.load(halves_folder).to_pandas(),
    )
    row = rows[(rows["frame"] == 0) & (rows["team"] == "A") & (rows["number"] == int(player["id"][1:]))].iloc[0]
    assert (player["x"], player["y"]) == pytest.approx((row["x"], -row["y"]), abs=0.01)


def test_kloppy_turns_the_second_half_as_the_report_does(halves_folder):
    result = pitchmap.load(halves_folder)
    frames = result.to_kloppy().transform(to_orientation="STATIC_HOME_AWAY").to_df()
    assert frames["period_id"].tolist() == [1] * 100 + [2] * 100
    rows = result.to_pandas()
    numbered = [one for one in pitchmap.measure(result).players if one.player.team == "A" and one.player.number]
    assert any(one.seen_s > 6 for one in numbered)
    for one in numbered:
        seen = frames.iloc[rows.query("team == 'A' and number == @one.player.number")["frame"].unique()]
        assert (seen[f"{one.player.id}_x"].mean(), -seen[f"{one.player.id}_y"].mean()) == pytest.approx(
            one.average, abs=0.01
        )


def test_a_split_is_run_scored_and_zipped(sample, tmp_path, capsys):
    split, out = tmp_path / "test", tmp_path / "out"
    for name in ("SNGS-001", "SNGS-002"):
        labels = shutil.copytree(sample, split / name) / "Labels-GameState.json"
        labels.write_text(labels.read_text().replace('"image_id": "0000', f'"image_id": "3{name[-3:]}'))
    assert "2 sequences" in cli(capsys, "run", split, "--out", out, "--end", "2")[1]
    whole, alone = (
        json.loads(cli(capsys, "evaluate", out / name, split / name, "--json")[1]) for name in ("", "SNGS-001")
    )
    assert whole == alone and whole["position"]["gs_hota"] > 40
    assert cli(capsys, "export", out, "--format", "soccernet", "--to", tmp_path / "a.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.namelist() == ["SNGS-001.json", "SNGS-002.json"]
        assert json.loads(archive.read("SNGS-002.json"))["predictions"][0]["image_id"] == "3002000001"
    spoilers = {
        "used corrections": lambda: pitchmap.correct(out / "SNGS-002", [pitchmap.Request(action="swap sides")]),
        "used a roster": lambda: pitchmap.redo(out / "SNGS-001", roster=sample / "roster.csv"),
        "not a result": lambda: shutil.rmtree(out / "SNGS-002"),
    }
    for cause, spoil in spoilers.items():
        spoil()
        assert cause in cli(capsys, "export", out, "--format", "soccernet", "--to", tmp_path / "b.zip")[2]
    assert not (tmp_path / "b.zip").exists()


def test_the_tutorial_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    page = (DOCS / "tutorial.md").read_text()
    subprocess.run(
        ["bash", "-ec", "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL))], check=True, capture_output=True
    )
    run_python_blocks(page)
    assert "Captain" in Path("result/report.html").read_text()
    assert Path("paths.png").stat().st_size > 10_000


def test_the_docs_own_stages_run(takes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    encode(tmp_path / "match.mp4", [take.image for take in takes[:10]])
    run_python_blocks((DOCS / "research.md").read_text())
    result = pitchmap.load("result")
    assert result.match.own_stages == ["detector", "cameras", "tracker"]
    assert result.cameras.camera(9, result.size).focal == pytest.approx(2170)
    first = result.positions[(result.positions.frame == 0) & (result.positions.track_id > 0)]
    assert (
        len(first) > 10 and np.median(np.linalg.norm(first.xy[:, None] - takes[0].moment.xy, axis=2).min(axis=1)) < 0.5
    )
