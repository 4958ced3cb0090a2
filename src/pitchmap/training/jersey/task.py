"""The jersey network's batches and loss."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap.core.arrays import Image
from pitchmap.training.data.boxed_frames import BoxedFrame
from pitchmap.training.jersey.backs import BackSampler
from pitchmap.training.loop import Batch, Sample
from pitchmap.training.pictures.augment import degrade, relight
from pitchmap.training.pictures.shirts import UNREADABLE

BATCH_SIZE = 64


class JerseyTask:
    def __init__(self, frames: list[BoxedFrame], real: list[tuple[Image, int]]) -> None:
        self.backs, self.real = BackSampler(frames), real

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        """Up to half real, where there are enough of those not to learn them by heart."""
        chosen = rng.choice(len(self.real), min(-(-len(self.real) // 200), BATCH_SIZE // 2))
        shirts = [(degrade(relight(self.real[index][0], rng), rng, 1.5, 3), self.real[index][1]) for index in chosen]
        shirts += [self.backs.sample(rng) for _ in range(BATCH_SIZE - len(shirts))]
        return [{"image": image, "number": np.array(number)} for image, number in shirts]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        readable_logit, tens, units = outputs[0].split([1, 10, 10], dim=1)
        readable, number = (batch["number"] != UNREADABLE).float(), batch["number"].clamp(min=0)
        two_digits = number >= 10
        # Whether there is a leading digit, under a focal loss; and then which of nine.
        presence = (tens[:, 1:].logsumexp(dim=1) - tens[:, 0]) * (2 * two_digits - 1)
        focal = -functional.logsigmoid(presence) * torch.sigmoid(-presence)
        first = functional.cross_entropy(
            tens[:, 1:], (number // 10 - 1).clamp(min=0), reduction="none", label_smoothing=0.01
        )
        second = functional.cross_entropy(units, number % 10, reduction="none", label_smoothing=0.01)
        return {
            "readable": functional.binary_cross_entropy_with_logits(readable_logit[:, 0], readable),
            "digits": ((1.5 * focal + first * two_digits + second) * readable).sum() / readable.sum().clamp(min=1),
        }
