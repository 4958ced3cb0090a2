"""The stage RPCs, an independent client, and monitoring."""

import json
import os
import re
import select
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import cv2
import grpc
import numpy as np
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from helpers import wait_for

import pitchmap
from pitchmap.geometry.layouts import pitch_of
from pitchmap.inference.triton_network import Triton
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1 import stages_pb2_grpc as stubs
from pitchmap.video.picture import fit_into
from services.local.programs import ROOT, TOOLS
from services.shared.stage_messages import settings_of


def stub(stack, name):
    return getattr(stubs, f"{name.title()}ServiceStub")(grpc.insecure_channel(stack.address(f"{name}-1")))


def test_the_stage_rpcs_chain_from_images_to_identities(stack, takes):
    frames = []
    for index, take in enumerate(takes[:24:2]):
        image = cv2.imencode(".png", take.image[..., ::-1])[1].tobytes()
        found = stub(stack, "detector").Detect(api.DetectRequest(image=image), timeout=60).detections
        found = (
            stub(stack, "features").Describe(api.DescribeRequest(image=image, detections=found), timeout=60).detections
        )
        camera = stub(stack, "camera").Calibrate(api.CalibrateRequest(image=image), timeout=60).camera
        frames.append(api.Frame(time=index * 0.08, camera=camera, detections=found))
    tracked = stub(stack, "tracker").Track((api.TrackRequest(frame=frame) for frame in frames), timeout=60)
    requests = [api.PostprocessRequest(frame=answer.frame) for answer in tracked]
    *_, last = stub(stack, "postprocess").Postprocess(iter(requests), timeout=60)
    players = [athlete for athlete in last.state.athletes if athlete.role == "player"]
    truth = [np.linalg.norm(take.moment.xy - (player.x, player.y), axis=1) for player in players]
    assert len(players) >= 8
    assert max(distances.min() for distances in truth) < 1.5
    assert [player.side for player in players] == [("left", "right")[d.argmin() // 11] for d in truth]


def test_bad_stage_requests_are_invalid_arguments(stack):
    boxed = api.Frame(detections=[api.Detection(box=[1, 2, 30, 40])])
    calls = {
        "not an image": lambda: stub(stack, "detector").Detect(api.DetectRequest(image=b"text"), timeout=60),
        "team of 16": lambda: [*stub(stack, "tracker").Track(iter([api.TrackRequest(frame=boxed)]), timeout=60)],
        "two frames": lambda: [*stub(stack, "postprocess").Postprocess(iter([]), timeout=60)],
    }
    for cause, call in calls.items():
        with pytest.raises(grpc.RpcError, match=cause) as caught:
            call()
        assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT


def test_every_service_has_health_and_reflection(stack):
    stack.wait_until_ready()
    for name, kind in stack.services.items():
        service, checks = (
            f"pitchmap.v1.{kind.title()}Service",
            health_pb2_grpc.HealthStub(grpc.insecure_channel(stack.address(name))),
        )
        assert (
            checks.Check(health_pb2.HealthCheckRequest(service=service), timeout=60).status
            == health_pb2.HealthCheckResponse.SERVING
        )
        assert b"rpc " in subprocess.check_output(
            [TOOLS / "grpcurl", "-plaintext", stack.address(name), "describe", service]
        )


def test_the_docs_examples_run(stack, short_clip, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "match.mp4").write_bytes(short_clip.read_bytes())
    page = (ROOT / "docs" / "api.md").read_text().replace("localhost:50051", stack.address())
    shell, python = (re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1] for language in ("sh", "python"))
    output = subprocess.check_output(
        ["bash", "-euo", "pipefail", "-c", shell], env=os.environ | {"PATH": f"{TOOLS}:{os.environ['PATH']}"}
    )
    assert b"JOB_STATE_SUCCEEDED" in output
    assert b'"role": "player"' in output
    exec(python)
    assert pitchmap.load("result").cameras.known.all()


def test_prometheus_sees_every_replica_and_answers_the_dashboard(stack, client, short_clip, tmp_path):
    def ask(path, **query):
        with urlopen(f"http://{stack.address('prometheus')}/api/v1/{path}?{urlencode(query)}") as answer:
            return json.load(answer)["data"]

    def has_values(query):
        return any(series["value"][1] != "NaN" for series in ask("query", query=query)["result"])

    wait_for(lambda: len(ask("query", query="up == 1")["result"]) == len(stack.services) + 1)
    dashboard = json.loads((ROOT / "monitoring" / "grafana" / "dashboards" / "pitchmap.json").read_text())
    queries = [target["expr"] for panel in dashboard["panels"] for target in panel["targets"]]
    client.run(short_clip, tmp_path)
    wait_for(lambda: all(map(has_values, queries)))
    rules = wait_for(lambda: [*filter(lambda rule: rule["health"] == "ok", ask("rules")["groups"][0]["rules"])][5:])
    named = re.findall(r"pitchmap_\w+", (ROOT / "monitoring" / "prometheus" / "alerts.yml").read_text())
    assert rules and all(map(has_values, named))
    (disk,) = (panel for panel in dashboard["panels"] if "disk_share" in panel["targets"][0]["expr"])
    assert len(ask("query", query=disk["targets"][0]["expr"])["result"]) == 1
    assert len(ask("query", query="pitchmap_disk_share")["result"]) == 2  # from ingest's replicas alone


def test_a_stage_call_takes_a_layout_or_markings():
    assert pitch_of(settings_of(api.PitchSize(layout="7v7", length=55, width=37))).players_a_side == 7
    own = api.PitchSize(markings={"length": 60, "width": 40, "players_a_side": 6, "goal": [5, 2]})
    assert (pitch_of(settings_of(own)).length, pitch_of(settings_of(own)).goal_half_width) == (60, 2.5)
    with pytest.raises(pitchmap.PitchmapError, match="layout"):
        settings_of(api.PitchSize(layout="13v13"))


def test_frames_reach_triton_through_shared_memory_also_after_it_forgets_them(stack, takes):
    plain, shared = (Triton(stack.address("triton"), caller).network("detector") for caller in (None, "test"))
    images = fit_into(takes[0].image, (640, 384))[0][None]
    for _ in range(2):
        for _ in range(2):
            np.testing.assert_array_equal(shared(images)[0], plain(images)[0])
        assert "test-detector" in plain._client.get_system_shared_memory_status().regions
        plain._client.unregister_system_shared_memory("test-detector")
    assert not [*Path("/dev/shm").glob("test-detector*")]


def test_a_proxy_in_the_environment_is_not_used_for_loopback(stack):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        environment = (
            os.environ | dict.fromkeys(("http_proxy", "https_proxy", "grpc_proxy"), address) | {"no_proxy": ""}
        )
        environment["PITCHMAP_METRICS_PORT"] = str(stack.metrics_ports["tracker-1"])
        for command in (["pitchmap", "jobs", "--server", stack.address()], ["services.health"]):
            subprocess.run([sys.executable, "-m", *command], env=environment, cwd=ROOT, check=True, capture_output=True)
        assert not select.select([proxy], [], [], 0)[0]
