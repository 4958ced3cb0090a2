"""The athlete network's batches and loss."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap.core.arrays import Floats, Image
from pitchmap.features.crops import BODY, Framing
from pitchmap.synthetic.kits import Kit, Person, kit_colour, random_kit
from pitchmap.training.athlete.people import Photographer, Player
from pitchmap.training.athlete.real_kits import label_kits
from pitchmap.training.data.boxed_frames import BoxedFrame
from pitchmap.training.data.tracklets import TrackletCrops
from pitchmap.training.feed import Batch, Sample
from pitchmap.training.pictures.augment import degrade, relight
from pitchmap.training.pictures.shirts import ink_for

KITS, PEOPLE_PER_KIT, VIEWS = 4, 5, 3
KIT_CLASH = 85  # distance in RGB
REAL_FRAMES, CROPS_PER_FRAME = 3, 12
MOST_SCENES, PEOPLE_PER_SCENE, RUNNERS = 6, 8, 24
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


class Facts(NamedTuple):
    group: int  # crops are only compared within one: a made-up match, a real frame or a real scene
    kit: int
    person: int = NOBODY
    clear: float = 1.0
    facing: float = np.nan


Shots = tuple[list[Image], list[Facts]]


class AthleteTask:
    def __init__(self, frames: list[BoxedFrame], tracklets: list[TrackletCrops], framing: Framing = BODY) -> None:
        self.framing, self.photographer, self.real = framing, Photographer(frames), label_kits(frames)
        matches = [labelled.frame.match for labelled in self.real]
        weights = np.array([matches.count(match) ** -0.8 for match in matches])
        self.real_weights = weights / max(weights.sum(), 1e-9)
        scenes = defaultdict(list)
        for tracklet in tracklets:
            if tracklet.scene is not None and len(tracklet.crops) > 1:
                scenes[tracklet.scene].append(tracklet)
        self.scenes = list(scenes.values())
        self.runners = [(t, index) for t in tracklets for index in np.flatnonzero(np.isfinite(t.facing))]

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        shots = [self.made_up_match(rng)]
        shots += [self._real_frame(group, rng) for group in range(1, 1 + REAL_FRAMES * bool(self.real))]
        shots += [self._scene(len(shots) + group, rng) for group in range(min(-(-len(self.scenes) // 20), MOST_SCENES))]
        shots += [self._runner(len(shots) + group, rng) for group in range(RUNNERS * bool(self.runners))]
        samples = []
        for crops, facts in shots:
            bold = self.photographer.printer.stamp
            stacked = np.vstack([bold(crop, rng) if rng.random() < 0.3 else crop for crop in crops])
            recoloured = relight(stacked, rng, 0.7) if facts[0].group == 0 else _other_kits(stacked, rng)
            images = np.split(recoloured, len(crops))
            samples += [{"image": i, "facts": np.array(f, np.float32)} for i, f in zip(images, facts, strict=True)]
        return samples

    def made_up_match(self, rng: np.random.Generator) -> Shots:
        inked = [ink_for(kit, rng) for kit in _distinct_kits(rng)]
        people = [
            Player(Person.random(rng, kit), ink, int(rng.integers(1, 50)))
            for kit, ink in inked
            for _ in range(PEOPLE_PER_KIT)
        ]
        crops, facts = [], []
        for index in np.repeat(np.arange(len(people)), VIEWS).tolist():
            image, box, clear = self.photographer.photograph(people[index], people, rng)
            crops.append(self.framing.cut(image, jitter(box, rng)))
            facts.append(Facts(0, index // PEOPLE_PER_KIT, index, clear))
        return crops, facts

    def _real_frame(self, group: int, rng: np.random.Generator) -> Shots:
        real = self.real[rng.choice(len(self.real), p=self.real_weights)]
        rows = np.resize(rng.permutation(len(real.box)), CROPS_PER_FRAME)
        crops = [relight(self.framing.cut(real.frame.image, jitter(real.box[row], rng)), rng, 0.4) for row in rows]
        return crops, [Facts(group, real.kit[row]) for row in rows]

    def _scene(self, group: int, rng: np.random.Generator) -> Shots:
        scene = self.scenes[rng.integers(len(self.scenes))]
        kits = [tracklet.kit for tracklet in scene]
        people = np.repeat(np.resize(rng.permutation(len(scene)), PEOPLE_PER_SCENE), 2).tolist()
        crops = [relight(_shaken(rng.choice(scene[person].crops), rng), rng, 0.3) for person in people]
        return crops, [Facts(group, kits.index(kits[person]), person) for person in people]

    def _runner(self, group: int, rng: np.random.Generator) -> Shots:
        tracklet, index = self.runners[rng.integers(len(self.runners))]
        crop, facing = _shaken(tracklet.crops[index], rng), tracklet.facing[index]
        if rng.random() < 0.5:
            crop, facing = crop[:, ::-1], np.pi - facing
        return [crop], [Facts(group, 0, facing=facing)]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        team, reid, clarity, heading = outputs
        group, kit, person, clear, facing = batch["facts"].unbind(dim=1)
        itself = torch.eye(len(group), dtype=torch.bool, device=group.device)
        comparable = (group[:, None] == group) & (clear[:, None] > 0.55) & (clear > 0.55) & ~itself
        same_kit, same_person, known = kit[:, None] == kit, person[:, None] == person, comparable & (person != NOBODY)
        # A squared error on the unit vector shortens it where the network is unsure.
        runs, angle = facing.isfinite(), facing.nan_to_num()
        turned = (heading - torch.stack([angle.cos(), angle.sin()], dim=1)).square().sum(dim=1)
        return {
            "team": 2 * triplet_loss(team, comparable & same_kit, comparable & ~same_kit, 0.3, 8),
            "reid": 2 * triplet_loss(reid, known & same_person, known & same_kit & ~same_person, 0.1, 10),
            "clarity": functional.binary_cross_entropy_with_logits(clarity[:, 0], ((clear - 0.55) / 0.35).clamp(0, 1)),
            "facing": 0.5 * (turned * runs).sum() / runs.sum().clamp(min=1),
        }


def _shaken(crop: Image, rng: np.random.Generator) -> Image:
    height, width = crop.shape[:2]
    moved: Image = cv2.getRotationMatrix2D((width / 2, height / 2), rng.normal(0, 2), rng.uniform(0.92, 1.08))
    moved[:, 2] += rng.normal(0, 0.02 * height, 2)
    return degrade(cv2.warpAffine(crop, moved, (width, height), borderMode=cv2.BORDER_REPLICATE), rng, 2.0, 5)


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
