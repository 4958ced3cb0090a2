"""Teaching a detector what a larger one says of the same crops (Hinton et al., 2015)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pitchmap.training.data.boxed_frames import BoxedFrame
from pitchmap.training.detector.task import DetectorTask
from pitchmap.training.feed import Batch
from pitchmap.training.loop import lower_precision

TEACHER_WEIGHT = 3.0


class TaughtTask(DetectorTask):
    """The labels still count."""

    def __init__(self, frames: list[BoxedFrame], teacher: nn.Module) -> None:
        super().__init__(frames)
        self._teacher = teacher.eval()

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        device = batch["image"].device
        if next(self._teacher.parameters()).device != device:
            self._teacher.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        with torch.no_grad(), lower_precision(device):
            (said,) = self._teacher(batch["image"])
        return super().losses(outputs, batch) | {"teacher": TEACHER_WEIGHT * departure(outputs[0], said.float())}


def departure(output: Tensor, said: Tensor) -> Tensor:
    """From what the teacher `said`: of the scores everywhere, and of the boxes and roles where it sees something."""
    (logits, sides, roles), (its_logits, its_sides, its_roles) = (
        both.split([2, 4, 3], dim=1) for both in (output, said)
    )
    its_score = torch.sigmoid(its_logits)
    cross_entropy = [
        functional.binary_cross_entropy_with_logits(own, its_score, reduction="sum") for own in (logits, its_logits)
    ]
    weight = its_score.amax(dim=1, keepdim=True).square()
    shape = (sides - its_sides).abs().sum(dim=1) + (roles.softmax(dim=1) - its_roles.softmax(dim=1)).abs().sum(dim=1)
    return (4 * (cross_entropy[0] - cross_entropy[1]) + 2 * (shape * weight[:, 0]).sum()) / weight.sum().clamp(min=20)
