"""What a command or a call costs."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av


def python(*arguments: object) -> tuple[str, dict[str, float]]:
    """Its output, and what it cost from start to exit."""
    started = time.perf_counter()
    with tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, stderr=errors, text=True
        )
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            sys.exit(errors.read())
    cost = {"seconds": time.perf_counter() - started, "CPU seconds": usage.ru_utime + usage.ru_stime}
    return output, cost | {"peak memory, MB": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)}


def command(*arguments: object) -> tuple[str, dict[str, float]]:
    return python("-m", "pitchmap", *arguments)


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
