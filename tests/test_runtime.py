"""ONNX Runtime and CUDA, with stand-ins for a GPU; the shipped graphs; and that a run keeps to itself."""

import os
import re
import shutil
import socket
import subprocess
import sys
from dataclasses import replace

import numpy as np
import onnx
import pytest
import torch

import pitchmap
from pitchmap.core.timing import Stopwatch
from pitchmap.evidence.gather import Origin
from pitchmap.evidence.sharing import Gatherer
from pitchmap.inference import onnx_network
from pitchmap.inference.cuda import cuda_fault
from pitchmap.inference.network import MODEL_NAMES, ModelFiles
from pitchmap.inference.onnx_graph import servable
from pitchmap.inference.onnx_network import CUDA, OnnxNetwork
from pitchmap.training.export import export_float, load_weights
from pitchmap.training.pitch.network import PitchNetwork
from pitchmap.video.source import open_source

WITHOUT_THE_SWITCH = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
RUN_AND_REPORT = """
import socket, sys
import pitchmap
from pitchmap.inference.networks import Networks
video, out, port = sys.argv[1:]
pitchmap.report(pitchmap.run(video, out), out)
in_onnx_runtime = pitchmap.Stages(networks=Networks.in_onnx_runtime())
pitchmap.run(video, out, pitchmap.Settings(end=0.1), stages=in_onnx_runtime, overwrite=True)
socket.create_connection(("127.0.0.1", int(port))).close()
"""


def assert_only_the_batch_is_dynamic(model):
    constants = {name for node in model.graph.node if node.op_type == "Constant" for name in node.output}
    constants |= {weight.name for weight in model.graph.initializer}
    for node in model.graph.node:
        assert node.op_type != "Shape"
        assert node.op_type not in ("Reshape", "Slice") or set(node.input[1:]) <= constants


def test_the_pitch_network_is_shipped_and_exported_with_static_shapes_and_the_same_outputs(tmp_path):
    shipped, network = ModelFiles.find("pitch").float_model, PitchNetwork()
    images = np.random.default_rng(0).integers(0, 255, (3, 288, 512, 3), np.uint8)
    load_weights(network, shipped)
    export_float(network, images[:1], tmp_path / "pitch.onnx")
    with torch.no_grad():
        expected = network(torch.from_numpy(images))
    for path in shipped, tmp_path / "pitch.onnx":
        assert_only_the_batch_is_dynamic(onnx.load(path))
        for ours, theirs in zip(OnnxNetwork(path, False, "CPUExecutionProvider", False)(images), expected, strict=True):
            np.testing.assert_allclose(ours, theirs, atol=2e-3)


@pytest.mark.parametrize("name", [name for name in MODEL_NAMES if name not in ("detector", "small", "ball")])
def test_what_a_gpu_is_given_has_static_shapes(name):
    assert_only_the_batch_is_dynamic(servable(ModelFiles.find(name).float_model, any_size=False, half=True))


def with_gpu(monkeypatch, listed):
    monkeypatch.setattr("subprocess.run", lambda query, **_: subprocess.CompletedProcess(query, 0, listed))


@pytest.mark.parametrize(
    ("listed", "built_for", "says"),
    [
        ("550.90.07, 8.6\n", "13.0", r"CUDA 13, which needs driver 580 or later, not 550.90.07: .*<1\.27"),
        ("580.65.06, 6.1\n", "13.0", r"compute capability 7.5, and this GPU's is 6.1: .*<1\.27"),
        ("470.57.02, 8.6\n", "13.0", "not 470.57.02: update the driver$"),
        ("", "13.0", "no NVIDIA GPU"),
    ],
)
def test_a_mismatch_of_cuda_and_driver_is_named(monkeypatch, listed, built_for, says):
    with_gpu(monkeypatch, listed)
    assert re.search(says, cuda_fault(built_for))


class FailingSession:
    """As ONNX Runtime's: after a failure it goes on with the CPU, unless it is told not to."""

    starts, falls_back = True, True

    def __init__(self, *_, **__):
        pass

    def get_providers(self):
        return [CUDA if self.starts else "CPUExecutionProvider"]

    def disable_fallback(self):
        self.falls_back = False

    def run(self, *_):
        if not self.falls_back:
            raise RuntimeError("CUDA failure 700:\nan illegal memory access")


def test_cuda_never_falls_back_to_the_cpu(monkeypatch):
    stand_ins = {"InferenceSession": FailingSession, "get_available_providers": lambda: [CUDA], "cuda_version": "13.0"}
    for name, value in (stand_ins | {"preload_dlls": lambda: None}).items():
        monkeypatch.setattr(onnx_network.onnxruntime, name, value)
    model = ModelFiles.find("jersey").float_model
    with_gpu(monkeypatch, "580.65.06, 9.0\n")
    with pitchmap_error("700: an illegal memory access"):
        OnnxNetwork(model, False, CUDA, half=False)(np.zeros((1, 48, 48, 3), np.uint8))
    with_gpu(monkeypatch, "550.90.07, 9.0\n")
    monkeypatch.setattr(FailingSession, "starts", False)
    with pitchmap_error("needs driver 580"):
        OnnxNetwork(model, False, CUDA, half=False)


def pitchmap_error(says):
    return pytest.raises(pitchmap.PitchmapError, match=says)


@pytest.mark.parametrize(("device", "way"), [("cpu", "_in_processes"), ("cuda", "of_span")])
def test_many_cores_share_one_set_of_cuda_sessions(short_video, monkeypatch, device, way):
    for name in "_in_processes", "of_span":
        monkeypatch.setattr(Gatherer, name, lambda *_, name=name: name)
    long_video = replace(open_source(short_video), expected_frames=100_000)
    assert Gatherer(pitchmap.Settings(device=device), 16, Stopwatch()).segments(long_video, 0, Origin()) == way


def test_usage_reports_are_off_before_any_library_is_imported():
    check = "import os, sys, pitchmap; print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], env=WITHOUT_THE_SWITCH).split() == [b"1", b"False"]


@pytest.mark.skipif(not shutil.which("strace"), reason="strace watches the system calls")
def test_a_run_tries_no_connection(short_video, tmp_path):
    """The script's last line makes one, which shows that they are seen."""
    watched = "strace", "--seccomp-bpf", "-f", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", tmp_path / "calls"
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = str(server.getsockname()[1])
        script = sys.executable, "-c", RUN_AND_REPORT, short_video, tmp_path / "result", port
        subprocess.run([*watched, *script], env=WITHOUT_THE_SWITCH, check=True)
    assert re.findall(r"AF_INET6?, sin6?_port=htons\((\d+)\)", (tmp_path / "calls").read_text()) == [port]
