"""Extra balls for the detector's crops: labelled ones are few, small, white and nearly all on bare grass."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.geometry.boxes import centres, extents
from pitchmap.synthetic.kits import kit_colour
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame, few
from pitchmap.training.pictures.cutouts import paste

SIDE = 20
DOWN, ACROSS = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j]
DISC = np.clip((1.05 - np.hypot(DOWN, ACROSS)) * 6, 0, 1).astype(np.float32)
COLOURS = np.array([[240, 240, 235], [235, 225, 70], [245, 150, 70]])


class BallPaster:
    def __init__(self, frames: list[BoxedFrame]) -> None:
        self.real = []
        for frame in few(frames):
            for box in frame.box[frame.label == BALL]:
                width, height = extents(box)
                if height >= 10 and width < 1.25 * height:
                    patch = cv2.getRectSubPix(frame.image, (round(0.8 * height),) * 2, (centres(box) - 0.5).tolist())
                    self.real.append(cv2.resize(patch, (SIDE, SIDE)))

    def add(self, image: Image, athletes: Floats, grass: Floats, height: float, rng: np.random.Generator) -> Floats:
        """Returns the ball's box. `grass` is a spot on the ground, and `height` an athlete's."""
        diameter = max(height * rng.uniform(0.12, 0.19), 4.0)
        pixels = self.real[rng.integers(len(self.real))] if self.real and rng.random() < 0.35 else made_up_ball(rng)
        place, spot, flying = rng.random(), grass, False
        if place < 0.3 and len(athletes):
            left, top, right, bottom = athletes[rng.integers(len(athletes))]
            flying = rng.random() < 0.5
            spot = np.array(
                [rng.uniform(left, right), bottom - (bottom - top) * (rng.uniform(0.3, 0.7) if flying else 0)]
            )
        elif place < 0.55:
            spot = _line_near(image, grass) + (0, diameter * rng.uniform(0, 0.4))
        elif place < 0.65:
            spot, flying = grass - (0, height * rng.uniform(0.5, 1.5)), True
        if not flying:
            paste(
                image,
                pixels * 0,
                DISC * np.float32(rng.uniform(0.2, 0.7)),
                spot + (0, 0.12 * diameter),
                0.35 * diameter,
                0,
                3,
            )
        smear = rng.uniform(1, 2.2) if rng.random() < 0.3 else 1.0
        return paste(image, pixels, DISC / np.float32(smear**0.5), spot, diameter, rng.normal(0, 20), smear)[0]


def made_up_ball(rng: np.random.Generator) -> Image:
    panels = np.clip(
        (cv2.resize(rng.random((6, 6)), (SIDE, SIDE)) - rng.uniform(0.5, 0.8)) * 8, 0, rng.uniform(0.3, 0.9)
    )
    base = COLOURS[rng.choice(3, p=[0.8, 0.12, 0.08])]
    colour = base + panels[..., None] * (0.7 * kit_colour(rng) - base)
    return np.clip((rng.uniform(0.7, 0.95) - 0.25 * DOWN)[..., None] * colour, 0, 255)


def _line_near(image: Image, spot: Floats) -> Floats:
    """The thinnest bright place in the spot's column, if paint is there."""
    x = int(np.clip(spot[0], 0, image.shape[1] - 1))
    column = image[:, x].min(axis=1).astype(int)
    ridge = column[4:-4] - np.maximum(column[:-8], column[8:]) - 0.1 * np.abs(np.arange(4, len(column) - 4) - spot[1])
    return np.array([x, ridge.argmax() + 4.0]) if ridge.max() > 12 else spot
