"""The detector and the camera solver, for single images."""

from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path

import numpy as np

from pitchmap.arrays import Floats, Image
from pitchmap.camera.homography import fit_homography
from pitchmap.camera.landmarks import fit_landmarks, read_marks
from pitchmap.camera.paint import Paint, find_paint
from pitchmap.camera.sighting import sight
from pitchmap.camera.still import solve_still
from pitchmap.detector import decode
from pitchmap.detector.detections import Detections, extents, feet
from pitchmap.errors import PitchmapError
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.ingest.images import read_image
from pitchmap.ingest.picture import Picture, working_size
from pitchmap.settings import Settings
from pitchmap.thresholds import tuned, using

FADE_M = 2.0  # beyond the lines, over which a person's score falls to zero: assistants stand close, coaches further
FEET_SLACK = 0.06


@dataclass(frozen=True, eq=False)
class Calibration:
    camera: Camera
    homography: Floats  # (3, 3), pixel to pitch, with pixel centres on whole numbers


def detect(image: Image | str | PathLike[str], settings: Settings | None = None) -> Detections:
    """Athletes and balls in an image file or an RGB array. Where the camera is found, staff and spectators are not."""
    settings = settings or Settings()
    with using(settings.thresholds):
        return _on_the_pitch(_picture(image), settings)


def _on_the_pitch(picture: Picture, settings: Settings) -> Detections:
    found = decode.detect(picture, _network("detector", settings.models))
    camera = trustworthy_camera(picture, find_paint(picture), _network("pitch", settings.models), settings.pitch)
    if camera is not None:
        # A box's lower edge may be a few pixels off, which is metres at the far touchline.
        slack = np.outer((-1, 0, 1), (0, 1))[:, None] * FEET_SLACK * extents(found.box)[:, 1:]
        xy = np.nan_to_num(camera.resized(picture.size).to_pitch(feet(found.box) + slack), nan=np.inf)
        outside = (np.abs(xy) - settings.pitch.half_size).max(axis=2).min(axis=0)
        found = replace(found, score=found.score * np.where(found.is_ball, 1, np.clip(1 - outside / FADE_M, 0, 1)))
    return found[found.score >= tuned().tracker.confident_score]


def calibrate(image: Image | str | PathLike[str], settings: Settings | None = None) -> Calibration | None:
    """The camera of an image file or an RGB array; None unless the picture bears one out."""
    settings = settings or Settings()
    with using(settings.thresholds):
        return calibrate_picture(_picture(image), settings, _network("pitch", settings.models))


def calibrate_picture(picture: Picture, settings: Settings, network: Network) -> Calibration | None:
    paint = find_paint(picture)
    if settings.landmarks:
        landmarks = fit_landmarks(
            read_marks(settings.landmarks, picture.size), picture.size, settings.pitch, settings.landmarks
        )
        camera: Camera | None = landmarks.belief(paint, working_size(picture.size), settings.pitch).camera
    else:
        camera = trustworthy_camera(picture, paint, network, settings.pitch)
    if camera is None:
        return None
    return Calibration(camera.resized(picture.size), fit_homography(camera, paint, settings.pitch, picture.size))


def trustworthy_camera(picture: Picture, paint: Paint, network: Network, pitch: Pitch) -> Camera | None:
    """For the working size."""
    sighting = sight(picture.working, network, pitch)
    if sighting is None:
        return None
    still = solve_still(sighting, paint, pitch)
    return still.belief.camera if still.trustworthy(pitch) else None


@cache
def _network(name: str, own_models: Path | None) -> Network:
    from pitchmap.inference.openvino_network import OpenVinoNetwork  # the services never load it

    return OpenVinoNetwork.fastest(ModelFiles.find(name, own_models))


def _picture(image: Image | str | PathLike[str]) -> Picture:
    if not isinstance(image, np.ndarray):
        return Picture.of(read_image(Path(image)))
    if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or not image.size:
        raise PitchmapError(f"an image must be uint8 (height, width, 3), not {image.dtype} {image.shape}")
    return Picture.of(np.ascontiguousarray(image))
