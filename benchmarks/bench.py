"""`make bench`: speed and memory, all in one run. Use an idle machine. `--quick` leaves out the half."""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import av
import cv2
import long_form
import measures
import psutil
from baseline import baseline_figures
from costs import command, python
from deployment import cpu_seconds, live_delay
from everyday import Kind, images_of, save_as
from outputs import output_seconds, render_speed
from targets import report
from viewer_speed import viewer_seconds, whole_match

import pitchmap
from pitchmap.inference.networks import Networks
from services.local.stack import Stack

VIDEO = measures.SEQUENCE / "video.mp4"
OTHER_INPUTS = {"720p": Kind(size=(1280, 720)), "4K": Kind(size=(3840, 2160)), "50 frames/s": Kind(rate=50)}
LIBRARY = "import sys, pitchmap; pitchmap.run(*sys.argv[1:])"


def decoding_cpu_seconds(video: Path) -> float:
    """On one thread, with no colour conversion: the best of three."""
    times = []
    for _ in range(3):
        started = time.process_time()
        with av.open(video) as container:
            container.streams.video[0].thread_count = 1
            for _ in container.decode(video=0):
                pass
        times.append(time.process_time() - started)
    return min(times)


def described(cost: dict[str, float], out: Path, decoding: float) -> dict[str, float]:
    result = pitchmap.load(out)
    stages = {
        f"{stage}, seconds over all threads": seconds for stage, seconds in result.match.quality.stage_seconds.items()
    }
    return (
        cost
        | stages
        | {
            "frames/s": len(result.cameras) / cost["seconds"],
            "decoding alone, frames/s on one core": len(result.cameras) / decoding,
            "CPU time over decoding's": cost["CPU seconds"] / decoding,
            "percent of the cores busy": 100 * cost["CPU seconds"] / cost["seconds"] / cv2.getNumberOfCPUs(),
        }
    )


def through_grpc(folder: Path) -> dict[str, float]:
    with Stack(folder / "stack") as stack:
        before = cpu_seconds()
        cost = command("run", VIDEO, "--out", folder / "grpc", "--server", stack.address())[1]
        peaks = [
            Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
            for process in psutil.Process().children(True)
        ]
        return cost | {"CPU seconds": cpu_seconds() - before, "peak memory, MB": sum(map(int, peaks)) / 1024}


def beside_the_networks(out: Path) -> dict[str, float]:
    """What is left for the CPU if a GPU takes the networks."""
    spent = []

    def timed(network: Callable) -> Callable:
        def call(images: object) -> object:
            started = time.thread_time()
            outputs = network(images)
            spent.append(time.thread_time() - started)
            return outputs

        call.input_size = network.input_size
        return call

    # ONNX Runtime computes on the calling thread, so its share can be told apart.
    stages, started = (
        pitchmap.Stages(networks=Networks(*map(timed, vars(Networks.in_onnx_runtime()).values()))),
        time.process_time(),
    )
    result = pitchmap.run(VIDEO, out, stages=stages)
    per_frame = (time.process_time() - started - sum(spent)) / len(result.cameras)
    return {"CPU ms per frame": 1000 * per_frame, "cores that 400 frames/s would need": 400 * per_frame}


def clip_figures(folder: Path) -> int:
    command("run", VIDEO, "--out", folder / "warm", "--end", 1)  # this fills the caches of files and bytecode
    decoding, default = decoding_cpu_seconds(VIDEO), command("run", VIDEO, "--out", folder / "cli")[1]
    missed = report("SNGS-116, command line", described(default, folder / "cli", decoding))
    missed += report(
        "Library", described(python("-c", LIBRARY, VIDEO, folder / "library")[1], folder / "library", decoding)
    )
    report("gRPC, with Triton", described(through_grpc(folder), folder / "grpc", decoding), judged=False)
    report("The paper preset's networks on every frame", baseline_figures(VIDEO, folder))
    report("Beside the networks", beside_the_networks(folder / "beside"))
    missed += report("Live, in one process", live_delay(folder / "live", pitchmap))
    for name, kind in OTHER_INPUTS.items():
        video, out = save_as(kind, images_of(VIDEO, 375), folder / "other.mp4"), folder / name[:2]
        report(
            f"15 s at {name}",
            described(command("run", video, "--out", out)[1], out, decoding_cpu_seconds(video)),
            judged=False,
        )
    best = command("run", VIDEO, "--out", folder / "best", "--quality", "best")[1]
    (usual, cost), (better, _) = (
        command("evaluate", folder / name, measures.SEQUENCE, "--json") for name in ("cli", "best")
    )
    quality = {f"best's GS-HOTA {level}": score["gs_hota"] for level, score in json.loads(better).items()} | {
        "best's gain in full GS-HOTA": json.loads(better)["full"]["gs_hota"] - json.loads(usual)["full"]["gs_hota"],
        "best's time over the default's": best["seconds"] / default["seconds"],
    }
    others = {"--help, seconds": command("--help")[1]["seconds"], "evaluate, seconds": cost["seconds"]}
    outputs = others | output_seconds(folder / "cli", folder) | render_speed(folder / "cli", folder)
    return missed + report("--quality best", quality) + report("Outputs of the clip", outputs)


def half_figures(folder: Path) -> int:
    missed = report("A synthetic half", long_form.cost_of_the_half(folder) | long_form.score_of_the_half(folder))
    whole = whole_match(pitchmap.load(folder / "half"), folder / "whole")
    missed += report("The viewer on a whole match", viewer_seconds(whole))
    return missed + report(
        "Outputs of the half", output_seconds(folder / "half", folder) | render_speed(folder / "half", folder)
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(clip_figures(Path(name)) + (0 if "--quick" in sys.argv else half_figures(Path(name))) > 0)
