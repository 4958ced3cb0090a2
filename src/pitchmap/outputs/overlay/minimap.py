"""The pitch from above, with the camera's field of view."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import scale_of
from pitchmap.geometry.view import field_of_view
from pitchmap.outputs.overlay.style import BLACK, WHITE, Style
from pitchmap.state.positions import BALL_TRACK, Positions
from pitchmap.video import drawing

MARGIN_M, ATHLETE_M, BALL_ON_MAP_M = 4.0, 1.35, 0.8
LIFT = 1.5  # metres up the map for a metre of height
GREY = (160, 160, 160)
GRASS, LINES, LIGHT = (28, 78, 44), (170, 200, 175), (38, 52, 30)


class Minimap:
    def __init__(self, pitch: Pitch, width: int) -> None:
        self.pitch = pitch
        self.scale = width / (pitch.length + 2 * MARGIN_M)
        self._marker = self.scale * scale_of(pitch)  # pixels a metre, for dots that keep their size on any pitch
        self.empty = np.full((round((pitch.width + 2 * MARGIN_M) * self.scale), width, 3), GRASS, np.uint8)
        self.size = width, len(self.empty)
        for points in pitch.markings.values():
            drawing.stroke(self.empty, self._pixels(points), LINES)

    def draw(self, camera: Camera | None, positions: Positions, styles: dict[int, Style]) -> Image:
        light = np.zeros_like(self.empty)
        if camera is not None:
            drawing.fill(light, self._pixels(field_of_view(camera, self.pitch, MARGIN_M)), LIGHT)
        canvas = cv2.add(self.empty, light)
        athletes, ball = (positions[(positions.track_id == BALL_TRACK) == is_ball] for is_ball in (False, True))
        for track_id, pixel in zip(athletes.track_id[::-1].tolist(), self._pixels(athletes.xy[::-1]), strict=True):
            style = styles[track_id]
            drawing.disc(canvas, pixel, ATHLETE_M * self._marker + 1, BLACK if style.ink == BLACK else WHITE)
            drawing.disc(canvas, pixel, ATHLETE_M * self._marker, style.colour)
        if len(ball) and np.isfinite(ball.xy).all():
            self._draw_ball(
                canvas, self._pixels(ball.xy[0]), float(ball.z[0]), is_in_sight=bool(np.isfinite(ball.box).all())
            )
        return canvas

    def _draw_ball(self, canvas: Image, ground: Floats, height_m: float, is_in_sight: bool) -> None:
        """Its shadow is where it is on the pitch, and it rises up the map from there. Out of sight, it is grey."""
        centre, radius = ground - (0, height_m * LIFT * self.scale), BALL_ON_MAP_M * self._marker * (1 + height_m / 20)
        drawing.disc(canvas, ground, BALL_ON_MAP_M * self._marker, BLACK)
        drawing.stroke(canvas, np.array([ground, centre]), BLACK)
        drawing.disc(canvas, centre, radius + 1, BLACK)
        drawing.disc(canvas, centre, radius, WHITE if is_in_sight else GREY)

    def _pixels(self, xy: Floats) -> Floats:
        return (xy + self.pitch.half_size + MARGIN_M) * self.scale
