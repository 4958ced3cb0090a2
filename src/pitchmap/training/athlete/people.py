"""Made-up people photographed in real surroundings, alone or in company."""

import numpy as np

from pitchmap.arrays import Floats, Image
from pitchmap.rendered.kits import Person
from pitchmap.training.augment import degrade, log_uniform, relight
from pitchmap.training.backdrops import backdrop
from pitchmap.training.boxed_frames import BoxedFrame
from pitchmap.training.cutouts import Cutout, dress, paste


def photograph(
    person: Person, others: list[Person], cutouts: list[Cutout], frames: list[BoxedFrame], rng: np.random.Generator
) -> tuple[Image, Floats, float]:
    """A small picture, the person's box in it, and the share of them that nobody hides."""
    height = log_uniform(rng, 26, 110) if rng.random() < 0.5 else rng.uniform(60, 110)
    canvas = backdrop(frames, (round(0.7 * height), round(1.25 * height)), rng)
    feet = np.array([0.35, 1.12]) * height

    def place(someone: Person, spot: Floats) -> tuple[Floats, Floats]:
        cutout = cutouts[rng.integers(len(cutouts))]
        pixels = np.clip(dress(cutout, someone, rng) * rng.uniform(0.8, 1.12), 0, 255)
        return paste(canvas, pixels, cutout.alpha, spot, height, rng.normal(0, 4), rng.choice([-1, 1]) * someone.build)

    def neighbour(nearer: int) -> Floats:
        aside = rng.choice([-1, 1]) * rng.uniform(0.05, 0.4)
        return place(
            others[rng.integers(len(others))], feet + height * np.array([aside, nearer * rng.uniform(0.02, 0.4)])
        )[1]

    if rng.random() < 0.25:
        neighbour(-1)
    box, covered = place(person, feet)
    clear = 1 - float((neighbour(1) * covered).sum() / covered.sum()) if rng.random() < 0.25 else 1.0
    if rng.random() < 0.25:  # in a stand's shadow
        canvas = (canvas * (rng.uniform(0.5, 0.9) * np.array([0.94, 1, 1.08], np.float32))).astype(np.uint8)
    return degrade(relight(canvas, rng, 0.3), rng, 1.6, 5), box, clear
