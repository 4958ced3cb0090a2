"""People on club video: from above and leaning, children, bibs, coaches and parents."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import SIZE, STEP_S, in_frame_order, sightings

from pitchmap.ball.candidates import BallCandidates
from pitchmap.core.thresholds import DEFAULTS, TeamThresholds
from pitchmap.detector.detections import Detections
from pitchmap.geometry.camera import Camera, Panorama
from pitchmap.geometry.layouts import LAYOUTS
from pitchmap.postprocess.game_state import Postprocessor
from pitchmap.postprocess.replays import in_slow_motion
from pitchmap.state.athletes import Appearance
from pitchmap.state.cameras import CameraPath
from pitchmap.state.tracklets import RawTracks
from pitchmap.teams.periods import Schedule
from pitchmap.tracker.placing import place
from pitchmap.tracker.step import TrackingStep

pytestmark = pytest.mark.quick

PITCH, STEPS = LAYOUTS[-1], np.arange(100)
MAST = Camera.looking_at(np.array([0, 16, -5.0]), np.zeros(2), 400, SIZE)
DRONE = Camera.looking_at(np.array([0, 0.01, -30.0]), np.zeros(2), 850, SIZE)
CAMERAS = {
    "overhead": DRONE,
    "steep": Camera.looking_at(np.array([0, 18, -25.0]), np.zeros(2), 750, SIZE),
    "fisheye": Camera.looking_at(np.array([0, 14, -7.0]), np.array([0, 6.0]), 380, SIZE, distortion=-0.4),
    "panorama": Panorama(Camera.looking_at(np.array([0, 14, -7.0]), np.array([0, 4.0]), 430, SIZE).parameters, SIZE),
}
LEFT, RIGHT = [(-10, -5), (-9, 5), (-2, 0), (4, 4), (3, -6)], [(10, 5), (9, -5), (1, 2), (-4, -4), (-3, 6)]
YELLOW, WHITE, GREY, NAVY, RED = (215, 220, 110), (215, 215, 215), (120, 120, 125), (30, 40, 80), (170, 50, 50)


def boxes(camera, xy, metres):
    """Around feet, shoulders and a head."""
    ring = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
    body = np.vstack([np.column_stack([ring * wide, [-up] * 4]) for up, wide in ((0, 0.08), (0.8, 0.15), (1, 0.04))])
    pixels = camera.to_pixels(np.pad(xy, ((0, 0), (0, 1)))[:, None] + body * metres)
    return np.hstack([pixels.min(axis=1), pixels.max(axis=1)])


@pytest.mark.parametrize("metres", [1.25, 1.8])
@pytest.mark.parametrize("kind", CAMERAS)
def test_everyone_is_placed_at_their_feet_from_any_angle(kind, metres):
    xy = np.array([(x, y) for x in (-17, -8, 0, 9, 18) for y in (-8.0, 0, 7)])
    found = Detections(boxes(CAMERAS[kind], xy, metres), np.full(len(xy), 0.8))
    placed = place(found, CAMERAS[kind], PITCH, DEFAULTS.tracker)
    error = np.linalg.norm(placed.xy - xy, axis=1)
    assert placed.takes_part.all() and error.mean() < 0.2 and error.max() < 0.45


def test_a_childs_hidden_feet_follow_from_the_height_that_the_video_showed():
    camera, step = Camera.looking_at(MAST.position, np.zeros(2), 1200, SIZE), TrackingStep(PITCH, DEFAULTS.tracker)
    below = camera.to_pitch(np.array([[640.0, 770]]))
    for frame, xy in enumerate((np.array([[-4.0, 0], [0, 1], [4, -2]]), below)):
        found = Detections(np.clip(boxes(camera, xy, 1.2), 0, SIZE * 2), np.full(len(xy), 0.8))
        tracked = step(frame, frame * STEP_S, found, Appearance.blank(len(xy)), camera, False)
    np.testing.assert_allclose(tracked.athletes.xy, below, atol=0.2)


def person(xy, kit, shirt=GREY, metres=1.3, runs=1.0, steps=STEPS):
    return {"xy": xy, "kit": kit, "shirt": shirt, "metres": metres, "runs": runs, "steps": steps}


def game(a_side=5):
    """Each team's goalkeeper wears its kit."""
    keepers = [person((-18.5, 0), 0, YELLOW, runs=0.2), person((18.5, 0), 1, NAVY, runs=0.2)]
    return (
        keepers
        + [person(xy, 0, YELLOW) for xy in LEFT[: a_side - 1]]
        + [person(xy, 1, NAVY) for xy in RIGHT[: a_side - 1]]
    )


