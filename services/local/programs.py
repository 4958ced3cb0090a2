"""How Redis, Triton and Prometheus are started from the programs that `make` installs in .tools."""

import json
import os
import shutil
import sysconfig
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from services.setup import REDIS_AUTH_FILE

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools" / "programs" / "bin"
PYTHON_VERSION = sysconfig.get_python_version()
TRITON_ENVIRONMENT = ROOT / ".tools" / "triton"
TRITON_PACKAGES = TRITON_ENVIRONMENT / "lib" / f"python{PYTHON_VERSION}" / "site-packages"
HOST = "127.0.0.1"


@dataclass(frozen=True)
class Program:
    command: list[object]
    environment: dict[str, object] = field(default_factory=dict)


def redis(folder: Path, secrets: Path, port: int) -> Program:
    folder.mkdir(exist_ok=True)
    options = "--dir", folder, "--include", secrets / REDIS_AUTH_FILE, "--bind", HOST, "--port", port
    return Program([TOOLS / "redis-server", ROOT / "services" / "redis.conf", *options])


def triton(backends: Path, repository: Path, port: int, metrics_port: int) -> Program:
    server = TRITON_PACKAGES / "pytriton" / "tritonserver"
    for part in (server / "backends" / "python", server / "python_backend_stubs" / PYTHON_VERSION):
        shutil.copytree(part, backends / "python", dirs_exist_ok=True)
    (backends / "onnxruntime").mkdir(exist_ok=True)
    shutil.copyfile(Path(__file__).with_name("triton_backend.py"), backends / "onnxruntime" / "model.py")
    options = {
        "model-repository": repository,
        "model-config-name": "cpu",
        "backend-directory": backends,
        "allow-http": "false",
        "grpc-address": HOST,
        "grpc-port": port,
        "metrics-address": HOST,
        "metrics-port": metrics_port,
        "exit-timeout-secs": 3,
        "backend-config": f"python,shm-region-prefix-name=pitchmap-{port}-",
    }
    libraries = sysconfig.get_config_var("LIBDIR"), TRITON_PACKAGES / "nvidia_pytriton.libs"
    return Program(
        [server / "bin" / "tritonserver", *(f"--{name}={value}" for name, value in options.items())],
        {
            "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
            # Its Python ignores PYTHONPATH, and takes the environment of the first python3 on the PATH.
            "PATH": f"{TRITON_ENVIRONMENT / 'bin'}:{os.defpath}",
        },
    )


def free_triton_memory(port: int) -> None:
    """A killed Triton leaves its shared memory behind."""
    for region in Path("/dev/shm").glob(f"pitchmap-{port}-*"):
        region.unlink(missing_ok=True)


def prometheus(folder: Path, port: int, metrics_ports: dict[str, list[int]]) -> Program:
    """With Compose's configuration, and this machine's ports in place of each name that DNS would resolve."""
    shutil.copytree(ROOT / "monitoring" / "prometheus", folder, dirs_exist_ok=True)
    config = yaml.safe_load((folder / "prometheus.yml").read_text())
    for job in config["scrape_configs"]:
        names = [name for discovery in job.pop("dns_sd_configs") for name in discovery["names"]]
        job["static_configs"] = [{"targets": [f"{HOST}:{port}" for name in names for port in metrics_ports[name]]}]
    (folder / "prometheus.yml").write_text(json.dumps(config))
    options = {
        "config.file": folder / "prometheus.yml",
        "storage.tsdb.path": folder / "data",
        "web.listen-address": f"{HOST}:{port}",
    }
    return Program([TOOLS / "prometheus", *(f"--{name}={value}" for name, value in options.items())])
