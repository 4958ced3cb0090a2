"""Corrections in the page: nothing is lost or changed without the user's knowing."""

import csv
import json
from urllib.request import urlopen

import numpy as np
import pytest
from helpers import landmark_rows
from selenium.webdriver import ActionChains, Keys

import pitchmap
from pitchmap import Request
from pitchmap.geometry.pitch import STANDARD_PITCH

YES, NO = "#question [value=yes]", "#question [value=no]"


def regulars(folder, team="A"):
    """The ids of numbered players who are seen throughout."""
    result = pitchmap.load(folder)
    seen = np.bincount(result.positions.track_id)
    players = [who for who in result.match.identities if (who.team, who.role) == (team, "player") and who.number]
    return [who.track_id for who in players if seen[who.track_id] > 95]


def numbers(folder, *ids):
    known = {who.track_id: who.number for who in pitchmap.load(folder).match.identities}
    return [known.get(track_id) for track_id in ids]


def row(track_id):
    return f"#people [data-key='{track_id}']"


def type_number(page, track_id, number):
    page.click(row(track_id))
    page.press(str(number), Keys.ENTER)


def click_pixel(page, x, y):
    box = page.find("#overlay").rect
    scale = min(box["width"] / 1280, box["height"] / 720)
    page.click_at("#overlay", box["width"] / 2 + (x - 640) * scale, box["height"] / 2 + (y - 360) * scale)


def test_typing_loses_nothing(page, show, plain):
    first, second, third, *_ = regulars(plain)
    (read,) = numbers(plain, third)
    address = show(plain)
    page.script("arguments[0].scrollIntoView()", page.find(row(third)))
    ActionChains(page.driver).double_click(page.find(row(third))).perform()
    page.press("100", Keys.ENTER)
    page.shows("#chosen", "Not saved: '100' is not a whole number from 1 to 99")
    page.click("#number")
    page.press(Keys.ESCAPE)
    assert page.find("#number").get_property("value") == str(read) and not pitchmap.load(plain).corrections

    page.click(row(first))
    page.press("71")
    type_number(page, second, 72)
    page.settle()
    assert numbers(plain, first, second) == [71, 72]

    type_number(page, third, 71)
    page.shows("#question", "loses the number 71, which was typed by hand")
    page.click(NO)
    page.settle()
    assert numbers(plain, first, third) == [71, read]

    page.click("#name")
    page.press("=Zoë Ødegaard", Keys.ENTER)
    page.settle()
    rows = csv.DictReader(urlopen(address + "positions.csv").read().decode().splitlines())
    assert {one["name"] for one in rows if one["track_id"] == str(third)} == {"'=Zoë Ødegaard"}
    page.press("/", "zoe odeg")
    assert len(page.texts("#people .row")) == 1


def test_the_list_keeps_its_order_and_shows_the_selected(page, show, plain):
    ids = regulars(plain)[:3]
    pitchmap.correct(plain, [Request(action="number", id=track_id) for track_id in ids])
    show(plain)
    listed = [int(key) for key in page.script("return [...people.children].map((row) => row.dataset.key)")]
    page.press(Keys.DOWN, "81", Keys.DOWN, "82", Keys.DOWN, "83", Keys.ENTER)
    page.settle()
    assert numbers(plain, *listed[:3]) == [81, 82, 83]

    page.press(Keys.HOME)
    page.settle()
    result = pitchmap.load(plain)
    referee = next(who.track_id for who in result.match.identities if who.role == "referee")
    left, _, right, bottom = result.positions.box[result.positions.track_id == referee][0]
    click_pixel(page, (left + right) / 2, bottom + 20)  # on the tag
    page.shows("#chosen", f"Referee #{referee}")
    shown, room = page.find(row(referee)).rect, page.find("#players-panel .list").rect
    assert room["y"] <= shown["y"] <= room["y"] + room["height"] - shown["height"] + 1
    assert not page.find("#number").is_enabled()
    page.press("/", str(referee))
    page.shows("#people", f"#{referee}")


def test_splitting_merging_and_swapping_can_be_undone_and_redone(page, show, plain):
    first, second, *_ = regulars(plain)
    before = pitchmap.load(plain)
    show(plain, f"#t=2&id={first}")
    page.click("#split")
    page.settle()
    later = before.match.identities[-1].track_id + 1
    type_number(page, later, 77)
    page.settle()
    page.click(row(first))
    page.click("#merge")
    page.click(row(later))
    page.shows("#question", f"The number {numbers(plain, first)[0]} is dropped")
    page.click(YES)
    page.settle()
    assert numbers(plain, first, later) == [77, None]

    page.press("i", Keys.END, "o")
    page.click("#swap")
    page.click(row(second))
    page.settle()
    swapped = pitchmap.load(plain)
    assert swapped.corrections[-1].action == "swap"
    page.shows("#ends", "Team A attack →")
    page.click("#open-menu")
    page.click("#swap-sides")
    page.shows("#ends", "Team B attack →")

    page.driver.refresh()
    page.settle()
    assert page.state("[state.frame, state.selected]") == [99, first]
    for _ in range(5):
        page.press_with_control("z")
    page.settle()
    assert pitchmap.load(plain).table().equals(before.table())
    for _ in range(4):
        page.press_with_control("y")
    page.settle()
    assert pitchmap.load(plain).table().equals(swapped.table())


