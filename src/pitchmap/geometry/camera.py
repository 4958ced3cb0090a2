"""A pinhole camera with one radial term, and a panorama.

Pixels count from the picture's top left corner, so the first pixel's centre is (0.5, 0.5). World z points into the
ground. The lens follows the division model: a pixel at distance r from the centre, in half diagonals, would lie
1 + distortion * r**2 times nearer to the centre without the lens.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, unit

Size = tuple[int, int]  # width, height
Window = tuple[int, int, int, int]  # left, top, width, height

X, Y, Z, PAN, TILT, ROLL, LOG_FOCAL, DISTORTION = range(8)
PARAMETER_NAMES = ("x", "y", "z", "pan_deg", "tilt_deg", "roll_deg", "focal_px", "distortion")  # in readable units
PARAMETER_COUNT = len(PARAMETER_NAMES)
POSITION = slice(X, Z + 1)
ANGLES = slice(PAN, ROLL + 1)


def to_readable(parameters: Floats) -> Floats:
    values = parameters.copy()
    values[..., ANGLES], values[..., LOG_FOCAL] = np.degrees(values[..., ANGLES]), np.exp(values[..., LOG_FOCAL])
    return values


def from_readable(values: Floats) -> Floats:
    parameters = values.copy()
    parameters[..., ANGLES], parameters[..., LOG_FOCAL] = (
        np.radians(values[..., ANGLES]),
        np.log(values[..., LOG_FOCAL]),
    )
    return parameters


def projections(parameters: Floats) -> Floats:
    """(..., 8) parameters to (..., 3, 4) matrices from world points to undistorted pixels about the centre."""
    cosines, sines = np.cos(parameters[..., ANGLES]), np.sin(parameters[..., ANGLES])
    cp, ct, cr, sp, st, sr = (values[..., angle] for values in (cosines, sines) for angle in range(3))
    focal = np.exp(parameters[..., LOG_FOCAL])
    matrix = np.empty((*parameters.shape[:-1], 3, 4))
    # The rows are the columns of Rz(pan) Rx(tilt) Rz(roll).
    matrix[..., 0, 0], matrix[..., 0, 1], matrix[..., 0, 2] = cp * cr - sp * ct * sr, sp * cr + cp * ct * sr, st * sr
    matrix[..., 1, 0], matrix[..., 1, 1], matrix[..., 1, 2] = -cp * sr - sp * ct * cr, cp * ct * cr - sp * sr, st * cr
    matrix[..., 2, 0], matrix[..., 2, 1], matrix[..., 2, 2] = sp * st, -cp * st, ct
    matrix[..., :2, :3] *= focal[..., None, None]
    matrix[..., 3] = -(matrix[..., :3] @ parameters[..., POSITION, None])[..., 0]
    return matrix


def homogeneous(points: Floats) -> Floats:
    return np.concatenate([points, np.ones((*points.shape[:-1], 1))], axis=-1)


@dataclass(frozen=True, eq=False)
class Camera:
    parameters: Floats  # (8,): x, y, z in metres; pan, tilt, roll in radians; log focal length in pixels; distortion
    size: Size
    corner: tuple[float, float] = (0, 0)  # of its picture, where that is a window in a larger one

    @classmethod
    def looking_at(
        cls, position: Floats, target: Floats, focal: float, size: Size, roll: float = 0, distortion: float = 0
    ) -> Camera:
        """A camera with a point of the pitch in the middle of its picture."""
        dx, dy = target[0] - position[0], target[1] - position[1]
        pan, tilt = np.arctan2(dx, -dy), np.arctan2(np.hypot(dx, dy), -position[2])
        return cls(np.array([*position, pan, tilt, roll, np.log(focal), distortion], float), size)

    @property
    def position(self) -> Floats:
        return self.parameters[POSITION]

    @property
    def focal(self) -> float:
        return float(np.exp(self.parameters[LOG_FOCAL]))

    @cached_property
    def centre(self) -> Floats:
        return np.array(self.size) / 2 + self.corner

    @cached_property
    def projection(self) -> Floats:
        return projections(self.parameters)

    @cached_property
    def pitch_to_ideal(self) -> Floats:
        """The homography from the pitch to undistorted pixels about the centre."""
        return self.projection[:, [0, 1, 3]]

    @property
    def bend(self) -> float:
        return float(self.parameters[DISTORTION] / (np.dot(self.size, self.size) / 4))

    def undistort(self, pixels: Floats) -> Floats:
        """Pixels to ideal pixels about the centre."""
        centred = pixels - self.centre
        return centred / (1 + self.bend * (centred**2).sum(axis=-1, keepdims=True))

    def distort(self, ideal: Floats) -> Floats:
        return _distort(ideal, self.bend) + self.centre

    def to_pixels(self, points: Floats) -> Floats:
        """Pitch points (..., 2) or world points (..., 3) to pixels; NaN behind the camera."""
        matrix = self.pitch_to_ideal if points.shape[-1] == 2 else self.projection
        # NumPy is several times faster along a long axis than along rows of two or three.
        return self.distort(_divide(np.asfortranarray(points @ matrix[:, :-1].T) + matrix[:, -1]))

    def to_pitch(self, pixels: Floats) -> Floats:
        """Pixels to points on the ground; NaN above the horizon."""
        return _divide(self._ideal(pixels) @ np.linalg.inv(self.pitch_to_ideal).T)

    def rays(self, pixels: Floats) -> Floats:
        """The unit direction in the world that each pixel looks along."""
        return unit(self._ideal(pixels) @ np.linalg.inv(self.projection[:, :3]).T)

    def _ideal(self, pixels: Floats) -> Floats:
        """(..., 3) in homogeneous coordinates."""
        return homogeneous(self.undistort(pixels))

    def shows(self, pixels: Floats, margin: float = 0.0) -> Bools:
        offset = np.abs(pixels - self.centre)
        return (offset[..., 0] <= self.size[0] / 2 + margin) & (offset[..., 1] <= self.size[1] / 2 + margin)

    def upright_px(self, xy: Floats, metres: float) -> Floats:
        """How tall something that stands at each pitch point appears."""
        top = np.concatenate([xy, np.full((*xy.shape[:-1], 1), -metres)], axis=-1)
        return np.linalg.norm(self.to_pixels(xy) - self.to_pixels(top), axis=-1)

    def describe(self) -> dict[str, float]:
        values = dict(zip(PARAMETER_NAMES, to_readable(self.parameters).tolist(), strict=True))
        window = dict(zip(("left", "top"), self.corner, strict=True)) if any(self.corner) else {}
        return values | {"width": self.size[0], "height": self.size[1]} | window

    def resized(self, size: Size) -> Camera:
        parameters = self.parameters.copy()
        parameters[LOG_FOCAL] += np.log(size[0] / self.size[0])
        return replace(self, parameters=parameters, size=size)

    def mirrored(self) -> Camera:
        """The camera of the picture flipped left to right, which flips the pitch's x."""
        return Camera(self.parameters * (-1, 1, 1, -1, 1, -1, 1, 1), self.size)

    def turned(self) -> Camera:
        """The camera opposite, which sees the same markings."""
        return Camera(self.parameters * (-1, -1, 1, 1, 1, 1, 1, 1) + np.eye(PARAMETER_COUNT)[PAN] * np.pi, self.size)

    def grid(self, columns: int, rows: int) -> Floats:
        """(rows, columns, 2) pixels spread evenly over the picture."""
        x, y = (np.arange(columns) + 0.5) / columns, (np.arange(rows) + 0.5) / rows
        return np.stack(np.meshgrid(x * self.size[0], y * self.size[1]), axis=-1) + self.corner


