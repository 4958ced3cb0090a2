"""Playing, the timeline, events and drawings, the layout, and keeping other sites out."""

import http.client
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import numpy as np
import pytest
from browser import viewer
from helpers import awkward_input
from scripted_game import imported, scripted
from selenium.webdriver import Keys
from test_clips import film

import pitchmap
from pitchmap.result.replacing import version_of

SCRIPT = "<script>document.title='run'</script><img src=x onerror=\"document.title='run'\">"
NUMBER_IN_THE_PICTURE = """
  const context = new OffscreenCanvas(8, 1).getContext("2d");
  context.imageSmoothingEnabled = false;
  context.drawImage(document.querySelector("video"), 0, 0, 8, 1);
  const { data } = context.getImageData(0, 0, 8, 1);
  return data.reduce((sum, value, i) => sum + (i % 4 == 1 && value > 128) * 2 ** (i >> 2), 0);
"""
OUT_OF_THE_WINDOW = """
  const sticksOut = (one, { left, right, bottom }) =>
    left < 0 || right > innerWidth + 1 || (bottom > innerHeight + 1 && !one.closest(".list"));
  return [...document.querySelectorAll("button, a, input, select, canvas")]
    .filter((one) => one.checkVisibility() && !one.closest("#tools") && sticksOut(one, one.getBoundingClientRect()))
    .map((one) => one.outerHTML);
"""


@pytest.fixture(scope="module")
def counting(tmp_path_factory):
    """A result of 160 frames that show their own numbers, from files with these names."""
    made = {}

    def result(names, **settings):
        if names not in made:
            folder = tmp_path_factory.mktemp("counting")
            bits = [np.kron([[(n >> bit & 1) * 255 for bit in range(8)]], np.ones((72, 16))) for n in range(160)]
            parts = np.array_split(np.repeat(np.array(bits, np.uint8)[..., None], 3, axis=3), len(names))
            inputs = [awkward_input(folder / name, [*part]) for name, part in zip(names, parts, strict=True)]
            made[names] = pitchmap.run(inputs, folder / "out", pitchmap.Settings(analysis_rate=5, **settings)).folder
        return made[names]

    return result


@pytest.fixture
def game(tmp_path):
    """Tracking data, whose events are known."""
    return imported(scripted(), tmp_path).folder


def wait_at(page, frame):
    page.until(lambda: page.state("!state.playing && !state.loading && state.frame + 1") == frame + 1, frame)
    page.until(lambda: page.script(NUMBER_IN_THE_PICTURE) == frame, "the picture")


@pytest.mark.parametrize(
    "names", [("plain.mp4",), ("no stamps.avi",), ("frames",), ("hevc.mkv", "open groups.ts")], ids="+".join
)
def test_the_picture_and_the_overlay_stay_in_step(page, show, counting, names):
    show(counting(names))
    page.shows("#notices", "No football pitch")
    assert "--" not in page.texts("#notices")[0]
    for key, frame in ((Keys.RIGHT, 125), (",", 124), (Keys.END, 159), (Keys.LEFT, 34), (".", 35)):
        page.press(key)
        wait_at(page, frame)
    page.click("#timeline")
    page.settle()
    assert 76 < page.state("state.frame") < 81
    wait_at(page, page.state("state.frame"))
    page.click("#faster")
    page.press(" ")
    wait_at(page, 159)
    assert page.script("return document.querySelector('video').playbackRate") == 2


def test_the_picture_stops_where_the_result_does(page, show, counting):
    show(counting(("longer.mp4",), end=1), "#t=0.6")
    page.press(" ")
    wait_at(page, 24)


def test_converted_video_has_its_sound(page, show, tmp_path):
    pitchmap.run(film(tmp_path / "a.mkv", range(60)), tmp_path / "out", pitchmap.Settings(analysis_rate=5))
    show(tmp_path / "out", "#t=2")
    page.click("#sound")
    page.click("#play")
    in_step = "const [a, v] = ['audio', 'video'].map((tag) => document.querySelector(tag));"
    page.until(lambda: page.script(in_step + "return !a.paused && Math.abs(a.currentTime - v.currentTime) < 0.5"))


