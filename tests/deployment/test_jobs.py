"""Jobs through real Redis, real Triton and the services as processes."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import measures
import numpy as np
import pytest
from clips import broadcast, looped
from helpers import assert_same_result, awkward_input, cli, landmark_rows, moving_noise, wait_for

import pitchmap
from pitchmap.evidence.store import EvidenceStore
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.cadence import Cadence
from pitchmap.video.source import open_source
from services.shared.streams import STREAM_OF


def test_the_command_writes_the_embedded_runs_result(stack, clip, embedded, tmp_path, capsys):
    status, output, errors = cli(capsys, "run", clip, "--out", tmp_path, "--server", stack.address())
    assert (status, "Team A" in output, "uploading" in errors) == (0, True, True)
    result = pitchmap.load(tmp_path)
    assert_same_result(result, embedded)
    assert result.match.model_dump(include={"sources", "models", "settings"}) == embedded.match.model_dump(
        include={"sources", "models", "settings"}
    )
    status, output, _ = cli(capsys, "status", "--server", stack.address())
    assert status == 0
    assert output.splitlines()[4].split()[:2] == ["features", "3"]
    assert "succeeded" in output.splitlines()[-1]


def test_real_footage_scores_as_it_does_embedded(stack, client, sequence, tmp_path):
    job_id = client.submit(measures.SEQUENCE)
    result = client.fetch(job_id, tmp_path)
    assert all(job_id in stack.log(f"features-{n}").read_text() for n in (1, 2, 3))
    ours, theirs = (pitchmap.evaluate(one, measures.SEQUENCE) for one in (result, sequence))
    assert all(ours[level].gs_hota >= theirs[level].gs_hota - 1 for level in ours), (ours, theirs)


def test_television_gives_the_embedded_result(client, television_results, tmp_path):
    clip = measures.TV_TEST / "roma.mp4"
    assert_same_result(client.run(clip, tmp_path), television_results[clip])


@pytest.mark.parametrize("name", ["open groups.mp4", "long group.mp4", "frames"])
def test_awkward_inputs_keep_their_frames(client, tmp_path, name):
    source = open_source(awkward_input(tmp_path / name, moving_noise(270 if "long" in name else 110)))
    client.run(source.path, tmp_path / "out", pitchmap.Settings(analysis_rate=5))
    evidence, looks = EvidenceStore(tmp_path / "out" / "evidence"), [*Cadence(25, 5).looks(source.frames())]
    assert evidence.times.tolist() == pytest.approx([time for look in looks for time in look.times])
    assert [evidence.times[seen.frame] for seen in evidence] == pytest.approx([look.frame.time for look in looks])


def test_a_match_in_two_files_with_every_option_is_as_embedded(client, clip, short_clip, sample, tmp_path):
    options = {"start": 14.6, "end": 0.25, "roster": sample / "roster.csv", "team_a": "Reds", "quality": "best"}
    settings = pitchmap.Settings(**options, thresholds={"evidence": {"shortest_readable_px": 60}})
    ours = client.run([clip, short_clip], tmp_path / "a", settings)
    theirs = pitchmap.run([clip, short_clip], tmp_path / "b", settings)
    assert_same_result(ours, theirs)
    assert (ours.match.sources, ours.match.teams[0].title) == (theirs.match.sources, "Reds")


def test_game_state_streams_before_the_job_ends(client, clip, embedded):
    job_id = client.submit(clip)
    states = client.states(job_id)
    frames = [next(states)]
    assert client.job(job_id).state == api.JOB_STATE_RUNNING
    frames += states
    assert [frame.frame for frame in frames] == list(range(80))
    final = [row for row in embedded.table().to_pylist() if row["frame"] == 70 and row["role"] != "ball"]
    nearest = [min(frames[70].athletes, key=lambda a: np.hypot(a.x - row["x"], a.y - row["y"])) for row in final]
    assert (
        np.mean([(a.role, a.side) == (row["role"], row["side"]) for a, row in zip(nearest, final, strict=True)]) > 0.85
    )


def test_eight_jobs_at_once(client, clip, short_clip, redis, tmp_path):
    long_job = client.submit(looped(clip, tmp_path / "long.mp4", 20))
    corrupt = bytearray(short_clip.read_bytes())
    corrupt[-1500:] = bytes(1500)
    (tmp_path / "corrupt.mp4").write_bytes(corrupt)
    broken = upload(client, "corrupt.mp4", bytes(corrupt))
    with ThreadPoolExecutor(8) as pool:
        results = [*pool.map(lambda n: client.run(short_clip, tmp_path / str(n)), range(8))]
    assert all(len(result.cameras) == 8 and result.cameras.known.all() for result in results)
    assert client.job(broken).error == "corrupt.mp4 is not a video that can be read, or is damaged"
    record = redis.hgetall(f"job:{long_job}")
    assert 0 < int(record[b"segments"]) - int(record[b"tracked"]) <= 4
    assert client.job(long_job).state == api.JOB_STATE_RUNNING
    assert client.cancel(long_job).state == api.JOB_STATE_CANCELLED
    with pytest.raises(pitchmap.PitchmapError, match="cancelled"):
        client.fetch(long_job, tmp_path / "long")
    wait_for(lambda: not any(redis.xlen(stream) for stream in STREAM_OF.values()))


def upload(client, name, content):
    """As a client that checks nothing first."""
    job = client._server.call(
        "CreateJob", api.CreateJobRequest(inputs=[api.Input(name=name, video_bytes=len(content))])
    ).job
    client._server.once("Upload", iter([api.UploadRequest(job_id=job.id, data=content)]))
    return job.id


@pytest.mark.parametrize(
    "text", ["#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n", "ffconcat version 1.0\nfile '{}'\n"]
)
def test_a_playlist_is_not_followed(client, short_clip, text):
    *_, job = client.watch(upload(client, "list.mp4", text.format(short_clip).encode()))
    assert (job.state, job.frames_done) == (api.JOB_STATE_FAILED, 0)
    assert "not a video" in job.error


def test_a_deleted_job_leaves_nothing(stack, client, short_clip, redis, tmp_path):
    job_id = client.submit(short_clip, pitchmap.Settings(pitch_length=100, pitch_width=64))
    assert client.fetch(job_id, tmp_path).pitch.length == 100
    (folder,) = stack.folder.glob(f"data/jobs/{job_id}-*")
    wait_for(lambda: not (folder / "work").exists())
    client.delete(job_id)
    assert not folder.exists()
    assert not redis.keys(f"*{job_id}*")
    with pytest.raises(pitchmap.PitchmapError, match="no such job"):
        client.job(job_id)


def test_landmarks_travel_with_the_job(client, short_clip, takes, tmp_path):
    file = tmp_path / "points.csv"
    file.write_text("name,x,y\n" + "\n".join(",".join(map(str, row)) for row in landmark_rows(takes[0].camera)))
    job_id = client.submit(short_clip, pitchmap.Settings(landmarks=file))
    assert all(frame.camera for frame in client.states(job_id))
    file.write_text("name,x,y\nnowhere,1,2")
    with pytest.raises(pitchmap.PitchmapError, match=r"^landmarks.csv, line 2"):
        client.fetch(client.submit(short_clip, pitchmap.Settings(landmarks=file)), tmp_path / "out")


@pytest.mark.parametrize("deployed", [False, True])
def test_a_live_stream_gives_json_lines_and_a_result(stack, sample, tmp_path, deployed):
    with broadcast(sample / "video.mp4", speed=0.7) as live:
        command = [sys.executable, "-m", "pitchmap", "run", f"{live.address}/secret", "--out", tmp_path]
        command += ["--reconnect", "0"]
        output = subprocess.check_output(command + ["--server", stack.address()] * deployed)
    lines = [*map(json.loads, output.splitlines())]
    assert len(lines) + lines[-1]["dropped"] == 50
    assert {athlete["side"] for athlete in lines[-1]["athletes"]} >= {"left", "right"}
    result = pitchmap.load(tmp_path)
    assert result.cameras.time.tolist() == [line["time"] for line in lines]
    assert "/secret" not in (tmp_path / "match.json").read_text()
    assert result.source.path == str(*tmp_path.glob("live-*.mp4"))
