import shutil
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from filelock import FileLock
from helpers import cli, encode

import pitchmap
from pitchmap.evidence.store import EvidenceStore
from pitchmap.result.names import LOCK_FILE


def test_the_synthetic_match_is_reconstructed(sample, sample_result):
    scores = pitchmap.evaluate(sample_result, sample)
    assert scores["position"].gs_hota > 85
    assert scores["role_and_team"].gs_hota > 85
    red, blue = (team.colour for team in sample_result.match.teams)
    assert (np.argmax(red), np.argmax(blue)) == (0, 2)


def test_the_command_reports_progress_and_a_summary(short_video, tmp_path, capsys):
    status, output, errors = cli(capsys, "run", short_video, "--out", tmp_path)
    assert status == 0
    assert "frames/s" in errors
    for expected in ("players", "Team A", "Camera    good: in 100% of the frames", "detector", str(tmp_path)):
        assert expected in output


def test_a_result_is_replaced_only_when_asked_and_only_by_a_finished_one(short_video, sample_folder, tmp_path, capsys):
    out = shutil.copytree(sample_folder, tmp_path / "out")
    (out / "notes.txt").write_text("mine")
    status, _, errors = cli(capsys, "run", short_video, "--out", out)
    assert status == 1
    assert "--overwrite" in errors
    frames = tmp_path / "frames"
    frames.mkdir()
    (frames / "1.bmp").write_bytes(b"BM")
    assert cli(capsys, "run", frames, "--out", out, "--overwrite")[0] == 1
    assert pitchmap.load(out).source.frames == 100
    assert cli(capsys, "run", short_video, "--out", out, "--overwrite")[0] == 0
    assert pitchmap.load(out).source.frames == len(EvidenceStore(out / "evidence").times) == 8
    assert (out / "notes.txt").read_text() == "mine"


def test_two_runs_cannot_share_a_folder(short_video, tmp_path):
    with FileLock(tmp_path / LOCK_FILE), pytest.raises(pitchmap.PitchmapError, match="another run"):
        pitchmap.run(short_video, tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_killed_run_is_not_a_result_and_resumes_to_the_same_one(sample, sample_result, tmp_path):
    first_segment = tmp_path / "unfinished" / "evidence" / "000000.npz"
    with subprocess.Popen(
        [sys.executable, "-m", "pitchmap", "run", sample, "--out", tmp_path], stderr=subprocess.DEVNULL
    ) as run:
        while not first_segment.exists() and run.poll() is None:
            time.sleep(0.005)
        run.send_signal(signal.SIGKILL)
    with pytest.raises(pitchmap.PitchmapError, match="unfinished"):
        pitchmap.load(tmp_path)
    written = first_segment.stat().st_mtime_ns
    assert pitchmap.run(sample, tmp_path).table().equals(sample_result.table())
    assert (tmp_path / "evidence" / first_segment.name).stat().st_mtime_ns == written


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_shortest_videos_work(takes, tmp_path, count):
    result = pitchmap.run(encode(tmp_path / "a.mp4", [take.image for take in takes[:count]]), tmp_path / "out")
    assert result.cameras.known.tolist() == [True] * count


def test_video_without_football_invents_nothing(tmp_path, capsys):
    noise = np.random.default_rng(0).integers(0, 255, (360, 640, 3), np.uint8)
    video = encode(tmp_path / "a.mp4", [noise] * 6 + [np.full_like(noise, (70, 130, 60))] * 6 + [noise * 0] * 6)
    status, output, _ = cli(capsys, "run", video, "--out", tmp_path / "out")
    assert status == 0
    assert "no football pitch" in output
    assert len(pitchmap.load(tmp_path / "out").positions) == 0
    assert cli(capsys, "render", tmp_path / "out", "--to", tmp_path / "b.mp4")[0] == 0
    for name in ("soccernet", "mot", "csv"):
        assert cli(capsys, "export", tmp_path / "out", "--format", name, "--to", tmp_path / name)[0] == 0


@pytest.mark.parametrize(
    ("option", "value", "cause"), [("--pitch", "10x5", "pitch length"), ("--models", "nowhere", "holds no model")]
)
def test_bad_settings_are_named(short_video, tmp_path, capsys, option, value, cause):
    status, _, errors = cli(capsys, "run", short_video, "--out", tmp_path, option, value)
    assert status == 1
    assert cause in errors


def test_a_run_opens_no_socket_and_loads_neither_pytorch_nor_telemetry(short_video, tmp_path):
    script = """
import sys
used = []
watched = "socket.connect", "socket.getaddrinfo", "socket.sendto", "os.fork"
sys.addaudithook(lambda event, _: event in watched and used.append(event))
import pitchmap
pitchmap.run(*sys.argv[1:])
print(used, [name for name in ("torch", "openvino_telemetry") if sys.modules.get(name)])
"""
    assert subprocess.check_output([sys.executable, "-c", script, short_video, tmp_path], text=True).strip() == "[] []"
