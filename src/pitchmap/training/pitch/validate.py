"""How often a pitch network leads to the right camera."""

import numpy as np

from pitchmap.calibration.paint import find_paint
from pitchmap.calibration.resection import pitch_error
from pitchmap.core.settings import Settings
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.view import ground_in_view
from pitchmap.inference.network import Network
from pitchmap.pipeline.stills import trustworthy_camera
from pitchmap.training.data.calibrated_frames import CalibratedFrame
from pitchmap.video.picture import Picture


def validate_pitch(network: Network, frames: list[CalibratedFrame]) -> dict[str, float]:
    """Errors are means over the pitch in view, against the labelled camera."""
    errors = []
    for frame in frames:
        picture = Picture.of(frame.image)
        camera = trustworthy_camera(picture, find_paint(picture, DEFAULTS.evidence), network, Settings())
        if camera is not None:
            errors.append(pitch_error(camera, *ground_in_view(frame.camera, frame.pitch, (16, 9))))
    return {
        "with_camera": len(errors) / len(frames),
        "within_1_m": float((np.array(errors) < 1).sum() / len(frames)),
        "over_3_m": float((np.array(errors) > 3).sum() / len(frames)),
    }
