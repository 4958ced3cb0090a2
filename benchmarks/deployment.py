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
from pitchmap.inference.networks import Networks
from services.local.stack import Stack

VIDEO = measures.SEQUENCE / "video.mp4"
SLOW_ATHLETE_NETWORK = """

def execute_slowly(self, requests, execute=TritonPythonModel.execute):
    if len(self.session.get_outputs()) == 4:
        __import__("time").sleep(0.6 * len(requests))
    return execute(self, requests)


TritonPythonModel.execute = execute_slowly
"""


def cpu_seconds() -> float:
    """Of this process and all that it started, alive or not."""
    total = 0.0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def cost_and_accuracy(folder: Path, client: pitchmap.Client) -> dict[str, float]:
    figures, networks = {}, Networks.in_onnx_runtime()
    runs = {
        "embedded": lambda out: pitchmap.run(VIDEO, out, stages=pitchmap.Stages(networks=networks)),
        "deployed": lambda out: client.run(VIDEO, out),
    }
    for name, run in runs.items():
        before, started = cpu_seconds(), time.perf_counter()
        result = run(folder / name)
        figures[f"{name}, CPU ms per frame"] = 1000 * (cpu_seconds() - before) / result.source.frames
        figures[f"{name}, frames/s"] = result.source.frames / (time.perf_counter() - started)
    ratio = figures["deployed, CPU ms per frame"] / figures["embedded, CPU ms per frame"]
    scores = pitchmap.evaluate(result, measures.SEQUENCE)
    return (
        figures
        | {"CPU time over embedded": ratio}
        | {f"deployed GS-HOTA {level}": s.gs_hota for level, s in scores.items()}
    )


def live_delay(folder: Path, runner: Any) -> dict[str, float]:
    """`runner` is a client, or the library."""
    delays = []
    with broadcast(VIDEO) as live, pitchmap.Stream(live.address) as stream:
        runner.run_live(
            stream, folder, on_frame=lambda frame: delays.append(time.monotonic() - live.began - frame.time)
        )
    return {
        "live delay p50, s": np.median(delays),
        "live delay p95, s": np.percentile(delays, 95),
        "percent of live frames dropped": 100 * stream.dropped / (stream.dropped + len(delays)),
    }


def seconds_with_slow_features(folder: Path, workers: int) -> float:
    stack = Stack(folder, {"features": workers})
    with (folder / "backends" / "onnxruntime" / "model.py").open("a") as backend:
        backend.write(SLOW_ATHLETE_NETWORK)
    config = folder / "repository" / "athlete" / "configs" / "cpu.pbtxt"
    config.write_text(config.read_text().replace("count: 2", "count: 3"))
    with stack, pitchmap.Client(stack.address()) as client:
        return client.run(VIDEO, folder / "result").match.quality.seconds


def deployment_figures() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Stack(folder / "stack") as stack, pitchmap.Client(stack.address()) as client:
            client.run(measures.UNLABELLED / "hard-shadow.mp4", folder / "warm")
            figures = cost_and_accuracy(folder, client) | live_delay(folder / "live", client)
        one, three = (seconds_with_slow_features(folder / f"slow-{count}", count) for count in (1, 3))
    return figures | {"throughput of three feature workers": one / three}
