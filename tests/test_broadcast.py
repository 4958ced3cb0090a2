"""What television and weather do to a picture, done to the synthetic match."""

from dataclasses import replace
from itertools import islice

import cv2
import numpy as np
import pytest
from helpers import encode
from scipy.spatial.distance import cdist

import pitchmap
from pitchmap.pipeline.solver import NO_FOOTBALL
from pitchmap.state.positions import BALL_TRACK
from pitchmap.synthetic.kits import Person
from pitchmap.synthetic.match import SyntheticMatch


def run(tmp_path, images, **settings):
    return pitchmap.run(encode(tmp_path / "a.mp4", images), tmp_path / "result", pitchmap.Settings(**settings))


def athletes_in(result, frame):
    return result.positions[(result.positions.frame == frame) & (result.positions.track_id != BALL_TRACK)]


def assert_everyone_once(result, frame, take):
    """Someone at the picture's edge may count either way."""
    apart = cdist(take.moment.xy[list(take.boxes)], athletes_in(result, frame).xy)
    assert (apart.min(axis=1) > 1).sum() <= 1 and abs(apart.shape[0] - apart.shape[1]) <= 1


def with_surface(image, colour):
    grass = cv2.inRange(cv2.cvtColor(image, cv2.COLOR_RGB2HSV), (33, 70, 40), (70, 255, 255)) > 0
    surface = np.clip(image[..., 1:2] / 150 * colour, 0, 255).astype(np.uint8)
    return np.where(grass[..., None], surface, image)


TROUBLES = {
    "flash": lambda image, frame: cv2.convertScaleAbs(image, alpha=1.3 if frame in (6, 7) else 1),
    "flicker": lambda image, frame: cv2.convertScaleAbs(image, alpha=1 + 0.2 * np.sin(2.1 * frame)),
    "dry grass": lambda image, _: with_surface(image, (180, 155, 95)),
    "snow": lambda image, _: with_surface(image, (185, 190, 195)),
    "dusk": lambda image, _: image // 4,
    "a sliding banner": lambda image, frame: cv2.rectangle(image.copy(), (0, 560), (200 * frame, 720), (0, 0, 120), -1),
    "black and white": lambda image, _: np.dstack([cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)] * 3),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_light_and_surface_leave_one_shot_with_the_true_camera(takes, tmp_path, trouble):
    video = encode(tmp_path / "a.mp4", [TROUBLES[trouble](take.image, frame) for frame, take in enumerate(takes[:12])])
    result = pitchmap.run(video, tmp_path / "result")
    assert len(result.match.shots) == 1
    assert result.cameras.known.all()
    truth = takes[10].moment.xy[list(takes[10].boxes)]
    ours = result.cameras.camera(10, result.size).to_pitch(takes[10].camera.to_pixels(truth))
    assert np.linalg.norm(ours - truth, axis=1).mean() < 0.5


def test_a_frozen_picture_is_no_cut_and_nobody_new(takes, tmp_path):
    result = run(tmp_path, [takes[10 if 10 <= frame < 25 else frame].image for frame in range(36)])
    assert len(result.match.shots) == 1
    assert len(np.setdiff1d(athletes_in(result, 32).track_id, athletes_in(result, 8).track_id)) <= 1


def test_a_dissolve_is_one_cut(takes, tmp_path):
    other = [take.image for take in islice(SyntheticMatch(3, second_half=True).takes(), 36)]
    shares = np.clip((np.arange(36) - 12) / 12, 0, 1)
    images = [cv2.addWeighted(takes[i].image, 1 - share, other[i], share, 0) for i, share in enumerate(shares)]
    first, _ = run(tmp_path, images).match.shots
    assert 12 <= first.last_frame <= 24


def test_a_match_in_a_window_has_its_boxes_in_the_whole_picture(takes, tmp_path):
    images = [np.pad(take.image, ((200, 160), (600, 40), (0, 0)), constant_values=128) for take in takes[:8]]
    result = run(tmp_path, images)
    assert_everyone_once(result, 4, takes[4])
    truth = np.array([*takes[4].boxes.values()]) + (600, 200, 600, 200)
    assert np.median(cdist(truth, athletes_in(result, 4).box).min(axis=1)) < 8
    feet = result.cameras.camera(4, result.size).to_pixels(takes[4].moment.xy[list(takes[4].boxes)])
    assert np.abs(feet[:, 1] - truth[:, 3]).mean() < 4


def test_one_frame_has_its_athletes(takes, tmp_path):
    assert_everyone_once(run(tmp_path, [takes[0].image]), 0, takes[0])


def test_a_kit_as_green_as_the_grass_is_one_box_a_person(tmp_path):
    match = SyntheticMatch()
    for index, figure in enumerate(match.figures[1:11], 1):
        green = np.array([70.0, 135, 60])
        kit = replace(figure.person.kit, shirt=green, trim=green)
        match.figures[index] = type(figure)(Person.random(np.random.default_rng(index), kit), figure.number)
    green_takes = list(islice(match.takes(), 12))
    assert_everyone_once(run(tmp_path, [take.image for take in green_takes]), 6, green_takes[6])


def test_one_kit_is_one_team(tmp_path):
    match = SyntheticMatch()
    match.figures[11:22] = match.figures[:11]
    result = run(tmp_path, [take.image for take in islice(match.takes(), 12)], thresholds={"teams": {"team_size": 23}})
    assert len({who.team for who in result.match.identities if who.role == "player"}) == 1


def test_a_replay_from_the_main_camera_is_marked_and_left_out(takes, tmp_path):
    black = [np.zeros_like(takes[0].image)] * 4
    later = [take.image for take in islice(SyntheticMatch().takes(), 50, 90)]
    played = [take.image for take in takes] + later
    result = run(tmp_path, played + black + played[10:80])
    assert [shot.replay for shot in result.match.shots] == [False, False, True]
    assert result.positions.frame.max() < 90 and set(result.phases.replay[96:]) == {1}


def test_without_a_camera_the_warning_and_the_verdict_say_so(takes, tmp_path):
    result = run(tmp_path, [take.image[::-1] for take in takes[:6]])
    assert result.match.warnings == [NO_FOOTBALL] and "--landmarks" in NO_FOOTBALL and "view" in NO_FOOTBALL
    assert {verdict.grade for verdict in result.match.verdicts.values()} == {"poor"}


def test_the_verdict_names_the_time_without_a_camera(takes, tmp_path):
    result = run(tmp_path, [take.image for take in takes[:20]] + [np.zeros_like(takes[0].image)] * 25)
    assert result.match.verdicts["camera"].grade == "fair"
    assert result.match.verdicts["camera"].look_at == [pytest.approx((0.8, 1.8), abs=0.1)]
