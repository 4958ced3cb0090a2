"""The jersey network's batches and loss."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap.training.feed import Batch, Sample
from pitchmap.training.jersey.backs import BackSampler
from pitchmap.training.jersey.real_backs import RealBacks
from pitchmap.training.pictures.shirts import UNREADABLE

BATCH_SIZE = 64
SHIRTS_PER_SAMPLE, MIRRORED_SHARE = 14, 0.12


class JerseyTask:
    def __init__(self, backs: BackSampler, real: list[RealBacks]) -> None:
        self._backs, self._real = backs, real
        weight = np.sqrt([len(own.crops) for own in real]) * [0.3 if own.number == UNREADABLE else 1 for own in real]
        self._shares = weight / weight.sum() if real else None

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        """Up to half real, where there are enough shirts not to learn them by heart."""
        count = min(len(self._real) // SHIRTS_PER_SAMPLE, BATCH_SIZE // 2)
        chosen = [self._real[index] for index in rng.choice(len(self._real), count, p=self._shares)] if count else []
        shirts = [(own.varied(rng), own.number) for own in chosen]
        shirts += [self._backs.sample(rng) for _ in range(BATCH_SIZE - count)]
        return [
            {"image": image[:, ::-1] if flip else image, "number": np.array(number), "mirrored": np.array(flip)}
            for (image, number), flip in zip(shirts, rng.random(BATCH_SIZE) < MIRRORED_SHARE, strict=True)
        ]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        readable_logit, tens, units, mirrored_logit = outputs[0].split([1, 10, 10, 1], dim=1)
        readable, number = (batch["number"] != UNREADABLE).float(), batch["number"].clamp(min=0)
        two_digits = number >= 10
        # Whether there is a leading digit, under a focal loss; and then which of nine.
        presence = (tens[:, 1:].logsumexp(dim=1) - tens[:, 0]) * (2 * two_digits - 1)
        focal = -functional.logsigmoid(presence) * torch.sigmoid(-presence)
        first = functional.cross_entropy(
            tens[:, 1:], (number // 10 - 1).clamp(min=0), reduction="none", label_smoothing=0.01
        )
        second = functional.cross_entropy(units, number % 10, reduction="none", label_smoothing=0.01)
        mirrored = batch["mirrored"].float()
        side = functional.binary_cross_entropy_with_logits(mirrored_logit[:, 0], mirrored, reduction="none")
        legible = readable * (1 - mirrored)
        return {
            "mirrored": (side * readable).mean(),
            "readable": functional.binary_cross_entropy_with_logits(readable_logit[:, 0], readable),
            "digits": ((1.5 * focal + first * two_digits + second) * legible).sum() / legible.sum().clamp(min=1),
        }
