"""No command loses data, and damage is never read as a result."""

import errno
import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import av
import numpy as np
import pytest
from helpers import cli, encode, moving_noise

import pitchmap
from pitchmap.core.files import new_file
from pitchmap.result import replacing

pytestmark = pytest.mark.quick


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def fails(capsys, cause, *arguments):
    status, _, errors = cli(capsys, *arguments)
    assert status == 1 and cause in errors.splitlines()[-1] and "Traceback" not in errors, errors


@pytest.fixture(scope="module")
def other_video(takes, tmp_path_factory):
    return encode(tmp_path_factory.mktemp("other") / "other.mp4", [take.image for take in takes[40:44]])


@pytest.mark.parametrize(
    "target",
    [
        "video",
        "moved video",
        "link",
        "roster",
        "match.json",
        "TRACKS.parquet",
        "corrections.json",
        "evidence/000000.npz",
    ],
)
def test_no_output_replaces_an_input(short, short_video, tmp_path, capsys, target):
    (tmp_path / "players.csv").write_text("team,number,name\nReds,7,x")
    pitchmap.redo(short, roster=tmp_path / "players.csv")
    os.link(short_video, tmp_path / "link.mp4")
    outside = {
        "video": short_video,
        "moved video": shutil.copy(short_video, tmp_path / "b.mp4"),
        "link": tmp_path / "link.mp4",
        "roster": tmp_path / "players.csv",
    }
    before = files_in(tmp_path) | files_in(short_video.parent)
    fails(
        capsys,
        "choose another name",
        "export",
        short,
        "--format",
        "csv",
        "--to",
        outside.get(target, short / target),
        "--overwrite",
    )
    fails(capsys, "roster", "report", short, "--to", tmp_path, "--overwrite")
    assert files_in(tmp_path) | files_in(short_video.parent) == before


def test_overwriting_removes_only_pitchmaps_own_files(short, other_video):
    mine = [
        short / name for name in ("evidence/notes.npz", "unfinished/plan.txt", "unfinished/evidence/a.txt", "b.csv")
    ]
    for path in (*mine, short / "evidence" / "000001.npz"):
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    (short / "tracks.parquet").unlink()
    assert pitchmap.run(other_video, short, overwrite=True).source.frames == 4
    assert [path.read_text() for path in mine] == ["mine"] * 4
    assert not (short / "evidence" / "000001.npz").exists()