class Panorama(Camera):
    """A cylinder around the camera's vertical axis: `focal` pixels are one radian across. It has no distortion."""

    def to_pixels(self, points: Floats) -> Floats:
        matrix = self.pitch_to_ideal if points.shape[-1] == 2 else self.projection
        return _on_cylinder(homogeneous(points) @ matrix.T, self.focal) + self.centre

    def _ideal(self, pixels: Floats) -> Floats:
        across, down = np.moveaxis(pixels - self.centre, -1, 0)
        return np.stack([self.focal * np.sin(across / self.focal), down, np.cos(across / self.focal)], axis=-1)


def project_each(parameters: Floats, panorama: Bools, points: Floats, size: Size | Ints) -> Floats:
    """The pixels of n world points, each seen by its own camera, whose picture may have its own size."""
    centre = np.array(size) / 2
    ideal = (projections(parameters) @ homogeneous(points)[..., None])[..., 0]
    pixels = _distort(_divide(ideal), parameters[:, [DISTORTION]] / (centre**2).sum(axis=-1, keepdims=True))
    pixels[panorama] = _on_cylinder(ideal[panorama], np.exp(parameters[panorama, LOG_FOCAL]))
    return pixels + centre


def _on_cylinder(ideal: Floats, focal: Floats | float) -> Floats:
    across, down, depth = np.moveaxis(ideal, -1, 0)
    return np.stack([focal * np.arctan2(across / focal, depth), down / np.hypot(across / focal, depth)], axis=-1)


def _distort(ideal: Floats, bend: Floats | float) -> Floats:
    discriminant = np.maximum(1 - 4 * bend * (ideal**2).sum(axis=-1, keepdims=True), 0)
    return ideal * 2 / (1 + np.sqrt(discriminant))


def _divide(points: Floats) -> Floats:
    return points[..., :2] / np.where(points[..., 2:] > 1e-9, points[..., 2:], np.nan)
