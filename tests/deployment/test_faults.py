"""Deaths, hangs and cut connections."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from pathlib import Path

import psutil
import pytest
from clips import broadcast, looped
from helpers import assert_same_result, cli, wait_for

import pitchmap
from pitchmap.remote import bundle
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.fingerprint import fingerprint
from pitchmap.video.source import open_source
from services.shared.streams import SEGMENTS

EVERYTHING = "ingest", "detector-1", "camera-1", "features", "tracker", "redis", "triton"


def restart(stack, prefix):
    for name in [name for name in stack.processes if name.startswith(prefix)]:
        stack.kill(name)
        stack.start(name)


def holds_a_message(redis, service, stream):
    return redis.xpending(stream, service)["pending"]


@pytest.mark.parametrize("victims", [EVERYTHING[:4], EVERYTHING[4:]], ids="+".join)
def test_killing_each_part_mid_job_loses_and_repeats_nothing(stack, client, redis, clip, embedded, tmp_path, victims):
    job_id = client.submit(clip)
    with ThreadPoolExecutor(1) as pool:
        streamed = pool.submit(lambda: [frame.frame for frame in client.states(job_id)])
        wait_for(lambda: client.job(job_id).frames_done)
        for name in victims:
            assert client.job(job_id).frames_done < 80
            restart(stack, name)
        wait_for(lambda: client.job(job_id).frames_done == 80 and holds_a_message(redis, "postprocess", "tracked"))
        restart(stack, "postprocess")
        assert_same_result(client.fetch(job_id, tmp_path), embedded)
        assert streamed.result() == list(range(80))
    assert not [name for name in redis.hkeys(f"job:{job_id}") if name.startswith(b"attempts")]
    stack.wait_until_ready()


def test_sigterm_finishes_the_work_in_hand(stack, client, redis, clip, embedded, tmp_path):
    job_id = client.submit(clip)
    wait_for(lambda: holds_a_message(redis, "detector", SEGMENTS))
    stack.processes["detector-1"].terminate()
    assert stack.processes["detector-1"].wait() == 0
    assert not holds_a_message(redis, "detector", SEGMENTS)
    last_lines = [json.loads(line) for line in stack.log("detector-1").read_text().splitlines()[-2:]]
    assert [(line["job"], line["message"][:9]) for line in last_lines] == [(job_id, "detector:"), (None, "stopped")]
    wait_for(lambda: client.status().bottleneck == "detector")
    stack.start("detector-1")
    assert_same_result(client.fetch(job_id, tmp_path), embedded)


@pytest.fixture
def impatient(stack):
    """The detector's next start. Under so short a limit, any service might fail on a busy machine."""
    environment = stack.programs["detector-1"].environment
    environment["PITCHMAP_STALL_S"] = 10
    yield
    del environment["PITCHMAP_STALL_S"]
    restart(stack, "detector-1")
    stack.wait_until_ready()


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("cause", ["no progress for 10 s", "died of SIGSEGV"])
def test_a_decoder_that_hangs_or_crashes_fails_only_its_job(stack, client, redis, short_clip, tmp_path, cause):
    stack.kill("detector-1")
    job_id = client.submit(short_clip)
    wait_for(lambda: redis.hget(f"job:{job_id}", "all_sent") == b"1")
    (video,) = stack.folder.glob(f"data/jobs/{job_id}-*/work/upload/*")
    video.unlink()
    os.mkfifo(video)  # the decoder waits on it for ever
    other = client.submit(short_clip)
    stack.start("detector-1")
    while (job := client.job(job_id)).state != api.JOB_STATE_FAILED:
        for child in psutil.Process(stack.processes["detector-1"].pid).children() * ("SIGSEGV" in cause):
            with suppress(psutil.NoSuchProcess, FileNotFoundError, ProcessLookupError):
                if any(t.read_text() == "wait_for_partner" for t in Path(f"/proc/{child.pid}").glob("task/*/wchan")):
                    child.send_signal(signal.SIGSEGV)
        threading.Event().wait(0.1)
    assert job.error.startswith("detector failed 2 times on segment 0 of short.mp4")
    assert cause in job.error
    assert client.fetch(other, tmp_path).cameras.known.all()


