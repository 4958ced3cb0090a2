import csv
import json
import shutil

import numpy as np
import pytest
from helpers import cli, encode, landmark_rows

import pitchmap
from pitchmap import Request
from pitchmap.teams.roster import read_roster


@pytest.fixture
def folder(sample_folder, tmp_path):
    return shutil.copytree(sample_folder, tmp_path / "result")


def players(result, team="A"):
    """Those who are seen throughout."""
    seen = np.bincount(result.positions.track_id)
    return [
        who for who in result.match.identities if (who.team, who.role) == (team, "player") and seen[who.track_id] > 95
    ]


def identity(result, track_id):
    return next((who for who in result.match.identities if who.track_id == track_id), None)


def test_corrections_from_a_file_reach_every_export_and_leave_the_raw_result(folder, sample_result, tmp_path, capsys):
    first, second, third, *_ = (who.track_id for who in players(sample_result))
    raw = [(folder / name).read_bytes() for name in ("match.json", "tracks.parquet")]
    lines = f"Number;{first};77", f"name;{first};=1+1", f"team;{first};b", f"role;{second};Referee", f"delete;{third};"
    (tmp_path / "fixes.csv").write_text("\n".join(["My fixes", "Action;ID;Value", *lines]))
    assert cli(capsys, "correct", folder, tmp_path / "fixes.csv")[1] == "Corrections  5\n"
    assert raw == [(folder / name).read_bytes() for name in ("match.json", "tracks.parquet")]
    for name in ("csv", "mot", "soccernet", "cdf"):
        assert cli(capsys, "export", folder, "--format", name, "--to", tmp_path / name)[0] == 0
    rows = {int(row["track_id"]): row for row in csv.DictReader((tmp_path / "csv").read_text().splitlines())}
    assert [rows[first][column] for column in ("number", "team", "side", "name")] == ["77", "B", "right", "'=1+1"]
    assert (rows[second]["role"], rows[second]["team"], third in rows) == ("referee", "", False)
    assert third not in np.loadtxt(tmp_path / "mot", delimiter=",")[:, 1]
    assert '"team": "right", "jersey": "77"' in (tmp_path / "soccernet").read_text()
    away = json.loads((tmp_path / "cdf" / "meta.json").read_text())["teams"]["away"]["players"]
    assert {"B77": "=1+1"}.items() <= {player["id"]: player.get("last_name") for player in away}.items()
    for _ in lines:
        assert cli(capsys, "correct", folder, "--undo")[0] == 0
    assert pitchmap.load(folder).table().equals(sample_result.table())


def test_a_split_and_a_merge_cancel_out(folder, sample_result):
    who = next(who for who in players(sample_result) if who.number)
    split = pitchmap.correct(folder, [Request(action="split", id=who.track_id, value="0:02")])
    later = split.match.identities[-1]
    assert (later.number, split.positions.frame[split.positions.track_id == later.track_id].min()) == (None, 50)
    merged = pitchmap.correct(folder, [Request(action="merge", id=who.track_id, value=later.track_id)])
    assert merged.table().equals(sample_result.table())


def test_a_number_is_taken_from_the_team_mate_who_was_misread(folder, sample_result):
    first, second, *_ = (who for who in players(sample_result) if who.number)
    result = pitchmap.correct(folder, [Request(action="number", id=first.track_id, value=second.number)])
    assert (identity(result, first.track_id).number, identity(result, second.track_id).number) == (second.number, None)


def test_a_number_comes_back_when_its_rival_leaves(folder, sample_result):
    ours, theirs = (next(who for who in players(sample_result, team) if who.number) for team in "AB")
    steps = [
        ("number", ours, 50, (50, theirs.number)),
        ("number", theirs, 50, (50, 50)),
        ("team", theirs, "A", (50, None)),
        ("team", theirs, "B", (50, 50)),
    ]
    for action, who, value, numbers in steps:
        result = pitchmap.correct(folder, [Request(action=action, id=who.track_id, value=value)])
        assert (identity(result, ours.track_id).number, identity(result, theirs.track_id).number) == numbers


def test_a_referee_takes_no_number(folder, sample_result):
    referee = next(who for who in sample_result.match.identities if who.role == "referee")
    with pytest.raises(pitchmap.PitchmapError, match="a referee has no number"):
        pitchmap.correct(folder, [Request(action="number", id=referee.track_id, value=5)])


def test_a_swap_exchanges_a_stretch_and_a_second_takes_it_back(folder, sample_result):
    first, second = (who.track_id for who in players(sample_result)[:2])
    swap = Request(action="swap", id=first, value=f"{second} 1-2")
    before, after = sample_result.positions, pitchmap.correct(folder, [swap]).positions
    for frame, source in ((24, first), (25, second), (50, second), (51, first)):
        now, then = (
            one[(one.frame == frame) & (one.track_id == id_)] for one, id_ in ((after, first), (before, source))
        )
        assert now.xy.tolist() == then.xy.tolist()
    assert pitchmap.correct(folder, [swap]).table().equals(sample_result.table())


