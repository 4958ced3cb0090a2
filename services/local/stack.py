"""Starting, watching and stopping the processes."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from pitchmap.core.errors import PitchmapError
from pitchmap.storage.store import S3Access
from services.health import is_ready
from services.local import programs
from services.local.programs import HOST, ROOT, Program
from services.setup import PASSWORD_FILE, fill_repository, make_password
from services.shared.streams import STREAM_OF
from services.triton_cpu.server import free_memory

READY_S, STOP_S = 180.0, 30.0
SPARE_PORTS = 7  # for the store


class Stack:
    """Processes are named `redis`, `triton`, `prometheus`, `store`, and `features-1` and so on.

    A subclass can spread them over hosts, through `host`, `within` and `triton_of`.
    """

    def __init__(
        self, folder: Path, replicas: Mapping[str, int] | None = None, s3: bool = False, **settings: object
    ) -> None:
        """`settings` are the services', over those in the environment. `port` is the API's. `s3` starts an S3 store."""
        self.folder = folder = folder.absolute()
        settings = {f"PITCHMAP_{name.upper()}": value for name, value in settings.items()}
        settings = {name: value for name, value in os.environ.items() if name.startswith("PITCHMAP_")} | settings
        counts = dict.fromkeys(STREAM_OF, 1) | dict(replicas or {})
        self.services = {f"{name}-{i + 1}": name for name, count in counts.items() for i in range(count)}
        self.tritons = sorted({*map(self.triton_of, self.services)})
        names = [*self.services, *self.tritons, "redis", "prometheus", "store"]
        free = programs.free_ports(2 * len(names) + SPARE_PORTS)
        self.ports, self.metrics_ports = ({name: next(free) for name in names} for _ in range(2))
        self.ports["ingest-1"] = int(str(settings.get("PITCHMAP_PORT") or self.ports["ingest-1"]))
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

        shutil.rmtree(folder / "tmp", ignore_errors=True)
        for part in ("logs", "data", "tmp"):
            (folder / part).mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
        make_password(folder / "secrets")
        models = settings.get("PITCHMAP_MODELS")
        fill_repository(folder / "repository", Path(str(models)) if models else None, on_gpu=False)
        scraped: dict[str, list[str]] = {kind: [] for kind in (*counts, "triton")}
        for name in (*self.services, *self.tritons):
            scraped[self.services.get(name, "triton")].append(f"{self.host(name)}:{self.metrics_ports[name]}")
        self.programs = {
            "redis": programs.redis(folder / "redis", folder / "secrets", self.host("redis"), self.ports["redis"]),
            "prometheus": programs.prometheus(folder / "prometheus", self.ports["prometheus"], scraped),
        } | {name: self._triton(name) for name in self.tritons}
        self.s3 = S3Access(f"http://{self.address('store')}", access_key="pitchmap", secret_key=secrets.token_hex(16))
        if s3:
            self.programs["store"] = programs.seaweedfs(
                folder / "store", self.s3, self.host("store"), self.ports["store"], free
            )
            settings |= {
                f"PITCHMAP_S3_{name.upper()}": getattr(self.s3, name)
                for name in ("endpoint", "access_key", "secret_key")
            }
        self.programs |= {name: self._service(name, settings) for name in self.services}

    def host(self, name: str) -> str:
        return HOST

    def within(self, name: str) -> Sequence[object]:
        """A command that runs the process's own."""
        return ()

    def triton_of(self, service: str) -> str:
        return "triton"

    def __enter__(self) -> Self:
        with ExitStack() as on_failure:
            on_failure.push(self)
            for name in self.programs:
                self.start(name)
            self.wait_until_ready()
            on_failure.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        """The services first, while Redis can still take their unfinished messages back."""
        for names in (self.services, self.programs):
            running = [self.processes[name] for name in names if name in self.processes]
            for process in running:
                process.terminate()
            for process in running:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(STOP_S)
        for name in [*self.processes]:
            self.kill(name)

    def address(self, name: str = "ingest-1") -> str:
        return f"{self.host(name)}:{self.ports[name]}"

    def log(self, name: str) -> Path:
        return self.folder / "logs" / f"{name}.log"

    def start(self, name: str) -> None:
        self.processes[name] = programs.launch(self.programs[name], self.log(name), self.within(name))

    def kill(self, name: str) -> None:
        """With its children, as a container dies."""
        process = self.processes.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        if name in self.tritons:
            free_memory(self.folder / name)

    def dead(self) -> list[str]:
        return [name for name, process in self.processes.items() if process.poll() is not None]

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + READY_S
        while waiting := [
            name
            for name in self.services
            if name in self.processes and not is_ready(self.metrics_ports[name], self.host(name))
        ]:
            if self.dead() or time.monotonic() > deadline:
                name = (self.dead() or waiting)[0]
                raise PitchmapError(
                    f"{name} did not start:\n" + "\n".join(self.log(name).read_text().splitlines()[-5:])
                )
            time.sleep(0.2)

    def _triton(self, name: str) -> Program:
        free_memory(self.folder / name)
        ports = self.ports[name], self.metrics_ports[name]
        return programs.triton(self.folder / name, self.folder / "repository", self.host(name), *ports)

    def _service(self, name: str, settings: dict[str, object]) -> Program:
        own = {
            "DATA": self.folder / "data",
            "REDIS_URL": f"redis://{self.address('redis')}",
            "REDIS_PASSWORD_FILE": self.folder / "secrets" / PASSWORD_FILE,
            "TRITON": self.address(self.triton_of(name)),
            "LISTEN": (name == "ingest-1" and settings.get("PITCHMAP_PUBLISH")) or self.host(name),
            "PORT": self.ports[name],
            "METRICS_LISTEN": self.host(name),
            "METRICS_PORT": self.metrics_ports[name],
        }
        environment = settings | {f"PITCHMAP_{key}": value for key, value in own.items()}
        environment |= {"PYTHONPATH": f"{ROOT / 'src'}:{ROOT}", "TMPDIR": self.folder / "tmp"}
        return Program([sys.executable, "-m", f"services.{self.services[name]}"], environment)
