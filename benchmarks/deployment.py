"""The deployment's figures, on plain processes with real Redis and Triton."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import measures
import numpy as np
import psutil
from clips import broadcast

import pitchmap
from services.local.stack import Stack
from services.triton_cpu.server import BACKEND

VIDEO = measures.SEQUENCE / "video.mp4"
SLOWLY = """

def execute_slowly(self, requests, execute=TritonPythonModel.execute):
    if {condition}:
        __import__("time").sleep({seconds} * len(requests))
    return execute(self, requests)


def initialize_by_name(self, arguments, initialize=TritonPythonModel.initialize):
    self.name = arguments["model_name"]
    initialize(self, arguments)


TritonPythonModel.execute, TritonPythonModel.initialize = execute_slowly, initialize_by_name
"""


def slow_down(stack: Stack, triton: str, network: str, seconds: float) -> Path:
    """Each call of that network takes longer, for as long as the file that is returned exists."""
    switch = stack.folder / "slow"
    with (stack.folder / triton / BACKEND / "model.py").open("a") as backend:
        backend.write(
            SLOWLY.format(condition=f"self.name == {network!r} and Path({str(switch)!r}).exists()", seconds=seconds)
        )
    return switch


def cpu_seconds(root: int | None = None) -> float:
    """Of a process, by default this one, and all that it started, alive or not."""
    total = 0.0
    for process in (psutil.Process(root), *psutil.Process(root).children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def cost_and_accuracy(folder: Path, stack: Stack, client: pitchmap.Client) -> dict[str, float]:
    """The embedded run is the default one, in a process that has imported all that it needs."""

    def by_part() -> dict[str, float]:
        parts = {name.removesuffix("-1"): cpu_seconds(process.pid) for name, process in stack.processes.items()}
        return parts | {"client": time.process_time()}

    before = time.process_time()
    embedded = pitchmap.run(VIDEO, folder / "embedded")
    to_ms = 1000 / embedded.source.frames
    figures, parts = {"embedded, CPU ms per frame": (time.process_time() - before) * to_ms}, by_part()
    deployed = client.run(VIDEO, folder / "deployed")
    parts = {f"{name}, CPU ms per frame": (seconds - parts[name]) * to_ms for name, seconds in by_part().items()}
    figures |= parts | {"deployed, CPU ms per frame": sum(parts.values())}
    figures["CPU time over embedded"] = sum(parts.values()) / figures["embedded, CPU ms per frame"]
    figures["result, kB per frame"] = sum(f.stat().st_size for f in deployed.folder.rglob("*.*")) / 1e6 * to_ms
    ours, theirs = (pitchmap.evaluate(one, measures.SEQUENCE) for one in (deployed, embedded))
    figures |= {f"deployed GS-HOTA {level}": score.gs_hota for level, score in ours.items()}
    return figures | {"points below the embedded run": max(theirs[key].gs_hota - ours[key].gs_hota for key in ours)}


def live_delay(folder: Path, runner: Any) -> dict[str, float]:
    """`runner` is a client, or the library."""
    delays = []
    with broadcast(VIDEO) as live, pitchmap.Stream(live.address, reconnect_s=0) as stream:
        runner.run_live(
            stream, folder, on_frame=lambda frame: delays.append(time.monotonic() - live.began - frame.time)
        )
    where = "" if runner is pitchmap else "deployed "
    return {
        f"{where}live delay p50, s": np.median(delays),
        f"{where}live delay p95, s": np.percentile(delays, 95),
        "percent of live frames dropped": 100 * stream.dropped / (stream.dropped + len(delays)),
    }


def seconds_with_slow_features(folder: Path, workers: int) -> float:
    stack = Stack(folder, {"features": workers})
    slow_down(stack, "triton", "athlete", 0.6).touch()
    config = folder / "repository" / "athlete" / "configs" / "cpu.pbtxt"
    config.write_text(config.read_text().replace("count: 1", "count: 3"))
    with stack, pitchmap.Client(stack.address()) as client:
        return client.run(VIDEO, folder / "result").match.quality.seconds


def warm_up(folder: Path, client: pitchmap.Client) -> None:
    for index, runner in enumerate((pitchmap, client)):
        runner.run(VIDEO, folder / f"warm-{index}", pitchmap.Settings(end=1))


def deployment_figures() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Stack(folder / "stack") as stack, pitchmap.Client(stack.address()) as client:
            warm_up(folder, client)
            figures = cost_and_accuracy(folder, stack, client) | live_delay(folder / "live", client)
        one, three = (seconds_with_slow_features(folder / f"slow-{count}", count) for count in (1, 3))
    return figures | {"throughput of three feature workers": one / three}
