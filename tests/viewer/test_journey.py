"""From an empty list to a report, with no terminal."""

import av
from browser import viewer
from helpers import wait_for
from selenium.webdriver import Keys

import pitchmap

DROP = """const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([arguments[1]], arguments[0]));
document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));"""


def test_a_match_is_added_corrected_and_shown(page, sample, tmp_path, downloads):
    with viewer(tmp_path) as address:
        page.open(address)
        page.shows("#empty", "No matches")
        page.script(DROP, "teams.csv", (sample / "roster.csv").read_text())
        page.driver.find_element("id", "files").send_keys(str(sample / "video.mp4"))
        page.shows("#chosen-files", "video.mp4")
        page.find("[name=title]").send_keys("Cup: é/1 #2")
        page.choose("[name=layout]", "11v11")
        page.click("#analyse")
        page.click("li [name=stop]")
        page.shows("li", "Stopped")
        page.click("li [name=start]")
        page.shows("li[data-state=ready]", "Reds")
        page.click("li a")
        page.settle()

        folder = tmp_path / "Cup- é-1 #2"
        who = next(who for who in pitchmap.load(folder).match.identities if who.team == "A" and who.role == "player")
        page.click(f"#people [data-key='{who.track_id}']")
        page.press("77", Keys.ENTER)
        page.shows("#people [aria-current=true]", "No. 77")
        page.settle()

        page.click("[role=tab][name=events]")
        page.click("#event-corrections summary")
        page.choose("#event-type", "shot")
        page.click("#add-event")
        page.shows("#events", "No. 77")
        for name, value in (("type", "shot"), ("team", "A"), ("player", "A77")):
            page.choose(f"#filters [name={name}]", value)
        page.shows("#event-count", "1 event")
        page.press("q")
        page.click("#list-events")
        page.shows("#playlist-count", "1")
        page.click("[role=tab][name=playlist]")
        (clip,) = page.state("state.playlist.clips")
        assert [drawing["kind"] for drawing in clip["drawings"]] == ["spotlight", "shape"]
        page.click("#export")
        page.click("#download")
        reel = downloads / "playlist.mp4"
        wait_for(lambda: [*downloads.iterdir()] == [reel] and reel.stat().st_size)
        with av.open(reel.rename(tmp_path / "reel.mp4")) as container:
            assert abs(container.streams.video[0].frames - 25 * (clip["end"] - clip["start"])) <= 1

        page.click("#report")
        page.driver.switch_to.window(page.until(lambda: page.driver.window_handles[1:])[0])
        page.shows("body", "No. 77")
        page.open(page.driver.find_element("css selector", "a[href*='player=A77']").get_dom_attribute("href"))
        page.settle()
        assert page.state("[state.filter.player, state.selected]") == ["A77", who.track_id]


def test_a_file_that_is_no_video_fails_in_plain_words_and_can_be_removed(page, tmp_path):
    with viewer(tmp_path) as address:
        page.open(address)
        page.find("#empty")
        page.script(DROP, "notes.mp4", "not a video")
        page.click("#analyse")
        page.shows("li .problem", "notes.mp4 is not a video")
        assert str(tmp_path) not in page.texts("li")[0]
        page.click("li [name=remove]")
        page.click("#question [value=yes]")
        page.find("#empty")
    assert not [*tmp_path.iterdir()]
