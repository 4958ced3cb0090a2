"""Made-up grass, boards and crowds."""

import cv2
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.synthetic.kits import kit_colour

GRASS_PX_PER_M = 8
GRASS_EXTENT_M = (150, 110)
WALL_PX_PER_M = 16
WALL_EXTENT_M = (48, 14)
BOARD_WORDS = ("PITCHMAP", "FAIR PLAY", "KICK OFF", "MATCHDAY", "HOME END", "FOOTBALL")


def noise(rng: np.random.Generator, size: tuple[int, int], grain: float) -> Image:
    """Smooth float noise with blobs about `grain` pixels across."""
    coarse = rng.standard_normal((int(size[1] / grain) + 2, int(size[0] / grain) + 2), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def grass_texture(rng: np.random.Generator, colour: tuple[float, float, float] | None = None) -> Image:
    """The ground from above, mown in stripes."""
    size = (GRASS_EXTENT_M[0] * GRASS_PX_PER_M, GRASS_EXTENT_M[1] * GRASS_PX_PER_M)
    x, y = (np.arange(side, dtype=np.float32) / GRASS_PX_PER_M - side / GRASS_PX_PER_M / 2 for side in size)
    light = 1 + sum(
        rng.uniform(0.003, most) * noise(rng, size, grain) for grain, most in ((2, 0.04), (9, 0.025), (90, 0.04))
    )
    for along, chance in ((x[None, :], 0.8), (y[:, None], 0.3), (x[None, :] + y[:, None], 0.05)):
        if rng.random() < chance:
            light = light + rng.uniform(0.02, 0.08) * np.tanh(
                20 * np.sin(along * np.float32(np.pi / rng.uniform(3.5, 7)))
            )
    if colour is None:
        green = rng.uniform(85, 160)
        colour = (green * rng.uniform(0.5, 0.92), green, green * rng.uniform(0.25, 0.7))
    return cv2.merge([cv2.convertScaleAbs(np.asarray(light), alpha=channel) for channel in colour])


def wall_texture(rng: np.random.Generator, crowded: bool = True) -> Image:
    """What stands behind a line: boards, then a crowd, or trees and sky."""
    width, height = (side * WALL_PX_PER_M for side in WALL_EXTENT_M)
    if crowded:
        colours = np.array([kit_colour(rng) * rng.uniform(0.3, 0.9) for _ in range(12)], np.uint8)
        wall = np.full((height, width, 3), rng.uniform(30, 80), np.uint8)
        for y in range(4, height, 9):
            for x in np.arange(0, width, 8) + rng.integers(-2, 3, width // 8):
                cv2.circle(wall, (int(x), y + 4), 4, colours[rng.integers(12)].tolist(), cv2.FILLED)
                cv2.circle(
                    wall, (int(x), y - 1), 2, (np.array([200, 155, 130]) * rng.uniform(0.4, 1)).tolist(), cv2.FILLED
                )
    else:
        leaves = (1 + 0.3 * noise(rng, (width, height), 6))[..., None] * rng.uniform((20, 40, 20), (80, 90, 60))
        skyline = rng.uniform(0.1, 0.8) + 0.08 * noise(rng, (width, height), 40) > np.arange(height)[:, None] / height
        wall = np.where(skyline[..., None], rng.uniform((150, 180, 210), 255), leaves).clip(0, 255).astype(np.uint8)
    if crowded or rng.random() < 0.5:
        for left in range(0, width, 8 * WALL_PX_PER_M):
            colour = kit_colour(rng)
            wall[-WALL_PX_PER_M:, left:] = colour.clip(0, 255)
            ink = (20, 20, 20) if colour.mean() > 140 else (240, 240, 240)
            word = BOARD_WORDS[rng.integers(len(BOARD_WORDS))]
            cv2.putText(wall, word, (left + 20, height - 3), cv2.FONT_HERSHEY_DUPLEX, 0.5, ink, 1, cv2.LINE_AA)
    return wall
