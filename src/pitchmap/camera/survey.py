"""Measuring the pitch. The areas and circles have one size everywhere, so they are a ruler for the rest."""

from dataclasses import replace

import numpy as np

from pitchmap.calibration.fit import Constraints, Estimate, linearise, pixel_errors, weigh
from pitchmap.calibration.prediction import GUESS_DEVIATIONS, UV_SPREAD
from pitchmap.calibration.snap import paint_constraints, support
from pitchmap.calibration.still import refine_still
from pitchmap.camera.setup import Setup
from pitchmap.camera.tripod import adjust_bundle, fit_tripod
from pitchmap.core.arrays import Floats
from pitchmap.core.settings import PITCH_SIZES
from pitchmap.evidence.records import FirstCamera, Observation
from pitchmap.geometry.camera import PARAMETER_COUNT, Camera, X
from pitchmap.geometry.pitch import Pitch

REACHES = (None, None, None, None, 10.0, 6.0, 4.0, 3.0, 3.0)  # None: by the network's points, which name their lines
SIZE_DEVIATION_M, NUDGE_M = 3.0, 1e-3
LEAST_GAIN = 1.05
END_ZONE_M, TOUCHLINE_ZONE_M = 22.0, 1.1


def measure_pitch(keys: list[Observation], setup: Setup) -> Pitch:
    """From one shot's key frames. The assumed size stands unless another puts clearly more lines on the paint."""
    tripod = as_assumed = fit_tripod(keys, setup)
    own, assumed = [*map(setup.first_camera, keys)], setup.pitch
    cameras, pitch = [tripod.mount(camera, assumed) for camera in own], assumed
    for reach in REACHES:
        equations = []
        for key, first, camera in zip(keys, own, cameras, strict=True):
            if reach is None:
                constraints = _regrown(key.seen[key.seen.spread < UV_SPREAD], first, assumed, pitch)
            else:
                constraints = paint_constraints(camera, key.paint, pitch, reach)
            errors, jacobian = linearise(camera, constraints)
            by_size = [
                (_errors(camera, _moved(constraints, camera, pitch, g)) - errors) / NUDGE_M for g in NUDGE_M * np.eye(2)
            ]
            equations.append(weigh(errors, np.vstack([by_size, jacobian]), tolerance=2.0))
        growth = 2 * (pitch.half_size - assumed.half_size)
        tripod, cameras, step = adjust_bundle(tripod, cameras, equations, growth, SIZE_DEVIATION_M)
        pitch = Pitch(*np.clip(2 * pitch.half_size + step, *PITCH_SIZES[assumed.layout]).round(1).tolist())
    if not _spans_the_halfway_line(keys, cameras, pitch):
        # One end alone says nothing of the length; the cameras then slide along with it.
        slide = np.sign(cameras[0].to_pitch(cameras[0].centre)[0]) * (assumed.length - pitch.length) / 2
        cameras = [Camera(camera.parameters + slide * np.eye(PARAMETER_COUNT)[X], setup.size) for camera in cameras]
        pitch = Pitch(assumed.length, pitch.width)
    if np.abs(pitch.half_size - assumed.half_size).max() < setup.thresholds.least_pitch_change_m / 2:
        return assumed
    before = sum(as_assumed.solve(key, setup).support.points for key in keys)
    after = sum(
        support(camera, key.paint, pitch, setup.thresholds)[0].points for camera, key in zip(cameras, keys, strict=True)
    )
    return pitch if after > LEAST_GAIN * before else assumed


def for_pitch(observation: Observation, assumed: Pitch, setup: Setup) -> Observation:
    """The observation as if its first camera had been solved for the measured pitch."""
    if not len(observation.first_camera):
        return observation
    first, pitch = setup.first_camera(observation), setup.pitch
    seen = _regrown(observation.seen, first, assumed, pitch)
    still = refine_still(
        first, seen, observation.paint, pitch, Estimate.around(first, GUESS_DEVIATIONS), setup.thresholds
    )
    return setup.judged(replace(observation, seen=seen, first_camera=FirstCamera.of(still, pitch)))


def _spans_the_halfway_line(keys: list[Observation], cameras: list[Camera], pitch: Pitch) -> bool:
    """Whether markings that run across the pitch were seen in two of: one end, the middle, the other end."""
    zones = []
    for key, camera in zip(keys, cameras, strict=True):
        matched = paint_constraints(camera, key.paint, pitch, 3.0)
        x = camera.to_pitch(matched.pixel[np.abs(matched.line[:, 0]) > 0.7])[:, 0]
        zones += np.digitize(x, [END_ZONE_M - pitch.length / 2, pitch.length / 2 - END_ZONE_M]).tolist()
    return bool((np.bincount(zones, minlength=3) > 30).sum() >= 2)


def _errors(camera: Camera, constraints: Constraints) -> Floats:
    return pixel_errors(camera, constraints) / constraints.spread


def _regrown(constraints: Constraints, camera: Camera, assumed: Pitch, pitch: Pitch) -> Constraints:
    return _moved(constraints, camera, assumed, 2 * (pitch.half_size - assumed.half_size))


def _moved(constraints: Constraints, camera: Camera, pitch: Pitch, growth: Floats) -> Constraints:
    """When a pitch grows, each end's markings move with the goal line, and the touchlines move apart."""
    xy, normal = np.nan_to_num(camera.to_pitch(constraints.pixel)), constraints.line[:, :2]
    on_line = xy - normal * ((normal * xy).sum(axis=1) + constraints.line[:, 2])[:, None]
    shift = np.sign(on_line) * (np.abs(on_line) > pitch.half_size - (END_ZONE_M, TOUCHLINE_ZONE_M)) * growth / 2
    return replace(constraints, line=np.column_stack([normal, constraints.line[:, 2] - (normal * shift).sum(axis=1)]))
