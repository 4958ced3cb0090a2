"""Made-up players photographed in real surroundings, alone or in company."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.synthetic.kits import Person
from pitchmap.training.data.boxed_frames import BoxedFrame, few
from pitchmap.training.pictures.augment import degrade, log_uniform, relight
from pitchmap.training.pictures.backdrops import backdrop
from pitchmap.training.pictures.cutouts import paste
from pitchmap.training.pictures.shirts import UNREADABLE, ShirtPrinter


@dataclass(frozen=True, eq=False)
class Player:
    person: Person
    ink: Floats
    number: int


class Photographer:
    def __init__(self, frames: list[BoxedFrame]) -> None:
        self.frames, self.printer = few(frames), ShirtPrinter(frames)

    def photograph(self, player: Player, others: list[Player], rng: np.random.Generator) -> tuple[Image, Floats, float]:
        """A small picture, the player's box in it, and how clearly it is theirs: from 0 to 1."""
        height = log_uniform(rng, 26, 110) if rng.random() < 0.4 else rng.uniform(60, 110)
        canvas = backdrop(self.frames, (round(0.7 * height), round(1.25 * height)), rng)
        feet = np.array([0.35, 1.12]) * height

        def place(someone: Player, spot: Floats) -> tuple[Floats, Floats]:
            torso, number = self.printer.torso(rng), someone.number if rng.random() < 0.5 else UNREADABLE
            pixels = self.printer.print(torso, someone.person, someone.ink, number, rng)[0] * rng.uniform(0.8, 1.12)
            tall = height * rng.uniform(0.95, 1.0)
            return paste(
                canvas, pixels.clip(0, 255), torso.cutout.alpha, spot, tall, rng.normal(0, 4), someone.person.build
            )

        def neighbour(nearer: int) -> Floats:
            offset = rng.choice([-1, 1]) * rng.uniform(0.02, 0.35), nearer * rng.uniform(0.02, 0.45)
            return place(others[rng.integers(len(others))], feet + height * np.array(offset))[1]

        if rng.random() < 0.25:
            neighbour(-1)
        box, covered = place(player, feet)
        clear = 1 - float((neighbour(1) * covered).sum() / covered.sum()) if rng.random() < 0.25 else 1.0
        if rng.random() < 0.06:  # a box around part of someone, or beside them
            box, clear = box + rng.choice([-1, 1], 4) * rng.uniform(0.15, 0.3, 4) * height, 0.0
        if rng.random() < 0.2:  # in a stand's shadow
            canvas = (canvas * (rng.uniform(0.5, 0.9) * np.array([0.94, 1, 1.08], np.float32))).astype(np.uint8)
        return degrade(relight(canvas, rng, 0.25), rng, 1.6, 7 if height > 70 else 3), box, clear
