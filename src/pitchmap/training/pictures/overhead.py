"""Athletes and pitches as a drone sees them: drawn, because the real frames show one ground in one light."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.camera import Size
from pitchmap.synthetic.kits import Person, kit_colour
from pitchmap.training.pictures.augment import SURFACES, log_uniform
from pitchmap.video import drawing

FINER = 3  # limbs are a pixel or two wide, so they are drawn larger and shrunk
REACH_M = 3.2  # of a figure and its shadows
Limb = tuple[Floats, Floats, float]  # its ends (2, 3) forward, aside and up; its colour; its thickness. In metres


def draw_ground(size: Size, px_per_m: float, rng: np.random.Generator) -> Image:
    """Mown or patchy, with lines, circles and spots."""
    green = np.array([75, 115, 60]) * rng.uniform(0.5, 1.45) + rng.normal(0, 12, 3)
    colour = green if rng.random() < 0.85 else SURFACES[rng.integers(len(SURFACES))]
    y, x = np.mgrid[: size[1], : size[0]].astype(np.float32)
    angle = rng.normal(0, 0.05) + rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)])
    across = (x * np.cos(angle) + y * np.sin(angle)) / (px_per_m * rng.uniform(0.6, 1.6)) + rng.uniform(0, 6)
    shade = 1 + np.clip(15 * np.sin(across), -1, 1) * rng.uniform(0, 0.25) * (rng.random() < 0.6)
    for cells, most in ((4, 0.1), (24, 0.04), (120, 0.04)):
        shade += cv2.resize(rng.normal(0, rng.uniform(0, most), (cells, cells)), size)
    ground = np.clip(shade[..., None] * colour, 0, 255).astype(np.uint8)
    for _ in range(rng.integers(5)):
        paint = np.full(3, rng.uniform(170, 250)) if rng.random() < 0.8 else kit_colour(rng)
        start, width = rng.uniform(0, size), px_per_m * rng.uniform(0.06, 0.2)
        turn = angle + rng.integers(4) * np.pi / 2 + np.linspace(0, rng.uniform(1.5, 7), 40) * (rng.random() < 0.35)
        way = np.column_stack([np.cos(turn), np.sin(turn)]) * px_per_m * rng.uniform(0.25, 0.7)
        drawing.stroke(ground, start + np.cumsum(way, axis=0), paint, width)
    return ground


def random_lights(rng: np.random.Generator) -> Floats:
    """(n, 3): where each throws the shadow of a point one metre up, and how dark. None, the sun, or floodlights."""
    count = rng.choice([0, 1, 1, 2, 3, 4])
    turn, length = rng.uniform(0, 2 * np.pi, count), rng.uniform(0.3, 1.6, count)
    darkness = rng.uniform(0.25, 0.8, count) / max(int(count), 1) ** 0.7
    return np.column_stack([length * np.cos(turn), length * np.sin(turn), darkness])


def add_figure(
    image: Image, spot: Floats, person: Person, px_per_m: float, lean: Floats, lights: Floats, rng: np.random.Generator
) -> Floats:
    """Returns the box of the body, without its shadows. `lean` is where a point one metre up appears."""
    reach = int(REACH_M * px_per_m)
    low, high = np.maximum(spot.astype(int) - reach, 0), np.minimum(spot.astype(int) + reach, image.shape[1::-1])
    region = image[low[1] : high[1], low[0] : high[0]]
    turn, limbs = rng.uniform(0, 2 * np.pi), _limbs(person, rng)
    facing = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    ends, colours, widths = (np.array(part) for part in zip(*limbs, strict=True))

    def seen(slant: Floats) -> Floats:
        return (ends[..., :2] @ facing + ends[..., 2:] * slant) * px_per_m + spot - low

    for *slant, darkness in lights:
        shadow = np.zeros(region.shape, np.uint8)
        drawing.segments(shadow, seen(np.array(slant)), np.full_like(colours, 255 * darkness), widths * px_per_m)
        region[:] = cv2.multiply(region, 255 - cv2.blur(shadow, (2, 2)), scale=1 / 255)
    body, radius = seen(lean), widths[:, None, None] * px_per_m / 2
    fine = cv2.resize(region, None, fx=FINER, fy=FINER, interpolation=cv2.INTER_NEAREST)
    drawing.segments(fine, body * FINER, colours * rng.uniform(0.7, 1.1, (len(limbs), 1)), widths * px_per_m * FINER)
    region[:] = cv2.resize(fine, region.shape[1::-1], interpolation=cv2.INTER_AREA)
    return np.concatenate([(body - radius).min(axis=(0, 1)) + low - 0.5, (body + radius).max(axis=(0, 1)) + low + 0.5])


def add_ball(image: Image, spot: Floats, px_per_m: float, rng: np.random.Generator) -> Floats:
    radius = max(px_per_m * rng.uniform(0.1, 0.15), 1.3)
    drawing.disc(image, spot, radius, np.full(3, rng.uniform(190, 255)) if rng.random() < 0.8 else kit_colour(rng))
    return np.concatenate([spot - radius, spot + radius])


def _limbs(person: Person, rng: np.random.Generator) -> list[Limb]:
    """From the ground up, so that each covers those below it."""
    kit, stride, stoop = person.kit, rng.uniform(-0.55, 0.55) * rng.random() ** 0.5, log_uniform(rng, 0.03, 0.4)
    broad, arm = rng.uniform(0.13, 0.2), kit.shirt if person.long_sleeves else person.skin
    legs: list[Limb] = []
    arms: list[Limb] = []
    for side in (-1, 1):
        foot = np.array([side * stride, side * rng.uniform(0.08, 0.3), 0.05])
        hip, shoulder = np.array([0, side * 0.09, 0.9]), np.array([stoop, side * broad, 1.42])
        knee = (foot + hip) / 2 + (0.1, 0, 0)
        elbow = shoulder + (-side * stride / 2, side * rng.uniform(0.03, 0.2), -0.25)
        hand = elbow + (rng.uniform(0, 0.25), side * rng.uniform(-0.08, 0.15), -0.15)
        legs += [
            (np.array([foot, foot + (0.15, 0, 0)]), person.boots, 0.1),
            (np.array([foot, knee]), kit.socks, 0.11),
            (np.array([knee, hip]), person.skin, 0.14),
            (np.array([(knee + hip) / 2, hip]), kit.shorts, 0.2),
        ]
        arms += [
            (np.array([elbow, hand]), arm, 0.08),
            (np.array([hip + (0, 0, 0.1), shoulder * (1, 0.6, 1)]), kit.shirt, 0.26),
            (np.array([shoulder, elbow]), kit.trim if kit.pattern == "sleeves" else kit.shirt, 0.13),
        ]
    shoulders = np.array([[stoop, -broad, 1.42], [stoop, broad, 1.42]])
    head = np.array([[1.3 * stoop, 0, 1.62], [1.3 * stoop + 0.02, 0, 1.68]])
    return [*legs, *arms, (shoulders, kit.shirt, rng.uniform(0.22, 0.34)), (head, person.hair, rng.uniform(0.13, 0.2))]
