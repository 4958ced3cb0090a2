"""The jersey network's batches and loss."""

import numpy as np
from torch import Tensor
from torch.nn import functional

from pitchmap.training.boxed_frames import BoxedFrame
from pitchmap.training.jersey.backs import BackSampler
from pitchmap.training.loop import Batch, Sample
from pitchmap.training.shirts import UNREADABLE

BATCH_SIZE = 64


class JerseyLesson:
    learning_rate = 3e-3

    def __init__(self, frames: list[BoxedFrame]) -> None:
        self.backs = BackSampler(frames)

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        shirts = [self.backs.sample(rng) for _ in range(BATCH_SIZE)]
        return [{"image": image, "number": np.array(number)} for image, number in shirts]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        readable_logit, tens, units = outputs[0].split([1, 10, 10], dim=1)
        readable, number = (batch["number"] != UNREADABLE).float(), batch["number"].clamp(min=0)
        digits = sum(
            functional.cross_entropy(logits, digit, reduction="none", label_smoothing=0.01)
            for logits, digit in ((tens, number // 10), (units, number % 10))
        )
        return {
            "readable": functional.binary_cross_entropy_with_logits(readable_logit[:, 0], readable),
            "digits": (digits * readable).sum() / readable.sum().clamp(min=1),
        }
