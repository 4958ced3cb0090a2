"""Every figure of docs/measurements.md, through the command line. Run it on an idle machine."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
import measures
import numpy as np
from deployment import deployment_figures

import pitchmap

# name: (bound, whether higher is better)
TARGETS = {
    "GS-HOTA position": (80, True),
    "GS-HOTA role_and_team": (75, True),
    "GS-HOTA full": (65, True),
    "identities": (35, False),
    "numbers right": (14, True),
    "numbers wrong": (1, False),
    "ball recall": (60, True),
    "ball precision": (90, True),
    "athlete recall at 95 precision": (95, True),
    "CPU time over decoding's": (15, False),
    "peak memory, MB": (2000, False),
    "feet error mean": (0.4, False),
    "percent of feet within 1 m": (98, True),
    "percent with a camera": (99, True),
    "refined error mean": (0.35, False),
    "refined error median": (0.25, False),
    "original IoU mean": (96.7, True),
    "percent within 1 m": (95, True),
    "over 3 m": (1, False),
    "CPU time over embedded": (1.5, False),
    "live delay p95, s": (3, False),
    "throughput of three feature workers": (2.5, True),
}


def command(*arguments: object) -> tuple[str, dict[str, float]]:
    """Its output, and what it cost from start to exit."""
    started = time.perf_counter()
    with tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            [sys.executable, "-m", "pitchmap", *map(str, arguments)], stdout=subprocess.PIPE, stderr=errors, text=True
        )
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            sys.exit(errors.read())
    cost = {"seconds": time.perf_counter() - started, "CPU seconds": usage.ru_utime + usage.ru_stime}
    return output, cost | {"peak memory, MB": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)}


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


def calibrated(files: list[Path]) -> list[np.ndarray | None]:
    lines = map(json.loads, command("calibrate", *files)[0].splitlines())
    return [line["homography"] and np.array(line["homography"]) for line in lines]


def report(title: str, figures: dict[str, float]) -> int:
    """Returns how many targets were missed."""
    print(title)
    missed = 0
    for name, value in figures.items():
        verdict = ""
        if name in TARGETS:
            bound, higher = TARGETS[name]
            met = value >= bound if higher else value <= bound
            verdict, missed = f"  {'meets' if met else 'MISSES'} {bound}", missed + (not met)
        print(f"  {name:<40}{value:9.3f}{verdict}", flush=True)
    return missed


def sequence_figures(out: Path) -> dict[str, float]:
    labels = measures.SEQUENCE / "Labels-GameState.json"
    decoding = decoding_cpu_seconds(measures.SEQUENCE / "video.mp4")
    figures = command("run", measures.SEQUENCE, "--out", out)[1]
    result = pitchmap.load(out)
    figures |= {
        "decoding, CPU seconds": decoding,
        "CPU time over decoding's": figures["CPU seconds"] / decoding,
        "frames/s": result.source.frames / figures["seconds"],
        **{f"{stage}, seconds": seconds for stage, seconds in result.match.quality.stage_seconds.items()},
        "raw tracks": result.match.quality.raw_tracks,
        "identities": sum(identity.role != "ball" for identity in result.match.identities),
    }
    scores, cost = command("evaluate", out, labels, "--json")
    figures |= {f"GS-HOTA {level}": score["gs_hota"] for level, score in json.loads(scores).items()}
    figures["evaluate, seconds"] = cost["seconds"]
    figures["render, seconds"] = command("render", out, "--to", out / "minimap.mp4")[1]["seconds"]
    figures["export, seconds"] = command("export", out, "--format", "soccernet", "--to", out / "out.json")[1]["seconds"]
    return (
        figures
        | measures.feet_errors(result, labels)
        | measures.ball_hits(result, labels)
        | measures.numbers_read(result, labels)
    )


def main() -> int:
    if not measures.DATA.is_dir():
        sys.exit(f"{measures.DATA} is missing: set PITCHMAP_DATA to the folder of labelled data")
    Path("results").mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="acceptance-", dir="results"))
    missed = report("SNGS-116", sequence_figures(folder / "SNGS-116") | measures.orientation_errors())
    missed += report("World Cup 2014 test set", measures.world_cup_test(calibrated))
    missed += report("Held-out matches", measures.held_out_frames(calibrated) | measures.held_out_athletes())
    missed += report("Deployment", deployment_figures())
    for clip in sorted(measures.UNLABELLED.glob("*.mp4")):
        seconds = command("run", clip, "--out", folder / clip.stem)[1]["seconds"]
        command("render", folder / clip.stem, "--to", folder / f"{clip.stem}.mp4")
        result = pitchmap.load(folder / clip.stem)
        figures = {
            "frames/s": result.source.frames / seconds,
            "percent of frames with a camera": 100 * result.match.quality.camera_share,
            "median confidence": np.median(result.cameras.confidence[result.cameras.known]),
            "jitter, pixels": measures.steadiness(result),
        }
        report(clip.stem, figures)
    print(f"Rendered videos to check by eye: {folder}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
