"""Tracking data in; events, measures and their exports out."""

import csv
import json

import cdf
import numpy as np
import pandas as pd
import pytest
import real_paths
import whole_game
from helpers import cli
from kloppy import hawkeye, sportscode
from scripted_game import along, imported, scripted

import pitchmap


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return imported(scripted(), tmp_path_factory.mktemp("game"))


@pytest.mark.quick
@pytest.mark.parametrize("rate", [5, 10, 25])
@pytest.mark.parametrize("turn", [1, -1])
def test_events_are_the_same_at_any_rate_and_from_either_side(tmp_path, rate, turn):
    table = scripted(rate)
    result = imported(table.assign(x=turn * table["x"], y=turn * table["y"]), tmp_path)
    assert [(e.type, e.restart, e.team, e.success) for e in result.events] == [
        ("pass", "kick_off", "A", True),
        ("pass", None, "A", False),
        ("recovery", None, "B", None),
        ("pass", None, "B", False),
        ("out", None, "B", None),
        ("pass", "throw_in", "A", True),
        ("shot", None, "A", True),
        ("goal", None, "A", None),
        ("pass", "kick_off", "B", True),
    ]
    assert [e.time for e in result.events] == pytest.approx([1, 4, 6, 7, 8.5, 14, 16.5, 17.5, 31], abs=0.25)
    at = np.searchsorted(result.cameras.time, [3, 6.5, 10, 16, 25])
    assert (result.phases.ball_in_play[at].tolist(), result.phases.possession[at].tolist()) == (
        [1, 1, 0, 1, 0],
        [0, 1, -1, 0, -1],
    )
    shirts = {who.track_id: (who.team, who.number) for who in result.match.identities}
    on_the_ball = [shirts.get(track_id) for track_id in result.phases.on_the_ball[at]]
    assert on_the_ball == [("A", 8), ("B", 9), None, ("A", 11), None]
    assert [who.number for who in result.match.identities if who.role == "goalkeeper"] == [1, 1]


@pytest.mark.quick
def test_a_stretch_that_is_not_shown_is_unknown(tmp_path):
    result = imported(scripted().query("time < 3 or time > 6.3"), tmp_path)
    assert set(result.phases.ball_in_play[35:60]) == {-1}
    assert not [event for event in result.events if 3 < event.time < 6.3 or event.restart == "free_kick"]


@pytest.mark.quick
def test_a_one_two_is_two_passes_though_the_ball_comes_back_to_where_it_was(tmp_path):
    table = scripted().query("time == 0").drop(columns="time")
    time = np.arange(60) / 10
    table = table.merge(pd.DataFrame({"time": time}), "cross")
    table.loc[table["role"] == "ball", ["x", "y"]] = along([(1, (-30, 7)), (2.5, (-16, 7)), (4.5, (-30, 7))], time)
    passes = [(event.time, event.success) for event in imported(table, tmp_path).events if event.type == "pass"]
    assert passes == [(pytest.approx(1, abs=0.2), True), (pytest.approx(2.5, abs=0.2), True)]


@pytest.mark.quick
def test_kloppys_two_datasets_name_the_same_starters_and_no_ghost(tmp_path):
    table = scripted()
    ghost = table.query("team == 'A' and number == 5 and time < 0.5").assign(number=None, track_id=99, y=30)
    result = imported(pd.concat([ghost, table[(table["number"] != 4) | (table["time"] > 9)]]), tmp_path)
    for dataset in (result.to_kloppy(), result.to_kloppy_events()):
        starters = {player.player_id for player in dataset.metadata.teams[0].players if player.starting}
        assert starters == {f"A{number}" for number in range(1, 12)}


@pytest.mark.quick
def test_a_table_as_a_spreadsheet_saves_it_gives_the_same_result(game, tmp_path):
    table = scripted().rename(columns=str.upper).replace({"ROLE": {"ball": "Ball"}, "TEAM": {"A": "Home", "B": "Away"}})
    (tmp_path / "a.csv").write_text(
        "Our match\n\n" + table.to_csv(sep=";", decimal=",", index=False) + "  \n", "utf-8-sig"
    )
    result = pitchmap.import_tracking(tmp_path / "a.csv", tmp_path / "result")
    assert result.events == game.events and [team.title for team in result.match.teams] == ["Home", "Away"]


