"""The camera of one picture on its own, and whether the picture bears it out."""

from dataclasses import dataclass

import numpy as np

from pitchmap.camera.fit import Belief, Constraints, fit_camera, normal_equations, pixel_errors
from pitchmap.camera.paint import Paint
from pitchmap.camera.sighting import GUESS_DEVIATIONS, UV_SPREAD, Sighting
from pitchmap.camera.snap import Support, is_painted, snap, support
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import ground_in_view
from pitchmap.thresholds import tuned

REACHES = (14.0, 8.0, 5.0, 3.0)
SIGHTING_WEIGHT = 0.15  # the network's errors are shared among its points
CONVINCING = 0.65  # of the markings in view covered by paint


@dataclass(frozen=True, eq=False)
class Still:
    belief: Belief
    seen: Constraints  # by the network
    support: Support

    @property
    def fits(self) -> bool:
        """The lines lie on the paint, and on the lines that the network named."""
        accounted = self.support.covered + self.support.explained >= tuned().camera.least_covered_and_explained
        return (
            is_painted(self.support)
            and accounted
            and agreement(self.belief.camera, self.seen) >= tuned().camera.least_agreement
        )

    def trustworthy(self, pitch: Pitch) -> bool:
        """It fits, and enough lines show that no very different camera would."""
        return self.fits and doubt(self.belief, pitch) <= tuned().camera.most_doubt_m


def agreement(camera: Camera, seen: Constraints) -> float:
    """The share of the network's keypoints and line points that the camera explains."""
    sharp = seen[seen.spread < UV_SPREAD]
    errors = pixel_errors(camera, sharp)
    return float((np.abs(errors) < 2 * sharp.spread).sum() / max(len(sharp), 10))


def solve_still(sighting: Sighting, paint: Paint, pitch: Pitch) -> Still:
    """The first start that leads to a convincing camera, or else the best."""
    stills = []
    for start in sighting.starts():
        belief, seen = sighting.solve(start, pitch)
        stills.append(refine_still(belief.camera, seen, paint, pitch, Belief.around(start, GUESS_DEVIATIONS)))
        if stills[-1].fits and stills[-1].support.covered >= CONVINCING:
            break
    return max(stills, key=lambda still: (still.fits, still.support.points))


def refine_still(start: Camera, seen: Constraints, paint: Paint, pitch: Pitch, prior: Belief) -> Still:
    """Fit what the network saw, then the paint."""
    camera = fit_camera(start, seen, prior, steps=4, tolerance=1.5).camera
    named = SIGHTING_WEIGHT * normal_equations(camera, seen)[0]
    snapped = snap(camera, paint, pitch, Belief(camera, prior.information + named), REACHES)
    # The network also guesses where there is nothing to see, so only paint counts toward certainty.
    belief = Belief(snapped.camera, snapped.information - named)
    return Still(belief, seen, support(belief.camera, paint, pitch)[0])


def doubt(belief: Belief, pitch: Pitch) -> float:
    """The standard deviation, in metres, of a typical point of the pitch in view."""
    camera = belief.camera
    pixels, ground = ground_in_view(camera, pitch, (12, 8))
    if len(pixels) < 4:
        return np.inf
    small = 0.01
    directions = np.linalg.inv(np.linalg.cholesky(belief.information))
    shifts = [Camera(camera.parameters + small * d, camera.size).to_pitch(pixels) - ground for d in directions]
    return float(np.sqrt(np.square(shifts).sum(axis=(0, 2))).mean() / small)
