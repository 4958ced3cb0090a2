"""Jointed figures that run, drawn through a camera."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.camera import Camera
from pitchmap.synthetic.kits import Person
from pitchmap.video import drawing

SPRITE_PX_PER_M = 80
SPRITE_SIZE = (128, 168)
SPRITE_FEET = np.array([64.0, 160.0])
NO_NUMBER = -1
Point = tuple[float, ...]  # metres ahead, aside and up


@dataclass(frozen=True, eq=False)
class Figure:
    person: Person
    number: int = NO_NUMBER

    def sprite(self, facing: float, stride: float, effort: float) -> Image:
        """RGBA, premultiplied. Facing 0 is to the right and pi / 2 is toward the viewer; effort runs from 0 to 1."""
        person = self.person
        canvas = np.zeros((SPRITE_SIZE[1], SPRITE_SIZE[0], 4), np.uint8)

        rightward, toward = math.cos(facing), math.sin(facing)
        limbs: list[tuple[Point, Point, float, Floats, float]] = []  # its ends, width, colour and light

        def placed(points: Floats) -> Floats:
            ahead, aside, up = np.moveaxis(points, -1, 0)
            ahead = ahead + 0.25 * effort * np.maximum(up - 0.95, 0)
            return SPRITE_FEET + SPRITE_PX_PER_M * np.stack([ahead * rightward - aside * toward, -up], axis=-1)

        def leg_and_arm(side: int, light: float) -> None:
            swing = side * math.sin(stride) * (0.12 + 0.5 * effort)
            shin = swing - effort * (0.55 + 0.55 * side * math.cos(stride))
            hip, knee = (0, side * 0.09, 0.93), (0.46 * math.sin(swing), side * 0.12, 0.95 - 0.46 * math.cos(swing))
            ankle = knee[0] + 0.45 * math.sin(shin), side * 0.138, knee[2] - 0.45 * math.cos(shin)
            shoulder, elbow = (0, side * 0.19, 1.44), (-0.4 * swing, side * 0.27, 1.17)
            hand = 0.22 * effort - 0.45 * swing, side * 0.26, 0.92 + 0.2 * effort
            limbs.extend(
                [
                    (hip, knee, 0.13, person.skin, light),
                    (_between(knee, ankle, 0.15), ankle, 0.1, person.kit.socks, light),
                    (ankle, (ankle[0] + 0.14, ankle[1], ankle[2] - 0.01), 0.07, person.boots, light),
                    (hip, _between(hip, knee, 0.55), 0.19, person.kit.shorts, light),
                    (shoulder, elbow, 0.08, person.skin, light),
                    (elbow, hand, 0.07, person.skin, light),
                    (shoulder, _between(shoulder, elbow, 0.5), 0.11, person.kit.shirt, light),
                ]
            )

        near_side = 1 if rightward > 0 else -1
        leg_and_arm(-near_side, 0.85)
        for side in (-near_side, near_side, 0):
            limbs.append(((0, side * 0.06, 1.06), (0, side * 0.09, 1.39), 0.22, person.kit.shirt, 1))
        leg_and_arm(near_side, 1)
        starts, ends, widths, colours, lights = map(np.array, zip(*limbs, strict=True))
        _draw_limbs(canvas, placed(np.stack([starts, ends], axis=1)), widths, colours * lights[:, None])
        hair, face, back = placed(np.array([(-0.01, 0, 1.7), (0.02, 0, 1.63 + 0.03 * toward), (-0.08, 0, 1.26)]))
        drawing.disc(canvas, hair, 0.1 * SPRITE_PX_PER_M, [*person.hair, 255])
        drawing.disc(canvas, face, 0.075 * SPRITE_PX_PER_M, [*person.skin, 255])
        if self.number != NO_NUMBER and toward < -0.45:
            self._print_number(canvas, back, -toward)
        return canvas

    def _print_number(self, canvas: Image, centre: Floats, squeeze: float) -> None:
        text = np.zeros((64, 96), np.uint8)
        cv2.putText(text, str(self.number), (4, 52), cv2.FONT_HERSHEY_DUPLEX, 1.6, (255,), 4, cv2.LINE_AA)
        left, top, width, height = cv2.boundingRect(text)
        size = (max(round(12 * len(str(self.number)) * squeeze * min(width / 24, 1)), 2), 21)
        ink = (
            cv2.resize(text[top : top + height, left : left + width], size, interpolation=cv2.INTER_AREA)[..., None]
            / 255
        )
        x, y = np.rint(centre - np.array(size) / 2).astype(int)
        back = canvas[y : y + size[1], x : x + size[0], :3]
        back[:] = back + ink * ((20 if self.person.kit.shirt.mean() > 135 else 240) - back.astype(float))


def _between(start: Point, end: Point, share: float) -> Point:
    return tuple(a + share * (b - a) for a, b in zip(start, end, strict=True))


def _draw_limbs(canvas: Image, ends: Floats, widths_m: Floats, colours: Floats) -> None:
    """Each is dark, with a narrower highlight to its upper left."""
    both = np.stack([ends, ends - 1], axis=1).reshape(-1, 2, 2)
    shades = np.stack([0.72 * colours, colours], axis=1).reshape(-1, 3)
    widths = np.outer(widths_m * SPRITE_PX_PER_M, (1, 0.6)).ravel()
    drawing.segments(canvas, both, np.column_stack([shades, np.full(len(shades), 255)]), widths)


def stand(canvas: Image, camera: Camera, xy: Floats, sprite: Image, stature: float = 1.0) -> Floats | None:
    """Draw a sprite and its shadow at a pitch point. Returns its box, or None if it is out of view."""
    feet = camera.to_pixels(xy)
    scale = float(camera.upright_px(xy, stature)) / SPRITE_PX_PER_M
    if not camera.shows(feet, SPRITE_SIZE[1] * scale) or scale > 4:
        return None
    left, top, width, height = cv2.boundingRect(sprite[..., 3].copy())
    box = np.tile(feet, 2) + (np.array([left, top, left + width, top + height]) - np.tile(SPRITE_FEET, 2)) * scale
    shadow = np.zeros_like(sprite)
    cv2.ellipse(shadow, (70, 159), (30, 5), 0, 0, 360, (0, 0, 0, 70), cv2.FILLED)
    layer = cv2.GaussianBlur(cv2.max(sprite, shadow), (0, 0), max(0.45 / scale, 0.6))
    corner = feet - SPRITE_FEET * scale
    x0, y0 = np.maximum(corner.astype(int), 0)
    x1, y1 = np.minimum((corner + np.array(SPRITE_SIZE) * scale).astype(int) + 2, camera.size)
    if x1 <= x0 or y1 <= y0:
        return None
    placing = np.column_stack([np.eye(2) * scale, corner - (x0, y0) + (scale - 1) / 2])
    placed = cv2.warpAffine(layer, placing, (x1 - x0, y1 - y0))
    region = canvas[y0:y1, x0:x1]
    region[:] = np.minimum(region * (1 - placed[..., 3:] / np.float32(255)) + placed[..., :3], 255)
    return box
