"""The detector and the camera solver, for single images."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from pitchmap.calibration.homography import fit_homography
from pitchmap.calibration.landmarks import Landmarks, fit_landmarks, read_marks
from pitchmap.calibration.paint import Paint, find_paint
from pitchmap.calibration.prediction import predict_pitch
from pitchmap.calibration.still import solve_still
from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.settings import Settings
from pitchmap.detector.ball import with_true_balls
from pitchmap.detector.detections import Detections
from pitchmap.evidence.attention import detect_as_set
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.layouts import pitch_of
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.tracker.placing import place
from pitchmap.video.images import read_image
from pitchmap.video.picture import Picture, working_size

DETECTING_NETWORKS = "detector", "small", "ball", "pitch"


@dataclass(frozen=True, eq=False)
class Calibration:
    camera: Camera
    homography: Floats  # (3, 3), pixel to pitch, with pixel centres on whole numbers


def detect(image: Image | PathName, settings: Settings | None = None) -> Detections:
    """Athletes and balls in an image file or an RGB array. Where the camera is found, spectators are left out."""
    settings = settings or Settings()
    found = detect_picture(_picture(image), settings, *(_network(name, settings.models) for name in DETECTING_NETWORKS))
    return found[found.score >= settings.thresholds.tracker.confident_score]


def detect_picture(
    picture: Picture,
    settings: Settings,
    detector: Network,
    small: Network,
    ball_network: Network,
    pitch_network: Network,
) -> Detections:
    """With the weak detections. People are left out by the rule that a run places them by."""
    found = detect_as_set(picture, detector, small, settings)
    found = with_true_balls(found, picture, None, None, ball_network, settings.thresholds.evidence)
    camera = _camera(picture, find_paint(picture, settings.thresholds.evidence), pitch_network, settings)
    if camera is None:
        return found
    placed = place(found, camera.resized(picture.size), pitch_of(settings), settings.thresholds.tracker)
    return found[placed.takes_part | found.is_ball]


def calibrate(image: Image | PathName, settings: Settings | None = None) -> Calibration | None:
    """The camera of an image file or an RGB array; None unless the picture bears one out."""
    settings = settings or Settings()
    return calibrate_picture(_picture(image), settings, _network("pitch", settings.models))


def calibrate_picture(picture: Picture, settings: Settings, network: Network) -> Calibration | None:
    paint, pitch = find_paint(picture, settings.thresholds.evidence), pitch_of(settings)
    camera = _camera(picture, paint, network, settings)
    if camera is None:
        return None
    return Calibration(camera.resized(picture.size), fit_homography(camera, paint, pitch, picture.size))


def _camera(picture: Picture, paint: Paint, network: Network, settings: Settings) -> Camera | None:
    if not settings.landmarks:
        return trustworthy_camera(picture, paint, network, settings)
    version = settings.landmarks.stat().st_mtime_ns if settings.landmarks.exists() else 0
    landmarks = _landmarks(settings, picture.size, version)
    return landmarks.estimate(paint, working_size(picture.size), pitch_of(settings), settings.thresholds.camera).camera


def trustworthy_camera(picture: Picture, paint: Paint, network: Network, settings: Settings) -> Camera | None:
    """For the working size. The network knows only a full pitch."""
    if not settings.may_be_full_size:
        return None
    pitch, thresholds = pitch_of(settings), settings.thresholds
    prediction = predict_pitch(picture.working, network, pitch, thresholds.evidence)
    if prediction is None:
        return None
    still = solve_still(prediction, paint, pitch, thresholds.camera)
    return still.estimate.camera if still.trustworthy(pitch, thresholds.camera) else None


@lru_cache(1)
def _landmarks(settings: Settings, size: Size, file_version: int) -> Landmarks:
    """One file serves many images."""
    assert settings.landmarks
    marks = read_marks(settings.landmarks, size)
    return fit_landmarks(marks, size, pitch_of(settings), settings.thresholds.camera, settings.landmarks)


@cache
def _network(name: str, own_models: Path | None) -> Network:
    from pitchmap.inference.openvino_network import OpenVinoNetwork  # the services never load it

    return OpenVinoNetwork.fastest(ModelFiles.find(name, own_models))


def _picture(image: Image | PathName) -> Picture:
    if not isinstance(image, np.ndarray):
        return Picture.of(read_image(Path(image)))
    if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or not image.size:
        raise PitchmapError(f"an image must be uint8 (height, width, 3), not {image.dtype} {image.shape}")
    return Picture.of(np.ascontiguousarray(image))
