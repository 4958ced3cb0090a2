"""The pitch network's targets and loss."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap import drawing
from pitchmap.arrays import Bools, Image
from pitchmap.camera.sighting import INPUT_SIZE, STRIDE
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.training.layers import heatmap_loss
from pitchmap.training.loop import Batch, Sample
from pitchmap.training.pitch.labelled_frames import CalibratedFrame
from pitchmap.training.pitch.network import CAMERA_SPREAD, KEYPOINTS, LINES
from pitchmap.training.pitch.reshoot import COLUMNS, ROWS, reshoot

BATCH_SIZE = 8
REAL_SHARE = 0.45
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


class PitchLesson:
    learning_rate = 1.5e-3

    def __init__(self, real: list[CalibratedFrame], rendered: list[CalibratedFrame]) -> None:
        self.real, self.rendered = real, rendered

    def batch(self, rng: np.random.Generator) -> list[Sample]:
        pools = [self.real if rng.random() < REAL_SHARE else self.rendered for _ in range(BATCH_SIZE)]
        frames = [pool[rng.integers(len(pool))] for pool in pools]
        return [encode(*reshoot(frame, rng), frame.pitch) for frame in frames]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        heatmaps, uv = outputs[0].permute(0, 2, 3, 1), outputs[1].permute(0, 2, 3, 1)
        heat = (heatmap_loss(heatmaps, batch["heat"]) * batch["filled"][..., None]).sum(dim=(0, 1, 2)) / BATCH_SIZE
        on_pitch = batch["uv"][..., 2]
        uv_error = ((uv[..., :2] - batch["uv"][..., :2]).square().sum(dim=3) + 1e-5).sqrt()
        return {
            "keypoints": heat[:KEYPOINTS].sum() / 40,
            "lines": heat[KEYPOINTS:].sum() / 100,
            "uv": 4 * (uv_error * on_pitch).sum() / on_pitch.sum().clamp(min=1),
            "on_pitch": functional.binary_cross_entropy_with_logits(uv[..., 2], on_pitch),
            "camera": 0.5
            * ((outputs[2] - batch["camera"]).abs() / torch.tensor(CAMERA_SPREAD, device=uv.device)).mean(),
        }
