"""Starting, watching and stopping the processes."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from pitchmap.core.errors import PitchmapError
from services.health import is_ready
from services.local import programs
from services.local.programs import HOST, ROOT, Program
from services.setup import PASSWORD_FILE, fill_repository, make_password
from services.shared.streams import STREAM_OF

READY_S, STOP_S = 180.0, 30.0


class Stack:
    """Processes are named `redis`, `triton`, `prometheus`, and `features-1` and so on."""

    def __init__(self, folder: Path, replicas: Mapping[str, int] | None = None, **settings: object) -> None:
        """`settings` are the services', over those in the environment. `port` is the API's."""
        self.folder = folder = folder.absolute()
        settings = {f"PITCHMAP_{name.upper()}": value for name, value in settings.items()}
        settings = {name: value for name, value in os.environ.items() if name.startswith("PITCHMAP_")} | settings
        counts = dict.fromkeys(STREAM_OF, 1) | dict(replicas or {})
        self.services = {f"{name}-{i + 1}": name for name, count in counts.items() for i in range(count)}
        names = [*self.services, "redis", "triton", "prometheus"]
        free = iter(_free_ports(2 * len(names)))
        self.ports, self.metrics_ports = ({name: next(free) for name in names} for _ in range(2))
        self.ports["ingest-1"] = int(str(settings.get("PITCHMAP_PORT") or self.ports["ingest-1"]))
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

        for part in ("logs", "data"):
            (folder / part).mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
        make_password(folder / "secrets")
        models = settings.get("PITCHMAP_MODELS")
        fill_repository(folder / "repository", Path(str(models)) if models else None)
        scraped = {
            kind: [self.metrics_ports[n] for n in names if self.services.get(n, n) == kind]
            for kind in (*counts, "triton")
        }
        self.programs = {
            "redis": programs.redis(folder / "redis", folder / "secrets", self.ports["redis"]),
            "triton": programs.triton(
                folder / "backends", folder / "repository", self.ports["triton"], self.metrics_ports["triton"]
            ),
            "prometheus": programs.prometheus(folder / "prometheus", self.ports["prometheus"], scraped),
        } | {name: self._service(name, settings) for name in self.services}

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
        return f"{HOST}:{self.ports[name]}"

    def log(self, name: str) -> Path:
        return self.folder / "logs" / f"{name}.log"

    def start(self, name: str) -> None:
        program = self.programs[name]
        environment = os.environ | {key: str(value) for key, value in program.environment.items()}
        with self.log(name).open("ab") as log:
            self.processes[name] = subprocess.Popen(
                [*map(str, program.command)], env=environment, stdout=log, stderr=log, start_new_session=True
            )

    def kill(self, name: str) -> None:
        """With its children, as a container dies."""
        process = self.processes.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        if name == "triton":
            programs.free_triton_memory(self.ports[name])

    def dead(self) -> list[str]:
        return [name for name, process in self.processes.items() if process.poll() is not None]

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + READY_S
        while waiting := [
            name for name in self.services if name in self.processes and not is_ready(self.metrics_ports[name])
        ]:
            if self.dead() or time.monotonic() > deadline:
                name = (self.dead() or waiting)[0]
                raise PitchmapError(
                    f"{name} did not start:\n" + "\n".join(self.log(name).read_text().splitlines()[-5:])
                )
            time.sleep(0.2)

    def _service(self, name: str, settings: dict[str, object]) -> Program:
        own = {
            "DATA": self.folder / "data",
            "REDIS_URL": f"redis://{self.address('redis')}",
            "REDIS_PASSWORD_FILE": self.folder / "secrets" / PASSWORD_FILE,
            "TRITON": self.address("triton"),
            "LISTEN": (name == "ingest-1" and settings.get("PITCHMAP_PUBLISH")) or HOST,
            "PORT": self.ports[name],
            "METRICS_LISTEN": HOST,
            "METRICS_PORT": self.metrics_ports[name],
        }
        environment = settings | {f"PITCHMAP_{key}": value for key, value in own.items()} | {"PYTHONPATH": ROOT}
        return Program([sys.executable, "-m", f"services.{self.services[name]}"], environment)


def _free_ports(count: int) -> list[int]:
    with ExitStack() as sockets:
        return [sockets.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)]
