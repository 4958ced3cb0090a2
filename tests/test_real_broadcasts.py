"""Real clips that are hard in one way each."""

from collections import Counter
from itertools import islice

import av
import cv2
import measures
import numpy as np
import pytest
from ball import ball_of
from helpers import encode
from running import fastest

import pitchmap
from pitchmap.geometry.boxes import centres, extents
from pitchmap.pipeline.solver import MIRRORED, NO_FOOTBALL, ONLY_REPLAYS


@pytest.fixture(scope="module")
def clip(data, tmp_path_factory):
    results = {}

    def result_of(name):
        if name not in results:
            results[name] = pitchmap.run(measures.UNLABELLED / f"{name}.mp4", tmp_path_factory.mktemp(name))
        return results[name]

    return result_of


def frames_of(video, first, end):
    with av.open(video) as container:
        return [frame.to_ndarray(format="rgb24") for frame in islice(container.decode(video=0), first, end)]


def run(tmp_path, images):
    return pitchmap.run(encode(tmp_path / "a.mp4", images), tmp_path / "result")


@pytest.mark.parametrize("name", ["a-league", "bundesliga-wide", "low-resolution", "hard-shadow", "behind-the-goal"])
def test_unfamiliar_video_has_steady_lines_on_the_paint_two_teams_and_a_referee(clip, name):
    result = clip(name)
    assert result.match.quality.camera_share > 0.98
    assert np.median(result.cameras.confidence) > 0.6
    assert max(fastest(result).values()) < 11
    assert measures.steadiness(result) < 0.6
    players = result.to_pandas().query("role == 'player'")
    assert 0.35 < (players["team"] == "A").mean() < 0.65 and players.groupby(["frame", "team"]).size().max() <= 10
    assert (result.to_pandas().query("role == 'referee'")["y"].abs() < 30).any()


def test_the_far_goalkeeper_is_one(clip):
    assert Counter(who.role for who in clip("behind-the-goal").match.identities)["goalkeeper"] == 2


def test_a_close_up_after_a_cut_is_one_shot_without_positions(clip):
    wide, _ = clip("cut").match.shots
    assert clip("cut").to_pandas().query("role == 'goalkeeper'").groupby(["frame", "team"]).size().max() == 1
    assert wide.frames_with_camera >= wide.last_frame - 1
    assert clip("cut").positions.frame.max() <= wide.last_frame


def test_a_sliding_banner_is_no_cut(clip):
    assert len(clip("sliding-banner").match.shots) == 1


def test_a_dissolve_is_a_cut_and_no_graphic_is_an_athlete(clip):
    result = clip("graphics-and-dissolve")
    _, second = result.match.shots
    assert result.cameras.time[second.first_frame] == pytest.approx(4.3, abs=0.3)
    for track in np.unique(result.positions.track_id):
        own = result.positions[result.positions.track_id == track]
        assert len(own) < 50 or np.nanstd(centres(own.box), axis=0).max() > 5


def test_an_icon_is_not_the_ball(clip):
    ball = ball_of(clip("a-league"))
    assert max(Counter(map(tuple, (centres(ball.box) // 12).tolist())).values()) < 30


def test_a_hall_that_is_no_pitch_gets_no_camera(clip):
    assert clip("indoor-training").match.warnings == [NO_FOOTBALL]


def test_slow_motion_is_a_replay(data, tmp_path):
    result = run(tmp_path, [image for image in frames_of(measures.TV_TRAIN / "napoli.mp4", 100, 150) for _ in range(3)])
    assert result.match.warnings == [ONLY_REPLAYS] and not len(result.positions)


def test_a_mirrored_picture_is_noticed_and_gives_no_numbers(data, tmp_path):
    result = run(tmp_path, [image[:, ::-1] for image in frames_of(measures.SEQUENCE / "video.mp4", 650, 725)])
    assert result.match.warnings == [MIRRORED] and not any(who.number for who in result.match.identities)


@pytest.mark.parametrize("height", [200, 400, 680])
def test_an_athlete_of_any_size_is_one_box(data, height):
    (image,), wanted = frames_of(measures.TV_TRAIN / "olympique.mp4", 100, 101), np.array([1280, 720])
    found = pitchmap.detect(image)
    box = found.box[np.argmax(found.score * ~found.is_ball)]
    scale = height / extents(box)[1]
    zoomed = cv2.warpAffine(image, np.column_stack([np.eye(2) * scale, wanted / 2 - scale * centres(box)]), wanted)
    again = pitchmap.detect(zoomed)
    on_him = (
        ~again.is_ball
        & (again.score > 0.35)
        & (np.abs(centres(again.box) - wanted / 2) < scale * extents(box) / 2).all(axis=1)
    )
    assert extents(again.box[on_him])[:, 1] == pytest.approx([height], rel=0.2)
