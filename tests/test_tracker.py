import numpy as np
import pytest
from helpers import SIZE, STEP_S, in_frame_order, sightings

from pitchmap.core.arrays import group_rows
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.detections import Detections
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.state.tracklets import NO_TRACK
from pitchmap.synthetic.play import play
from pitchmap.tracker.deepsort import DeepSort
from pitchmap.tracker.placing import place

pytestmark = pytest.mark.quick

LOW_CAMERA = Camera.looking_at(np.array([0, 50, -9.0]), np.zeros(2), 1500, SIZE)


def track(athletes):
    tracker, ids = DeepSort(DEFAULTS.tracker), np.zeros(len(athletes), int)
    for rows in group_rows(athletes.frame).values():
        ids[rows] = tracker.update(athletes.time[rows[0]], athletes[rows])
    return ids


def placed(xy, metres=1.8):
    xy = np.array(xy, float)
    feet, height = LOW_CAMERA.to_pixels(xy), LOW_CAMERA.upright_px(xy, metres)[:, None]
    box = np.clip(np.hstack([feet - height * (0.2, 1), feet + height * (0.2, 0)]), 0, SIZE * 2)
    found = Detections(box, np.full(len(xy), 0.8), np.zeros(len(xy), bool), np.zeros((len(xy), 3)))
    placement = place(found, LOW_CAMERA, STANDARD_PITCH, DEFAULTS.tracker)
    return placement[placement.takes_part]


@pytest.mark.parametrize("seed", range(8))
def test_each_athlete_keeps_one_track_despite_missed_detections(seed):
    rng = np.random.default_rng(seed)
    paths = np.array([moment.xy for moment, _ in zip(play(rng, 1 / STEP_S), range(100), strict=False)])
    seen = [np.flatnonzero((rng.random(100) > 0.1) | (np.arange(100) < 2)) for _ in range(23)]
    athletes, truth = in_frame_order([sightings(s, paths[s, i], rng, i // 11, i) for i, s in enumerate(seen)])
    ids = track(athletes)
    assert len(set(zip(ids, truth, strict=True))) == len(set(ids)) == 23


def test_the_team_gate_refuses_another_kit_in_the_same_place():
    rng = np.random.default_rng(0)
    athletes, truth = in_frame_order(
        [sightings(range(10), (0, 0), rng, kit=0), sightings(range(10, 20), (0, 0), rng, kit=1)]
    )
    assert (track(athletes) == truth).all()


def test_the_gallery_tells_team_mates_apart_when_they_meet_and_turn_back():
    rng, steps = np.random.default_rng(0), np.arange(41)
    x = np.column_stack([np.abs(steps - 20) * 0.1, np.zeros(41)])
    athletes, truth = in_frame_order([sightings(steps, x, rng, person=0), sightings(steps, -x, rng, person=1)])
    assert (track(athletes) == truth).all()


def test_the_orientation_gate_refuses_an_instant_about_turn():
    rng = np.random.default_rng(0)
    parts = [sightings(range(10), (0, 0), rng), sightings([10], (0, 0), rng)]
    parts[0].facing[:], parts[1].facing[:] = (0.95, 0), (-0.95, 0)
    athletes, truth = in_frame_order(parts)
    assert (track(athletes) == truth).all()


def test_weak_detections_continue_a_track_but_start_none():
    rng = np.random.default_rng(0)
    parts = [
        sightings(range(5), (0, 0), rng),
        sightings(range(5, 9), (0, 0), rng, score=0.2),
        sightings(range(9), (9, 9), rng, score=0.2),
    ]
    athletes, truth = in_frame_order(parts)
    assert (track(athletes) == np.where(truth == 2, NO_TRACK, 0)).all()


def test_no_track_continues_after_a_reset():
    tracker, one = DeepSort(DEFAULTS.tracker), sightings([0], (0, 0), np.random.default_rng(0))
    before = tracker.update(0.0, one)
    tracker.reset()
    assert tracker.update(STEP_S, one) != before


def test_far_athletes_are_less_certain_in_depth():
    near, far = placed([[0, 15], [0, -30]]).covariance
    assert far[1, 1] > 3 * near[1, 1]
    assert far[1, 1] > 5 * far[0, 0]


def test_people_in_the_stands_or_of_impossible_size_get_no_position():
    assert len(placed([[0, 0], [0, -45]])) == 1
    assert len(placed([[0, 0]], metres=4.0)) == 0


def test_feet_below_the_picture_are_inferred_from_the_head():
    below = LOW_CAMERA.to_pitch(np.array([[640.0, 770]]))
    np.testing.assert_allclose(placed(below).xy, below, atol=0.4)
