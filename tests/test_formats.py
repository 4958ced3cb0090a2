"""Stored results of every format, and what format 3 holds."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from urllib.request import urlopen

import numpy as np
import pyarrow.parquet as pq
import pytest
from browser import viewer
from helpers import cli, encode

import pitchmap
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Camera, Panorama
from pitchmap.geometry.pitch import Pitch
from pitchmap.result.folder import save
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.state.events import Event, Phases
from pitchmap.state.positions import BallState, Basis
from pitchmap.synthetic.match import SyntheticMatch

pytestmark = pytest.mark.quick

STORED = Path(__file__).parent / "stored"


@pytest.fixture(params=sorted(path.name for path in STORED.glob("format-*")))
def stored(request, tmp_path):
    return shutil.copytree(STORED / request.param, tmp_path / request.param)


def test_a_stored_result_opens_whole(stored):
    result, evidence = pitchmap.load(stored), EvidenceStore(stored / "evidence")
    as_written = pq.read_table(stored / "tracks.parquet").drop_columns(["name"] * (stored.name != "format-1"))
    assert pitchmap.load(stored, corrected=False).table().select(as_written.column_names).equals(as_written)
    assert [(period.start, period.end) for period in result.match.periods] == [(0, pytest.approx(0.4))]
    names = set(result.table()["name"].to_pylist())
    assert names == {None} if stored.name == "format-1" else names > {"Captain", "Red 7"}
    assert len(result.cameras) == len(result.phases) == len(evidence.times) == 10
    assert result.cameras.camera(0, result.size).position == pytest.approx((0, 66, -17), abs=1)
    assert len(evidence[0].detections) == len(evidence[0].appearance) > 10
    assert all(result.table()["seen"].to_pylist())


def test_a_stored_result_passes_through_every_command(stored, takes, tmp_path, capsys):
    SyntheticMatch().write(tmp_path / "labels", 0.4)
    video, elsewhere = (
        tmp_path / "labels" / "video.mp4",
        encode(tmp_path / "b.mp4", [take.image for take in takes[40:]]),
    )
    (tmp_path / "fixes.csv").write_text("action,id,value\nname,4,Nine")
    named = set(pitchmap.load(stored).table()["name"].to_pylist())
    commands = [
        *(("export", stored, "--format", name, "--to", tmp_path / name) for name in ("csv", "mot", "soccernet", "cdf")),
        ("report", stored),
        ("evaluate", stored, tmp_path / "labels"),
        ("correct", stored, tmp_path / "fixes.csv"),
        ("correct", stored, "--undo"),
        ("redo", stored),
    ]
    for command in commands:
        assert cli(capsys, *command)[0] == 0, command
    assert set(pitchmap.load(stored).table()["name"].to_pylist()) == named
    assert "not the video" in cli(capsys, "render", stored, "--to", tmp_path / "a.mp4", "--source", elsewhere)[2]
    if not pitchmap.load(stored).source.fingerprint:  # another machine encodes other bytes
        assert cli(capsys, "render", stored, "--to", tmp_path / "a.mp4", "--source", video)[0] == 0
        with viewer(stored) as address, urlopen(address + "match") as answer:
            assert len(json.load(answer)["identities"]) > 10


def test_a_users_file_with_a_new_name_is_not_replaced_by_a_redo(tmp_path):
    folder = shutil.copytree(STORED / "format-2", tmp_path / "old")
    (folder / "events.parquet").write_text("mine")
    with pytest.raises(pitchmap.PitchmapError, match="not pitchmap's"):
        pitchmap.redo(folder)


def test_everything_that_format_3_holds_comes_back(short, tmp_path):
    result, rng = pitchmap.load(short), np.random.default_rng(0)
    count = len(result.positions)
    changed = replace(
        result.with_match(pitch=Pitch(55, 37, circle_radius=5.5, goal_half_width=1.83, players_a_side=7)),
        positions=replace(
            result.positions,
            basis=rng.choice(Basis, count),
            ball_state=rng.choice(BallState, count),
            z=rng.random(count).round(2),
        ),
        cameras=replace(result.cameras, panorama=np.arange(8) > 3),
        play_by_play=PlayByPlay(
            Phases(*rng.integers(-1, 2, (4, 8))),
            [
                Event(time=0.1, end_time=0.2, type="pass", restart="corner", track_id=3, success=False),
                Event(time=0.3, type="out"),
            ],
        ),
    )
    save(changed, tmp_path)
    back = pitchmap.load(tmp_path)
    assert back.table().equals(changed.table()) and back.pitch == changed.pitch
    np.testing.assert_equal(back.phases.columns(), changed.phases.columns())
    assert [(event.type, event.restart, event.success) for event in back.events] == [
        ("pass", "corner", False),
        ("out", None, None),
    ]
    assert [type(back.cameras.camera(frame, back.size)) for frame in (3, 4)] == [Camera, Panorama]


def test_csv_has_the_released_columns_and_then_the_new_ones(short, tmp_path):
    pitchmap.export(pitchmap.load(short), "csv", tmp_path / "a.csv")
    released = pq.read_schema(STORED / "format-2" / "tracks.parquet").names
    assert (tmp_path / "a.csv").read_text().split()[0].split(",") == [*released, "z", "seen", "error_m"]


def test_the_config_file_of_release_0_2_still_works(short_video, short_folder, tmp_path, capsys):
    assert cli(capsys, "run", short_video, "--out", tmp_path, "--config", STORED / "config-0.2.toml")[0] == 0
    assert pitchmap.load(tmp_path).match.settings.thresholds.teams.team_size == 11
    assert len(pitchmap.load(tmp_path).positions) == len(pitchmap.load(short_folder).positions)
