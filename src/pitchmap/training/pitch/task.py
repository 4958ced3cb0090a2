"""The pitch network's targets and loss."""

from dataclasses import dataclass

import cv2
import numpy as np
from torch import Tensor
from torch.nn import functional

from pitchmap.calibration.prediction import INPUT_SIZE, STRIDE
from pitchmap.core.arrays import Bools, Image
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.training.data.calibrated_frames import CalibratedFrame
from pitchmap.training.feed import Batch, Sample
from pitchmap.training.layers import heatmap_loss
from pitchmap.training.pitch.losses import adaptive_wing, camera_losses
from pitchmap.training.pitch.network import KEYPOINTS, LINES
from pitchmap.training.pitch.reshoot import COLUMNS, ROWS, reshoot
from pitchmap.video import drawing

BATCH_SIZE = 8
CAMERA_WEIGHT = 0.25  # of the four terms together, beside the dense heads that the solver relies on
KEYPOINT_SPREAD_PX, LINE_SPREAD_PX = 8.0, 5.0


def encode(image: Image, camera: Camera, filled: Bools, pitch: Pitch) -> Sample:
    cells = camera.grid(COLUMNS, ROWS)
    heat = np.zeros((ROWS, COLUMNS, KEYPOINTS + LINES), np.float32)
    keypoints = camera.to_pixels(pitch.keypoint_xy)
    for index in np.flatnonzero(camera.shows(keypoints, STRIDE)):
        across, down = cells[0, :, 0] - keypoints[index, 0], cells[:, 0, 1] - keypoints[index, 1]
        peak = np.outer(*(np.exp(-0.5 * (offset / KEYPOINT_SPREAD_PX) ** 2) for offset in (down, across)))
        heat[..., index] = peak * (peak > 1e-3)
    pixels = camera.to_pixels(pitch.samples.xy)
    seen = camera.shows(pixels, 2 * STRIDE)
    pixels[~seen] = np.nan
    for marking in np.unique(pitch.samples.marking[seen]):
        line = np.zeros((INPUT_SIZE[1] // 2, INPUT_SIZE[0] // 2), np.uint8)
        drawing.stroke(line, pixels[pitch.samples.marking == marking] / 2, (255,))
        soft = cv2.resize(cv2.GaussianBlur(line.astype(np.float32), (13, 13), LINE_SPREAD_PX / 2), (COLUMNS, ROWS))
        heat[..., KEYPOINTS + marking] = np.minimum(soft / 66, 1)
    ground = camera.to_pitch(cells)
    on_pitch = pitch.contains(ground, 1.0) & filled
    uv = np.dstack([np.where(on_pitch[..., None], ground / pitch.half_size, 0), on_pitch]).astype(np.float32)
    field_of_view = 2 * np.arctan(INPUT_SIZE[0] / 2 / camera.focal)
    parameters = np.append(camera.parameters[:6], field_of_view).astype(np.float32)
    parameters[3] = (parameters[3] + np.pi) % (2 * np.pi) - np.pi
    return {"image": image, "heat": heat, "uv": uv, "filled": filled.astype(np.float32), "camera": parameters}


@dataclass(frozen=True)
class Schedule:
    real_share: float
    fine_tuning_from: float  # the share of the run after which real frames take over
    fine_tuning_real_share: float


# With a few hundred real frames, fine-tuning on them alone would forget every unusual camera.
SCHEDULES = {"fast": Schedule(0.45, 0.85, 0.65), "paper": Schedule(0.35, 0.5, 1.0)}


class PitchTask:
    def __init__(self, real: list[CalibratedFrame], synthetic: list[CalibratedFrame], preset: str = "fast") -> None:
        self.real, self.synthetic, self.schedule = real, synthetic, SCHEDULES[preset]

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        schedule = self.schedule
        share = schedule.real_share if progress < schedule.fine_tuning_from else schedule.fine_tuning_real_share
        pools = [self.real if rng.random() < share else self.synthetic for _ in range(BATCH_SIZE)]
        frames = [pool[rng.integers(len(pool))] for pool in pools]
        return [encode(*reshoot(frame, rng), frame.pitch) for frame in frames]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        heatmaps, uv = outputs[0].permute(0, 2, 3, 1), outputs[1].permute(0, 2, 3, 1)
        filled, on_pitch = batch["filled"][..., None], batch["uv"][..., 2]
        keypoints = adaptive_wing(heatmaps[..., :KEYPOINTS].sigmoid(), batch["heat"][..., :KEYPOINTS])
        lines = heatmap_loss(heatmaps[..., KEYPOINTS:], batch["heat"][..., KEYPOINTS:])
        camera = camera_losses(outputs[2], batch["camera"], uv[..., :2], batch["uv"][..., :2], on_pitch)
        return {
            "keypoints": (keypoints * filled).sum() / BATCH_SIZE / 4000,
            "lines": (lines * filled).sum() / BATCH_SIZE / 40,
            "on_pitch": functional.binary_cross_entropy_with_logits(uv[..., 2], on_pitch),
        } | {name: CAMERA_WEIGHT * loss for name, loss in camera.items()}
