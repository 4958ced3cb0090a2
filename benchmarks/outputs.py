"""How long each thing that is done with a result takes."""

from pathlib import Path

from costs import command

import pitchmap


def output_seconds(result: Path, to: Path) -> dict[str, float]:
    exports = {
        f"export {name}, seconds": command("export", result, "--format", name, "--to", to / name, "--overwrite")[1][
            "seconds"
        ]
        for name in ("soccernet", "mot", "csv", "cdf")
    }
    reporting = command("report", result, "--to", to, "--overwrite")[1]["seconds"]
    return exports | {"slowest export, seconds": max(exports.values()), "report, seconds": reporting}


def render_speed(result: Path, to: Path) -> dict[str, float]:
    seconds = command("render", result, "--to", to / "minimap.mp4", "--overwrite")[1]["seconds"]
    return {"render, seconds": seconds, "render, times real time": pitchmap.load(result).cameras.end / seconds}
