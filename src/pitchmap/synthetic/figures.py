"""Jointed figures that run, drawn through a camera."""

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


@dataclass(frozen=True, eq=False)
class Figure:
    person: Person
    number: int = NO_NUMBER

    def sprite(self, facing: float, stride: float, effort: float) -> Image:
        """RGBA, premultiplied. Facing 0 is to the right and pi / 2 is toward the viewer; effort runs from 0 to 1."""
        person = self.person
        canvas = np.zeros((SPRITE_SIZE[1], SPRITE_SIZE[0], 4), np.uint8)

        def at(ahead: float, aside: float, up: float) -> Floats:
            ahead += 0.25 * effort * max(up - 0.95, 0)
            return SPRITE_FEET + SPRITE_PX_PER_M * np.array([ahead * np.cos(facing) - aside * np.sin(facing), -up])

        def limb(start: Floats, end: Floats, width: float, colour: Floats, light: float = 1) -> None:
            drawing.stroke(canvas, np.array([start, end]), [*colour * light * 0.72, 255], width * SPRITE_PX_PER_M)
            drawing.stroke(canvas, np.array([start, end]) - 1, [*colour * light, 255], width * SPRITE_PX_PER_M * 0.6)

        def leg_and_arm(side: int, light: float) -> None:
            swing = side * np.sin(stride) * (0.12 + 0.5 * effort)
            shin = swing - effort * (0.55 + 0.55 * side * np.cos(stride))
            knee = np.array([0.46 * np.sin(swing), side * 0.12, 0.95 - 0.46 * np.cos(swing)])
            ankle = knee + 0.45 * np.array([np.sin(shin), side * 0.04, -np.cos(shin)])
            hip = at(0, side * 0.09, 0.93)
            limb(hip, at(*knee), 0.13, person.skin, light)
            limb(at(*(0.85 * knee + 0.15 * ankle)), at(*ankle), 0.1, person.kit.socks, light)
            limb(at(*ankle), at(*(ankle + np.array([0.14, 0, -0.01]))), 0.07, person.boots, light)
            limb(hip, 0.45 * hip + 0.55 * at(*knee), 0.19, person.kit.shorts, light)
            shoulder, elbow = at(0, side * 0.19, 1.44), at(-0.4 * swing, side * 0.27, 1.17)
            limb(shoulder, elbow, 0.08, person.skin, light)
            limb(elbow, at(0.22 * effort - 0.45 * swing, side * 0.26, 0.92 + 0.2 * effort), 0.07, person.skin, light)
            limb(shoulder, (shoulder + elbow) / 2, 0.11, person.kit.shirt, light)

        near_side = 1 if np.cos(facing) > 0 else -1
        leg_and_arm(-near_side, 0.85)
        for side in (-near_side, near_side, 0):
            limb(at(0, side * 0.06, 1.06), at(0, side * 0.09, 1.39), 0.22, person.kit.shirt)
        leg_and_arm(near_side, 1)
        drawing.disc(canvas, at(-0.01, 0, 1.7), 0.1 * SPRITE_PX_PER_M, [*person.hair, 255])
        drawing.disc(canvas, at(0.02, 0, 1.63 + 0.03 * np.sin(facing)), 0.075 * SPRITE_PX_PER_M, [*person.skin, 255])
        if self.number != NO_NUMBER and np.sin(facing) < -0.45:
            self._print_number(canvas, at(-0.08, 0, 1.26), -np.sin(facing))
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


def stand(canvas: Image, camera: Camera, xy: Floats, sprite: Image) -> Floats | None:
    """Draw a sprite and its shadow at a pitch point. Returns its box, or None if it is out of view."""
    feet = camera.to_pixels(xy)
    scale = float(camera.upright_px(xy, 1.0)) / SPRITE_PX_PER_M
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