@pytest.mark.quick
@pytest.mark.parametrize(("thousands", "point"), [(",", "."), (".", ","), ("\N{NO-BREAK SPACE}", ",")])
def test_numbers_and_empty_cells_as_other_programs_write_them(tmp_path, thousands, point):
    table = scripted(5).query("time < 9").round(2).assign(name="Jo Doe")
    table = table.assign(time=table["time"] + 995, role=table["role"].mask(table["number"] == 2, "goalkeeper"))
    marks = str.maketrans({",": thousands, ".": point, "-": "\N{MINUS SIGN}"})
    written = table.replace({"role": {"goalkeeper": "GK"}}).assign(name="Jo\N{NO-BREAK SPACE}Doe")
    for column in ("time", "x"):
        written[column] = [f"{value:,}".translate(marks) for value in table[column]]
    written.to_csv(tmp_path / "other.csv", index=False, na_rep="NA")
    theirs, ours = pitchmap.import_tracking(tmp_path / "other.csv", tmp_path / "other"), imported(table, tmp_path)
    assert theirs.table().equals(ours.table())


@pytest.mark.quick
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda table: table.drop(columns="role"), "no column role"),
        (lambda table: table.assign(x=table["x"] + 52.5), "from the centre spot"),
        (lambda table: table.assign(x=table["x"] / 105, y=table["y"] / 68), "must be metres"),
        (lambda table: table.assign(time=table["time"] * 1e6), "time must be seconds"),
        (lambda table: table.assign(number=7), "two places at once"),
        (lambda table: table.assign(team=table["number"]), "one of two teams"),
        (lambda table: table.assign(role="coach"), "coach is not a role"),
        (lambda table: table.assign(y="far"), "column y"),
        (lambda table: table[:0], "no position"),
    ],
)
def test_bad_tracking_data_is_refused_with_its_cause(tmp_path, capsys, change, cause):
    change(scripted(2)).to_csv(tmp_path / "a.csv", index=False)
    status, _, message = cli(capsys, "import", tmp_path / "a.csv", "--out", tmp_path / "result")
    assert status == 1 and cause in message and not (tmp_path / "result").exists()


@pytest.mark.quick
def test_what_needs_a_video_says_so(game, tmp_path, capsys):
    for command in (
        ("redo",),
        ("render", "--to", tmp_path / "a.mp4"),
        ("export", "--format", "mot", "--to", tmp_path / "a"),
    ):
        assert "imported from tracking data" in cli(capsys, command[0], game.folder, *command[1:])[2]
    assert (
        "is the tracking data"
        in cli(capsys, "export", game.folder, "--format", "csv", "--to", game.source.path, "--overwrite")[2]
    )


@pytest.mark.quick
def test_a_substitute_takes_over_a_place(tmp_path):
    table = scripted()
    is_out = (table["team"] == "B") & (table["number"] == 2)
    table = table.assign(number=table["number"].mask(is_out & (table["time"] > 20), 15))[
        ~(is_out & table["time"].between(10, 20))
    ]
    rows = imported(table, tmp_path).to_pandas(off_screen=True).query("team == 'B'")
    assert set(rows.groupby("frame").size()) == {11}
    assert rows.query("number == 2")["time"].max() < rows.query("number == 15")["time"].min() < 20


@pytest.mark.quick
def test_pitchmaps_own_csv_imports_without_its_estimates(tmp_path):
    table = scripted()
    first = imported(table[(table["number"] != 3) | (table["time"] < 9)], tmp_path)
    pitchmap.export(first, "csv", tmp_path / "own.csv", off_screen=True)
    saved_again = pd.read_csv(tmp_path / "own.csv")  # which spells it False
    again = pitchmap.import_tracking(tmp_path / "own.csv", tmp_path / "again")
    assert len(again.positions) == len(first.positions) < len(saved_again)
    assert len(imported(saved_again, tmp_path).positions) == len(first.positions)