def test_events_are_filtered_played_in_turn_and_corrected_without_a_video(page, show, game):
    show(game, "#t=3&type=pass&team=B&player=B9")
    assert page.state("state.frame") == 30 and page.find("#stage #minimap")
    assert [text.split("\n") for text in page.texts("#events .row")] == [["0:07", "Pass", "No. 9", "lost"]]
    page.script("location.hash = 'type=throw_in'")
    page.shows("#events", "Throw-in")
    page.script("location.hash = 'team=A&zone=final third&type=shot'")
    page.shows("#events", "Shot")
    page.choose("#filters [name=zone]", "own third")
    page.shows("#event-count", "0 events")

    page.script("location.hash = 'type=kick_off'")
    page.shows("#event-count", "2 events")
    page.press("++")
    page.click("#play-events")
    page.shows("#events [aria-current=true]", "0:3")
    page.until(lambda: not page.state("state.playing"))
    page.click("#event-corrections summary")
    page.click("#remove-event")
    page.shows("#event-count", "1 event")

    page.press(Keys.HOME, "i", Keys.END, "o")
    page.click("#remove-ball")
    page.shows("#event-count", "0 events")


def test_the_timeline_zooms_and_drawings_go_into_clips(page, show, game):
    show(game, "#t=15&id=5")
    page.press("z")
    page.click_at("#timeline", 30, 30)
    assert 9 < page.state("state.times[state.target]") < 11
    page.press("h", "l", Keys.DOWN, Keys.ENTER, Keys.ESCAPE, "w", "p")
    page.settle()
    page.click("[role=tab][name=playlist]")
    page.click("#clips input")
    page.press(Keys.END, " press", Keys.ENTER)
    page.settle()
    show(game)
    (clip,) = page.until(lambda: page.state("state.playlist.clips"))
    assert clip["title"].endswith(" press")
    drawn = [(one["kind"], len(one["track_ids"]), one["team"]) for one in clip["drawings"]]
    assert drawn == [("spotlight", 1, None), ("lines", 2, None), ("shape", 0, "B")]


@pytest.mark.parametrize("page", ["chromium"], indirect=True)  # Firefox's window cannot be as narrow
def test_every_screen_fits_every_width(page, show, folder):
    show(folder)
    for width, height in ((1920, 1080), (1366, 768), (880, 700), (820, 1180), (390, 844)):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        for tab in ("review", "events", "playlist", "players"):
            page.click(f"[role=tab][name={tab}]")
            assert page.script(OUT_OF_THE_WINDOW) == [], (width, tab)
        page.click("#people .row:last-child")
        assert page.find("video").rect["y"] > 0
    page.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_names_stay_text_in_both_pages(page, show, folder, sample, tmp_path):
    quoted = '"' + SCRIPT.replace('"', '""') + '"'
    (tmp_path / "a.csv").write_text(re.sub(r"Reds|Red \d+", lambda _: quoted, (sample / "roster.csv").read_text()))
    pitchmap.report(pitchmap.redo(folder, roster=tmp_path / "a.csv"), folder)
    show(folder)
    for tab in ("review", "events", "players"):
        page.click(f"[role=tab][name={tab}]")
    page.shows("#people", SCRIPT)
    assert not page.texts("body script, img[src=x]")
    page.open((folder / "report.html").as_uri())
    assert SCRIPT in page.texts("h1")[0] and SCRIPT in "".join(page.texts(".players"))
    assert not page.texts("script, img")


def test_another_site_can_neither_read_nor_change_a_result(page, plain, tmp_path):
    other = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=other.serve_forever, daemon=True).start()
    with viewer(plain) as address:
        parts = urlsplit(address)
        page.open(f"http://localhost:{other.server_port}/")
        # Even one that has learned the secret and the version.
        outcomes = page.script(
            """const [address, version] = arguments;
              const body = JSON.stringify({ version, requests: [{ action: "swap sides" }] });
              const shown = (path) => new Promise((onload, onerror) =>
                Object.assign(new Image(), { src: address + path, onload, onerror }));
              return Promise.allSettled([
                fetch(address + "match").then((answer) => answer.json()),
                shown("heatmap/1/A"),
                fetch(address + "correct", { method: "POST", body, headers: { "Content-Type": "application/json" } }),
                fetch(address + "correct", { method: "POST", body, mode: "no-cors" }),
              ]).then((all) => all.map(({ status }) => status));""",
            address,
            str(version_of(plain)),
        )
        assert outcomes == ["rejected"] * 4
        for path, host, status in (
            (parts.path, parts.netloc, 200),
            ("/", parts.netloc, 404),
            (parts.path, "site.example", 400),
        ):
            connection = http.client.HTTPConnection(parts.netloc)
            connection.request("GET", f"{path}match", headers={"Host": host})
            assert connection.getresponse().status == status
    other.shutdown()
    assert not pitchmap.load(plain).corrections
