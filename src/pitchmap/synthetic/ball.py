"""Drawing the ball: shaded, blurred by its motion, and with a shadow on the ground below."""

import numpy as np

from pitchmap.ball.candidates import BALL_RADIUS_M
from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.boxes import centres, extents
from pitchmap.geometry.camera import Camera
from pitchmap.synthetic.play import Moment

SHUTTER_S, EXPOSURES = 1 / 150, 5
LIT, SHADED = np.array([245, 245, 240]), np.array([165, 170, 160])


def ball_box(camera: Camera, moment: Moment) -> Floats:
    centre = camera.to_pixels(moment.ball_centre)
    radius = camera.focal * BALL_RADIUS_M / np.linalg.norm(moment.ball_centre - camera.position)
    return np.concatenate([centre - radius, centre + radius])


def draw_shadow(image: Image, camera: Camera, moment: Moment) -> None:
    radius = extents(ball_box(camera, moment))[0] / 2
    region, down, across = _around(image, camera.to_pixels(moment.ball + (0.05, 0)), 2 * radius)
    cover = np.clip(1.3 - np.hypot(across / 1.1, down / 0.45) / radius, 0, 1) * 0.5 / (1 + moment.ball_height)
    region[:] = region * (1 - cover[..., None])


def draw_ball(image: Image, camera: Camera, moment: Moment) -> None:
    box = ball_box(camera, moment)
    centre, radius = centres(box), extents(box)[0] / 2
    streak = camera.to_pixels(moment.ball_centre + moment.ball_velocity * SHUTTER_S) - centre
    region, down, across = _around(image, centre, radius + np.abs(streak).max() + 1)
    shifts = np.outer(np.linspace(-0.5, 0.5, EXPOSURES), streak)
    cover = np.mean([np.clip(radius + 0.5 - np.hypot(across - x, down - y), 0, 1) for x, y in shifts], axis=0)
    colour = LIT + (SHADED - LIT) * np.clip(down / radius, 0, 1)[..., None]
    region[:] = region + cover[..., None] * (colour - region)


def _around(image: Image, centre: Floats, reach: float) -> tuple[Image, Floats, Floats]:
    """The pixels within reach of a point, and how far each is from it. There are none if it is behind the camera."""
    corners = np.clip(np.nan_to_num([centre - reach, centre + reach + 1]), 0, image.shape[1::-1])
    (left, top), (right, bottom) = corners.astype(int)
    down, across = np.mgrid[top:bottom, left:right] + 0.5
    return image[top:bottom, left:right], down - centre[1], across - centre[0]
