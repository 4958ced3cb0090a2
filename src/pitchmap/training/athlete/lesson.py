"""The athlete network's batches and loss."""

from dataclasses import replace

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap.arrays import Floats, Image
from pitchmap.features.crops import BODY
from pitchmap.rendered.kits import Person, kit_colour, random_kit
from pitchmap.training.athlete.people import photograph
from pitchmap.training.athlete.real_kits import label_kits
from pitchmap.training.augment import relight
from pitchmap.training.boxed_frames import BoxedFrame
from pitchmap.training.cutouts import lift_cutouts
from pitchmap.training.loop import Batch, Sample

KITS, PEOPLE_PER_KIT, VIEWS = 5, 4, 3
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
        self.frames = frames
        self.cutouts = lift_cutouts(frames)
        self.real = label_kits(frames)
        matches = [labelled.frame.match for labelled in self.real]
        weights = np.array([matches.count(match) ** -0.8 for match in matches])
        self.real_weights = weights / weights.sum()

    def batch(self, rng: np.random.Generator) -> list[Sample]:
        """Crops are only compared within a group: one made-up match, or one real frame."""
        kits = [random_kit(rng) for _ in range(KITS - 1)]
        kits.append(
            replace(kits[0], shirt=kit_colour(rng))
            if rng.random() < 0.5
            else replace(kits[0], shorts=255 - kits[0].shorts)
        )
        people = [Person.random(rng, kit) for kit in kits for _ in range(PEOPLE_PER_KIT)]
        crops, facts = [], []
        for index in np.repeat(np.arange(len(people)), VIEWS):
            image, box, clear = photograph(people[index], people, self.cutouts, self.frames, rng)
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
            "reid": 2 * triplet_loss(reid, made_up & same_person, made_up & ~same_person, 0.1, 10),
            "clarity": functional.binary_cross_entropy_with_logits(clarity[:, 0], ((clear - 0.55) / 0.35).clamp(0, 1)),
        }


def _other_kits(crops: Image, rng: np.random.Generator) -> Image:
    """Real cloth in other colours: turn the hue of everything but the grass."""
    if rng.random() < 0.5:
        hsv = cv2.cvtColor(crops, cv2.COLOR_RGB2HSV)
        hue = hsv[..., 0].astype(int)
        hsv[..., 0] = np.where(np.abs(hue - np.median(hue)) > 14, (hue + rng.integers(180)) % 180, hue)
        crops = cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)
    return relight(crops, rng, 0.8)
