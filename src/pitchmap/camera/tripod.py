"""One position for a camera that pans, tilts and zooms, fitted to many of its frames at once."""

from dataclasses import dataclass

import numpy as np

from pitchmap.calibration.fit import Constraints, Estimate, fit_camera, moved, normal_equations
from pitchmap.calibration.prediction import GUESS_DEVIATIONS
from pitchmap.calibration.snap import paint_constraints
from pitchmap.calibration.still import Still, refine_still
from pitchmap.camera.setup import Setup
from pitchmap.core.arrays import Floats
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import DISTORTION, PAN, POSITION, Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.view import ground_in_view

MOUNTED_DEVIATIONS = np.array([1e-3, 1e-3, 1e-3, 1, 1, 0.03, 1, 0.02])
ROUNDS, LARGEST_STEP_M = 8, 3.0
OWN = slice(PAN, None)  # each frame's parameters, beside the shared position


@dataclass(frozen=True, eq=False)
class Tripod:
    position: Floats
    distortion: float
    moves: bool = False  # on a wire, a drone or a shoulder: each frame has its own position

    @classmethod
    def of(cls, camera: Camera) -> Tripod:
        return cls(camera.position, float(camera.parameters[DISTORTION]))

    def prior(self, camera: Camera) -> Estimate:
        if self.moves:
            return Estimate.around(camera, GUESS_DEVIATIONS)
        parameters = camera.parameters.copy()
        parameters[POSITION], parameters[DISTORTION] = self.position, self.distortion
        return Estimate.around(Camera(parameters, camera.size), MOUNTED_DEVIATIONS)

    def is_near(self, position: Floats, setup: Setup) -> bool:
        return bool(
            np.linalg.norm(position - self.position) <= setup.thresholds.same_standpoint * np.linalg.norm(self.position)
        )

    def mount(self, camera: Camera, pitch: Pitch) -> Camera:
        """The camera on this tripod that shows most nearly the same ground."""
        pixels, ground = ground_in_view(camera, pitch, (8, 8), 10)
        prior = self.prior(camera)
        return fit_camera(prior.camera, Constraints.at_points(pixels, ground, 10.0), prior, 6, 100).camera

    def solve(self, key: Observation, setup: Setup) -> Still:
        """A key frame's camera, given where it stands."""
        start = self.mount(setup.first_camera(key), setup.pitch)
        return refine_still(start, key.seen, key.paint, setup.pitch, self.prior(start), setup.thresholds)

    def explains(self, keys: list[Observation], setup: Setup) -> bool:
        kept = [
            self.solve(key, setup).support.points >= setup.thresholds.kept_support * key.first_camera.points[0]
            for key in keys
        ]
        return 2 * sum(kept) > len(kept)


def fit_tripod(keys: list[Observation], setup: Setup) -> Tripod:
    """Bundle adjustment on the paint that each key frame's own camera matched."""
    own, pitch = [*map(setup.first_camera, keys)], setup.pitch
    matched = [paint_constraints(camera, key.paint, pitch, 3.0) for camera, key in zip(own, keys, strict=True)]
    tripod = _usual(own)
    cameras = [tripod.mount(camera, pitch) for camera in own]
    for _ in range(ROUNDS):
        equations = [normal_equations(camera, paint, 1.5) for camera, paint in zip(cameras, matched, strict=True)]
        tripod, cameras, _ = adjust_bundle(tripod, cameras, equations, np.zeros(0), 1.0)
    return tripod


def adjust_bundle(
    tripod: Tripod, cameras: list[Camera], equations: list[tuple[Floats, Floats]], extra: Floats, deviation: float
) -> tuple[Tripod, list[Camera], Floats]:
    """One Gauss-Newton step. The equations may begin with `extra` shared unknowns, expected near zero.

    Each frame's own parameters are eliminated, the shared ones solved for, and the own ones substituted back.
    """
    shared, own = slice(len(extra) + PAN), slice(len(extra) + PAN, None)
    information = np.diag(np.append(np.full(len(extra), deviation), GUESS_DEVIATIONS[POSITION]) ** -2.0)
    gradient, substitutions = np.append(extra / deviation**2, np.zeros(3)), []
    for camera, (whole, slope) in zip(cameras, equations, strict=True):
        prior = tripod.prior(camera)
        pull = prior.information @ (camera.parameters - prior.camera.parameters)
        coupled = np.column_stack([whole[own, shared], slope[own] + pull[OWN]])
        substitutions.append(np.linalg.solve(whole[own, own] + prior.information[OWN, OWN], coupled))
        information += whole[shared, shared] - whole[shared, own] @ substitutions[-1][:, :-1]
        gradient += slope[shared] - whole[shared, own] @ substitutions[-1][:, -1]
    step = -np.linalg.solve(information, gradient)
    step /= max(1.0, float(np.linalg.norm(step)) / LARGEST_STEP_M)
    cameras = [
        moved(c, np.append(step[-3:], -s @ np.append(step, 1))) for c, s in zip(cameras, substitutions, strict=True)
    ]
    tripod = _usual(cameras)
    return tripod, [Camera(np.append(tripod.position, c.parameters[OWN]), c.size) for c in cameras], step[:-3]


def _usual(cameras: list[Camera]) -> Tripod:
    usual = np.median([camera.parameters for camera in cameras], axis=0)
    return Tripod(usual[POSITION], float(usual[DISTORTION]))
