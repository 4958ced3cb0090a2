"""How Redis, Triton, SeaweedFS and Prometheus are started from the programs that `make` installs in .tools."""

import json
import os
import shutil
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from pitchmap.storage.store import S3Access
from services.setup import REDIS_AUTH_FILE
from services.triton_cpu import server as triton_cpu

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools" / "programs" / "bin"
TRITON_ENVIRONMENT = ROOT / ".tools" / "triton"
HOST = "127.0.0.1"


@dataclass(frozen=True)
class Program:
    command: list[object]
    environment: dict[str, object] = field(default_factory=dict)


def redis(folder: Path, secrets: Path, host: str, port: int) -> Program:
    folder.mkdir(exist_ok=True)
    options = "--dir", folder, "--include", secrets / REDIS_AUTH_FILE, "--bind", host, "--port", port
    return Program([TOOLS / "redis-server", ROOT / "services" / "redis.conf", *options])


def triton(backends: Path, repository: Path, host: str, port: int, metrics_port: int) -> Program:
    ports = {"grpc_address": host, "grpc_port": port, "metrics_address": host, "metrics_port": metrics_port}
    command, variables = triton_cpu.command(TRITON_ENVIRONMENT, backends, repository, allow_http="false", **ports)
    return Program([*command], {**variables})


def seaweedfs(folder: Path, access: S3Access, host: str, port: int, spare_ports: Iterator[int]) -> Program:
    """An S3 store of one process, for tests: only its S3 port asks for keys."""
    folder.mkdir(parents=True, exist_ok=True)
    options: dict[str, object] = {"dir": folder, "ip": host, "ip.bind": host, "s3": "true", "s3.port": port}
    for name in ("master.port", "volume.port", "filer.port"):
        options |= {name: next(spare_ports), f"{name}.grpc": next(spare_ports)}
    options |= {
        "s3.port.grpc": next(spare_ports),
        "s3.port.iceberg": 0,
        "master.telemetry": "false",
        "master.volumeSizeLimitMB": 1024,
        "master.electionTimeout": "1s",
        "volume.max": 100,
        "volume.preStopSeconds": 0,
    }
    keys: dict[str, object] = {"AWS_ACCESS_KEY_ID": access.access_key, "AWS_SECRET_ACCESS_KEY": access.secret_key}
    return Program([TOOLS / "weed", "server", *(f"-{name}={value}" for name, value in options.items())], keys)


def free_ports(count: int) -> Iterator[int]:
    with ExitStack() as sockets:
        return iter([sockets.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)])


def launch(program: Program, log: Path, within: Sequence[object] = ()) -> subprocess.Popen[bytes]:
    """It ends with the thread that starts it, even if that one's process is killed."""
    command = *within, "setpriv", "--pdeathsig", "KILL", *program.command
    environment = os.environ | {key: str(value) for key, value in program.environment.items()}
    with log.open("ab") as file:
        return subprocess.Popen([*map(str, command)], env=environment, stdout=file, stderr=file, start_new_session=True)


def prometheus(folder: Path, port: int, targets: dict[str, list[str]]) -> Program:
    """With Compose's configuration, and this machine's ports in place of each name that DNS would resolve."""
    shutil.copytree(ROOT / "monitoring" / "prometheus", folder, dirs_exist_ok=True)
    config = yaml.safe_load((folder / "prometheus.yml").read_text())
    for job in config["scrape_configs"]:
        names = [name for discovery in job.pop("dns_sd_configs") for name in discovery["names"]]
        job["static_configs"] = [{"targets": [target for name in names for target in targets[name]]}]
    (folder / "prometheus.yml").write_text(json.dumps(config))
    options = {
        "config.file": folder / "prometheus.yml",
        "storage.tsdb.path": folder / "data",
        "web.listen-address": f"{HOST}:{port}",
    }
    return Program([TOOLS / "prometheus", *(f"--{name}={value}" for name, value in options.items())])
