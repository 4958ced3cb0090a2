"""Crops of printed shirts, as the jersey network will meet them."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.features.crops import BACK
from pitchmap.synthetic.kits import Person, random_kit
from pitchmap.training.data.boxed_frames import BoxedFrame, few
from pitchmap.training.pictures.augment import degrade, log_uniform, relight
from pitchmap.training.pictures.backdrops import backdrop
from pitchmap.training.pictures.glyphs import photographed_typefaces
from pitchmap.training.pictures.shirts import ATHLETE_PX, CANVAS, HEADROOM, UNREADABLE, ShirtPrinter, Torso, ink_for


class BackSampler:
    def __init__(self, frames: list[BoxedFrame], digit_masks: list[list[Image]]) -> None:
        rng = np.random.default_rng(0)
        self.printer = ShirtPrinter(frames, photographed_typefaces(digit_masks, rng))
        in_memory = few(frames)
        self.backdrops = [backdrop(in_memory, (CANVAS, CANVAS), rng) for _ in range(3000)]

    def sample(self, rng: np.random.Generator) -> tuple[Image, int]:
        """A crop as the network gets it, and its number."""
        number = (
            int(rng.integers(1, (10, 40, 100)[rng.choice(3, p=[0.15, 0.45, 0.4])]))
            if rng.random() < 0.78
            else UNREADABLE
        )
        torso = self.printer.torso(rng)
        shirt, digit_masks = self._shirt(torso, number, rng)
        canvas = self.backdrops[rng.integers(len(self.backdrops))].astype(np.float32)
        if rng.random() < 0.12:
            self._add_neighbour(canvas, rng)
        alpha = torso.cutout.alpha[:CANVAS]
        canvas += alpha[..., None] * (shirt - canvas)
        if rng.random() < 0.1:
            alpha = alpha * (1 - self._add_neighbour(canvas, rng))
        # One digit is enough: the hidden one's head then learns to say that it could be any.
        if not any((mask * alpha).sum() > 0.75 for mask in digit_masks):
            number = UNREADABLE
        height = log_uniform(rng, 48, 150) if rng.random() < 0.5 else rng.uniform(70, 125)
        side = round(CANVAS * height / ATHLETE_PX)
        image = cv2.resize(cv2.convertScaleAbs(cv2.GaussianBlur(canvas, (3, 3), rng.uniform(0.3, 0.9))), (side, side))
        image = degrade(relight(image, rng, 0.8), rng, max(height / 65, 1.15), 3 if height < 90 else 5)
        if rng.random() < 0.6:
            image = _as_video(image, rng)
        box = np.array([0.5 * CANVAS, HEADROOM, 0.5 * CANVAS, HEADROOM + ATHLETE_PX]) + rng.normal(0, (4, 3, 4, 7))
        return BACK.cut(image, box * side / CANVAS), number

    def _add_neighbour(self, canvas: Floats, rng: np.random.Generator) -> Floats:
        torso = self.printer.torso(rng)
        shirt, _ = self._shirt(torso, int(rng.integers(1, 40)), rng)
        shift = np.array([[1, 0, rng.choice([-1, 1]) * rng.uniform(14, 32)], [0, 1, rng.uniform(0, 22)]])
        layer = cv2.warpAffine(np.dstack([shirt, torso.cutout.alpha[:CANVAS]]), shift, (CANVAS, CANVAS))
        canvas += layer[..., 3:] * (layer[..., :3] - canvas)
        return np.asarray(layer[..., 3])

    def _shirt(self, torso: Torso, number: int, rng: np.random.Generator) -> tuple[Floats, list[Floats]]:
        kit, ink = ink_for(random_kit(rng), rng)
        pixels, digit_masks = self.printer.print(torso, Person.random(rng, kit), ink, number, rng)
        return pixels[:CANVAS], digit_masks


def _as_video(image: Image, rng: np.random.Generator) -> Image:
    """A codec keeps less of colour than of brightness, and smooths faint detail away rather than making it noisy."""
    video = cv2.cvtColor(image, cv2.COLOR_RGB2YCrCb)
    smooth = cv2.GaussianBlur(video, (0, 0), rng.uniform(0.8, 1.6))
    smooth[..., 0] = cv2.bilateralFilter(video[..., 0], 5, rng.uniform(5, 40), 1.5)
    return cv2.cvtColor(smooth, cv2.COLOR_YCrCb2RGB)
