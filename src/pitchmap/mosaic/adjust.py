"""Robust least squares for a camera with any lens and attitude, and for other unknowns beside it.

It turns the camera about its own axes, since pan and roll are one and the same when it looks straight down.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.geometry.camera import ANGLES, DISTORTION, PARAMETER_COUNT, Camera, Z

NUDGE, SETTLED = 1e-5, 2e-5
LARGEST_TURN, LOWEST_M, DISTORTIONS = 0.25, 0.5, (-0.85, 0.2)
OUT_OF_SIGHT = 1e3  # the error of a point behind the camera

Errors = Callable[[Camera, Floats], Floats]  # from a camera and the other unknowns, in standard deviations


def deviations(position_m: float = 0, turn: float = 1, log_focal: float = 0, distortion: float = 0) -> Floats:
    """How far each of a camera's parameters may move. One with 0 is held."""
    return np.array([*[position_m] * 3, *[turn] * 3, log_focal, distortion], float)


@dataclass(frozen=True, eq=False)
class Adjusted:
    camera: Camera
    others: Floats = field(default_factory=lambda: np.zeros(0))
    covariance: Floats = field(default_factory=lambda: np.zeros((PARAMETER_COUNT, PARAMETER_COUNT)))  # of the camera
    cost: float = 0.0


def attitude(camera: Camera) -> Floats:
    """The rotation from its own axes to the world's."""
    return (camera.projection[:, :3] / np.array([[camera.focal], [camera.focal], [1]])).T


def with_attitude(camera: Camera, rotation: Floats) -> Camera:
    (_, _, east), (_, _, south), (across, down, ahead) = rotation.tolist()
    parameters = camera.parameters.copy()
    parameters[ANGLES] = np.arctan2((east, np.hypot(east, south), across), (-south, ahead, down))
    return replace(camera, parameters=parameters)


def stepped(camera: Camera, step: Floats) -> Camera:
    parameters = camera.parameters + step
    parameters[Z] = min(parameters[Z], -LOWEST_M)
    parameters[DISTORTION] = min(max(parameters[DISTORTION], DISTORTIONS[0]), DISTORTIONS[1])
    moved = replace(camera, parameters=parameters)
    return with_attitude(moved, attitude(camera) @ cv2.Rodrigues(step[ANGLES])[0]) if step[ANGLES].any() else moved


def step_between(first: Camera, second: Camera) -> Floats:
    step = second.parameters - first.parameters
    turn = attitude(first).T @ attitude(second)
    # OpenCV rounds very small turns to none.
    small = np.array([turn[2, 1] - turn[1, 2], turn[0, 2] - turn[2, 0], turn[1, 0] - turn[0, 1]]) / 2
    step[ANGLES] = small if np.trace(turn) > 2.999 else cv2.Rodrigues(turn)[0].ravel()
    return step


def adjust(
    start: Adjusted, errors: Errors, spread: Floats, prior: Adjusted | None = None, steps: int = 8, tolerance: float = 2
) -> Adjusted:
    """Gauss-Newton. `spread` has the camera's `deviations` from the prior, which is the start unless given, and then
    those of the other unknowns. Errors beyond `tolerance` count less and less.
    """
    prior, free = prior or start, np.flatnonzero(spread)
    camera, others = start.camera, start.others

    def errors_after(step: Floats) -> Floats:
        moved = stepped(camera, step[:PARAMETER_COUNT]) if step[:PARAMETER_COUNT].any() else camera
        found = errors(moved, others + step[PARAMETER_COUNT:])
        return np.where(np.isfinite(found), found, OUT_OF_SIGHT)

    for _ in range(steps):
        now = errors_after(0 * spread)
        slopes = np.array([errors_after(NUDGE * axis) - now for axis in np.eye(len(spread))[free]]) / NUDGE
        weighted = slopes / (1 + (now / tolerance) ** 2)
        strayed = np.append(step_between(prior.camera, camera), others - prior.others)[free] / spread[free]
        information = weighted @ slopes.T + np.diag(spread[free] ** -2.0)
        step = 0 * spread
        step[free] = -np.linalg.solve(information, weighted @ now + strayed / spread[free])
        step /= max(
            1, np.abs(step[ANGLES.start : PARAMETER_COUNT]).max() / LARGEST_TURN, step[Z] / -camera.position[2] * 2
        )
        camera, others = stepped(camera, step[:PARAMETER_COUNT]), others + step[PARAMETER_COUNT:]
        if np.abs(step).max() < SETTLED:
            break
    covariance = np.zeros((len(spread), len(spread)))
    covariance[np.ix_(free, free)] = np.linalg.inv(information)
    cost = tolerance**2 * np.log1p((errors_after(0 * spread) / tolerance) ** 2).sum() + strayed @ strayed
    return Adjusted(camera, others, covariance[:PARAMETER_COUNT, :PARAMETER_COUNT], float(cost))


def at_points(points: Floats, pixels: Floats, spread_px: float | Floats) -> Errors:
    """Points of the pitch or of the world, and where each is seen."""
    return lambda camera, _: ((camera.to_pixels(points) - pixels) / spread_px).ravel()
