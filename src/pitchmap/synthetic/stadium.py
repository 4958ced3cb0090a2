"""An empty ground, drawn through any camera without lens distortion."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, unit
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import clip_to_view, field_of_view
from pitchmap.synthetic.textures import GRASS_PX_PER_M, WALL_PX_PER_M
from pitchmap.video import drawing

LINE_WIDTH_M = 0.12
WALL_HEIGHT_M = 60.0
NET_DEPTH_M = 2.0


@dataclass(frozen=True, eq=False)
class Stadium:
    pitch: Pitch
    grass: Image
    wall: Image
    run_off: float = 4.5  # metres of grass between the lines and the boards
    paint_opacity: float = 0.85

    def draw(self, camera: Camera) -> Image:
        canvas = np.zeros((camera.size[1], camera.size[0], 3), np.uint8)
        cv2.rectangle(canvas, (0, 0), camera.size, self.wall[0].mean(axis=0).astype(int).tolist(), cv2.FILLED)
        east, south, down = np.eye(3)
        lawn, edge = field_of_view(camera, self.pitch, self.run_off), self.pitch.half_size + self.run_off
        # Seats fill the ground beyond the boards, for cameras that look over a stand.
        outside = np.sign(camera.position[:2]) * (np.abs(camera.position[:2]) >= edge)
        if not len(lawn) or (lawn * outside > edge - 1e-6).any():
            seats, axes = field_of_view(camera, self.pitch, 80), np.array([east, south]) / 10
            _cover(canvas, camera, seats, self.wall[: len(self.wall) * 3 // 4], np.zeros(3), axes)
        corner = -np.array([self.grass.shape[1], self.grass.shape[0], 0]) / 2 / GRASS_PX_PER_M
        _cover(canvas, camera, lawn, self.grass, corner, np.array([east, south]) / GRASS_PX_PER_M, cv2.BORDER_REPLICATE)
        coverage = line_coverage(camera, self.pitch.markings.values(), self.paint_opacity)
        cv2.add(canvas, cv2.multiply(cv2.bitwise_not(canvas), cv2.merge([coverage] * 3), scale=0.92 / 255), canvas)
        reach = np.append(edge, 0)
        for outward, along in ((-south, east), (south, -east), (east, south), (-east, -south)):
            middle, half = outward * reach, along * reach
            if (camera.position - middle) @ outward < 0:
                top = -WALL_HEIGHT_M * down
                outline = clip_to_view(camera, middle + np.array([-half, half, half + top, top - half]))
                origin = middle - down * len(self.wall) / WALL_PX_PER_M
                _cover(canvas, camera, outline, self.wall, origin, np.array([along, down]) / WALL_PX_PER_M)
        for end in (-1, 1):
            draw_goal(canvas, camera, self.pitch, end)
        return canvas


def line_coverage(camera: Camera, lines: Iterable[Floats], opacity: float) -> Image:
    """How much paint each pixel has. Lines thinner than a pixel are drawn one pixel wide and fainter."""
    coverage = np.zeros(camera.size[::-1], np.uint8)
    for points in lines:
        points = np.vstack([points[:-1:3], points[-1]])
        middle = camera.to_pixels(points)
        if not camera.shows(middle, 80).any():
            continue
        half_line = unit(np.gradient(points, axis=0))[:, ::-1] * (1, -1) * LINE_WIDTH_M / 2
        across = unit(np.gradient(middle, axis=0))[:, ::-1] * (1, -1)
        width = 2 * np.abs(((camera.to_pixels(points + half_line) - middle) * across).sum(axis=1))
        edge = across * np.maximum(width - 1.3, 0)[:, None] / 2
        seen = camera.shows(middle, 80) & np.isfinite(width)
        near, far = middle - edge, middle + edge
        quads, drawn = np.stack([near[:-1], far[:-1], far[1:], near[1:]], axis=1), seen[:-1] & seen[1:]
        greys = 255 * opacity * np.minimum(width[:-1] / 1.3 + 0.08, 1)
        drawing.fill_each(coverage, quads[drawn], greys[drawn])
    return coverage


def draw_goal(canvas: Image, camera: Camera, pitch: Pitch, end: int) -> None:
    x = end * pitch.length / 2
    half, top = pitch.goal_half_width, -pitch.goal_height
    frame = np.array([[x, -half, 0], [x, -half, top], [x, half, top], [x, half, 0]])
    front, back = camera.to_pixels(frame), camera.to_pixels(frame + (end * NET_DEPTH_M, 0, 0))
    if not np.isfinite([front, back]).all() or not camera.shows(front, 100).any():
        return
    netted = canvas.copy()
    drawing.fill(
        netted, cv2.convexHull(np.vstack([front, back]).astype(np.float32))[:, 0].astype(float), (225, 225, 225)
    )
    cv2.addWeighted(netted, 0.25, canvas, 0.75, 0, dst=canvas)
    drawing.stroke(canvas, back, (170, 175, 170), closed=True)
    drawing.stroke(canvas, front, (240, 240, 240), float(camera.upright_px(np.array([x, 0.0]), 0.1)))


def _cover(
    canvas: Image,
    camera: Camera,
    outline: Floats,
    texture: Image,
    origin: Floats,
    axes: Floats,
    border: int = cv2.BORDER_WRAP,
) -> None:
    """Fill an outline with a texture; `axes` are the world steps of one texel across and down."""
    if len(outline) < 3:
        return
    mask = np.zeros(canvas.shape[:2], np.uint8)
    drawing.fill(mask, camera.to_pixels(outline), (255,))
    left, top, width, height = cv2.boundingRect(mask)
    if not width:
        return
    placed = np.vstack([np.column_stack([*axes, origin + axes.sum(axis=0) / 2]), [0, 0, 1]])
    to_region = np.array([[1, 0, camera.centre[0] - 0.5 - left], [0, 1, camera.centre[1] - 0.5 - top], [0, 0, 1]])
    warped = cv2.warpPerspective(texture, to_region @ camera.projection @ placed, (width, height), borderMode=border)
    region = np.s_[top : top + height, left : left + width]
    cv2.copyTo(warped, cv2.compare(mask[region], np.array([127.0]), cv2.CMP_GT), canvas[region])
