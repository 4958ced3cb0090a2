"""The ball's path, from candidates whose truth is known."""

import json
from itertools import islice

import numpy as np
import pytest
from helpers import SIZE, cli

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.path import BallTracker
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.detections import Detections
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import BallState, Basis, Positions
from pitchmap.synthetic.passing import Ball
from pitchmap.synthetic.play import play

pytestmark = pytest.mark.quick

TRIPOD, GOALKEEPER = np.array([0, 65, -16.0]), 1
ROLL = (9, -2, 0)


def kicked(xy, velocity, frames, height=0.0):
    """(frames, 3): x, y and height."""
    ball, path = Ball(np.array(xy, float), height, np.array(velocity, float)), []
    for _ in range(frames):
        path.append((*ball.xy, ball.height))
        ball = ball.after(0.04)
    return np.array(path)


def resting(point, frames):
    return np.tile(np.array(point, float), (frames, 1))


def tracked(*paths, players=(), hidden=(), icon=None, step=2, seed=0, score=0.9):
    """The first path is the one that the camera follows. Players are (frames, 2), or stand still."""
    rng, count = np.random.default_rng(seed), len(paths[0])
    cameras = [
        Camera.looking_at(TRIPOD, aim, 1900, SIZE) for aim in np.linspace(paths[0][0, :2], paths[0][-1, :2], count)
    ]
    candidates, rows = [], []
    for frame, camera in enumerate(cameras):
        xy = np.reshape([np.broadcast_to(player, (count, 2))[frame] for player in players], (-1, 2))
        foot, height, each = camera.to_pixels(xy), camera.upright_px(xy, 1.8)[:, None], np.ones(len(xy))
        box = np.hstack([foot - height * (0.2, 1), foot + height * (0.2, 0)])
        rows.append(Positions(np.full(len(xy), frame), 1 + np.arange(len(xy)), xy, box, each, each < 0, each))
        if frame % step == 0:
            points = np.array([path[frame] for path in paths])[frame in hidden :] * (1, 1, -1) - (0, 0, 0.11)
            pixel = np.vstack(
                [camera.to_pixels(points) + rng.normal(0, 0.4, (len(points), 2)), np.reshape(icon or (), (-1, 2))]
            )
            scores = np.full(len(pixel), np.broadcast_to(score, count)[frame])
            found = Detections(np.hstack([pixel - 3, pixel + 3]), scores, np.ones(len(pixel), bool))
            candidates.append(BallCandidates.of(frame, frame * 0.04, found, camera))
    path = CameraPath(
        np.arange(count) * 0.04, np.zeros(count, int), np.array([c.parameters for c in cameras]), np.ones(count)
    )
    tracker = BallTracker(SIZE, STANDARD_PITCH, step * 0.04, DEFAULTS.ball)
    return tracker(BallCandidates.concatenate(candidates), path, Positions.concatenate(rows), [GOALKEEPER])


def errors(ball, truth):
    return np.linalg.norm(np.column_stack([ball.xy, ball.z]) - truth[ball.frame], axis=1)


def states(ball, frames=slice(None)):
    return {BallState(state) for state in ball.ball_state[frames]}


@pytest.mark.parametrize("seed", range(6))
def test_a_rolling_ball_is_on_the_ground_whichever_way_it_goes(seed):
    angle = np.random.default_rng(seed).uniform(0, 2 * np.pi)
    truth = kicked((10, 0), (16 * np.cos(angle), 16 * np.sin(angle), 0), 49)
    ball, _ = tracked(truth, seed=seed)
    assert len(ball) == 49 and not ball.z.any() and errors(ball, truth).max() < 0.3
    assert states(ball) == {BallState.ROLLING}


