"""The viewer and the report in a real browser."""

import csv
import http.client
import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from urllib.parse import urlsplit

import numpy as np
import pytest
from browser import chromium, viewer
from helpers import awkward_input, landmark_rows
from playwright.sync_api import expect

import pitchmap
from pitchmap.geometry.pitch import STANDARD_PITCH

SCRIPT = "<script>document.title='run'</script><img src=x onerror=\"document.title='run'\">"
NUMBER_IN_THE_PICTURE = """() => {
  const context = new OffscreenCanvas(8, 1).getContext("2d");
  context.imageSmoothingEnabled = false;
  context.drawImage(document.querySelector("video"), 0, 0, 8, 1);
  const { data } = context.getImageData(0, 0, 8, 1);
  return data.reduce((sum, value, i) => sum + (i % 4 == 1 && value > 128) * 2 ** (i >> 2), 0);
}"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def folder(halves_folder, tmp_path):
    return shutil.copytree(halves_folder, tmp_path / "result")


@contextmanager
def opened(browser, folder):
    with viewer(folder) as address, browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        page, errors, requests = context.new_page(), [], []
        page.on("pageerror", errors.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        expect(page.locator("#clock")).to_contain_text("frame")
        yield page
        assert not errors
        assert all(url.startswith((address, "blob:", "data:")) for url in requests)


def shown_frame(page):
    return int(re.search(r"frame (\d+)", page.inner_text("#clock"))[1])


def wait_at(page, frame):
    expect(page.locator("#clock")).to_contain_text(f"frame {frame} ")


def click_pixel(page, x, y):
    box = page.locator("#overlay").bounding_box()
    scale = min(box["width"] / 1280, box["height"] / 720)
    page.mouse.click(box["x"] + box["width"] / 2 + (x - 640) * scale, box["y"] + box["height"] / 2 + (y - 360) * scale)


@pytest.mark.parametrize(
    "names", [["plain.mp4"], ["no stamps.avi"], ["frames"], ["hevc.mkv", "open groups.ts"]], ids="+".join
)
def test_the_picture_and_the_overlay_stay_in_step(browser, tmp_path, names):
    bits = [
        np.kron([[(frame >> bit & 1) * 255 for bit in range(8)]], np.ones((72, 16))).astype(np.uint8)
        for frame in range(160)
    ]
    parts = np.array_split(np.repeat(np.array(bits)[..., None], 3, axis=3), len(names))
    inputs = [awkward_input(tmp_path / name, [*part]) for name, part in zip(names, parts, strict=True)]
    pitchmap.run(inputs, tmp_path / "out", pitchmap.Settings(analysis_rate=5))
    with opened(browser, tmp_path / "out") as page:
        expect(page.locator("#warnings")).to_contain_text("no football")
        for key, frame in (("ArrowRight", 125), (",", 124), ("End", 159), ("ArrowLeft", 34), (".", 35)):
            page.keyboard.press(key)
            wait_at(page, frame)
            assert page.evaluate(NUMBER_IN_THE_PICTURE) == frame
        page.locator("#timeline").click()
        expect(page.locator("#clock")).to_contain_text(re.compile("frame (78|79|80) "))
        assert page.evaluate(NUMBER_IN_THE_PICTURE) == shown_frame(page)
        for key in "+ ":
            page.keyboard.press(key)
        wait_at(page, 159)
        assert page.evaluate("document.querySelector('video').playbackRate") == 2


def test_an_identity_is_corrected_and_exported(browser, folder):
    result = pitchmap.load(folder)
    row = next(row for row in result.table().to_pylist() if row["frame"] == 0 and row["role"] == "player")
    with opened(browser, folder) as page:
        doubts = page.locator("#identities .doubt").all_inner_texts()
        assert doubts[0] and not doubts[-1]
        click_pixel(page, (row["box_left"] + row["box_right"]) / 2, (row["box_top"] + row["box_bottom"]) / 2)
        expect(page.locator("#chosen")).to_contain_text(f"id {row['track_id']}")
        for field, value in (("number", "77"), ("name", "=1+1")):
            page.fill(f"[name={field}]", value)
            page.keyboard.press("Enter")
            expect(page.locator("#undo")).to_have_text(f"Undo {field}")
        page.click("#delete")
        expect(page.locator("#editor")).to_be_hidden()
        page.keyboard.press("Control+z")
        expect(page.locator("#undo")).to_have_text("Undo name")
        with page.expect_download() as download:
            page.click("text=CSV")
        rows = [*csv.DictReader(download.value.path().read_text().splitlines())]
    assert {(r["number"], r["name"]) for r in rows if r["track_id"] == str(row["track_id"])} == {("77", "'=1+1")}
    pitchmap.report(pitchmap.load(folder), folder)
    assert ",77,'=1+1," in (folder / "players.csv").read_text()


def test_splitting_merging_and_swapping_by_hand(browser, folder):
    result = pitchmap.load(folder)
    longest = np.bincount(result.positions.track_id[result.positions.frame < 100])[1:].argmax() + 1
    with opened(browser, folder) as page:
        page.click(f"#identities button[value='{longest}']")
        page.keyboard.press(".")
        wait_at(page, 1)
        steps = [
            ("#split", "split"),
            ("#swap-sides", "swap sides"),
            ("#swap-lineups", "team a"),
            ("#undo", "swap sides"),
        ]
        for button, last in steps:
            page.click(button)
            expect(page.locator("#undo")).to_have_text(f"Undo {last}")
        page.click(f"#identities button[value='{longest}']")
        page.click("#merge")
        page.click(f"#identities button[value='{result.match.identities[-1].track_id + 1}']")
        expect(page.locator("#undo")).to_have_text("Undo merge")
    assert pitchmap.load(folder).positions.track_id.tolist() == result.positions.track_id.tolist()


def test_landmarks_are_marked_by_clicking(browser, folder, takes):
    with opened(browser, folder) as page:
        page.click("#mark")
        scale = page.locator("#minimap").bounding_box()["width"] / 113
        for name, x, y in landmark_rows(takes[0].camera):
            across, down = (np.add(STANDARD_PITCH.keypoints[name], (56.5, 38)) * scale).tolist()
            page.click("#minimap", position={"x": across, "y": down})
            click_pixel(page, float(x), float(y))
        page.click("#apply-marks")
        expect(page.locator("#undo")).to_have_text("Undo landmarks")
    assert pitchmap.load(folder).cameras.camera(0, (1280, 720)).position == pytest.approx((0, 66, -17), abs=3)


def test_names_stay_text_in_both_pages(browser, folder, sample, tmp_path):
    quoted = '"' + SCRIPT.replace('"', '""') + '"'
    (tmp_path / "a.csv").write_text(re.sub(r"Reds|Red \d+", lambda _: quoted, (sample / "roster.csv").read_text()))
    pitchmap.report(pitchmap.redo(folder, roster=tmp_path / "a.csv"), folder)
    with opened(browser, folder) as page:
        page.locator("#identities button", has_text=f"{SCRIPT} · ").first.click()
        expect(page.locator("#chosen")).to_contain_text(SCRIPT)
        assert page.locator("body script, body img").count() == 0
    page = browser.new_page()
    page.goto((folder / "report.html").as_uri())
    assert SCRIPT in page.inner_text("h1") and SCRIPT in "".join(page.locator(".players").all_inner_texts())
    assert page.locator("script, img").count() == 0


def test_another_site_can_neither_read_nor_change_a_result(browser, folder, tmp_path):
    other = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=other.serve_forever, daemon=True).start()
    with viewer(folder) as address:
        page, parts = browser.new_page(), urlsplit(address)
        page.goto(f"http://localhost:{other.server_port}/")
        # Even one that has learned the secret.
        outcomes = page.evaluate(
            """(address) => {
              const body = JSON.stringify({ action: "swap sides" });
              const shown = (path) => new Promise((onload, onerror) =>
                Object.assign(new Image(), { src: address + path, onload, onerror }));
              return Promise.allSettled([
                fetch(address + "match").then((answer) => answer.json()),
                shown("heatmap/1/A"),
                fetch(address + "correct", { method: "POST", body, headers: { "Content-Type": "application/json" } }),
                fetch(address + "correct", { method: "POST", body, mode: "no-cors" }),
              ]).then((all) => all.map(({ status }) => status));
            }""",
            address,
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
    assert not pitchmap.load(folder).corrections
