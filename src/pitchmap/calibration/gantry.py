"""Telling television's view of a full pitch from a mast's view of a small one, whose lines can look the same."""

import numpy as np

from pitchmap.calibration.still import CONVINCING, Still
from pitchmap.core.arrays import Bools, Floats
from pitchmap.geometry.boxes import extents, feet
from pitchmap.geometry.camera import TILT, Camera, X, Y, Z
from pitchmap.geometry.pitch import Pitch

MOSTLY_EXPLAINED, NEARLY_ALL_COVERED = 0.6, 0.8
# A small pitch seen from a mast looks like a full one from nearer than this, or lower.
NEAREST_GANTRY_M, LOWEST_GANTRY_M, STEEPEST_GANTRY = 50.0, 8.5, np.radians(55)
# It also makes giants of its players, so among people of an adult's height a gantry may be nearer.
NEAREST_AMONG_ADULTS_M, ADULT_HEIGHTS_M = 40.0, (1.55, 1.9)
LEAST_ATHLETES = 4


def is_on_a_gantry(parameters: Floats, nearest_m: float = NEAREST_GANTRY_M) -> Bools:
    is_far = np.hypot(parameters[..., X], parameters[..., Y]) > nearest_m
    return is_far & (-parameters[..., Z] > LOWEST_GANTRY_M) & (parameters[..., TILT] > STEEPEST_GANTRY)


def is_television(still: Still, people: Floats, pitch: Pitch) -> bool:
    """It fits well, and stands where the cameras do that the network knows best. `people` are boxes in its pixels."""
    camera, paint = still.estimate.camera, still.support
    if not (still.fits and paint.covered > CONVINCING):
        return False
    height_m = heights_on_the_pitch(camera, people, pitch)
    are_adults = len(height_m) >= LEAST_ATHLETES and ADULT_HEIGHTS_M[0] < np.median(height_m) < ADULT_HEIGHTS_M[1]
    # A goal's net and a crowd of white shirts leave much of the paint unexplained.
    is_borne_out = paint.explained > MOSTLY_EXPLAINED or (are_adults and paint.covered > NEARLY_ALL_COVERED)
    nearest_m = NEAREST_AMONG_ADULTS_M if are_adults else NEAREST_GANTRY_M
    return bool(is_borne_out and is_on_a_gantry(camera.parameters, nearest_m))


def heights_on_the_pitch(camera: Camera, box: Floats, pitch: Pitch) -> Floats:
    """In metres, of those who stand on it and show from head to foot."""
    xy = camera.to_pitch(feet(box))
    is_whole = (box[:, 1] > 1) & (box[:, 3] < camera.size[1] - 1)
    return (extents(box)[:, 1] / camera.upright_px(xy, 1.0))[pitch.contains(xy) & is_whole]
