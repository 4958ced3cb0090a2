"""One position for a camera that pans, tilts and zooms, fitted to many of its frames at once."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats
from pitchmap.camera.fit import Belief, Constraints, fit_camera, moved, normal_equations
from pitchmap.camera.sighting import GUESS_DEVIATIONS
from pitchmap.camera.snap import paint_constraints
from pitchmap.camera.still import Still, refine_still
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import DISTORTION, PAN, POSITION, Camera, Size
from pitchmap.geometry.pitch import Pitch

MOUNTED_DEVIATIONS = np.array([1e-3, 1e-3, 1e-3, 1, 1, 0.03, 1, 0.02])
ROUNDS = 8
KEPT_SUPPORT = 0.8  # of the paint that a frame's own camera explains
OWN = slice(PAN, None)  # each frame's parameters, beside the shared position


@dataclass(frozen=True, eq=False)
class Tripod:
    position: Floats
    distortion: float
    moves: bool = False  # on a wire, a drone or a shoulder: each frame has its own position

    def prior(self, camera: Camera) -> Belief:
        if self.moves:
            return Belief.around(camera, GUESS_DEVIATIONS)
        parameters = camera.parameters.copy()
        parameters[POSITION], parameters[DISTORTION] = self.position, self.distortion
        return Belief.around(Camera(parameters, camera.size), MOUNTED_DEVIATIONS)

    def mount(self, camera: Camera, pitch: Pitch) -> Camera:
        """The camera on this tripod that shows most nearly the same ground."""
        pixels = camera.grid(8, 8).reshape(-1, 2)
        ground = camera.to_pitch(pixels)
        near = pitch.contains(ground, 10)
        prior = self.prior(camera)
        return fit_camera(prior.camera, Constraints.at_points(pixels[near], ground[near], 10.0), prior, 6, 100).camera

    def solve(self, key: Observation, size: Size, pitch: Pitch) -> Still:
        """A key frame's camera, given where it stands."""
        start = self.mount(Camera(key.first_camera.parameters[0], size), pitch)
        return refine_still(start, key.seen, key.paint, pitch, self.prior(start))

    def explains(self, keys: list[Observation], size: Size, pitch: Pitch) -> bool:
        kept = [
            self.solve(key, size, pitch).support.points >= KEPT_SUPPORT * key.first_camera.points[0] for key in keys
        ]
        return 2 * sum(kept) > len(kept)


def fit_tripod(keys: list[Observation], size: Size, pitch: Pitch) -> Tripod:
    """Bundle adjustment on the paint that each key frame's own camera matched."""
    own = [Camera(key.first_camera.parameters[0], size) for key in keys]
    matched = [paint_constraints(camera, key.paint, pitch, 3.0) for camera, key in zip(own, keys, strict=True)]
    usual = np.median([camera.parameters for camera in own], axis=0)
    tripod = Tripod(usual[POSITION], float(usual[DISTORTION]))
    cameras = [tripod.mount(camera, pitch) for camera in own]
    for _ in range(ROUNDS):
        # Eliminate each frame's own parameters, solve for the position, then substitute back.
        information, gradient = np.diag(GUESS_DEVIATIONS[POSITION] ** -2.0), np.zeros(3)
        substitutions = []
        for camera, constraints in zip(cameras, matched, strict=True):
            whole, slope = normal_equations(camera, constraints, tolerance=1.5)
            prior = tripod.prior(camera)
            pull = prior.information @ (camera.parameters - prior.camera.parameters)
            coupled = np.column_stack([whole[OWN, POSITION], (slope + pull)[OWN]])
            substitutions.append(np.linalg.solve((whole + prior.information)[OWN, OWN], coupled))
            information += whole[POSITION, POSITION] - whole[POSITION, OWN] @ substitutions[-1][:, :3]
            gradient += slope[POSITION] - whole[POSITION, OWN] @ substitutions[-1][:, 3]
        step = -np.linalg.solve(information, gradient)
        step /= max(1.0, float(np.linalg.norm(step)) / 3)
        cameras = [
            moved(c, np.append(step, -s @ np.append(step, 1))) for c, s in zip(cameras, substitutions, strict=True)
        ]
        usual = np.median([camera.parameters for camera in cameras], axis=0)
        tripod = Tripod(usual[POSITION], float(usual[DISTORTION]))
        cameras = [Camera(np.append(tripod.position, camera.parameters[OWN]), size) for camera in cameras]
    return tripod
