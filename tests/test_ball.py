import numpy as np
import pytest
from helpers import SIZE, STEP_S

from pitchmap.ball.candidates import BallCandidates
from pitchmap.ball.path import track_ball
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.detections import Detections
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.state.cameras import CameraPath

pytestmark = pytest.mark.quick

CAMERA = Camera.looking_at(np.array([0, 65, -16.0]), np.array([30.0, 0]), 1600, SIZE)
TIME = np.arange(25) * STEP_S
ROLLING = np.column_stack([20 + 8 * TIME, 5 - 2 * TIME, np.full(25, -0.11)])


def tracked(*paths):
    parts = []
    for step, points in enumerate(np.stack(paths, axis=1)):
        pixel, count = CAMERA.to_pixels(points), len(points)
        found = Detections(
            np.hstack([pixel - 3, pixel + 3]), np.full(count, 0.6), np.ones(count, bool), np.zeros((count, 3))
        )
        parts.append(BallCandidates.of(2 * step, found, CAMERA, STANDARD_PITCH, DEFAULTS))
    cameras = CameraPath(
        np.arange(49) * STEP_S / 2, np.zeros(49, int), np.tile(CAMERA.parameters, (49, 1)), np.ones(49)
    )
    return track_ball(BallCandidates.concatenate(parts), cameras, STANDARD_PITCH, STEP_S, DEFAULTS.ball)


def test_the_ball_is_told_from_the_penalty_spot_and_from_litter():
    ball = tracked(np.tile([41.5, 0, 0], (25, 1)), np.tile([28, -12, 0], (25, 1)), ROLLING)
    assert ball.frame.tolist() == list(range(49))
    np.testing.assert_allclose(ball.xy[::2], ROLLING[:, :2], atol=0.3)


def test_a_ball_in_the_air_has_a_box_and_no_position():
    ball = tracked(ROLLING - np.outer(9.81 / 2 * TIME * (TIME[-1] - TIME), (0, 0, 1)))
    assert len(ball) == 49
    assert np.isnan(ball.xy).all()
