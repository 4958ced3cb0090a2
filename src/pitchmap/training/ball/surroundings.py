"""What lies around a waiting or a held ball, drawn with and without one, so that it is no sign either way."""

import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.video import drawing


def add_paint(pair: Image, centre: Floats, ball_px: float, rng: np.random.Generator) -> None:
    """A restart is taken from a line, a spot or a corner: lines that meet there, and sometimes a post on them."""
    white, meeting = np.full(3, rng.uniform(170, 245)), centre + rng.normal((0, 0.3), (0.5, 0.3)) * ball_px
    angles = rng.uniform(0, 2 * np.pi, rng.integers(1, 4))
    ends = meeting + 12 * ball_px * np.column_stack([np.cos(angles), 0.35 * np.sin(angles)])
    width, has_post = ball_px * rng.uniform(0.08, 0.3), rng.random() < 0.5
    post_colour = white if rng.random() < 0.6 else rng.uniform(0, 255, 3)
    for image in pair:
        for end in ends:
            drawing.stroke(image, np.array([meeting, end]), white, width)
        if has_post:
            drawing.stroke(image, np.array([meeting, meeting - (0, 7 * ball_px)]), post_colour, 1.3 * width)


def add_hands(pair: Image, centre: Floats, ball_px: float, rng: np.random.Generator) -> None:
    """One or two gloves at a ball's rim, on their forearms."""
    glove = rng.uniform(200, 255, 3) * np.where(rng.random(3) < 0.55, 1, rng.uniform(0.1, 0.6))
    sleeve, elbow = rng.uniform(20, 235, 3), rng.normal((0, -0.3), 0.4, 2) * ball_px
    for angle in rng.uniform(0, 2 * np.pi, rng.integers(1, 3)):
        outward = ball_px * np.array([np.cos(angle), np.sin(angle)])
        wrist, fingers = centre + 0.75 * outward, centre + 0.45 * outward + rng.normal(0, 0.1, 2) * ball_px
        for image in pair:
            drawing.stroke(image, np.array([wrist + outward + elbow, wrist]), sleeve, 0.25 * ball_px)
            drawing.stroke(image, np.array([wrist, fingers]), glove, 0.25 * ball_px)
