"""The ball network's batches and loss."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pitchmap.core.arrays import Floats, Image
from pitchmap.detector.ball import STRIDE, WINDOW_PX
from pitchmap.state.athletes import ATHLETE_HEIGHT_M
from pitchmap.state.positions import BALL_M
from pitchmap.training.ball.pasting import MovingBalls
from pitchmap.training.ball.patches import PATCH_PX, Patch
from pitchmap.training.ball.surroundings import add_hands, add_paint
from pitchmap.training.feed import Batch, Sample
from pitchmap.training.pictures.augment import degrade, log_uniform, relight, resurface
from pitchmap.training.pictures.graphics import add_flag

BATCH_SIZE = 64
SHARES = {"real": 0.18, "still": 0.12, "pasted": 0.22, "false": 0.48}
CELLS = (np.arange(WINDOW_PX // STRIDE) + 0.5) * STRIDE
PEAK_SPREAD_PX = 3.0


class BallTask:
    def __init__(self, patches: list[Patch], scores: Floats | None = None) -> None:
        """`scores` are an earlier ball network's, so that its own mistakes are shown most."""
        self._patches, self._balls = patches, MovingBalls(patches)
        has_ball, is_still, on_athlete, lure = np.array(
            [(p.has_ball, p.is_still, p.on_athlete, p.lure) for p in patches]
        ).T
        wrong = np.zeros(len(patches)) if scores is None else np.minimum(np.abs(has_ball - scores), 0.6)
        weights = {
            "real": has_ball * (1 - is_still) * (0.3 + wrong),
            "still": has_ball * is_still * (0.3 + wrong),
            "pasted": (1 - has_ball) * (0.1 + lure + on_athlete / 2),
            "false": (1 - has_ball) * (0.04 + lure + 3 * wrong),
        }
        self._kinds = [kind for kind in SHARES if weights[kind].any()]
        self._cumulative = {kind: np.cumsum(weights[kind]) for kind in self._kinds}
        self._shares = np.array([SHARES[kind] for kind in self._kinds])

    def batch(self, rng: np.random.Generator, progress: float = 1.0) -> list[Sample]:
        kinds = rng.choice(self._kinds, BATCH_SIZE, p=self._shares / self._shares.sum())
        return [self._sample(kind, rng) for kind in kinds]

    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        logits, offsets = outputs[0][:, 0], outputs[0][:, 1:]
        heat, near = batch["heat"], batch["heat"] > 0.3
        is_peak = heat > 0.999
        # Nearly plain cross-entropy, so that a score is a chance that the path can weigh.
        missed = -functional.logsigmoid(torch.where(near, logits, -30.0).flatten(1).amax(dim=1))
        false = -functional.logsigmoid(-logits) * (1 - heat).square().square() * ~near
        balls = is_peak.sum().clamp(min=1)
        return {
            "found": (missed * is_peak.flatten(1).any(dim=1)).sum() / balls,
            "false": false.sum() / balls,
            "centre": ((offsets - batch["offset"]).abs().sum(dim=1) * heat * near).sum()
            / (heat * near).sum().clamp(min=1),
        }

    def _sample(self, kind: str, rng: np.random.Generator) -> Sample:
        weights = self._cumulative[kind]
        patch = self._patches[np.searchsorted(weights, rng.uniform(0, weights[-1]))]
        pair, centre = self._balls.add(patch, rng) if kind == "pasted" else (patch.pair, np.full(2, PATCH_PX / 2))
        if kind == "false" and rng.random() < 0.12:
            pair = pair.copy()
            (add_hands if patch.on_athlete else add_paint)(pair, centre + rng.normal(0, 6, 2), patch.ball_px, rng)
        if rng.random() < 0.08:
            pair = _with_flag(pair, patch, rng)
        turn = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 8), log_uniform(rng, 0.72, 1.55))[:, :2] * (
            int(rng.choice([-1, 1])),
            1,
        )
        target = WINDOW_PX / 2 + np.clip(rng.normal(0, 7, 2), -18, 18)
        placing = np.column_stack([turn, target - 0.5 - turn @ (centre - 0.5)])
        now, before = (
            cv2.warpAffine(
                image,
                placing + np.outer(misalignment, (0, 0, 1)),
                (WINDOW_PX, WINDOW_PX),
                borderMode=cv2.BORDER_REFLECT,
            )
            for image, misalignment in zip(pair, (np.zeros(2), rng.normal(0, 0.5, 2)), strict=True)
        )
        window = np.vstack([now, before])
        if rng.random() < 0.1:
            window = resurface(window, rng)
        window = degrade(relight(window, rng, 0.8), rng, most_shrink=2.2, most_smear=5)
        if patch.is_still or rng.random() < 0.08:
            window[WINDOW_PX:] = window[:WINDOW_PX]  # as after a cut
        return {"image": window} | _targets(None if kind == "false" else target)


def _with_flag(pair: Image, patch: Patch, rng: np.random.Generator) -> Image:
    """Beside the middle, where a ball may be; waved, or standing."""
    pair, held, seed = pair.copy(), bool(rng.random() < 0.6), rng.integers(2**31)
    height = patch.ball_px * ATHLETE_HEIGHT_M / BALL_M
    foot = (
        PATCH_PX / 2
        + rng.normal(0, 8, 2)
        + np.array([rng.choice([-1, 1]) * 16, 0 if held else rng.choice([0, 0.8]) * height])
    )
    for image, shift in zip(pair, ((0, 0), rng.normal(0, 4, 2) * held), strict=True):
        add_flag(image, foot + shift, height, np.random.default_rng(seed), held)
    return pair


def _targets(centre: Floats | None) -> Sample:
    offset = np.zeros((2, len(CELLS), len(CELLS)), np.float32)
    heat = np.zeros(offset.shape[1:], np.float32)
    if centre is not None:
        offset[0], offset[1] = centre[0] - CELLS, (centre[1] - CELLS)[:, None]
        heat = np.exp(-0.5 * (offset**2).sum(axis=0) / PEAK_SPREAD_PX**2)
        heat /= heat.max()
    return {"heat": heat, "offset": offset / STRIDE}