def test_swapping_sides_turns_every_side(folder, sample_result):
    before, after = sample_result.to_pandas(), pitchmap.correct(folder, [Request(action="swap sides")]).to_pandas()
    assert (before["side"] != after["side"])[before["role"] == "player"].all()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("number,999,7", "no athlete with id 999"),
        ("number,{0},100", "from 1 to 99"),
        ("team,{0},C", "'a' or 'b'"),
        ("merge,{0},{1}", "different places"),
        ("split,{0},9:00", "split it in between"),
        ("rename,{0},x", "the actions are"),
    ],
)
def test_one_bad_line_makes_no_correction(folder, sample_result, tmp_path, capsys, line, cause):
    ids = [who.track_id for who in players(sample_result)]
    (tmp_path / "a.csv").write_text(f"action,id,value\ndelete,{ids[2]},\n{line.format(*ids)}")
    status, _, errors = cli(capsys, "correct", folder, tmp_path / "a.csv")
    assert (status, "line 3" in errors, cause in errors, len(pitchmap.load(folder).corrections)) == (1, True, True, 0)


def test_corrections_follow_the_athlete_when_ids_change(folder, sample_result):
    pitchmap.correct(
        folder, [Request(action="name", id=who.track_id, value=f"{who.track_id}") for who in players(sample_result)]
    )
    redone = pitchmap.redo(folder, thresholds={"tracker": {"confident_score": 0.8}})
    new_ids = {int(one.name): one.track_id for one in redone.match.identities if one.name}
    changed = [(old, new) for old, new in new_ids.items() if old != new]
    assert changed
    for ids in changed:
        before, after = (
            one.positions[one.positions.track_id == id_] for one, id_ in zip((sample_result, redone), ids, strict=True)
        )
        _, then, now = np.intersect1d(before.frame, after.frame, return_indices=True)
        assert np.median(np.linalg.norm(before.xy[then] - after.xy[now], axis=1)) < 0.5


def test_redoing_with_nothing_changed_changes_nothing(folder, sample_result):
    assert pitchmap.redo(folder).table().equals(sample_result.table())
    with pytest.raises(pitchmap.PitchmapError, match="needs a new run"):
        pitchmap.redo(folder, analysis_rate=25)


def test_another_videos_corrections_are_set_aside(folder, takes, tmp_path):
    pitchmap.correct(folder, [Request(action="delete", id=1)])
    assert not pitchmap.run(
        encode(tmp_path / "b.mp4", [take.image for take in takes[:4]]), folder, overwrite=True
    ).corrections
    assert len([*folder.glob("corrections-until-*.json")]) == 1


def test_landmarks_are_a_correction_that_can_be_undone(folder, sample_result, takes):
    points = {name: (float(x), float(y)) for name, x, y in landmark_rows(takes[0].camera)}
    with pytest.raises(pitchmap.PitchmapError, match="four points"):
        pitchmap.correct(folder, [Request(action="landmarks", value={"frame": 0, "points": {}})])
    marked = pitchmap.correct(folder, [Request(action="landmarks", value={"frame": 0, "points": points})])
    assert marked.cameras.known.all() and len(marked.corrections) == 1
    assert not np.array_equal(marked.cameras.parameters, sample_result.cameras.parameters)
    assert pitchmap.undo(folder).table().equals(sample_result.table())


def test_a_roster_is_tied_by_the_numbers_and_can_be_overruled(folder, sample, sample_result, tmp_path, capsys):
    header, *rows = (sample / "roster.csv").read_text().splitlines()
    (tmp_path / "roster.csv").write_text("\n".join([header, *rows[::-1]]))
    assert "Team A    Reds" in cli(capsys, "redo", folder, "--roster", tmp_path / "roster.csv")[1]
    (tmp_path / "roster.csv").unlink()
    named = [who for who in pitchmap.load(folder).match.identities if who.number]
    assert len(named) > 8 and all(who.name == f"{'Red' if who.team == 'A' else 'Blue'} {who.number}" for who in named)
    overruled = pitchmap.correct(folder, [Request(action="team a", value="blues")])
    assert [team.title for team in overruled.match.teams] == ["Blues", "Reds"]
    assert all(who.name for who in overruled.match.identities if who.number)


def test_a_roster_that_the_numbers_do_not_decide_names_nobody(folder, tmp_path):
    (tmp_path / "a.csv").write_text("team,number,name\nNorth,98,x\nSouth,99,y")
    result = pitchmap.redo(folder, roster=tmp_path / "a.csv")
    assert not any(team.title for team in result.match.teams)
    assert "--team-a" in result.match.warnings[0]


def test_a_roster_as_a_spreadsheet_saves_it(tmp_path):
    (tmp_path / "a.csv").write_bytes(
        '\ufeffLine-ups;;\r\n\r\nTeam;No.;Player;Pos\r\nÉtoile;1,0;"A; B";GK\r\n;;;\r\n;07;C;\r\n'.encode()
    )
    (lineup,) = read_roster(tmp_path / "a.csv")
    assert (lineup.name, [(m.number, m.name, m.keeps_goal) for m in lineup.members]) == (
        "Étoile",
        [(1, "A; B", True), (7, "C", False)],
    )
    (tmp_path / "a.csv").write_bytes("team,number,name\nÉtoile,1,x".encode("cp1252"))
    with pytest.raises(pitchmap.PitchmapError, match="CSV UTF-8"):
        read_roster(tmp_path / "a.csv")
