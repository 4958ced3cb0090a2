"""The detector's targets and loss."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap.core.arrays import Floats, Image, Ints
from pitchmap.detector.decode import STRIDE
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame
from pitchmap.training.detector.crops import NO_ROLE, UNSURE, CropSampler
from pitchmap.training.feed import Batch, Sample

BATCH_SIZE = 16


def encode(image: Image, box: Floats, label: Ints) -> Sample:
    """A peak at each centre; the cells around it learn the box, the nearer the more."""
    rows, columns = image.shape[0] // STRIDE, image.shape[1] // STRIDE
    y, x = (np.arange(rows)[:, None] + 0.5) * STRIDE, (np.arange(columns)[None, :] + 0.5) * STRIDE
    heat = np.zeros((2, rows, columns), np.float32)
    sides = np.ones((4, rows, columns), np.float32)
    weight = np.zeros((rows, columns), np.float32)
    role = np.zeros((3, rows, columns), np.float32)
    for (left, top, right, bottom), kind in zip(box[label != UNSURE], label[label != UNSURE], strict=True):
        spread_x, spread_y = max((right - left) * 0.11, 2.2), max((bottom - top) * 0.075, 2.2)
        peak = np.exp(-0.5 * ((x - (left + right) / 2) / spread_x) ** 2) * np.exp(
            -0.5 * ((y - (top + bottom) / 2) / spread_y) ** 2
        )
        peak /= peak.max()
        row, column = np.nonzero((peak > 0.15) & (peak > heat.max(axis=0)))
        reach = [x[0, column] - left, y[row, 0] - top, right - x[0, column], bottom - y[row, 0]]
        sides[:, row, column] = np.maximum(reach, 0.5)
        weight[row, column] = peak[row, column] / peak[peak > 0.15].sum()
        role[:, row, column] = 0 if kind in (BALL, NO_ROLE) else np.eye(3)[kind][:, None]
        np.maximum(heat[int(kind == BALL)], peak, out=heat[int(kind == BALL)])
    for left, top, right, bottom in box[label == UNSURE]:
        # Just under a peak, a cell is neither a hit nor a false alarm.
        quarter = (bottom - top) / 4 if bottom - top > 24 else 0
        np.maximum(
            heat,
            0.99 * ((x > left - 2) & (x < right + 2) & (y > top + quarter - 2) & (y < bottom - quarter + 2)),
            out=heat,
        )
    return {"image": image, "heat": heat, "sides": sides, "weight": weight, "role": role}


class DetectorTask:
    def __init__(self, frames: list[BoxedFrame]) -> None:
        self.crops = CropSampler(frames)

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        return [encode(*self.crops.sample(rng)) for _ in range(BATCH_SIZE)]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        logits, log_sides, role_logits = outputs[0].split([2, 4, 3], dim=1)
        heat, sides, weight = batch["heat"], batch["sides"], batch["weight"]
        objects = weight.sum().clamp(min=8)
        # CenterNet's focal loss: misses next to a centre are forgiven.
        score = torch.sigmoid(logits)
        found = -functional.logsigmoid(logits) * (1 - score).square()
        false = -functional.logsigmoid(-logits) * score.square() * (1 - heat).square().square()
        size = (sides.sum(dim=1) / 2).clamp(min=16)
        side_error = (log_sides.clamp(max=6).exp() - sides).abs().sum(dim=1) / size
        role_error = -(batch["role"] * role_logits.log_softmax(dim=1)).sum(dim=1)
        return {
            "centre": torch.where(heat > 0.999, found, false).sum() / objects,
            "box": 4 * (side_error * weight).sum() / objects,
            "role": 0.4 * (role_error * weight).sum() / objects,
        }
