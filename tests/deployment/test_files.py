"""What can be checked of Compose, TensorRT and the protos without an engine or a GPU."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from google.protobuf import text_format
from tritonclient.grpc.model_config_pb2 import ModelConfig

from pitchmap.inference.network import ANY_SIZE, MODEL_NAMES, ModelFiles, model_hashes
from pitchmap.inference.onnx_graph import servable
from pitchmap.video.picture import fit_into
from services.local.programs import ROOT, TOOLS
from services.setup import fill_repository
from services.shared.settings import IngestSettings


def composed(*files, **environment):
    command = [TOOLS / "docker-compose", *(f"--file={ROOT / file}" for file in files), "config", "--format=json"]
    return json.loads(subprocess.check_output(command, env={"PATH": os.defpath} | environment))["services"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository")
    fill_repository(folder, None)
    return folder


@pytest.mark.parametrize("on_gpu", [True, False])
def test_compose_is_valid_and_safe_with_nothing_set(on_gpu):
    services = composed("docker-compose.yml", *["docker-compose.cpu.yml"] * (not on_gpu))
    assert ("deploy" in services["triton"]) == on_gpu
    published = {name: [port["host_ip"] for port in s["ports"]] for name, s in services.items() if "ports" in s}
    assert published == {"ingest": ["127.0.0.1"], "grafana": ["127.0.0.1"]}
    for name, service in services.items():
        assert service["user"].split(":")[0] not in ("0", "root") and service["cap_drop"] == ["ALL"]
        assert "container_name" not in service  # it would forbid scaling
        assert name in ("setup", "gpu-check") or (service["healthcheck"] and service["restart"] == "unless-stopped")
        assert all(Path(volume["source"]).exists() for volume in service["volumes"] if volume["type"] == "bind")
        if "build" in service:
            dockerfile = Path(service["build"]["context"], service["build"]["dockerfile"]).read_text()
            copied = [
                source for line in re.findall(r"^COPY (.*) \S+$", dockerfile, re.MULTILINE) for source in line.split()
            ]
            assert all((ROOT / s).exists() and f"!{s}\n" in (ROOT / ".dockerignore").read_text() for s in copied)
            module = ROOT / service["command"][2].replace(".", "/")
            assert (module / "__main__.py").exists() or module.with_suffix(".py").exists()
            assert f" AS {service['build']['target']}\n" in dockerfile and "ORT_DISABLE_TELEMETRY=1" in dockerfile
            named = {key.removeprefix("PITCHMAP_").lower() for key in service["environment"] if "PITCHMAP" in key}
            assert named <= {*IngestSettings.model_fields, "models"}
        check = " ".join(service.get("healthcheck", {}).get("test", []))
        assert ("curl" not in check or "--noproxy *" in check) and ("wget" not in check or "-Y off" in check)


@pytest.mark.parametrize("files", [["docker-compose.yml"], ["docker-compose.yml", "docker-compose.cpu.yml"]])
def test_a_users_files_are_mounted_by_their_plain_names_and_new_models_replace_triton(files):
    services = composed(*files, PITCHMAP_MODELS="mine", PITCHMAP_TLS_CERTIFICATE="cert.pem", PITCHMAP_TLS_KEY="key.pem")
    for name, file in (("triton", "mine"), ("setup", "mine"), ("ingest", "cert.pem"), ("ingest", "key.pem")):
        (mount,) = (volume for volume in services[name]["volumes"] if volume.get("source") == str(ROOT / file))
        assert (mount["type"], mount["read_only"], mount["bind"].get("create_host_path", False)) == (
            "bind",
            True,
            False,
        )
    assert services["triton"] != composed(*files)["triton"]


@pytest.mark.parametrize(
    ("gpu", "cuda", "cause"),
    [
        ("580.65.06, 7.5", "13.0.0.044", ""),
        ("570.86.15, 12.0", "12.9.1.010", ""),
        (
            "570.86.15, 8.9",
            "13.0.0.044",
            "needs driver 580 or later, not 570.86.15: update it, or set TRITON_TAG=25.06",
        ),
        ("470.57.02, 8.0", "12.9.1.010", "needs driver 525"),
        ("580.65.06, 6.1", "13.0.0.044", "compute capability is 6.1"),
        ("", "13.0.0.044", "no NVIDIA GPU"),
    ],
)
def test_a_host_that_cannot_run_tritons_cuda_is_told_why(tmp_path, gpu, cuda, cause):
    (tmp_path / "nvidia-smi").write_text(f'#!/bin/sh\necho "{gpu}"; [ -n "{gpu}" ]\n')
    (tmp_path / "nvidia-smi").chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.defpath}", "CUDA_VERSION": cuda}
    done = subprocess.run(["bash", ROOT / "triton_models" / "check-gpu.sh"], env=environment, capture_output=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (bool(cause),) * 2
    assert cause.encode() in done.stderr
    assert "gpu-check" in composed("docker-compose.yml")["triton"]["depends_on"]


def test_the_ingest_service_knows_where_compose_publishes_it():
    ingest = composed("docker-compose.yml", PITCHMAP_PUBLISH="0.0.0.0", PITCHMAP_TOKEN="secret")["ingest"]
    assert ingest["ports"][0]["host_ip"] == ingest["environment"]["PITCHMAP_PUBLISH"] == "0.0.0.0"
    assert ingest["environment"]["PITCHMAP_TOKEN"] == "secret"


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_the_gpu_config_is_the_cpus_and_fp16_gives_the_same_outputs(repository, takes, name):
    gpu, cpu = (
        text_format.Parse((repository / name / file).read_text(), ModelConfig())
        for file in ("config.pbtxt", "configs/cpu.pbtxt")
    )
    assert (gpu.backend, gpu.input, gpu.output, gpu.max_batch_size) == (
        "tensorrt",
        cpu.input,
        cpu.output,
        cpu.max_batch_size,
    )
    assert gpu.HasField("dynamic_batching") and cpu.HasField("dynamic_batching")
    height, width, _ = gpu.input[0].dims if name not in ANY_SIZE else (832, 1104, 3)
    images = np.array([fit_into(take.image, (width, height))[0] for take in takes[:2]])
    half = onnxruntime.InferenceSession(repository / name / "half.onnx")
    single = onnxruntime.InferenceSession(
        servable(ModelFiles.find(name).float_model, name in ANY_SIZE, half=False).SerializeToString()
    )
    assert gpu.parameters["sha256"].string_value == cpu.parameters["sha256"].string_value == model_hashes(None)[name]
    assert [output.name for output in half.get_outputs()] == [output.name for output in gpu.output]
    for ours, exact in zip(half.run(None, {"image": images}), single.run(None, {"image": images}), strict=True):
        assert np.abs(ours - exact).mean() < 0.01 * np.abs(exact).mean()


def test_engines_are_built_once_for_each_gpu(repository, tmp_path):
    stand_ins = {
        "nvidia-smi": 'case "$1" in *name*) echo "$GPU";; *) echo "580.65.06, 8.9";; esac',
        "trtexec": 'echo built; for last; do :; done; echo "$@" > "${last#--saveEngine=}"',
        "tritonserver": "echo serving",
    }
    for name, script in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    def start(gpu):
        command = ["bash", ROOT / "triton_models" / "start-gpu.sh", repository, tmp_path]
        return subprocess.check_output(command, env={"PATH": f"{tmp_path}:{os.defpath}", "GPU": gpu}, text=True).split()

    assert start("one") == start("another") == ["built"] * len(MODEL_NAMES) + ["serving"]
    assert start("one") == ["serving"]
    assert "--maxShapes=image:4x2720x2720x3" in (repository / "detector" / "1" / "model.plan").read_text()


def test_the_generated_code_is_current(tmp_path):
    protos = sorted((ROOT / "protos").rglob("*.proto"))
    outputs = [f"--{kind}_out={tmp_path}" for kind in ("python", "pyi", "grpc_python")]
    subprocess.run([sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT / 'protos'}", *outputs, *protos], check=True)
    committed = [*(ROOT / "src" / "pitchmap" / "v1").glob("*_pb2*")]
    assert len(committed) == 2 * len(protos) + 2
    assert all(file.read_text() == (tmp_path / "pitchmap" / "v1" / file.name).read_text() for file in committed)
