"""The camera of one picture on its own, and whether the picture bears it out."""

from dataclasses import dataclass

import numpy as np

from pitchmap.calibration.fit import Constraints, Estimate, fit_camera, normal_equations, pixel_errors
from pitchmap.calibration.paint import Paint
from pitchmap.calibration.prediction import GUESS_DEVIATIONS, UV_SPREAD, PitchPrediction
from pitchmap.calibration.snap import Support, snap, support
from pitchmap.core.thresholds import CameraThresholds
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import ground_in_view

REACHES = (14.0, 8.0, 5.0, 3.0)
PREDICTION_WEIGHT = 0.15  # the network's errors are shared among its points
CONVINCING = 0.65  # of the markings in view covered by paint


@dataclass(frozen=True, eq=False)
class Still:
    estimate: Estimate
    seen: Constraints  # by the network
    support: Support
    fits: bool  # the lines lie on the paint, and on the lines that the network named

    def trustworthy(self, pitch: Pitch, thresholds: CameraThresholds) -> bool:
        """It fits, and enough lines show that no very different camera would."""
        return self.fits and deviation_m(self.estimate, pitch) <= thresholds.most_doubt_m


def judge(
    camera: Camera, seen: Constraints, paint: Paint, pitch: Pitch, thresholds: CameraThresholds
) -> tuple[Support, bool]:
    """How far the paint bears a camera out, and whether it fits."""
    borne_out = support(camera, paint, pitch, thresholds)[0]
    accounted = borne_out.covered + borne_out.explained >= thresholds.least_covered_and_explained
    return borne_out, borne_out.is_painted and accounted and agreement(camera, seen) >= thresholds.least_agreement


def agreement(camera: Camera, seen: Constraints) -> float:
    """The share of the network's keypoints and line points that the camera explains."""
    sharp = seen[seen.spread < UV_SPREAD]
    errors = pixel_errors(camera, sharp)
    return float((np.abs(errors) < 2 * sharp.spread).sum() / max(len(sharp), 10))


def solve_still(prediction: PitchPrediction, paint: Paint, pitch: Pitch, thresholds: CameraThresholds) -> Still:
    """The first start that leads to a convincing camera, or else the best."""
    stills = []
    for start in prediction.starts():
        estimate, seen = prediction.solve(start, pitch)
        stills.append(
            refine_still(estimate.camera, seen, paint, pitch, Estimate.around(start, GUESS_DEVIATIONS), thresholds)
        )
        if stills[-1].fits and stills[-1].support.covered >= CONVINCING:
            break
    return max(stills, key=lambda still: (still.fits, still.support.points))


def refine_still(
    start: Camera, seen: Constraints, paint: Paint, pitch: Pitch, prior: Estimate, thresholds: CameraThresholds
) -> Still:
    """Fit what the network saw, then the paint."""
    camera = fit_camera(start, seen, prior, steps=4, tolerance=1.5).camera
    named = PREDICTION_WEIGHT * normal_equations(camera, seen)[0]
    snapped = snap(camera, paint, pitch, Estimate(camera, prior.information + named), REACHES)
    # The network also guesses where there is nothing to see, so only paint counts toward certainty.
    estimate = Estimate(snapped.camera, snapped.information - named)
    return Still(estimate, seen, *judge(estimate.camera, seen, paint, pitch, thresholds))


def deviation_m(estimate: Estimate, pitch: Pitch) -> float:
    """The standard deviation, in metres, of a typical point of the pitch in view."""
    camera = estimate.camera
    pixels, ground = ground_in_view(camera, pitch, (12, 8))
    if len(pixels) < 4:
        return np.inf
    small = 0.01
    directions = np.linalg.inv(np.linalg.cholesky(estimate.information))
    shifts = [Camera(camera.parameters + small * d, camera.size).to_pitch(pixels) - ground for d in directions]
    return float(np.sqrt(np.square(shifts).sum(axis=(0, 2))).mean() / small)
