"""The athlete network's batches and loss."""

from dataclasses import replace

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap.arrays import Floats, Image
from pitchmap.features.crops import BODY
from pitchmap.rendered.kits import Kit, Person, kit_colour, random_kit
from pitchmap.training.athlete.people import Photographer, Player
from pitchmap.training.athlete.real_kits import label_kits
from pitchmap.training.augment import relight
from pitchmap.training.boxed_frames import BoxedFrame
from pitchmap.training.loop import Batch, Sample
from pitchmap.training.shirts import ink_for

KITS, PEOPLE_PER_KIT, VIEWS = 4, 5, 3
KIT_CLASH = 85  # distance in RGB
REAL_FRAMES, CROPS_PER_FRAME = 3, 12
NOBODY = -1


def jitter(box: Floats, rng: np.random.Generator) -> Floats:
    """As loose as a detector's box."""
    return box + rng.normal(0, 0.025, 4) * (box[3] - box[1])


def triplet_loss(embedding: Tensor, same: Tensor, different: Tensor, margin: float, sharpness: float) -> Tensor:
    """Each anchor's furthest positive against its nearest negative, both as soft maxima."""
    unit = functional.normalize(embedding, dim=1)
    similarity = unit @ unit.T * sharpness
    furthest = (-similarity).masked_fill(~same, -1e4).logsumexp(dim=1)
    nearest = similarity.masked_fill(~different, -1e4).logsumexp(dim=1)
    anchors = (same.any(dim=1) & different.any(dim=1)).sum().clamp(min=1)
    return functional.softplus(furthest + nearest + margin * sharpness).sum() / anchors / sharpness


class AthleteLesson:
    learning_rate = 2e-3

    def __init__(self, frames: list[BoxedFrame]) -> None:
        self.photographer = Photographer(frames)
        self.real = label_kits(frames)
        matches = [labelled.frame.match for labelled in self.real]
        weights = np.array([matches.count(match) ** -0.8 for match in matches])
        self.real_weights = weights / weights.sum()

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        """Crops are only compared within a group: one made-up match, or one real frame."""
        inked = [ink_for(kit, rng) for kit in _distinct_kits(rng)]
        people = [
            Player(Person.random(rng, kit), ink, int(rng.integers(1, 50)))
            for kit, ink in inked
            for _ in range(PEOPLE_PER_KIT)
        ]
        crops = []
        facts: list[tuple[float, float, float, float]] = []  # group, kit, person and clarity
        for index in np.repeat(np.arange(len(people)), VIEWS).tolist():
            image, box, clear = self.photographer.photograph(people[index], people, rng)
            crops.append(BODY.cut(image, jitter(box, rng)))
            facts.append((0, index // PEOPLE_PER_KIT, index, clear))
        groups = [relight(np.vstack(crops), rng, 0.7)]
        for group in range(1, REAL_FRAMES + 1):
            real = self.real[rng.choice(len(self.real), p=self.real_weights)]
            rows = np.resize(rng.permutation(len(real.box)), CROPS_PER_FRAME)
            crops = [relight(BODY.cut(real.frame.image, jitter(real.box[row], rng)), rng, 0.4) for row in rows]
            groups.append(_other_kits(np.vstack(crops), rng))
            facts += [(group, real.kit[row], NOBODY, 1.0) for row in rows]
        images = np.vstack(groups).reshape(len(facts), *BODY.size[::-1], 3)
        return [
            {"image": image, "facts": np.array(fact, np.float32)} for image, fact in zip(images, facts, strict=True)
        ]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        team, reid, clarity = outputs
        group, kit, person, clear = batch["facts"].unbind(dim=1)
        itself = torch.eye(len(group), dtype=torch.bool, device=group.device)
        comparable = (group[:, None] == group) & (clear[:, None] > 0.55) & (clear > 0.55) & ~itself
        same_kit, same_person, made_up = kit[:, None] == kit, person[:, None] == person, comparable & (person != NOBODY)
        return {
            "team": 2 * triplet_loss(team, comparable & same_kit, comparable & ~same_kit, 0.3, 8),
            "reid": 2 * triplet_loss(reid, made_up & same_person, made_up & same_kit & ~same_person, 0.1, 10),
            "clarity": functional.binary_cross_entropy_with_logits(clarity[:, 0], ((clear - 0.55) / 0.35).clamp(0, 1)),
        }


def _distinct_kits(rng: np.random.Generator) -> list[Kit]:
    """No two so alike that a referee would forbid them; two often differ in the shirt alone."""
    kits: list[Kit] = []
    while len(kits) < KITS:
        kit = replace(kits[0], shirt=kit_colour(rng)) if len(kits) == 1 and rng.random() < 0.6 else random_kit(rng)
        if all(
            np.linalg.norm(kit.shirt - o.shirt) + 0.4 * np.linalg.norm(kit.shorts - o.shorts) > KIT_CLASH for o in kits
        ):
            kits.append(kit)
    return kits


def _other_kits(crops: Image, rng: np.random.Generator) -> Image:
    """Real cloth in other colours: turn the hue of everything but the grass."""
    if rng.random() < 0.5:
        hsv = cv2.cvtColor(crops, cv2.COLOR_RGB2HSV)
        hue = hsv[..., 0].astype(int)
        hsv[..., 0] = np.where(np.abs(hue - np.median(hue)) > 14, (hue + rng.integers(180)) % 180, hue)
        crops = cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)
    return relight(crops, rng, 0.8)