@pytest.mark.parametrize("step", [1, 2, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_flight_and_its_bounces_are_placed_in_three_dimensions(seed, step):
    rng = np.random.default_rng(seed)
    velocity = (rng.uniform(8, 14), rng.uniform(-8, 8), -rng.uniform(6, 9))
    truth = np.vstack([resting((0, 0, 0), 9), kicked((0, 0), velocity, 88)])
    ball, touches = tracked(truth, players=[(-60, 0), (-0.5, 0)], step=step, seed=seed)
    error = errors(ball, truth)
    assert len(ball) == 97 and error[truth[:, 2] > 1].mean() < 0.6 and (error <= ball.error_m).mean() > 0.8
    assert states(ball, truth[:, 2] > 0.8) == {BallState.FLYING}
    assert touches.track_id.tolist() == [2] and abs(touches.frame[0] - 9) <= step


def test_a_header_turns_the_ball_at_the_players_head():
    cross = kicked((0, 0), (14, -3, -8.5), 37)
    truth = np.vstack([resting((0, 0, 0), 8), cross[:-1], kicked(cross[-1, :2], (-7, 4, -3), 45, cross[-1, 2])])
    ball, touches = tracked(truth, players=[(-60, 0), (-0.5, 0), cross[-1, :2]])
    assert touches.track_id.tolist() == [2, 3] and errors(ball, truth)[:70].max() < 1
    assert ball.z[44] == pytest.approx(cross[-1, 2], abs=0.25)


@pytest.mark.parametrize(
    "other",
    [
        resting((41.5, 0, 0), 75),
        resting((28, -12, 0), 75),
        kicked((24, 8), (2.5, 0, 0), 75),
        resting((30, 35.5, 0), 75),
    ],
    ids=["the penalty spot", "litter", "a stray ball", "a spare ball"],
)
def test_nothing_else_is_the_ball_even_while_the_ball_is_hidden(other):
    truth = kicked((20, 0), ROLL, 75)
    ball, _ = tracked(truth, other, hidden=range(20, 50))
    assert len(ball) == 75 and errors(ball, truth).max() < 1
    assert not len(tracked(truth, other, hidden=range(75))[0])


def test_glimpses_of_litter_beyond_a_lost_ball_are_not_its_path():
    line, glimpses = np.linspace((10, 0, 0), (34, -4, 0), 75), (36, 54, 72)
    ball, _ = tracked(line, hidden=[frame for frame in range(20, 75) if frame not in glimpses])
    assert ball.frame.max() < 20


def test_a_ball_that_rolls_to_a_stop_with_nobody_near_is_still_the_ball():
    truth = np.outer(25 - 15 * np.exp(-np.arange(201) / 30), (1, 0, 0))
    ball, _ = tracked(truth, resting((20, 12, 0), 201), players=[(-60, 0)])
    assert len(ball) == 201 and errors(ball, truth).max() < 0.5
    assert states(ball, slice(150, None)) == {BallState.DEAD}


def test_a_faint_glimpse_before_a_flight_comes_into_sight_is_not_its_start():
    truth = kicked((0, 0), (14, 2, -8), 75, height=1.5)
    glimpsed, score = truth.copy(), np.where(np.arange(75) == 0, 0.7, 0.95)
    glimpsed[0] = (2, -10, 0)
    ball, _ = tracked(glimpsed, players=[(-60, 0), (1.2, -10)], hidden=[2], score=score)
    assert ball.frame[0] == 4 and errors(ball, truth).mean() < 0.5


@pytest.mark.parametrize(("height", "score"), [(1.72, 0.9), (0, 0.4)], ids=["a bald head", "a white boot"])
def test_no_part_of_a_running_player_is_the_ball(height, score):
    run = np.linspace((0, 0), (12, 3), 75)
    assert not len(
        tracked(np.column_stack([run, np.full(75, height - 0.11).clip(0)]), players=[(-60, 0), run], score=score)[0]
    )


def test_an_icon_on_the_screen_is_never_the_ball():
    truth = kicked((20, 0), ROLL, 75)
    assert not len(tracked(truth, hidden=range(75), icon=(900, 500))[0])
    ball, _ = tracked(truth, hidden=range(30, 75), icon=(900, 500))
    assert ball.frame.max() < 30


def test_a_ball_hidden_at_a_players_feet_is_with_them_and_has_no_box():
    angle = np.linspace(0, 2, 75)
    run = np.column_stack([5 * np.sin(angle), 5 * np.cos(angle)])
    ball, _ = tracked(np.column_stack([run + (0.4, 0), 0 * angle]), players=[(-60, 0), run], hidden=range(15, 60))
    assert len(ball) == 75 and np.linalg.norm(ball.xy - run, axis=1).max() < 1
    assert states(ball, slice(20, 55)) == {BallState.AT_FEET} and np.isnan(ball.box[20:55]).all()
    assert set(ball.basis[20:55]) == {Basis.FILLED}


def test_a_ball_that_vanishes_at_the_goalkeeper_is_in_their_hands():
    shot = kicked((35, 0), (18, 0, 0), 23)
    truth = np.vstack([shot, resting(shot[-1], 100)])
    ball, _ = tracked(truth, players=[shot[-1, :2] + (0.4, 0)], hidden=range(23, 123))
    assert len(ball) == 123 and states(ball, slice(24, None)) == {BallState.IN_HANDS}
    assert tracked(truth, hidden=range(23, 123))[0].frame.max() == 22


def test_a_ball_that_shows_in_the_goalkeepers_hands_is_not_on_the_ground_behind():
    walk = np.linspace((48, 2), (44, 4), 75)
    truth = np.column_stack([walk + (0, 0.3), np.full(75, 1.1)])
    ball, _ = tracked(truth, players=[walk])
    assert errors(ball, truth).max() < 0.8 and states(ball) == {BallState.IN_HANDS}


def test_a_ball_beyond_the_line_is_dead():
    truth = kicked((10, -28), (3, -8, 0), 41)
    ball, _ = tracked(truth)
    assert states(ball, truth[:, 1] < -34.6) == {BallState.DEAD} and states(ball, truth[:, 1] > -34) == {
        BallState.ROLLING
    }


def test_made_up_play_has_flights_headers_and_throw_ins():
    moments = list(islice(play(np.random.default_rng(1), 25), 6000))
    height, y = np.array([(moment.ball_height, abs(moment.ball[1])) for moment in moments]).T
    lowest = height[1:-1][(height[1:-1] < height[:-2]) & (height[1:-1] < height[2:])]
    assert 0.05 < (height > 0.3).mean() < 0.4 and ((lowest > 1.3) & (lowest < 2.2)).any()
    assert ((height == 2.1) & (y > 33)).sum() > 20
    assert np.abs(np.diff([moment.ball for moment in moments], axis=0)).max() < 1.5


def test_tracking_data_is_filmed_with_its_ball_labelled(tmp_path, capsys):
    truth = kicked((-10, 0), (10, 0, -6), 15)
    lines = [f"{frame / 25},ball,,,{x},{y},{z}" for frame, (x, y, z) in enumerate(truth)]
    lines += [f"{time},player,{team},7,{x},3," for time in (0, 1) for team, x in (("A", -12), ("B", -2))]
    (tmp_path / "play.csv").write_text("\n".join(["time,role,team,number,x,y,z", *lines]))
    assert cli(capsys, "sample", "--out", tmp_path, "--tracking", tmp_path / "play.csv")[0] == 0
    labels = json.loads((tmp_path / "Labels-GameState.json").read_text())["annotations"]
    assert [entry["z"] for entry in labels if "z" in entry][:14] == pytest.approx(truth[:14, 2], abs=1e-3)
    assert {entry["attributes"]["team"] for entry in labels} == {"left", "right", None}