class Relay:
    """Forwards to the server, and cuts each connection after a number of bytes in either direction."""

    def __init__(self, port, limit):
        self.server, self.sent, self.cuts = socket.create_server(("127.0.0.1", 0)), 0, 0
        threading.Thread(target=self._accept, args=(port, limit), daemon=True).start()

    def _accept(self, port, limit):
        with suppress(OSError):
            while True:
                pair = self.server.accept()[0], socket.create_connection(("127.0.0.1", port))
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._pump, args=(*ends, limit, ends is pair), daemon=True).start()

    def _pump(self, source, target, left, upward):
        with source, suppress(OSError):
            while left > 0 and (data := source.recv(16384)):
                target.sendall(data)
                left, self.sent = left - len(data), self.sent + len(data) * upward
            self.cuts += left <= 0 and upward
            target.shutdown(socket.SHUT_RDWR)


def test_a_cut_connection_resumes_its_upload(stack, short_clip, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "CHUNK_BYTES", 20_000)
    padded = tmp_path / "padded.mp4"
    padded.write_bytes(short_clip.read_bytes() + (8_000_008).to_bytes(4) + b"free" + bytes(8_000_000))
    relay = Relay(stack.ports["ingest-1"], 3_000_000)
    with relay.server, pitchmap.Client(f"127.0.0.1:{relay.server.getsockname()[1]}") as client:
        assert client.run(padded, tmp_path / "out").cameras.known.all()
    assert relay.cuts >= 2


def test_a_stopped_client_takes_up_the_same_job(client, clip, tmp_path, monkeypatch, caplog):
    video = looped(clip, tmp_path / "again.mp4", 1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(client, "watch", lambda _: signal.raise_signal(signal.SIGINT))
        client.run(video, tmp_path / "out")
    assert f"job {client.jobs()[-1].id} remains on the server" in caplog.text
    assert len(client.run(video, tmp_path / "out").cameras) == 80
    assert [job.name for job in client.jobs()].count("again.mp4") == 1


def test_a_frozen_triton_is_named_as_an_outage_and_waited_for(stack, client, redis, short_clip, tmp_path, capsys):
    stack.wait_until_ready()
    stack.processes["triton"].send_signal(signal.SIGSTOP)
    try:
        job_id = client.submit(short_clip)
        wait_for(lambda: f'"{job_id}", "message": "waiting: Triton' in stack.log("detector-1").read_text())
        output = cli(capsys, "status", "--server", stack.address())[1]
    finally:
        stack.processes["triton"].send_signal(signal.SIGCONT)
    assert "Outage: Triton does not answer\n" in output and "Bottleneck" not in output
    assert client.fetch(job_id, tmp_path).cameras.known.all()
    assert not [name for name in redis.hkeys(f"job:{job_id}") if name.startswith(b"attempts")]
    wait_for(lambda: not client.status().outages)


def test_an_upload_goes_on_through_another_replica(stack, client, short_clip, tmp_path):
    content, request = short_clip.read_bytes(), api.CreateJobRequest(request_id="two replicas")
    request.inputs.add(video_bytes=len(content))
    with pitchmap.Client(stack.address("ingest-2")) as second:
        for replica, start, end in ((client, 0, 5000), (second, 3000, 9000), (client, 9000, None)):
            job = replica._server.call("CreateJob", request).job
            replica._server.once(
                "Upload", iter([api.UploadRequest(job_id=job.id, offset=start, data=content[start:end])])
            )
        assert second.fetch(job.id, tmp_path).source.fingerprint == fingerprint([short_clip])


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_live_job_outlasts_its_killed_client_and_keeps_its_video(stack, client, sample, tmp_path, capsys, comes_back):
    with broadcast(sample / "video.mp4", speed=0.4) as live:
        command = "run", live.address, "--out", tmp_path, "--server", stack.address(), "--reconnect", "0"
        with subprocess.Popen([sys.executable, "-m", "pitchmap", *command], stdout=subprocess.PIPE) as killed:
            assert killed.stdout.readline()
            killed.kill()
    job = client.jobs()[-1]
    assert "holds a stopped live run" in cli(capsys, "run", sample, "--out", tmp_path, "--overwrite")[2]
    with broadcast(sample / "video.mp4", address=live.address) if comes_back else nullcontext():
        status, output, _ = cli(capsys, *command)
    result, lines = pitchmap.load(tmp_path), [*map(json.loads, output.splitlines())]
    assert (status, client.jobs()[-1].id, (tmp_path / "unfinished").exists()) == (0, job.id, False)
    assert (
        result.source.frames == job.live.frames + len(lines) == len([*open_source(Path(result.source.path)).frames()])
    )
    assert result.source.fingerprint == fingerprint([Path(result.source.path)]) and result.cameras.known[0]
    assert any("gave no video" in warning for warning in result.match.warnings) == comes_back
    if comes_back:
        assert (lines[0]["frame"], lines[0]["gap"], lines[-1]["gap"]) == (job.live.frames, True, False)
