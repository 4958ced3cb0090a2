"""A constant-velocity Kalman filter on the pitch, for many tracks at once."""

import numpy as np

from pitchmap.core.arrays import Floats

ACCELERATION_NOISE = 5.0  # m² / s³
FIRST_SPEED_DEVIATION = 3.0  # m / s


def start(xy: Floats, covariance: Floats) -> tuple[Floats, Floats]:
    """States (n, 4) of position and velocity, and their covariances."""
    uncertainty = np.tile(np.eye(4) * FIRST_SPEED_DEVIATION**2, (len(xy), 1, 1))
    uncertainty[:, :2, :2] = covariance
    return np.hstack([xy, np.zeros_like(xy)]), uncertainty


def predict(state: Floats, uncertainty: Floats, seconds: float) -> tuple[Floats, Floats]:
    motion = np.eye(4) + seconds * np.eye(4, k=2)
    noise = np.diag(np.repeat([seconds**3 / 3, seconds], 2)) + seconds**2 / 2 * (np.eye(4, k=2) + np.eye(4, k=-2))
    return state @ motion.T, motion @ uncertainty @ motion.T + ACCELERATION_NOISE * noise


def correct(state: Floats, uncertainty: Floats, xy: Floats, covariance: Floats) -> tuple[Floats, Floats]:
    gain = uncertainty[:, :, :2] @ np.linalg.inv(uncertainty[:, :2, :2] + covariance)
    return state + (gain @ (xy - state[:, :2])[..., None])[..., 0], uncertainty - gain @ uncertainty[:, :2]
