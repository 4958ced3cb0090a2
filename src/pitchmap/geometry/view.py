"""The part of a flat surface that a camera sees."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.geometry.camera import Camera, Panorama, homogeneous
from pitchmap.geometry.pitch import Pitch

CORNER_SIGNS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])


def clip_to_view(camera: Camera, polygon: Floats) -> Floats:
    """The corners of a convex polygon (n, 3) that remain inside the picture, ignoring the lens's bend."""
    across, down, depth = camera.projection
    half_width, half_height = camera.undistort(np.add(camera.size, camera.corner, dtype=float))
    for plane in (
        half_width * depth + across,
        half_width * depth - across,
        half_height * depth + down,
        half_height * depth - down,
    ):
        inside = homogeneous(polygon) @ plane
        corners = []
        for index in range(len(polygon)):
            before, here = inside[index - 1], inside[index]
            if (before > 0) != (here > 0):
                corners.append(polygon[index] + (polygon[index - 1] - polygon[index]) * here / (here - before))
            if here > 0:
                corners.append(polygon[index])
        polygon = np.reshape(corners, (-1, 3))
    return polygon


def ground_in_view(camera: Camera, pitch: Pitch, grid: tuple[int, int], margin: float = 0.0) -> tuple[Floats, Floats]:
    """The pixels of a grid (columns, rows) that show ground up to `margin` metres around the pitch, and that ground."""
    pixels = camera.grid(*grid).reshape(-1, 2)
    ground = camera.to_pitch(pixels)
    near = pitch.contains(ground, margin)
    return pixels[near], ground[near]


def field_of_view(camera: Camera, pitch: Pitch, margin: float = 0.0) -> Floats:
    """The outline (n, 2) of the ground in view, up to `margin` metres around the pitch."""
    if isinstance(camera, Panorama):
        ground = ground_in_view(camera, pitch, (128, 128), margin)[1].astype(np.float32)
        return cv2.convexHull(ground)[:, 0].astype(float) if len(ground) else ground
    corners = np.column_stack([CORNER_SIGNS * (pitch.half_size + margin), np.zeros(4)])
    return clip_to_view(camera, corners)[:, :2]
