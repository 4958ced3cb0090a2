"""A picture kept as evidence, where the pitch network alone gives no camera to rely on."""

from dataclasses import dataclass

import cv2
import numpy as np

from pitchmap.core.arrays import Image, Rows

QUALITY = 80


@dataclass(frozen=True, eq=False)
class Snapshot(Rows):
    """No rows where none was kept."""

    jpeg: Image  # its bytes

    @classmethod
    def of(cls, image: Image) -> Snapshot:
        # Thin coloured lines need all of their colour.
        options = [
            cv2.IMWRITE_JPEG_QUALITY,
            QUALITY,
            cv2.IMWRITE_JPEG_SAMPLING_FACTOR,
            cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444,
        ]
        return cls(cv2.imencode(".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR), options)[1].ravel())

    @classmethod
    def none(cls) -> Snapshot:
        return cls(np.zeros(0, np.uint8))

    def image(self) -> Image:
        return np.asarray(cv2.imdecode(self.jpeg, cv2.IMREAD_COLOR_RGB))
