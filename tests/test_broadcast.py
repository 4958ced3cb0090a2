"""What television and weather do to a picture, done to the synthetic match."""

import cv2
import numpy as np
import pytest
from helpers import encode

import pitchmap


def with_surface(image, colour):
    grass = cv2.inRange(cv2.cvtColor(image, cv2.COLOR_RGB2HSV), (33, 70, 40), (70, 255, 255)) > 0
    surface = np.clip(image[..., 1:2] / 150 * colour, 0, 255).astype(np.uint8)
    return np.where(grass[..., None], surface, image)


TROUBLES = {
    "flash": lambda image, frame: cv2.convertScaleAbs(image, alpha=1.3 if frame in (6, 7) else 1),
    "flicker": lambda image, frame: cv2.convertScaleAbs(image, alpha=1 + 0.2 * np.sin(2.1 * frame)),
    "dry grass": lambda image, _: with_surface(image, (180, 155, 95)),
    "snow": lambda image, _: with_surface(image, (185, 190, 195)),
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
