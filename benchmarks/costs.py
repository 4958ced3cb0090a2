"""What a command costs. Run as a script, it starts one and writes that down."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def python(*arguments: object) -> tuple[str, dict[str, float]]:
    """Its output, and what it cost from start to exit."""
    with tempfile.NamedTemporaryFile("r") as cost:
        # Through a small process, because a child's peak memory starts at its parent's.
        done = subprocess.run(
            [sys.executable, __file__, cost.name, *map(str, arguments)], capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(done.stderr)
        return done.stdout, json.load(cost)


def command(*arguments: object) -> tuple[str, dict[str, float]]:
    return python("-m", "pitchmap", *arguments)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen([sys.executable, *sys.argv[2:]]).pid, 0)
    costs = {
        "seconds": time.perf_counter() - started,
        "CPU seconds": usage.ru_utime + usage.ru_stime,
        "peak memory, MB": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    }
    Path(sys.argv[1]).write_text(json.dumps(costs))
    sys.exit(status != 0)
