"""Robust least squares for a camera, from pixels that must lie on known lines of the pitch."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, Rows
from pitchmap.geometry.camera import DISTORTION, PARAMETER_COUNT, Camera, Size, Z, projections

NUDGES = np.array([1e-3, 1e-3, 1e-3, 1e-6, 1e-6, 1e-6, 1e-5, 1e-5])
SETTLED = np.array([1e-2, 1e-2, 1e-2, 2e-5, 2e-5, 5e-5, 1e-4, 1e-4])
LARGEST_STEP = np.array([15, 15, 6, 0.2, 0.1, 0.1, 0.3, 0.1])
LOWEST_CAMERA_M = 1.0


@dataclass(frozen=True, eq=False)
class Constraints(Rows):
    pixel: Floats  # (n, 2)
    line: Floats  # (n, 3): a, b, c of a x + b y + c = 0 on the pitch
    spread: Floats  # (n,): expected error in pixels; larger errors count less and less

    @classmethod
    def on_lines(cls, pixel: Floats, through: Floats, tangent: Floats, spread: Floats | float) -> Constraints:
        normal = tangent[:, ::-1] * (1, -1)
        line = np.column_stack([normal, -(normal * through).sum(axis=1)])
        return cls(pixel, line, np.broadcast_to(spread, len(pixel)))

    @classmethod
    def at_points(cls, pixel: Floats, xy: Floats, spread: Floats | float) -> Constraints:
        """A point is where two lines cross."""
        return cls.concatenate([cls.on_lines(pixel, xy, np.tile(axis, (len(xy), 1)), spread) for axis in np.eye(2)])


@dataclass(frozen=True, eq=False)
class Estimate:
    """A camera and how well each combination of its parameters is known."""

    camera: Camera
    information: Floats  # (8, 8): the inverse covariance

    @classmethod
    def around(cls, camera: Camera, deviations: Floats) -> Estimate:
        return cls(camera, np.diag(deviations**-2.0))


def residuals(parameters: Floats, size: Size, constraints: Constraints) -> Floats:
    """(k, n) signed distances in pixels from each pixel to its line, for k cameras."""
    x, y = constraints.pixel[:, 0] - size[0] / 2, constraints.pixel[:, 1] - size[1] / 2
    bend = parameters[:, DISTORTION, None] * (4 / (size[0] ** 2 + size[1] ** 2))
    a, b, c = np.linalg.inv(projections(parameters)[:, :, [0, 1, 3]]).transpose(2, 0, 1) @ constraints.line.T
    # The lens bends a line into the circle a x + b y + c (1 + bend r^2) = 0.
    pull = c * bend
    pull_x, pull_y = pull * x, pull * y
    a, b = a + pull_x, b + pull_y
    return (a * x + b * y + c) / np.sqrt((a + pull_x) ** 2 + (b + pull_y) ** 2)


def pixel_errors(camera: Camera, constraints: Constraints) -> Floats:
    """The residuals (n,) of one camera."""
    return residuals(camera.parameters[None], camera.size, constraints)[0]


def linearise(camera: Camera, constraints: Constraints) -> tuple[Floats, Floats]:
    """The errors in spreads, and (8, n) how each parameter changes them."""
    nudged = camera.parameters + np.vstack([np.zeros(PARAMETER_COUNT), np.diag(NUDGES)])
    errors = residuals(nudged, camera.size, constraints) / constraints.spread
    return errors[0], (errors[1:] - errors[0]) / NUDGES[:, None]


def weigh(errors: Floats, jacobian: Floats, tolerance: float) -> tuple[Floats, Floats]:
    """The information about the parameters, and the gradient of a Cauchy loss."""
    weighted = jacobian / (1 + (errors / tolerance) ** 2)
    return weighted @ jacobian.T, weighted @ errors


def normal_equations(camera: Camera, constraints: Constraints, tolerance: float = 2.0) -> tuple[Floats, Floats]:
    return weigh(*linearise(camera, constraints), tolerance)


def fit_camera(
    start: Camera, constraints: Constraints, prior: Estimate, steps: int = 10, tolerance: float = 2
) -> Estimate:
    """Gauss-Newton from `start`. Errors beyond `tolerance` spreads are treated as outliers."""
    camera, information = start, prior.information
    for _ in range(steps):
        information, gradient = normal_equations(camera, constraints, tolerance)
        information = information + prior.information
        step = -np.linalg.solve(
            information, gradient + prior.information @ (camera.parameters - prior.camera.parameters)
        )
        camera = moved(camera, step)
        if (np.abs(step) < SETTLED).all():
            break
    return Estimate(camera, information)


def moved(camera: Camera, step: Floats) -> Camera:
    """The camera after a bounded step, still above the ground and behind a lens that can exist."""
    parameters = camera.parameters + step / max(1.0, np.abs(step / LARGEST_STEP).max())
    parameters[Z] = min(parameters[Z], -LOWEST_CAMERA_M)
    parameters[DISTORTION] = min(max(parameters[DISTORTION], -0.7), 0.2)
    return Camera(parameters, camera.size)
