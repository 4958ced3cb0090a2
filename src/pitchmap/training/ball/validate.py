"""How well a ball network tells real balls from what else a run would show it."""

import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.detector.ball import WINDOW_PX, read_windows
from pitchmap.inference.network import Network
from pitchmap.training.ball.patches import PATCH_PX, Patch

RIGHT_PX = 6


def score_patches(network: Network, patches: list[Patch]) -> tuple[Floats, Floats]:
    """For the window in each one's middle: how far off the likeliest ball is, and its score."""
    middle = slice((PATCH_PX - WINDOW_PX) // 2, (PATCH_PX + WINDOW_PX) // 2)
    windows = np.array([patch.pair[:, middle, middle] for patch in patches]).reshape(-1, 2 * WINDOW_PX, WINDOW_PX, 3)
    offset, score = read_windows(network(windows)[0])
    return np.linalg.norm(offset, axis=1), score


def validate_ball(network: Network, patches: list[Patch]) -> dict[str, float]:
    error, score = score_patches(network, patches)
    has_ball = np.array([patch.has_ball for patch in patches])
    found, right = score > 0.5, has_ball & (error < RIGHT_PX)
    return {
        "recall": (found & right).sum() / max(has_ball.sum(), 1),
        "precision": (found & right).sum() / max(found.sum(), 1),
        "median_error_px": float(np.median(error[right])) if right.any() else 0.0,
    }
