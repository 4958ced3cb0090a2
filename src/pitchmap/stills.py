"""The detector and the camera solver, for single images."""

from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path

import cv2
import numpy as np

from pitchmap.arrays import Floats, Image
from pitchmap.camera.paint import find_paint, grass_mask
from pitchmap.camera.sighting import sight
from pitchmap.camera.still import solve_still
from pitchmap.detector import decode
from pitchmap.detector.detections import Detections
from pitchmap.errors import PitchmapError
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.ingest.picture import Picture
from pitchmap.ingest.source import read_image
from pitchmap.settings import Settings


@dataclass(frozen=True, eq=False)
class Calibration:
    camera: Camera
    homography: Floats  # (3, 3), pixel to pitch: the nearest to the camera, whose lens it cannot bend


def detect(image: Image | str | PathLike[str], settings: Settings | None = None) -> Detections:
    """Athletes and balls in an image file or an RGB array."""
    found = decode.detect(_picture(image), _network("detector", (settings or Settings()).models))
    return found[found.score >= decode.CONFIDENT_SCORE]


def calibrate(image: Image | str | PathLike[str], settings: Settings | None = None) -> Calibration | None:
    """The camera of an image file or an RGB array; None unless the picture bears one out."""
    settings = settings or Settings()
    camera = trustworthy_camera(_picture(image), _network("pitch", settings.models), settings.pitch)
    if camera is None:
        return None
    pixels = camera.grid(32, 18).reshape(-1, 2)
    xy = camera.to_pitch(pixels)
    on_pitch = settings.pitch.contains(xy, 1.0)
    return Calibration(camera, cv2.findHomography(pixels[on_pitch], xy[on_pitch])[0])


def trustworthy_camera(picture: Picture, network: Network, pitch: Pitch) -> Camera | None:
    sighting = sight(picture.working, network, pitch)
    if sighting is None:
        return None
    still = solve_still(sighting, find_paint(picture.grey, grass_mask(picture.working)), pitch)
    return still.belief.camera.resized(picture.size) if still.trustworthy(pitch) else None


@cache
def _network(name: str, own_models: Path | None) -> Network:
    return OpenVinoNetwork.fastest(ModelFiles.find(name, own_models))


def _picture(image: Image | str | PathLike[str]) -> Picture:
    if not isinstance(image, np.ndarray):
        return Picture.of(read_image(Path(image)))
    if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or not image.size:
        raise PitchmapError(f"an image must be uint8 (height, width, 3), not {image.dtype} {image.shape}")
    return Picture.of(np.ascontiguousarray(image))