def test_a_providers_dataset_comes_through_kloppy(tmp_path):
    ball, players = (real_paths.KLOPPY_FILES / f"hawkeye_1_1.football.samples.{part}" for part in ("ball", "centroids"))
    dataset = hawkeye.load(ball, players, sample_rate=0.2, coordinates="hawkeye")
    result = pitchmap.from_kloppy(dataset, tmp_path)
    (player, data), first = next(iter(dataset.frames[0].players_data.items())), result.to_pandas().query("frame == 0")
    ours = first[
        (first["number"] == int(player.jersey_no)) & (first["team"] == "AB"[player.team != dataset.metadata.teams[0]])
    ]
    assert ours[["x", "y"]].iloc[0].tolist() == pytest.approx([data.coordinates.x, -data.coordinates.y], abs=0.2)
    assert sum(event.type == "pass" for event in result.events) > 5


@pytest.mark.quick
def test_each_event_format_is_read_by_its_own_reader(game, tmp_path, capsys):
    for name in ("events", "sportscode", "spadl", "cdf"):
        assert cli(capsys, "export", game.folder, "--format", name, "--to", tmp_path / name)[0] == 0
    first = next(csv.DictReader((tmp_path / "events").read_text().splitlines()))
    assert [first[name] for name in ("period", "type", "restart", "number", "success")] == [
        "1",
        "pass",
        "kick_off",
        "10",
        "true",
    ]
    codes = sportscode.load(tmp_path / "sportscode").codes
    assert (len(codes), codes[6].code, codes[6].labels["Player"]) == (9, "Team A shot", "No. 11")
    shot = pd.read_csv(tmp_path / "spadl").query("type_name == 'shot'").iloc[0]
    assert (shot["type_id"], shot["result_id"], shot["start_x"], shot["start_y"]) == pytest.approx(
        (11, 1, 82.5, 24), abs=0.5
    )
    cdf.EventSchemaValidator().validate_schema(str(tmp_path / "cdf" / "events.jsonl"), mode="strict", limit=None)
    ball = json.loads((tmp_path / "cdf" / "tracking.jsonl").read_text().splitlines()[65])["ball"]
    assert (ball["status"], ball["poss_team_id"]) == (True, "team_b")
    assert game.to_kloppy_events().to_df()["result"].tolist()[:2] == ["COMPLETE", "INCOMPLETE"]
    frame = game.to_kloppy().frames[65]
    assert (frame.ball_state.value, frame.ball_owning_team.team_id, len(frame.players_data)) == ("alive", "B", 22)


@pytest.mark.quick
def test_measures_say_what_they_rest_on(game):
    measured = pitchmap.measure(game)
    reds = measured.teams[0]
    assert reds.line_height_m == pytest.approx(22.5) and reds.shapes["match"].seconds == pytest.approx(14, abs=1)
    assert reds.shapes["match"].formation is None and reds.passing["match"].ppda is None
    assert (reds.passing["match"].passes, reds.passing["match"].completed, reds.passing["match"].shots) == (3, 2, 1)
    load = next(one for one in measured.players if one.player.id == "A11").workloads["match"]
    assert load.distance_m == pytest.approx(66, rel=0.02) and load.bands_m[1] > 0.95 * load.distance_m


@pytest.mark.quick
def test_a_formation_is_named_from_half_a_minute_of_live_play(tmp_path):
    table = scripted().query("time == 0")
    table = pd.concat(
        [
            table.assign(time=time, y=table["y"].mask(table["role"] == "ball", 5 * np.sin(time)))
            for time in np.arange(0, 40, 0.2)
        ]
    )
    assert [team.shapes["match"].formation for team in pitchmap.measure(imported(table, tmp_path)).teams] == [
        "4-4-2"
    ] * 2


def test_a_real_half(data, tmp_path):
    result = whole_game.imported_as_seen(whole_game.METRICA, tmp_path)
    figures = whole_game.event_figures(result)
    assert figures["F1 of passes"] > 88 and figures["F1 of restarts"] > 85 and figures["F1 of shots"] > 78, figures
