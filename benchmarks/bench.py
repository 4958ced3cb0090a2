"""`make bench`: speed and memory, all in one run. Use an idle machine. `--quick` leaves out the whole match."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import av
import commands
import cv2
import measures
import psutil
import whole_game
from baseline import baseline_figures
from costs import command, python
from deployment import cpu_seconds, live_delay
from everyday import Kind, images_of, save_as
from lighter_video import lighter_figures
from targets import report
from viewer_speed import viewer_seconds
from whole_match import five_minutes, whole_match_figures

import pitchmap
from pitchmap.inference.networks import Networks
from pitchmap.video.cadence import Cadence
from pitchmap.video.source import open_source
from pitchmap.video.spans import analysed_times, key_frame_index, rest_of
from services.local.stack import Stack

VIDEO = measures.SEQUENCE / "video.mp4"
OTHER_INPUTS = {"4K": Kind(size=(3840, 2160)), "50 frames/s": Kind(rate=50)}
LIBRARY = "import sys, pitchmap; pitchmap.run(*sys.argv[1:])"
IN_ONE_PROCESS = (
    "import sys, pitchmap\nfor n, clip in enumerate(sys.argv[2:]): pitchmap.run(clip, f'{sys.argv[1]}/{n}')"
)


def decoding_cpu_seconds(video: Path) -> float:
    """On one thread, with no colour conversion: the best of three."""
    times = []
    for _ in range(3):
        started = time.process_time()
        with av.open(video) as container:
            container.streams.video[0].codec_context.thread_count = 1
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


def through_grpc(folder: Path, stack: Stack) -> dict[str, float]:
    before = cpu_seconds()
    cost = command("run", VIDEO, "--out", folder / "grpc", "--server", stack.address())[1]
    peaks = [
        Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        for process in psutil.Process().children(True)
    ]
    return cost | {"CPU seconds": cpu_seconds() - before, "peak memory, MB": sum(map(int, peaks)) / 1024}


def held_to_avx2(out: Path, decoding: float) -> dict[str, float]:
    with patch.dict(os.environ, ONEDNN_MAX_CPU_ISA="AVX2"):
        return {"with AVX2, CPU time over decoding's": command("run", VIDEO, "--out", out)[1]["CPU seconds"] / decoding}


def other_clips(out: Path, own_cpu_s: float, own: pitchmap.Result) -> dict[str, float]:
    clips = sorted(measures.DATA.glob("clips/tv-train/*.mp4"))
    cpu_s = python("-c", IN_ONE_PROCESS, out, *clips)[1]["CPU seconds"]
    video_s = sum(pitchmap.load(folder).cameras.end for folder in out.iterdir())
    return {"CPU time for a second of video, over SNGS-116's": cpu_s / video_s / (own_cpu_s / own.cameras.end)}


def beside_the_networks(out: Path) -> dict[str, float]:
    """What is left for the CPU if a GPU takes the networks and the decoding."""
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
    whole_s, started, source = time.process_time() - started, time.process_time(), open_source(VIDEO)
    index = key_frame_index(source)
    span = rest_of(source, index).sparing(index, analysed_times(source, index, Cadence(source.frame_rate, 12.5)))
    for _ in span.frames(source, threads=1):
        pass
    per_frame = (whole_s - sum(spent) - (time.process_time() - started)) / len(result.cameras)
    return {"CPU ms per frame beside them": 1000 * per_frame, "cores that 400 frames/s would need": 400 * per_frame}


def best_quality(folder: Path, default: dict[str, float]) -> dict[str, float]:
    best = command("run", VIDEO, "--out", folder / "best", "--quality", "best")[1]
    usual, better = (
        json.loads(command("evaluate", folder / name, measures.SEQUENCE, "--json")[0]) for name in ("cli", "best")
    )
    return {f"best's GS-HOTA {level}": score["gs_hota"] for level, score in better.items()} | {
        "best's gain in full GS-HOTA": better["full"]["gs_hota"] - usual["full"]["gs_hota"],
        "best's time over the default's": best["seconds"] / default["seconds"],
    }


def clip_figures(folder: Path) -> int:
    command("run", VIDEO, "--out", folder / "warm", "--end", 1)  # this fills the caches of files and bytecode
    decoding, default = decoding_cpu_seconds(VIDEO), command("run", VIDEO, "--out", folder / "cli")[1]
    result, library = pitchmap.load(folder / "cli"), python("-c", LIBRARY, VIDEO, folder / "library")[1]
    missed = report("SNGS-116, command line", described(default, folder / "cli", decoding))
    missed += report("Library", described(library, folder / "library", decoding))
    missed += report("The networks held to AVX2", held_to_avx2(folder / "avx2", decoding))
    missed += report("Television clips, in one process", other_clips(folder / "tv", default["CPU seconds"], result))
    missed += report("Lighter video", lighter_figures(VIDEO, result, folder))
    missed += report("The networks and decoding left out", beside_the_networks(folder / "beside"))
    missed += report("Live, in one process", live_delay(folder / "live", pitchmap))
    with Stack(folder / "stack") as stack, pitchmap.Client(stack.address()) as client:
        report("gRPC, with Triton", described(through_grpc(folder, stack), folder / "grpc", decoding), judged=False)
        report("Its commands and calls", commands.on_a_deployment(stack, VIDEO, folder / "sending"))
        missed += report("Live, through it", live_delay(folder / "live-deployed", client))
    report("The paper preset's networks on every frame", baseline_figures(VIDEO, folder))
    for name, kind in OTHER_INPUTS.items():
        video, out = save_as(kind, images_of(VIDEO, 250), folder / "other.mp4"), folder / name[:2]
        cost = command("run", video, "--out", out)[1]
        report(f"10 s at {name}", described(cost, out, decoding_cpu_seconds(video)), judged=False)
    missed += report("--quality best", best_quality(folder, default))
    for both in (
        commands.without_a_result(VIDEO, whole_game.METRICA / "positions.parquet", folder / "alone"),
        commands.on_tables(folder / "cli", folder / "tables"),
        commands.on_video(folder / "cli", measures.SEQUENCE, folder / "videos"),
    ):
        missed += report("Commands, on the clip", commands.timed(both))
    return missed


def match_figures(folder: Path) -> int:
    missed = report("Ninety synthetic minutes", whole_match_figures(folder))
    missed += report("Commands, on those", commands.timed(commands.on_tables(folder / "ninety", folder / "long")))
    missed += report("The viewer, on those", viewer_seconds(folder / "ninety"))
    on_video = commands.on_video(folder / "five", five_minutes(), folder / "long-videos")
    command_line = ((name, arguments, None) for name, arguments, _ in on_video)  # start-up no longer tells
    return missed + report("Commands, on the first five", commands.timed(command_line))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(clip_figures(Path(name)) + (0 if "--quick" in sys.argv else match_figures(Path(name))) > 0)