@pytest.mark.parametrize("name", ["match.json", "events.parquet", "evidence/000000.npz", "unfinished/match.json"])
def test_a_strangers_file_with_one_of_our_names_stops_a_run(short_video, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("{}")
    with pytest.raises(pitchmap.PitchmapError, match="not pitchmap's"):
        pitchmap.run(short_video, tmp_path, overwrite=True)
    assert (tmp_path / name).read_text() == "{}"


def test_the_report_in_a_result_is_never_stale(short, other_video, capsys):
    changes = (
        lambda: pitchmap.correct(short, [pitchmap.Request(action="name", id=3, value="Captain")]),
        lambda: pitchmap.redo(short),
        lambda: pitchmap.undo(short),
        lambda: pitchmap.run(other_video, short, overwrite=True),
    )
    for change in changes:
        assert cli(capsys, "report", short)[0] == cli(capsys, "report", short)[0] == 0
        change()
        assert not [name for name in ("report.html", "players.csv", "teams.csv") if (short / name).exists()]
    cli(capsys, "report", short)
    (short / "players.csv").write_text("with my notes")
    pitchmap.redo(short)
    fails(capsys, "already exists", "report", short)
    assert (short / "players.csv").read_text() == "with my notes"


class Crash(BaseException):
    pass


@pytest.mark.parametrize("renames", range(13))
def test_a_crash_at_any_rename_leaves_the_old_result_or_the_new(short, monkeypatch, renames):
    old = pitchmap.correct(short, [pitchmap.Request(action="name", id=3, value="Captain")])
    new = pitchmap.redo(shutil.copytree(short, short.with_name("new")), thresholds={"teams": {"team_size": 2}})
    rename, left = Path.replace, [renames]

    def dying(path, target):
        left[0] -= 1
        if left[0] < 0:
            raise Crash
        return rename(path, target)

    with monkeypatch.context() as patch, suppress(Crash):
        patch.setattr(Path, "replace", dying)
        pitchmap.redo(short, thresholds={"teams": {"team_size": 2}})
    after = pitchmap.load(short)
    assert after.table().equals((new if renames >= 6 else old).table()) and len(after.corrections) == 1
    assert pitchmap.undo(short).match.settings == after.match.settings
    assert not (short / replacing.INCOMING_FOLDER).exists()


def test_readers_see_whole_results_while_it_is_replaced(short):
    tables = [pitchmap.redo(short, thresholds={"teams": {"team_size": size}}).table() for size in (2, 3)]
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(
            lambda: [pitchmap.redo(short, thresholds={"teams": {"team_size": 2 + n % 2}}) for n in range(8)]
        )
        while not writing.done():
            assert any(map(pitchmap.load(short).table().equals, tables))
        writing.result()


def edited_match(folder, **changes):
    match = json.loads((folder / "match.json").read_text())
    (folder / "match.json").write_text(
        json.dumps(match | {name: change(match[name]) for name, change in changes.items()})
    )


def zeroed(path, start):
    content = path.read_bytes()
    path.write_bytes(content[:start] + bytes(16) + content[start + 16 :])


DAMAGE = {
    "bytes zeroed": lambda folder: zeroed(folder / "tracks.parquet", 900),
    "a table missing": lambda folder: (folder / "cameras.parquet").unlink(),
    "an identity removed": lambda folder: edited_match(folder, identities=lambda all_: all_[:3] + all_[4:]),
    "no periods": lambda folder: edited_match(folder, periods=lambda _: []),
    "deep nesting": lambda folder: (folder / "match.json").write_text("[" * 100_000),
    "not an object": lambda folder: (folder / "match.json").write_text("[]"),
    "deep corrections": lambda folder: (folder / "corrections.json").write_text("[" * 100_000),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_reported_in_one_line(short, tmp_path, capsys, damage):
    DAMAGE[damage](short)
    fails(capsys, "is damaged", "export", short, "--format", "csv", "--to", tmp_path / "a.csv")
    assert not (tmp_path / "a.csv").exists()


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("damage", ["an identity removed", "no periods"])
def test_earlier_formats_are_checked_for_consistency(tmp_path, capsys, version, damage):
    DAMAGE[damage](shutil.copytree(Path(__file__).parent / "stored" / f"format-{version}", tmp_path / "old"))
    fails(capsys, "is damaged", "report", tmp_path / "old")


def test_match_json_may_be_laid_out_anew_but_not_be_newer(short):
    edited_match(short)
    assert pitchmap.load(short).source.frames == 8
    edited_match(short, format_version=lambda _: 99)
    with pytest.raises(pitchmap.PitchmapError, match="newer"):
        pitchmap.load(short)


@pytest.mark.parametrize("version", [2, 3])
def test_damaged_evidence_is_named(tmp_path, capsys, version):
    segment = (
        shutil.copytree(Path(__file__).parent / "stored" / f"format-{version}", tmp_path / "r")
        / "evidence"
        / "000000.npz"
    )
    segment.write_bytes(segment.read_bytes()[:5000])
    fails(capsys, "000000.npz is damaged", "redo", tmp_path / "r")


def test_a_deeply_nested_config_is_one_line(short, tmp_path, capsys):
    (tmp_path / "a.toml").write_text("a = " + "[" * 50_000)
    fails(capsys, "nested too deeply", "redo", short, "--config", tmp_path / "a.toml")


def test_a_full_disk_names_the_file_and_keeps_the_result(short, tmp_path, capsys, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files_in(short)
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr("pyarrow.csv.write_csv", full)
    fails(capsys, f"{tmp_path / 'a.csv'}: No space", "export", short, "--format", "csv", "--to", tmp_path / "a.csv")
    fails(capsys, str(short), "redo", short)
    assert files_in(short) == before


def clock_that_jumps(path):
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 25, {"tune": "zerolatency"})
        stream.codec_context.width, stream.codec_context.height = 128, 72
        for image, stamp in zip(moving_noise(4), (0, 1, 2, 25 * 3600 * 13), strict=True):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")
            frame.pts = stamp
            container.mux(stream.encode(frame))
    return path


def test_a_clock_that_claims_days_is_refused_by_the_limit(tmp_path, capsys):
    fails(capsys, "13 hours; the limit is 12", "run", clock_that_jumps(tmp_path / "a.mkv"), "--out", tmp_path / "out")


def test_a_broadcasts_clock_that_jumps_ahead_is_mended(tmp_path):
    result = pitchmap.run(clock_that_jumps(tmp_path / "a.ts"), tmp_path / "out")
    assert result.cameras.time == pytest.approx([0, 0.04, 0.08, 0.12], abs=0.01)
    (warning,) = result.match.warnings
    assert "--landmarks" in warning


def test_a_picture_that_is_too_large_names_the_limit(tmp_path, capsys):
    video = encode(tmp_path / "a.mkv", [np.zeros((8000, 8400, 3), np.uint8)], options={"preset": "ultrafast"})
    fails(capsys, "8400x8000; each side must be 64 to 8192", "run", video, "--out", tmp_path / "out")


@pytest.mark.skipif(sys.platform == "win32", reason="reads POSIX modes")
def test_outputs_are_staged_with_ordinary_permissions(tmp_path):
    (tmp_path / "ordinary").mkdir()
    with new_file(tmp_path / "a.txt", False) as path:
        assert path.parent.stat().st_mode == (tmp_path / "ordinary").stat().st_mode
        path.touch()


def test_only_the_right_video_is_taken_as_moved_and_it_is_remembered(short_video, other_video, tmp_path, capsys):
    halves = [Path(shutil.copy(video, tmp_path)) for video in (short_video, other_video)]
    pitchmap.run(halves, tmp_path / "r")
    first, second = (half.rename(half.with_stem(name)) for half, name in zip(halves, "ab", strict=True))
    render = "render", tmp_path / "r", "--to", tmp_path / "out.mp4", "--overwrite"
    fails(capsys, "no longer there", *render)
    fails(capsys, "not the video", *render, "--source", second, first)
    fails(capsys, "not the video", "view", tmp_path / "r", "--source", second, first)
    assert cli(capsys, *render, "--source", first, second)[0] == cli(capsys, *render)[0] == 0
