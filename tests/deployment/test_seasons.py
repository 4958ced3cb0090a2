"""Folders of matches, videos in buckets, and the command for jobs."""

import shutil
import signal
import subprocess
import sys

import pytest
from helpers import assert_same_result, cli, landmark_rows, wait_for

import pitchmap
from pitchmap.remote.connection import Refused
from pitchmap.remote.season import matches_in
from pitchmap.v1 import ingest_pb2 as api


def test_a_season_goes_on_where_it_stopped_and_leaves_nothing_on_the_server(
    stack, client, short_clip, tmp_path, capsys
):
    season, out = tmp_path / "season", tmp_path / "out"
    (season / "cup final").mkdir(parents=True)
    for name in ("round 1.MP4", "cup final/part 10.mp4", "cup final/part 2.mp4"):
        shutil.copyfile(short_clip, season / name)
    (season / "round 1.toml").write_text("pitch_length = 100")
    (season / "round 2.mp4").write_text("not a video")
    (season / "notes.txt").write_text("not a match")
    before, command = {job.id for job in client.jobs()}, ("send", season, "--out", out, "--server", stack.address())

    status, output, errors = cli(capsys, *command)
    assert (status, len(output.splitlines())) == (1, 2) and "pitchmap: round 2: " in errors
    assert pitchmap.load(out / "round 1").pitch.length == 100
    assert [source.path[-6:] for source in pitchmap.load(out / "cup final").match.sources] == [" 2.mp4", "10.mp4"]

    shutil.copyfile(short_clip, season / "round 2.mp4")
    assert cli(capsys, *command)[:2] == (0, f"Result    {out / 'round 2'}\n")
    assert {job.id for job in client.jobs()} == before


def test_two_matches_cannot_share_a_result_folder(tmp_path):
    for name in ("a.mp4", "A.mkv"):
        (tmp_path / name).touch()
    with pytest.raises(pitchmap.PitchmapError, match="two matches"):
        matches_in(tmp_path)


def test_jobs_are_listed_cancelled_fetched_and_deleted(stack, client, short_clip, tmp_path, capsys):
    def jobs(*arguments):
        return cli(capsys, "jobs", "--server", stack.address(), *arguments)

    waiting = client._server.call(
        "CreateJob", api.CreateJobRequest(inputs=[{"name": "a\x1b[2J", "video_bytes": 9}])
    ).job.id
    assert jobs()[1].splitlines()[-1].split() == [waiting, "uploading", "0/?", "a[2J"]
    assert jobs("--cancel", waiting)[1].splitlines()[-1].split()[:2] == [waiting, "cancelled"]
    done = client.submit(short_clip)
    assert jobs("--fetch", done, "--out", tmp_path)[0] == 0 and pitchmap.load(tmp_path).cameras.known.all()
    status, _, errors = jobs("--delete", done, "0" * 16)
    assert (status, "no such job" in errors, done in jobs()[1]) == (1, True, True)
    assert jobs("--delete", done, waiting)[0] == 0
    assert done not in jobs()[1] and waiting not in jobs()[1]


def test_a_video_in_an_allowed_bucket_is_read_where_it_lies(stack, videos, short_video, short_folder, tmp_path, capsys):
    videos.write("season/é 50%.mp4", short_video.read_bytes())
    address = "s3://videos/season/é 50%.mp4"
    assert cli(capsys, "run", address, "--out", tmp_path, "--server", stack.address())[0] == 0
    assert_same_result(pitchmap.load(tmp_path), pitchmap.load(short_folder))
    assert pitchmap.load(tmp_path).source.path == address and videos.describe("season/é 50%.mp4")
    assert "pass --server" in cli(capsys, "run", address, "--out", tmp_path / "here")[2]


def test_no_other_address_is_read(stack, client, videos):
    videos.write("seasons/private.mp4", b"video")
    expected = {
        "s3://videos/seasons/private.mp4": "PERMISSION_DENIED",
        "s3://others/season/a.mp4": "PERMISSION_DENIED",
        "s3://videos/season/../seasons/private.mp4": "INVALID_ARGUMENT",
        "s3://videos/season/%2e%2e/seasons/private.mp4": "INVALID_ARGUMENT",
        "s3://videos/season/missing.mp4": "INVALID_ARGUMENT",
        f"{stack.s3.endpoint}/videos/season/a.mp4": "INVALID_ARGUMENT",
    }
    for address, code in expected.items():
        with pytest.raises(Refused) as caught:
            client._server.call("CreateJob", api.CreateJobRequest(inputs=[{"video_address": address}]))
        assert caught.value.code.name == code, address


@pytest.mark.parametrize(
    "given", [{"layout": "7v7", "pitch_length": 55}, {"markings": {"length": 60, "width": 40, "players_a_side": 6}}]
)
def test_a_layout_or_markings_reach_the_job(client, short_clip, tmp_path, given):
    settings = pitchmap.Settings(**given)
    result = client.fetch(client.submit(short_clip, settings), tmp_path)
    assert (result.match.settings, result.pitch.players_a_side) == (settings, 7 if "layout" in given else 6)


def test_landmarks_in_several_frames_reach_the_job(client, short_clip, takes, tmp_path):
    rows = [(*row, frame) for frame in (0, 6) for row in landmark_rows(takes[frame].camera)[frame > 0 :: 2]]
    (tmp_path / "points.csv").write_text("name,x,y,frame\n" + "\n".join(",".join(map(str, row)) for row in rows))
    settings = pitchmap.Settings(landmarks=tmp_path / "points.csv")
    ours, theirs = client.run(short_clip, tmp_path / "a", settings), pitchmap.run(short_clip, tmp_path / "b", settings)
    assert not ours.match.guidance.marks.in_one_frame and ours.match.guidance == theirs.match.guidance
    assert_same_result(ours, theirs)


def test_ctrl_c_leaves_a_seasons_jobs_for_the_next_command(stack, client, short_clip, tmp_path, capsys):
    (tmp_path / "season").mkdir()
    shutil.copyfile(short_clip, tmp_path / "season" / "stopped.mp4")
    command = "send", tmp_path / "season", "--out", tmp_path / "out", "--server", stack.address()
    stack.processes["postprocess-1"].send_signal(signal.SIGSTOP)
    try:
        with subprocess.Popen(
            [sys.executable, "-m", "pitchmap", *command], stderr=subprocess.PIPE, text=True
        ) as sending:
            (job,) = wait_for(lambda: [job for job in client.jobs() if job.name == "stopped.mp4" and job.frames_done])
            sending.send_signal(signal.SIGINT)
            errors = sending.stderr.read()
    finally:
        stack.processes["postprocess-1"].send_signal(signal.SIGCONT)
    assert (sending.returncode, "remain on the server" in errors, "Traceback" in errors) == (130, True, False)
    assert cli(capsys, *command)[0] == 0
    assert job.id not in [one.id for one in client.jobs()]  # it was taken up, and then deleted
