"""The pitch from above, with the camera's field of view."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import field_of_view
from pitchmap.outputs.overlay.style import BLACK, WHITE, Style
from pitchmap.state.positions import BALL_TRACK, Positions
from pitchmap.video import drawing

MARGIN_M = 4.0
GRASS, LINES, LIGHT = (28, 78, 44), (170, 200, 175), (38, 52, 30)


class Minimap:
    def __init__(self, pitch: Pitch, width: int) -> None:
        self.pitch = pitch
        self.scale = width / (pitch.length + 2 * MARGIN_M)
        self.empty = np.full((round((pitch.width + 2 * MARGIN_M) * self.scale), width, 3), GRASS, np.uint8)
        for points in pitch.markings.values():
            drawing.stroke(self.empty, self._pixels(points), LINES)

    def draw(self, camera: Camera | None, positions: Positions, styles: dict[int, Style]) -> Image:
        light = np.zeros_like(self.empty)
        if camera is not None:
            drawing.fill(light, self._pixels(field_of_view(camera, self.pitch, MARGIN_M)), LIGHT)
        canvas = cv2.add(self.empty, light)
        placed = positions[np.isfinite(positions.xy[:, 0])]
        for track_id, pixel in zip(placed.track_id[::-1].tolist(), self._pixels(placed.xy[::-1]), strict=True):
            style, radius = (Style(WHITE, ""), 0.7) if track_id == BALL_TRACK else (styles[track_id], 1.35)
            drawing.disc(canvas, pixel, radius * self.scale + 1, BLACK if style.ink == BLACK else WHITE)
            drawing.disc(canvas, pixel, radius * self.scale, style.colour)
        return canvas

    def _pixels(self, xy: Floats) -> Floats:
        return (xy + self.pitch.half_size + MARGIN_M) * self.scale