def test_two_tabs_leave_each_others_work_alone(page, show, plain):
    first, second, third, *_ = regulars(plain)
    (read,) = numbers(plain, first)
    address, one = show(plain), page.driver.current_window_handle
    type_number(page, first, 71)
    page.settle()
    page.driver.switch_to.new_window("window")
    page.open(address + "#t=1")
    page.settle()
    page.click("#undo")
    page.shows("#question", "the number correction (71)")
    page.click(NO)
    type_number(page, second, 72)
    page.click(row(third))
    page.click("#split")
    page.settle()

    page.driver.switch_to.window(one)
    page.press(" ")
    page.shows("#clock", "frame 99")
    page.shows("#people", "No. 72")
    page.click("#undo")
    page.settle()
    assert numbers(plain, first, second) == [read, 72]

    page.click(row(second))
    page.click("#delete")
    page.shows("#question", "No. 72 (Team A) is removed")
    pitchmap.correct(plain, [Request(action="swap sides")])  # as landmarks would, it comes between question and answer
    page.click(YES)
    page.shows("#message", "changed elsewhere, so nothing was saved")
    assert numbers(plain, second) == [72]


def test_a_stopped_server_is_noticed_and_the_entry_is_not_shown_as_saved(page, show, plain):
    first, second, *_ = regulars(plain)
    show(plain)
    show.stop()
    page.shows("#offline", "pitchmap has stopped")
    type_number(page, first, 71)
    page.shows("#saved", "Not saved")
    page.click(row(second))
    page.shows(row(first), "not saved")
    page.click(row(first))
    assert page.find("#number").get_property("value") == "71"
    page.click("#number")
    page.press(Keys.ESCAPE)


def test_a_correction_that_matches_nobody_is_told_in_full_and_can_be_cleared(page, show, plain):
    lost = {"action": "name", "who": {"time": 1, "box": [0, 0, 5, 5]}, "value": "Ann"}
    (plain / "corrections.json").write_text(json.dumps([lost]))
    show(plain)
    page.shows("#notices", "the name correction (Ann) at 0:01")
    page.click("#notices button")
    page.settle()
    assert not page.texts(".notice:not([hidden])") and not pitchmap.load(plain).corrections


def test_the_review_is_answered_by_keys(page, show, folder):
    first, second, *_ = regulars(folder)
    number, other = numbers(folder, first, second)
    pitchmap.correct(folder, [Request(action="number", id=track_id) for track_id in (first, second)])
    show(folder, "#tab=review")
    page.until(lambda: page.script("return pictures.querySelector('img').naturalWidth"))
    while page.state("state.selected") != first:
        page.press("s")
    page.press(next(text[0] for text in page.texts("#answers button") if text.endswith(f"Red {number}")))
    page.settle()
    assert numbers(folder, first) == [number] and page.state("state.selected") != first
    page.press_with_control("z")
    page.settle()
    page.shows("#card h2", f"#{first}?")
    page.press(str(other), Keys.ENTER)
    page.settle()
    assert numbers(folder, first) == [other]


def test_landmarks_are_marked_taken_back_and_adjusted(page, show, short, takes):
    def mark(name, x, y):
        box = page.find("#minimap").rect
        scale = min(box["width"] / (105 * 1.07), box["height"] / (68 + 105 * 0.07))
        across, down = np.multiply(STANDARD_PITCH.keypoints[name], scale)
        page.click_at("#minimap", box["width"] / 2 + across, box["height"] / 2 + down)
        click_pixel(page, float(x), float(y))

    def start():
        page.click("#open-menu")
        page.click("#mark")
        page.find("#marking")

    pitchmap.correct(short, [Request(action="name", id=1, value="Ann")])
    show(short)
    start()
    for take_back in (lambda: page.press_with_control("z"), lambda: page.click("#marks .icon")):
        mark("left_penalty_spot", 50, 50)
        page.shows("#marks", "Left penalty spot")
        take_back()
        assert not page.texts("#marks .row")
    for point in landmark_rows(takes[0].camera):
        mark(*point)
    page.click("#apply-marks")
    page.find("#people")
    marked = pitchmap.load(short)
    assert [one.action for one in marked.corrections] == ["name", "landmarks"]
    assert marked.cameras.camera(0, (1280, 720)).position == pytest.approx((0, 66, -17), abs=3)

    start()
    page.click("#marks .plain")
    page.press(Keys.RIGHT, Keys.ESCAPE)
    page.click(NO)
    page.click("#apply-marks")
    page.find("#people")
    before, after = (one.value.points for one in pitchmap.load(short).corrections[1:])
    assert sum(after[name][0] - before[name][0] for name in before) == pytest.approx(1)
