"""Patches of real frames to stand pasted athletes in front of."""

import cv2
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.geometry.boxes import overlaps
from pitchmap.training.data.boxed_frames import BoxedFrame


def backdrop(frames: list[BoxedFrame], size: tuple[int, int], rng: np.random.Generator) -> Image:
    """Nobody's in it. Mostly grass; sometimes the boards and crowd that a low camera has behind its athletes."""
    frame = frames[rng.integers(len(frames))]
    height, width = frame.image.shape[:2]
    patch = np.maximum(np.multiply(size, rng.uniform(40, 110) / size[1]).astype(int), 2)
    far, near = np.percentile(frame.box[:, 3], [0, 100]) if len(frame.box) else (0, height)
    top = far - rng.uniform(0.5, 2) * patch[1] if rng.random() < 0.3 else rng.uniform(far, near + 1) - patch[1] / 2
    corners = np.column_stack(
        [rng.integers(width - patch[0], size=5), np.full(5, np.clip(int(top), 0, height - patch[1]))]
    )
    left, top = corners[overlaps(np.hstack([corners, corners + patch]), frame.box).sum(axis=1).argmin()]
    return cv2.resize(frame.image[top : top + patch[1], left : left + patch[0]], size)