def raw_tracks(people, camera):
    rng, parts = np.random.default_rng(0), []
    for index, who in enumerate(people):
        turn = index + who["steps"] * STEP_S
        xy = who["xy"] + 1.5 * who["runs"] * np.column_stack([np.cos(turn), np.sin(turn)])
        seen = sightings(who["steps"], xy, rng, who["kit"], index)
        shirt = who["shirt"] + rng.normal(0, 4, seen.shirt.shape)
        parts.append(replace(seen, box=boxes(camera, xy, who["metres"]), shirt=shirt))
    return RawTracks(*in_frame_order(parts), STEP_S)


def found(people, camera=MAST, **options):
    """Each person's role and team, or None; and the players a side."""
    count, raw = 2 * len(STEPS), raw_tracks(people, camera)
    cameras = CameraPath(
        np.arange(count) * STEP_S / 2, np.zeros(count, int), np.tile(camera.parameters, (count, 1)), np.ones(count)
    )
    state = Postprocessor(SIZE, PITCH, **{"thresholds": DEFAULTS} | options)(
        raw, BallCandidates.none(), cameras, Schedule(0, 8)
    )
    who, roles = {one.track_id: (one.role, one.team) for one in state.identities}, []
    for index in range(len(people)):
        middle = raw.athletes[raw.track == index][[len(people[index]["steps"]) // 2]]
        near = (state.positions.frame == middle.frame) & (np.linalg.norm(state.positions.xy - middle.xy, axis=1) < 0.3)
        roles.append(next((who[track_id] for track_id in state.positions.track_id[near]), None))
    return roles, state.pitch.players_a_side


def line_up(a_side=5):
    return [("goalkeeper", "A"), ("goalkeeper", "B")] + [("player", team) for team in "AB" for _ in range(a_side - 1)]


def test_goalkeepers_in_their_teams_kit_and_no_referee():
    assert found(game()) == (line_up(), 5)


def test_a_goalkeeper_in_the_opponents_colour_or_far_off_the_line():
    people = game()
    people[0], people[1] = person((-12.5, 7), 5, RED, runs=0.5), person((18.5, 0), 0, YELLOW, runs=0.2)
    assert found(people)[0] == line_up()


def test_a_referee_who_follows_the_play_stays_but_coaches_parents_and_the_next_match_go():
    others = [
        person((6, -1), 4, metres=1.8),
        person((-6, 1), 5, metres=1.8, runs=0),
        person((13, -3), 1, NAVY, metres=1.85, runs=0),
        *(person((x, -10.2), kit, metres=1.7, runs=0) for x, kit in ((-8, 0), (-5, 6), (2, 1), (7, 7))),
        person((12, 9.8), 0, YELLOW, runs=0),
        person((-14, -12), 1, NAVY),
    ]
    assert found(game() + others) == (line_up() + [("referee", None)] + [None] * 8, 5)


def test_a_substitute_whom_a_low_camera_sees_drift_onto_the_pitch_is_no_winger():
    drifting = np.outer(np.linspace(0.94, 1.02, len(STEPS)), (0, -25)) + MAST.position[:2]
    others = [person(drifting, 0, YELLOW, runs=0), person((12, -8.4), 1, NAVY)]
    assert found(game() + others)[0] == [*line_up(), None, ("player", "B")]


def test_bibs_against_a_team_in_its_own_clothes():
    people = game()
    for kit, (index, shirt) in enumerate(zip((1, 6, 7, 8, 9), (RED, WHITE, GREY, NAVY, RED), strict=True), 2):
        people[index] |= {"kit": kit, "shirt": shirt}
    people[3] |= {"kit": 9, "shirt": (160, 170, 105)}  # a faded bib over other clothes
    assert found(people) == (line_up(), 5)


def test_from_above_colours_and_equal_numbers_tell_the_teams():
    people = [who | {"kit": 0} for who in game(6)]
    for index, shirt in zip((1, 7, 8, 9, 10, 11), (RED, WHITE, GREY, NAVY, WHITE, GREY), strict=True):
        people[index]["shirt"] = shirt
    assert found(people, DRONE) == (line_up(6), 6)


def test_six_a_side_on_a_futsal_pitch_unless_the_user_says_otherwise():
    assert found(game(6)) == (line_up(6), 6)
    roles, a_side = found(game(6), layout_is_given=True)
    assert a_side == 5 and roles.count(None) == 2
    for size in (4, 7):
        thresholds = DEFAULTS.model_copy(update={"teams": TeamThresholds(team_size=size)})
        roles, a_side = found(game(6), thresholds=thresholds, layout_is_given=True)
        assert a_side == size and len(roles) - roles.count(None) == 2 * min(size, 6)


def test_a_rolling_substitution_keeps_five_a_side():
    people = game()
    people[2]["steps"] = STEPS[:55]
    assert found([*people, person((-6, 8), 0, YELLOW, steps=STEPS[45:])]) == ([*line_up(), ("player", "A")], 5)


def test_a_slow_game_from_above_is_no_replay():
    raw = raw_tracks(game(), DRONE)
    assert not in_slow_motion(raw, np.arange(len(raw.track)))
