"""A layout's reach: events, measures, imports, exports and single images on a small pitch."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scripted_game import scripted

import pitchmap
from pitchmap.analysis.heatmap import heatmap_png
from pitchmap.analysis.measures import measure
from pitchmap.analysis.shape import _lines
from pitchmap.core.settings import Settings, read_pitch
from pitchmap.core.thresholds import DEFAULTS, TeamThresholds
from pitchmap.geometry.layouts import LAYOUTS
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.geometry.small_sided import measures_on, scale_of, teams_on
from pitchmap.outputs.overlay.minimap import GRASS, Minimap
from pitchmap.synthetic.club_match import ClubMatch

pytestmark = pytest.mark.quick

FUTSAL = LAYOUTS[-1]
FIVE = 1, 4, 8, 10, 11  # those of the scripted game who touch the ball, and one more


def shrunk(pitch, numbers=FIVE):
    table = scripted()
    table[["x", "y"]] *= pitch.half_size / STANDARD_PITCH.half_size
    return (
        table[table["number"].isna() | table["number"].isin([*numbers, 9])]
        .query("team != 'A' or number != 9")
        .query("team != 'B' or number != 4")
    )


def imported(table, folder, pitch=None, **more):
    table.to_csv(folder / "in.csv", index=False)
    settings = Settings.checked((read_pitch(pitch) if pitch else {}) | more)
    return pitchmap.import_tracking(folder / "in.csv", folder / "result", settings, overwrite=True)


@pytest.fixture(scope="module")
def futsal(tmp_path_factory):
    return imported(shrunk(FUTSAL), tmp_path_factory.mktemp("futsal"), "futsal")


def story(result):
    return [(event.type, event.restart, event.team) for event in result.events]


def test_a_game_shrunk_to_a_hall_has_the_same_events(futsal, tmp_path):
    assert story(futsal) == story(imported(scripted(), tmp_path))
    assert ("goal", None, "A") in story(futsal) and ("pass", "throw_in", "A") in story(futsal)
    assert sorted(who.number for who in futsal.match.identities if who.role == "goalkeeper") == [1, 1]


def test_a_side_of_five_has_a_shape_and_a_formation(futsal):
    assert all(0 < team.depth_m < 40 and 0 < team.width_m < 20 for team in measure(futsal).teams)
    assert [_lines(np.array(x)) for x in ([-9, -8, 4, 5], [-9, -1, 0, 8], [-9, -8, 0, 0, 1, 9])] == [
        "2-2",
        "1-2-1",
        "2-3-1",
    ]


def test_rules_shrink_only_on_a_small_pitch_and_only_if_left_alone():
    short = replace(STANDARD_PITCH, length=92)
    assert (teams_on(short, DEFAULTS.teams), measures_on(short, DEFAULTS.measures)) == (
        DEFAULTS.teams,
        DEFAULTS.measures,
    )
    rules = teams_on(FUTSAL, TeamThresholds(sweeping_m=12))
    assert (rules.sweeping_m, rules.midfield_m) == (12, 30 * scale_of(FUTSAL)) and teams_on(FUTSAL, rules) == rules
    assert measures_on(FUTSAL, DEFAULTS.measures).sprint_m_s == 5.1


def test_the_minimap_and_heatmaps_have_the_layouts_shape():
    minimap = Minimap(FUTSAL, 480)
    on_the_arc, full_areas_corner = minimap._pixels(np.array([[15.76, 5.82], [3.5, 5.0]])).astype(int)
    assert tuple(minimap.empty[*on_the_arc[::-1]]) != GRASS == tuple(minimap.empty[*full_areas_corner[::-1]])
    assert np.frombuffer(heatmap_png(np.zeros((1, 2)), FUTSAL)[16:24], ">u4").tolist() == [105, 52]


def test_exports_carry_the_pitch_and_a_kick_in_is_not_thrown(futsal, tmp_path):
    pitchmap.export(futsal, "cdf", tmp_path / "cdf")
    meta = json.loads((tmp_path / "cdf" / "meta.json").read_text())
    assert (meta["venue"]["pitch_length"], meta["venue"]["pitch_width"]) == (40, 20)
    assert sum(who["is_starter"] for who in meta["teams"]["home"]["players"]) == 5
    assert "hands" not in (tmp_path / "cdf" / "events.jsonl").read_text()
    pitchmap.export(futsal, "spadl", tmp_path / "spadl.csv")
    kick_in = pd.read_csv(tmp_path / "spadl.csv").query("type_name == 'throw_in'").iloc[0]
    assert kick_in.bodypart_name == "foot" and (kick_in.start_x, kick_in.start_y) == pytest.approx((72.5, 0), abs=2)


def test_kloppy_gets_the_pitch_and_gives_it_back(futsal, tmp_path):
    dataset = futsal.to_kloppy()
    size = dataset.metadata.pitch_dimensions
    assert (size.pitch_length, size.pitch_width, size.x_dim.max, size.y_dim.min) == (40, 20, 20, -10)
    first, second = (data.coordinates for data in [*dataset.frames[0].players_data.values()][:2])
    assert size.distance_between(first, second) == pytest.approx(np.hypot(first.x - second.x, first.y - second.y))
    back = pitchmap.from_kloppy(dataset, tmp_path / "back")
    assert back.pitch == futsal.pitch and story(back)[:3] == story(futsal)[:3]
    dataset.metadata.attributes = {}
    assert pitchmap.from_kloppy(dataset, tmp_path / "other").pitch == FUTSAL


def test_an_import_is_checked_against_its_layout_and_team_size_overrides_it(tmp_path):
    with pytest.raises(pitchmap.PitchmapError, match="40x20"):
        imported(scripted(), tmp_path, "futsal")
    six = shrunk(FUTSAL, (*FIVE, 2))
    assert imported(six, tmp_path, "futsal", thresholds={"teams": {"team_size": 6}}).pitch.players_a_side == 6


def test_one_image_of_a_small_pitch_needs_marks_which_then_leave_spectators_out(tmp_path):
    match = ClubMatch(123)
    take, pitch = next(match.takes()), match.pitch
    settings = Settings.checked(read_pitch(f"{pitch.layout}:{pitch.length}x{pitch.width}"))
    assert pitch.layout == "7v7" and pitchmap.calibrate(take.image, settings) is None
    pixels = take.camera.to_pixels(pitch.keypoint_xy)
    rows = [
        f"{name},{x},{y}\n"
        for name, (x, y) in zip(pitch.keypoints, pixels, strict=True)
        if take.camera.shows(np.array([x, y]))
    ]
    (tmp_path / "marks.csv").write_text("name,x,y\n" + "".join(rows))
    marked = settings.changed({"landmarks": tmp_path / "marks.csv"})
    assert np.linalg.norm(pitchmap.calibrate(take.image, marked).camera.position - take.camera.position) < 1
    found = pitchmap.detect(take.image, marked.changed({"thresholds": {"tracker": {"run_off_m": 0.1}}}))
    assert 6 <= (~found.is_ball).sum() <= 14 < (~pitchmap.detect(take.image, settings).is_ball).sum()
