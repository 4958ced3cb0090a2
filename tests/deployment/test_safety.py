"""Tokens, TLS, limits and retention, with only Redis and the ingest service running."""

import subprocess
from contextlib import contextmanager

import grpc
import pytest
from helpers import encode, moving_noise, wait_for
from redis import AuthenticationError, Redis

import pitchmap
from pitchmap.remote.connection import Refused
from pitchmap.v1 import ingest_pb2 as api
from services.local.stack import Stack

TOKEN = "a token for this test"


@contextmanager
def ingest_alone(folder, **settings):
    stack = Stack(folder, **settings)
    stack.programs = {name: stack.programs[name] for name in ("redis", "ingest-1")}
    with stack:
        yield stack


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    limits = {"max_upload_gb": 0.5, "max_hours": 0.001, "max_pixels": 10_000, "max_jobs": 3, "max_disk_gb": 3.2}
    with (
        ingest_alone(tmp_path_factory.mktemp("limited"), **limits) as stack,
        pitchmap.Client(stack.address()) as client,
    ):
        yield client


def create(client, size=10, **request):
    return client._server.call("CreateJob", api.CreateJobRequest(inputs=[api.Input(video_bytes=size)], **request)).job


def refusal(call, *arguments, **options):
    with pytest.raises(Refused) as caught:
        call(*arguments, **options)
    return caught.value.code.name, str(caught.value)


def test_limits_refuse_before_the_upload(limited):
    assert refusal(create, limited, 10**9)[0] == "INVALID_ARGUMENT"
    jobs = [create(limited, 4 * 10**8), create(limited)]
    code, message = refusal(create, limited)
    assert (code, "disk" in message) == ("RESOURCE_EXHAUSTED", True)
    limited.delete(jobs.pop(0).id)
    jobs += [create(limited, request_id="same"), create(limited)]
    assert create(limited, request_id="same").id == jobs[1].id
    assert refusal(create, limited, 11, request_id="same")[0] == "ALREADY_EXISTS"
    assert "3 unfinished jobs" in refusal(create, limited)[1]
    with pytest.raises(grpc.RpcError, match="OUT_OF_RANGE"):
        limited._server.once("Upload", iter([api.UploadRequest(job_id=jobs[0].id, data=bytes(11))]))
    for job in jobs:
        limited.delete(job.id)


def test_a_job_names_no_file_on_the_server_and_no_unknown_setting(limited):
    for name, cause in (("landmarks", "cannot name a file"), ("models", "cannot name a file"), ("speed", "speed")):
        assert cause in refusal(create, limited, settings={name: "a.csv"})[1]
    assert refusal(limited.job, "../a")[0] == "NOT_FOUND"


def test_too_long_or_too_large_a_video_is_refused_with_the_limit(limited, short_clip, tmp_path):
    for video, cause in ((short_clip, "10000 pixels"), (encode(tmp_path / "a.mp4", moving_noise(100)), "0.001 hours")):
        with pytest.raises(pitchmap.PitchmapError, match=cause):
            limited.run(video, tmp_path / "out")


def test_abandoned_and_old_jobs_go(tmp_path):
    with (
        ingest_alone(tmp_path, abandoned_hours=1e-4, retention_hours=1e-4) as stack,
        pitchmap.Client(stack.address()) as client,
    ):
        *_, job = client.watch(create(client).id)
        assert "stood still" in job.error
        wait_for(lambda: not client.jobs() and not any((tmp_path / "data" / "jobs").iterdir()))


def test_publishing_beyond_loopback_needs_a_token(tmp_path):
    with pytest.raises(pitchmap.PitchmapError, match="needs PITCHMAP_TOKEN"), ingest_alone(tmp_path, publish="0.0.0.0"):
        pass


def test_token_tls_and_the_redis_password(tmp_path, monkeypatch):
    monkeypatch.setattr("pitchmap.remote.connection.FIRST_CONTACT_S", 0)
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    with ingest_alone(tmp_path, token=TOKEN, tls_certificate=certificate, tls_key=key) as stack:
        assert pitchmap.Client(stack.address(), token=TOKEN, tls=certificate).jobs() == []
        for token in (None, "another"):
            stranger = pitchmap.Client(stack.address(), token=token, tls=certificate)
            assert refusal(stranger.jobs)[0] == refusal(list, stranger.watch("0" * 16))[0] == "UNAUTHENTICATED"
        with pytest.raises(pitchmap.PitchmapError, match="does not answer"):
            pitchmap.Client(stack.address(), token=TOKEN).jobs()
        with pytest.raises(AuthenticationError):
            Redis("127.0.0.1", stack.ports["redis"], protocol=2, retry=None).ping()
    assert TOKEN not in stack.log("ingest-1").read_text()
