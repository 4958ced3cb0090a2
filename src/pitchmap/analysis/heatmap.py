"""Where someone spends their time."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import scale_of

BLUR_M = 2.5
LEVELS = np.array([0, 0.15, 0.5, 1])
BGRA = np.array([[150, 255, 255, 0], [110, 235, 255, 140], [30, 150, 255, 205], [40, 30, 220, 235]])


def heatmap_png(xy: Floats, pitch: Pitch) -> bytes:
    """The pitch between its lines, at a pixel a metre on a full one, and clear where they never were."""
    (x, y), cells = pitch.half_size, [round(side / scale_of(pitch)) for side in (pitch.width, pitch.length)]
    counts, _ = np.histogramdd(np.clip(xy, (-x, -y), (x, y))[:, ::-1], cells, [(-y, y), (-x, x)])
    density = cv2.GaussianBlur(counts, (0, 0), BLUR_M).astype(float)
    share = density / max(density.max(), 1e-9)
    return cv2.imencode(".png", np.dstack([np.interp(share, LEVELS, part) for part in BGRA.T]).astype(np.uint8))[
        1
    ].tobytes()
