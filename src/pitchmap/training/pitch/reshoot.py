"""A calibrated frame shot again with another pan, tilt, zoom, lens and standpoint."""

import cv2
import numpy as np

from pitchmap.calibration.prediction import INPUT_SIZE, STRIDE
from pitchmap.core.arrays import Bools, Image
from pitchmap.geometry.camera import TILT, Camera
from pitchmap.training.data.calibrated_frames import CalibratedFrame
from pitchmap.training.pictures.augment import cast_shadow, degrade, log_uniform, relight
from pitchmap.training.pitch.synthetic_frames import RENDERED

COLUMNS, ROWS = INPUT_SIZE[0] // STRIDE, INPUT_SIZE[1] // STRIDE
NARROWEST_SPAN_M = 21.0


def reshoot(frame: CalibratedFrame, rng: np.random.Generator) -> tuple[Image, Camera, Bools]:
    """The new picture, its camera, and the output cells that show part of the frame."""
    source = frame.camera
    for _ in range(6):
        camera = _another_camera(frame, rng)
        # Through the ground plane, which stays exact when the standpoint moves. The stands merely shear.
        mapping = source.pitch_to_ideal @ np.linalg.inv(camera.pitch_to_ideal)
        ideal = cv2.perspectiveTransform(
            camera.undistort(camera.grid(COLUMNS + 2, ROWS + 2) * _PADDED - STRIDE), mapping
        )
        origin = source.distort(np.asarray(ideal))
        filled = source.shows(origin[1:-1, 1:-1])
        if filled.mean() > 0.8:
            break
    image = frame.image
    if np.linalg.norm(origin[ROWS // 2, COLUMNS // 2 + 1] - origin[ROWS // 2, COLUMNS // 2]) > 1.8 * STRIDE:
        image, origin = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), origin / 2
    lookup = cv2.resize((origin - 0.5).astype(np.float32), None, fx=STRIDE, fy=STRIDE)[STRIDE:-STRIDE, STRIDE:-STRIDE]
    border = (0, 0, 0) if rng.random() < 0.5 else rng.uniform(0, 160, 3).tolist()
    image = cv2.remap(image, lookup, None, cv2.INTER_LINEAR, borderValue=border)
    # An end camera's mirror image would stand behind the other goal.
    if rng.random() < 0.5:
        image, filled, camera = cv2.flip(image, 1), filled[:, ::-1], camera.mirrored()
        camera = camera.turned() if camera.position[1] < 25 and camera.position[0] > 55 else camera
    return _weather(image, rng), camera, filled


_PADDED = np.array([(COLUMNS + 2) / COLUMNS, (ROWS + 2) / ROWS])


def _another_camera(frame: CalibratedFrame, rng: np.random.Generator) -> Camera:
    source, real = frame.camera, frame.match != RENDERED
    middle = np.nan_to_num(source.to_pitch(source.centre))
    span = source.size[0] * np.linalg.norm(source.position - (*middle, 0)) / source.focal
    zoom = log_uniform(rng, 0.95, float(np.clip(span / NARROWEST_SPAN_M, 1.1, 3.0 if real else 1.35)))
    aim = source.centre * (1 + rng.uniform(-1, 1, 2) * (1.08 - 1 / max(zoom, 1)))
    target = np.clip(np.nan_to_num(source.to_pitch(aim)), -frame.pitch.half_size, frame.pitch.half_size - (0, 6))
    position = source.position.copy()
    if real and rng.random() < 0.5:
        position = position * (1, rng.uniform(0.7, 1.1), 1) + (rng.normal(0, 4), 0, 0)
        position[2] *= position[1] / source.position[1] * rng.uniform(0.7, 1.4)
    nearer = np.linalg.norm(position - (*target, 0)) / np.linalg.norm(source.position - (*target, 0))
    focal = source.focal * zoom * nearer * INPUT_SIZE[0] / source.size[0]
    wide_lens = focal < 0.9 * INPUT_SIZE[0] and rng.random() < 0.5
    distortion = rng.uniform(-0.3, 0) if wide_lens else rng.normal(0.01, 0.02)
    camera = Camera.looking_at(position, target, float(focal), INPUT_SIZE, rng.normal(0, 0.015), distortion)
    camera.parameters[TILT] += rng.normal(0, 0.02) * INPUT_SIZE[1] / focal
    return camera


def _weather(image: Image, rng: np.random.Generator) -> Image:
    if rng.random() < 0.2:
        image = cast_shadow(image, rng)
    image = degrade(relight(image, rng), rng, most_shrink=1.5, most_smear=5)
    for _ in range(rng.choice([0, 0, 1, 2])):  # score boxes and captions
        left, top = rng.integers(0, INPUT_SIZE)
        image[top : top + rng.integers(8, 40), left : left + rng.integers(20, 130)] = rng.integers(0, 255, 3)
    return image
