"""The report's page, for a made-up game whose events are known."""

import re
from html import unescape
from io import BytesIO
from urllib.parse import parse_qs

import numpy as np
import pandas as pd
import pytest
from browser import chromium
from PIL import Image
from scripted_game import imported, scripted

import pitchmap
from pitchmap.analysis.territory import flow, territory
from pitchmap.core.settings import read_pitch
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.outputs.reporting.maps import spread
from pitchmap.outputs.reporting.page import page_for_viewer

ADDRESS = "http://127.0.0.1:8000/a-secret/"
SCRIPT = "<script>alert(1)</script>"


def sent_page(result, folder):
    pitchmap.report(result, folder / "report")
    return (folder / "report" / "report.html").read_text()


def words(page):
    page = re.sub(r"<(style|title)>.*?</\1>", "", page, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", page)).split())


def renumbered(result, numbers):
    """By track id."""
    identities = [who.model_copy(update=numbers.get(who.track_id, {})) for who in result.match.identities]
    return result.with_match(identities=identities)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return imported(scripted(), tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="module")
def page(game):
    teams = [team.model_copy(update={"title": f"{SCRIPT} {team.name * 30}"}) for team in game.match.teams]
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(page_for_viewer(game.with_match(teams=teams), ADDRESS))
        yield page


def test_it_opens_with_what_a_coach_asks_and_says_what_that_rests_on(game, tmp_path):
    page = sent_page(game, tmp_path)
    assert re.findall(r"<h2[^>]*>(.*?)</h2>", page) == [
        "Shots",
        "Territory",
        "Passing network",
        "Shape with and without the ball",
        "Running",
        "What it rests on",
    ]
    assert "1 Shots 0 1 Goals seen 0" in words(page)
    assert "Time Player From 0:16 No. 11 25 m Goal" in words(page)
    assert re.search(r"Possession rests on the 0:\d\d in which", words(page))


def test_the_viewers_page_links_to_moments_and_the_sent_one_has_only_their_times(game, tmp_path):
    served, sent = page_for_viewer(game, ADDRESS), sent_page(game, tmp_path)
    links = [unescape(link).split("#") for link in re.findall(r'<a href="(.*?)"', served)]
    assert {address for address, _ in links} == {ADDRESS}
    fragments = [{name: value for name, (value,) in parse_qs(fragment).items()} for _, fragment in links]
    shot = next(event for event in game.events if event.type == "shot")
    assert {"t": f"{shot.time:.2f}", "type": "shot", "team": "A"} in fragments
    assert {"type": "pass", "team": "A", "player": "A10"} in fragments
    assert {"team": "B", "player": "B7"} in fragments
    assert "<a " not in sent and "http" not in sent.replace("http-equiv", "")
    assert re.findall("<time>(.*?)</time>", sent) == re.findall("<time><a .*?>(.*?)</a></time>", served) != []


def test_times_are_on_the_match_clock(game, tmp_path):
    later = game.with_match(periods=[period.model_copy(update={"clock": 2700}) for period in game.match.periods])
    assert "45:16 No. 11" in words(sent_page(later, tmp_path))


def test_territory_and_flow_turn_with_the_teams(game):
    ours, theirs = (territory(game.play(), team) for team in "AB")
    assert 0.55 < ours.share < 0.75
    assert ours.share + theirs.share == pytest.approx(1)
    changed = [period.model_copy(update={"left_team": "B"}) for period in game.match.periods]
    turned = game.with_match(periods=changed).play()
    assert territory(turned, "A").share == pytest.approx(theirs.share)
    at_the_shot = [next(step.ball_x for step in flow(play)[1] if step.start > 15) for play in (game.play(), turned)]
    assert at_the_shot[0] == -at_the_shot[1] > 25


def test_unnumbered_players_have_letters_and_are_never_taken_for_numbered_ones(game, tmp_path):
    first, second = (who.track_id for who in game.match.identities if who.team == "A" and who.number in (3, 4))
    result = renumbered(game, {first: {"number": None}, second: {"number": None, "name": "Sam"}})
    page = sent_page(result, tmp_path)
    assert "a Unnumbered a 0:" in words(page) and "b Sam 0:" in words(page)
    assert {"a", "b"} <= set(re.findall(r"<text fill=[^>]*>(.*?)</text>", page))
    assert "?" not in words(page) and "#" not in words(page)
    assert f"player=%23{first}" in page_for_viewer(result, ADDRESS)


def test_one_brief_sighting_is_one(tmp_path):
    table = scripted()
    glimpse = table[(table.team == "A") & (table.number == 2) & (table.time < 1)].assign(number=77, y=0)
    result = imported(pd.concat([table, glimpse]), tmp_path)
    brief = next(who.track_id for who in result.match.identities if who.number == 77)
    assert "1 brief sighting of a player" in words(sent_page(renumbered(result, {brief: {"number": None}}), tmp_path))


def test_a_small_pitch_fills_its_maps_with_its_own_side(tmp_path):
    table = scripted()
    table = table[table.number.isin([1, 2, 7, 10, 11]) | (table.role == "ball")]
    table.assign(x=table.x * 40 / 105, y=table.y * 20 / 68).to_csv(tmp_path / "a.csv", index=False)
    settings = pitchmap.Settings(**read_pitch("futsal"))
    page = sent_page(pitchmap.import_tracking(tmp_path / "a.csv", tmp_path / "result", settings), tmp_path)
    assert "40 \N{MULTIPLICATION SIGN} 20 m, 5 a side" in words(page)
    shape = page[page.index('class="shape"') :].split("</svg>")[1]
    x = [float(x) for x in re.findall(r"translate\((\S+) ", shape)]
    assert (len(x), min(x)) == (5, pytest.approx(-48, abs=0.1))


def test_without_a_ball_it_says_so_and_still_shows_the_players(tmp_path):
    table = scripted()
    text = words(sent_page(imported(table[table.role != "ball"], tmp_path), tmp_path))
    assert "\N{EN DASH} Possession \N{EN DASH} \N{EN DASH} Shots \N{EN DASH}" in text
    assert "Nobody was seen to play the ball" in text and "Team B over the match" in text


def test_a_result_with_one_team_or_none_has_a_page(game):
    assert "Team A with the ball" in words(page_for_viewer(game.with_match(teams=game.match.teams[:1]), ADDRESS))
    assert "No teams were found" in words(page_for_viewer(game.with_match(teams=[]), ADDRESS))


def test_marks_on_one_spot_are_moved_apart():
    xy = spread([np.zeros(2)] * 4 + [np.array([30.0, 20])], STANDARD_PITCH)
    assert np.linalg.norm(xy[:, None] - xy, axis=2)[np.triu_indices(5, 1)].min() > 6
    assert xy[-1] == pytest.approx((30, 20), abs=0.01)


@pytest.mark.parametrize("width", [1920, 1366, 820, 390])
def test_it_fits_the_screen_and_names_stay_text(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert SCRIPT in page.inner_text("h1") and page.locator("script").count() == 0


def test_in_print_teams_keep_their_marks_tables_their_headings_and_maps_their_names(page):
    page.emulate_media(media="print")
    page.add_style_tag(content="* { background: none !important }")  # as printers leave them out
    round_mark, square_mark = (
        np.array(Image.open(BytesIO(mark.screenshot())).convert("L")) < 230 for mark in page.locator("h1 .key").all()
    )
    assert round_mark.mean() > 0.5 and round_mark[2, 2] < square_mark[4, 4]
    assert page.locator("table:not(#teams):not(:has(thead))").count() == 0
    assert all(SCRIPT in heading for heading in page.locator(".players thead").all_inner_texts())
    for figure in page.locator("figure:has(.map)").all():
        assert SCRIPT[:15] in figure.locator("figcaption").inner_text()
        assert figure.evaluate("figure => getComputedStyle(figure).breakInside") == "avoid"
