"""Settings and corrections through a redo or another run."""

from itertools import pairwise

import numpy as np
import openpyxl
import pytest
from clips import broadcast
from helpers import cli, landmark_rows

import pitchmap
from pitchmap import Request
from pitchmap.core.thresholds import Thresholds
from pitchmap.video.cadence import KEY_FRAME_S, Cadence

pytestmark = pytest.mark.quick

STRICT = {"camera": {"least_covered": 0.99, "on_the_line_px": 0.3}}


def write_roster(path, *teams):
    path.write_text("team,number,name\n" + "".join(f"{team},7,x\n" for team in teams), encoding="utf-8")
    return path


def write_landmarks(path, camera):
    path.write_text("name,x,y\n" + "\n".join(map(",".join, landmark_rows(camera))))
    return path


def marked(camera):
    points = {name: (float(x), float(y)) for name, x, y in landmark_rows(camera)}
    return Request(action="landmarks", value={"frame": 0, "points": points})


def titles(result):
    return [team.title for team in result.match.teams]


def test_one_changed_threshold_keeps_the_others(short, tmp_path, capsys):
    pitchmap.redo(short, thresholds={"teams": {"team_size": 4}})
    (tmp_path / "a.toml").write_text("[thresholds.teams]\nmidfield_m = 31\n[thresholds.tracker]\nrun_off_m = 3")
    assert cli(capsys, "redo", short, "--config", tmp_path / "a.toml")[0] == 0
    result = pitchmap.load(short)
    assert (result.match.settings.thresholds.teams.midfield_m, result.pitch.players_a_side) == (31, 4)
    assert result.to_pandas().groupby(["frame", "team"]).size().max() == 3  # and a goalkeeper


def test_a_redo_with_other_camera_thresholds_equals_a_run(short_video, short_folder, tmp_path):
    assert not pitchmap.run(short_video, tmp_path, pitchmap.Settings(thresholds=STRICT)).cameras.known.any()
    assert pitchmap.redo(tmp_path, thresholds=Thresholds()).table().equals(pitchmap.load(short_folder).table())


def test_a_redo_judges_landmarks_by_the_runs_thresholds(short, takes, tmp_path):
    (name, x, y), *rows = landmark_rows(takes[0].camera, 8)
    (tmp_path / "a.csv").write_text("name,x,y\n" + "\n".join(map(",".join, [(name, x, str(float(y) + 60)), *rows])))
    with pytest.raises(pitchmap.PitchmapError, match="no camera fits"):
        pitchmap.redo(short, landmarks=tmp_path / "a.csv")
    pitchmap.redo(short, thresholds={"camera": {"most_landmark_misfit": 0.2}})
    assert pitchmap.redo(short, landmarks=tmp_path / "a.csv").cameras.known.all()


def test_the_later_word_wins(short, takes, tmp_path):
    pitchmap.redo(short, roster=write_roster(tmp_path / "a.csv", "Reds", "Blues"))
    pitchmap.correct(short, [Request(action="team a", value="Blues"), marked(takes[0].camera.turned())])
    assert titles(pitchmap.redo(short, team_a="Reds")) == ["Reds", "Blues"]
    result = pitchmap.redo(short, landmarks=write_landmarks(tmp_path / "b.csv", takes[0].camera))
    assert result.cameras.parameters[0, 1] > 0 and not result.corrections
    assert titles(pitchmap.correct(short, [Request(action="team a", value="Blues")])) == ["Blues", "Reds"]


@pytest.mark.parametrize("teams", [(), ("Reds", "Greens")], ids=["no roster", "renamed"])
def test_a_correction_that_no_longer_fits_is_set_aside_by_name(short, short_video, tmp_path, caplog, teams):
    pitchmap.redo(short, roster=write_roster(tmp_path / "a.csv", "Reds", "Blues"))
    pitchmap.correct(short, [Request(action="team a", value="Blues"), Request(action="name", id=3, value="Captain")])
    settings = pitchmap.Settings(roster=write_roster(tmp_path / "a.csv", *teams) if teams else None)
    result = pitchmap.run(short_video, short, settings, overwrite=True)
    assert [correction.action for correction in result.corrections] == ["name"] and "team a 'Blues'" in caplog.text
    assert "Blues" in next(short.glob("corrections-until-*.json")).read_text()
    assert "Captain" in pitchmap.redo(short).table()["name"].to_pylist()


