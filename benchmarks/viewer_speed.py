"""How quickly the viewer answers, in Chromium: `python benchmarks/viewer_speed.py RESULT` for a whole match of it."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from urllib.parse import quote

import av
import numpy as np
from browser import Page, driven
from targets import report

import pitchmap
from pitchmap.result.folder import save
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.state.periods import PeriodRecord
from pitchmap.video.encoding import TICK, write_video
from pitchmap.video.source import open_source

RATE, HALF_S, LOOP_FRAMES, TRIES = 25, 45 * 60, 50, 5
# Each resolves when the picture, and the markers on it, are those of what was asked for.
WHEN_SHOWN = """
const [{ state }, { frameData }, { seek }, { correct, undo }] = await Promise.all(
  ["store", "result", "player", "changes"].map((name) => import(new URL(`static/${name}.js`, location))));
const until = async (condition) => { while (!condition()) await new Promise((next) => setTimeout(next, 2)); };
const isShown = () => state.match && !state.loading && state.frame === state.target && frameData(state.frame);
const timed = async (action) => {
  const [started, { match }, before] = [performance.now(), state, frameData(state.frame)];
  const outcome = action();
  await until(() => isShown() && frameData(state.frame) !== before && (!outcome || state.match !== match));
  const seconds = (performance.now() - started) / 1000;
  await outcome;
  return seconds;
};
"""


def whole_match(result: pitchmap.Result, folder: Path) -> Path:
    """Its frames, over and over, as 90 minutes at 25 frames/s. The video is a loop of its first frames."""
    count, own = 2 * HALF_S * RATE, len(result.cameras)
    frames, rounds = np.arange(count) % own, range(-(-count // own))
    parts = [replace(result.positions, frame=result.positions.frame + turn * own) for turn in rounds]
    positions = type(result.positions).concatenate(parts)
    pace = result.source.frame_rate / RATE
    events = [
        event.model_copy(update={"time": event.time * pace + turn * own / RATE, "end_time": None})
        for turn in rounds
        for event in result.events
    ]
    folder.mkdir(parents=True)
    video = open_source(_looped(Path(result.source.path), folder / "video.mp4", count))
    source = {"path": str(video.path), "frames": count, "frame_rate": RATE, "fingerprint": video.fingerprint}
    whole = replace(
        result,
        positions=positions[positions.frame < count],
        cameras=replace(result.cameras[frames], time=np.arange(count) / RATE),
        play_by_play=PlayByPlay(result.phases[frames], [event for event in events if event.time < 2 * HALF_S]),
    ).with_match(
        sources=[result.source.model_copy(update=source)],
        periods=[PeriodRecord(start=at, end=at + HALF_S, clock=at, left_team="A") for at in (0, HALF_S)],
    )
    save(whole, folder)
    return folder


def _looped(path: Path, to: Path, count: int) -> Path:
    source, loop = open_source(path), to.with_name("loop.mp4")
    pictures = (frame.image(source.size) for frame in islice(source.frames(), LOOP_FRAMES))
    write_video(loop, ((index / RATE, image) for index, image in enumerate(pictures)), source.size, RATE, quality=36)
    with av.open(loop) as short, av.open(to, "w") as long:
        stream = long.add_stream_from_template(short.streams.video[0])
        packets = [(bytes(one), one.pts, one.dts, one.is_keyframe) for one in short.demux() if one.size]
        for index, (content, pts, dts, is_key) in enumerate(islice(cycle(packets), count)):
            packet, offset = av.Packet(content), round(index // len(packets) * len(packets) / RATE / TICK)
            packet.pts, packet.dts, packet.time_base = pts + offset, dts + offset, TICK
            packet.is_keyframe, packet.stream = is_key, stream
            long.mux(packet)
    return to


@contextmanager
def _command(folder: Path) -> Iterator[str]:
    arguments = [sys.executable, "-m", "pitchmap", "view", str(folder), "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as viewer:
        try:
            yield viewer.stdout.readline().split()[1]
        finally:
            viewer.terminate()


def viewer_seconds(result: Path) -> dict[str, float]:
    """In a browser that is already open. Jumps and corrections are medians, and the corrections are undone."""

    def in_page(script: str, *arguments: object) -> float:
        return page.script(f"return (async () => {{ {WHEN_SHOWN} {script} }})()", *arguments)

    def opening(address: str, started: float) -> float:
        page.driver.get(address)
        in_page("await until(isShown)")
        return time.perf_counter() - started

    with driven("chromium", result) as driver:
        page = Page(driver)
        page.resize(1366, 768)
        started = time.perf_counter()
        with _command(result) as address:
            figures = {"viewer, seconds to the first frame": opening(address, started)}
        with _command(result.parent) as address:
            driver.get(address)
            page.find("li")
            opened = opening(f"{address}matches/{quote(result.name)}/", time.perf_counter())
            page.until(lambda: page.state("state.status.findings && !state.status.isBehind"))
            frames = np.random.default_rng(0).integers(page.state("state.times.length"), size=4 * TRIES).tolist()
            jumps = [in_page("return timed(() => seek(arguments[0]))", frame) for frame in frames]
            in_page("return timed(() => seek(arguments[0]))", RATE)  # a replay shows nobody to correct
            corrections = {
                name: median(in_page(f"const took = await timed(() => {script}); return took") for script in scripts)
                for name, scripts in _corrections(page).items()
            }
            page.press(" ")
            time.sleep(5)
            quality = "document.querySelector('video').getVideoPlaybackQuality()"
            played, dropped = page.script(f"return [{quality}.totalVideoFrames, {quality}.droppedVideoFrames]")
            in_page("while (state.history.done.length) await undo()")
    return figures | {
        "viewer, seconds to open a match": opened,
        "viewer, seconds for a jump": median(jumps),
        "viewer, seconds for the slowest jump": max(jumps),
        **{f"viewer, seconds for {name}": seconds for name, seconds in corrections.items()},
        "viewer, seconds for the slowest kind of correction": max(corrections.values()),
        "viewer, percent of frames dropped": 100 * dropped / played,
    }


def _corrections(page: Page) -> dict[str, list[str]]:
    """Of athletes in the frame that is shown."""
    seen = "import(new URL('static/result.js', location)).then(({ athletesAt }) => athletesAt(state.frame))"
    first, second, *_ = (row["id"] for row in page.state(seen) if row.get("box") and row["who"]["team"])
    now = page.state("state.times[state.frame]")

    def request(action: str, value: str) -> str:
        return f"correct('', [{{ action: '{action}', id: {first}, value: '{value}' }}], {{ consented: true }})"

    return {
        "a number": [request("number", str(90 + turn)) for turn in range(TRIES)],
        "a swap": [request("swap", f"{second} {now:.2f}-{now + 5:.2f}")] * (TRIES + 1),
        "the ball": [request("ball", f"{now:.2f}-{now + 1 + turn:.2f}") for turn in range(TRIES)],
        "an undo": ["undo()"] * TRIES,
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        match = whole_match(pitchmap.load(sys.argv[1]), Path(scratch, "whole"))
        sys.exit(report("The viewer on a whole match", viewer_seconds(match)) > 0)
