"""Balls in motion pasted into real patches: real footage has few that are blurred, half hidden or against a crowd."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, unit
from pitchmap.state.positions import BALL_M
from pitchmap.training.ball.patches import PATCH_PX, Patch
from pitchmap.training.ball.surroundings import add_hands, add_paint
from pitchmap.training.detector.balls import ACROSS, DISC, DOWN, SIDE, made_up_ball
from pitchmap.training.pictures.augment import log_uniform
from pitchmap.video import drawing

STEP_S = 0.08
WAITING_OR_HELD = 0.3


class MovingBalls:
    def __init__(self, patches: list[Patch]) -> None:
        cores = (patch.pair[0, 43:53, 43:53] for patch in patches if patch.has_ball and patch.is_still)
        self._real = [cv2.resize(core, (SIDE, SIDE)) for core in cores if core.min(axis=2).mean() > 150]

    def add(self, patch: Patch, rng: np.random.Generator) -> tuple[Image, Floats]:
        """Returns the pair of pictures, and the ball's centre in the first."""
        pair, centre = patch.pair.copy(), PATCH_PX / 2 + rng.normal(0, 6, 2)
        is_beside_something = rng.random() < WAITING_OR_HELD
        is_waiting, is_held = is_beside_something and not patch.on_athlete, is_beside_something and patch.on_athlete
        if is_waiting:
            add_paint(pair, centre, patch.ball_px, rng)
        diameter = float(np.clip(patch.ball_px * rng.uniform(0.85, 1.35), 7, 28))
        pixels = self._real[rng.integers(len(self._real))] if self._real and rng.random() < 0.25 else made_up_ball(rng)
        speed = 0.0 if is_beside_something or rng.random() < 0.15 else log_uniform(rng, 0.7, 28) * diameter / BALL_M
        angle = rng.uniform(0, 2 * np.pi)
        velocity = speed * unit(np.array([np.cos(angle), 0.5 * np.sin(angle)]))
        # The camera follows the ball, so its streak is shorter than its way over the ground.
        streak = velocity * rng.uniform(0.002, 0.016)
        has_shadow, hidden = rng.random() < 0.5, rng.uniform(0, 0.5) * (rng.random() < 0.15)
        _draw(pair[0], pixels, centre, diameter, streak, has_shadow, hidden, rng)
        if patch.is_still:
            pair[1] = pair[0]
        else:
            _draw(pair[1], pixels, centre - velocity * STEP_S, diameter, streak, has_shadow, hidden, rng)
        if is_held:
            add_hands(pair, centre, diameter, rng)
        elif not is_waiting and rng.random() < 0.5:
            pair = _behind_legs(pair, patch.pair, centre, diameter)
        return pair, centre


def _behind_legs(pair: Image, without_ball: Image, centre: Floats, diameter: float) -> Image:
    """With all that is not grass in front of the ball again, unless that would hide most of it."""
    colour = without_ball.astype(np.float32)
    grass = np.median(colour[0, ::8, ::8], axis=(0, 1))
    is_grass = np.clip(2.2 - np.abs(colour - grass).sum(axis=3, keepdims=True) / 35, 0, 1)
    (left, top), (right, bottom) = np.clip([centre - 0.4 * diameter, centre + 0.4 * diameter], 0, PATCH_PX).astype(int)
    shows = is_grass[0, top:bottom, left:right].mean()
    return (colour + is_grass * (pair - colour)).astype(np.uint8) if grass.argmax() == 1 and shows > 0.35 else pair


def _draw(
    image: Image,
    pixels: Image,
    centre: Floats,
    diameter: float,
    streak: Floats,
    has_shadow: bool,
    hidden: float,
    rng: np.random.Generator,
) -> None:
    """`hidden` is the share of its width that something nearer covers."""
    side = rng.uniform(0, 2 * np.pi)
    shows = np.clip((1 - 2 * hidden - ACROSS * np.cos(side) - DOWN * np.sin(side)) * 4 + 1, 0, 1)
    alpha = (DISC * shows).astype(np.float32)
    scale = diameter / SIDE
    placing = np.column_stack([np.eye(2) * scale, centre - 0.5 - scale * (SIDE - 1) / 2])
    layer = cv2.warpAffine(
        np.dstack([pixels * alpha[..., None], alpha]).astype(np.float32), placing, image.shape[1::-1]
    )
    if has_shadow:
        shadow = cv2.warpAffine(DISC, placing + [[0, 0, 0], [0, -0.55 * scale, 0.65 * diameter]], image.shape[1::-1])
        layer[..., 3] += (1 - layer[..., 3]) * 0.45 * shadow
    if (length := float(np.linalg.norm(streak))) > 1:
        kernel = np.zeros((int(length) | 1,) * 2, np.uint8)
        drawing.stroke(kernel, len(kernel) / 2 + np.outer((-0.5, 0.5), streak), (255,))
        layer = cv2.filter2D(layer, -1, kernel / kernel.sum(dtype=np.float32))
    layer = cv2.GaussianBlur(layer, (0, 0), rng.uniform(0.6, 1.2))
    image[:] = np.clip(image * (1 - layer[..., 3:]) + layer[..., :3], 0, 255)
