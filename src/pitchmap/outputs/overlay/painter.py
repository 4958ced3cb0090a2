"""One frame with its athletes, ball, lines and minimap."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.boxes import feet
from pitchmap.geometry.camera import Camera, Size
from pitchmap.outputs.overlay.corners import clear_corners
from pitchmap.outputs.overlay.minimap import Minimap
from pitchmap.outputs.overlay.style import BLACK, Style, styles
from pitchmap.result.result import Result
from pitchmap.state.positions import BALL_TRACK
from pitchmap.video import drawing

LINE_COLOUR, BALL_COLOUR = (70, 220, 255), (255, 225, 40)
FONT, FONT_SCALE = cv2.FONT_HERSHEY_SIMPLEX, 0.42
RING = np.column_stack([f(np.radians(np.linspace(-40, 220, 20))) for f in (np.cos, np.sin)]) * (1, 0.35)
POINTER = np.array([[0, -4], [-6, -15], [6, -15]])


class Painter:
    def __init__(self, result: Result, size: Size, lines: bool) -> None:
        self.result, self.size, self.lines = result, size, lines
        self.pitch, self.styles = result.pitch, styles(result.match)
        self.minimap = Minimap(self.pitch, round(min(0.25 * size[0], 0.5 * size[1])))
        self.minimap_corners = clear_corners(result, size, self.minimap.size)
        self.first_rows = np.searchsorted(result.positions.frame, np.arange(len(result.cameras) + 1))

    def paint(self, frame: int, canvas: Image) -> Image:
        positions = self.result.positions[self.first_rows[frame] : self.first_rows[frame + 1]]
        camera = self.result.cameras.camera(frame, self.result.size)
        if camera is not None and self.lines:
            self._draw_lines(canvas, camera)
        boxes = positions.box * (self.size[0] / self.result.size[0])
        for row in np.argsort(boxes[:, 3]):
            if positions.track_id[row] != BALL_TRACK:
                _draw_athlete(canvas, boxes[row], self.styles[positions.track_id[row]])
            elif np.isfinite(boxes[row, 0]):
                drawing.fill(canvas, POINTER + ((boxes[row, 0] + boxes[row, 2]) / 2, boxes[row, 1]), BALL_COLOUR)
        minimap = self.minimap.draw(camera, positions, self.styles)
        if camera is None:
            _draw_label(minimap, np.array(minimap.shape[1::-1]) / 2 - (0, 8), Style(BLACK, "no camera"))
        height, width = minimap.shape[:2]
        left, top = self.minimap_corners[frame]
        behind = canvas[top : top + height, left : left + width]
        behind[:] = cv2.addWeighted(minimap, 0.88, behind, 0.12, 0)
        return canvas

    def _draw_lines(self, canvas: Image, camera: Camera) -> None:
        pixels = camera.to_pixels(self.pitch.samples.xy)
        scale = self.size[0] / self.result.size[0]
        pixels = np.where(camera.shows(pixels, 40 / scale)[:, None], pixels * scale, np.nan)
        between_markings = np.flatnonzero(np.diff(self.pitch.samples.marking)) + 1
        drawing.stroke(canvas, np.insert(pixels, between_markings, np.nan, axis=0), LINE_COLOUR)


def _draw_athlete(canvas: Image, box: Floats, style: Style) -> None:
    radius = max(0.3 * (box[3] - box[1]), 8)
    drawing.stroke(canvas, feet(box) + radius * RING, style.colour, 2)
    _draw_label(canvas, feet(box) + (0, 0.35 * radius + 2), style)


def _draw_label(canvas: Image, top_centre: Floats, style: Style) -> None:
    (width, _), _ = cv2.getTextSize(style.label, FONT, FONT_SCALE, 1)
    left, top = round(top_centre[0] - width / 2), round(top_centre[1])
    cv2.rectangle(canvas, (left - 3, top), (left + width + 2, top + 13), style.colour, cv2.FILLED)
    cv2.putText(canvas, style.label, (left, top + 11), FONT, FONT_SCALE, style.ink, 1, cv2.LINE_AA)