def test_a_live_results_corrections_belong_to_its_recording(short_video, tmp_path):
    for overwrite in (False, True):
        with broadcast(short_video) as live, pitchmap.Stream(live.address, reconnect_s=0) as stream:
            assert not pitchmap.run_live(stream, tmp_path, overwrite=overwrite).corrections
        assert pitchmap.correct(tmp_path, [Request(action="swap sides")]).corrections
    assert len([*tmp_path.glob("corrections-until-*.json")]) == 1


def test_corrections_name_the_kit_when_the_teams_are_lettered_anew(short, takes, tmp_path):
    before = pitchmap.redo(short, roster=write_roster(tmp_path / "a.csv", "Reds", "Blues"))
    blue = next(who.track_id for who in before.match.identities if (who.team, who.role) == ("B", "player"))
    moved = Request(action="team", id=blue, value="A"), Request(action="name", id=blue, value="Moved")
    pitchmap.correct(short, [*moved, Request(action="team a", value="Reds")])
    turned = pitchmap.correct(short, [marked(takes[0].camera.turned())])
    reds = next(team for team in turned.match.teams if np.argmax(team.colour) == 0)
    assert (reds.name, reds.title) == ("B", "Reds")
    assert [who.team for who in turned.match.identities if who.name == "Moved"] == ["B"]


def test_a_player_is_corrected_by_the_id_in_the_report(short, tmp_path):
    team = (
        pitchmap.correct(short, [Request(action="number", id=3, value=88)])
        .to_pandas()
        .query("track_id == 3")["team"]
        .iloc[0]
    )
    (tmp_path / "a.csv").write_text(f"action,id,value\nname,{team.lower()}88,Captain\nname,#4,Other")
    names = {who.track_id: who.name for who in pitchmap.correct(short, tmp_path / "a.csv").match.identities}
    assert (names[3], names[4]) == ("Captain", "Other")
    with pytest.raises(pitchmap.PitchmapError, match="no athlete with id B98"):
        pitchmap.correct(short, [Request(action="delete", id="B98")])


def test_the_ball_and_events_are_corrected_by_time_and_survive_a_redo(short):
    requests = [
        Request(action="no ball", value="0-0:01"),
        Request(action="ball", id=3, value="0.08-0.2"),
        Request(action="event", id=3, value="0.2 shot"),
        Request(action="event", id=4, value="0 pass"),
        Request(action="no event", value="0.04"),
        Request(action="split", id=3, value="0.16"),
    ]
    for result in (pitchmap.correct(short, requests), pitchmap.redo(short)):
        rows, later = result.to_pandas(), result.match.identities[-1]
        ball = rows[rows["role"] == "ball"]
        assert ball["frame"].tolist() == [2, 3, 4, 5] and set(ball["ball_state"]) == {"at_feet"}
        assert ball["x"].iloc[0] == rows.query("track_id == 3 and frame == 2")["x"].item()
        assert [(event.type, event.track_id, event.team) for event in result.events] == [
            ("shot", later.track_id, later.team)
        ]


def test_a_roster_from_excel_and_names_in_any_unicode_form(short, tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet()
    for row in (
        ["Line-ups"],
        [],
        ["Team", "No.", "Player"],
        ["E\u0301toile", 7, "a"],
        ["\u00c9toile", 9.0, "b"],
        ["Blues", 1, "c"],
    ):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    result = pitchmap.redo(short, roster=tmp_path / "a.xlsx", team_a="e\u0301TOILE")
    assert (titles(result), [one.number for one in result.match.teams[0].members]) == (["\u00c9toile", "Blues"], [7, 9])
    (tmp_path / "a.csv").write_text("team,number,name\nReds,7,x", encoding="utf-16")
    with pytest.raises(pitchmap.PitchmapError, match="UTF-16"):
        pitchmap.redo(short, roster=tmp_path / "a.csv")


@pytest.mark.parametrize("rate", [5, 12.5, 25, 50])
def test_the_pitch_network_runs_as_often_at_any_analysis_rate(rate):
    cadence, times = Cadence(50, rate), np.arange(0, 120, 1 / rate)
    keys = sum(cadence.is_key_frame(time, before) for before, time in pairwise(times))
    assert keys * KEY_FRAME_S == pytest.approx(120, rel=0.07)
