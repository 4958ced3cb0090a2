"""How long each thing that is done with a result takes."""

import subprocess
import sys
import time
from pathlib import Path

from browser import chromium
from costs import command

import pitchmap

PICTURE_SHOWN = """new Promise(function poll(shown) {
  document.querySelector("video").readyState > 1 ? shown() : setTimeout(poll, 10, shown);
})"""
FRAMES_PLAYED_AND_DROPPED = """() => {
  const { totalVideoFrames, droppedVideoFrames } = document.querySelector("video").getVideoPlaybackQuality();
  return [totalVideoFrames, droppedVideoFrames];
}"""


def viewer_seconds(result: Path) -> dict[str, float]:
    """From the command to the first frame, in a browser that is already open; then for a jump to the middle."""
    with chromium() as browser:
        page, started = browser.new_page(viewport={"width": 1400, "height": 900}), time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "pitchmap", "view", result, "--no-browser"], stdout=subprocess.PIPE, text=True
        ) as viewer:
            try:
                page.goto(viewer.stdout.readline().split()[1])
                page.locator("#clock", has_text="frame").wait_for()
                page.evaluate(PICTURE_SHOWN)
                opened, before = time.perf_counter(), page.inner_text("#clock")
                page.click("#timeline")
                page.locator("#clock", has_not_text=before).wait_for()
                jumped = time.perf_counter()
                page.keyboard.press(" ")
                time.sleep(5)
                played = page.evaluate(FRAMES_PLAYED_AND_DROPPED)
            finally:
                viewer.terminate()
    return {
        "viewer, seconds to the first frame": opened - started,
        "viewer, seconds for a jump": jumped - opened,
        "viewer, percent of frames dropped": 100 * played[1] / played[0],
    }


def output_seconds(result: Path, to: Path) -> dict[str, float]:
    exports = {
        f"export {name}, seconds": command("export", result, "--format", name, "--to", to / name, "--overwrite")[1][
            "seconds"
        ]
        for name in ("soccernet", "mot", "csv", "cdf")
    }
    reporting = command("report", result, "--to", to, "--overwrite")[1]["seconds"]
    return (
        exports
        | {"slowest export, seconds": max(exports.values()), "report, seconds": reporting}
        | viewer_seconds(result)
    )


def render_speed(result: Path, to: Path) -> dict[str, float]:
    seconds = command("render", result, "--to", to / "minimap.mp4", "--overwrite")[1]["seconds"]
    return {"render, seconds": seconds, "render, times real time": pitchmap.load(result).cameras.end / seconds}
