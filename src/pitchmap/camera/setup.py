"""What every step of solving cameras over time is given."""

from dataclasses import dataclass, replace

import numpy as np

from pitchmap.calibration.fit import Constraints
from pitchmap.calibration.paint import Paint
from pitchmap.calibration.snap import Support, support
from pitchmap.calibration.still import judge
from pitchmap.core.thresholds import CameraThresholds
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.video.picture import working_size


@dataclass(frozen=True)
class Setup:
    source_size: Size
    pitch: Pitch
    thresholds: CameraThresholds
    step_s: float  # between analysed frames

    @property
    def size(self) -> Size:
        """The working size, which the evidence and the cameras being solved are in."""
        return working_size(self.source_size)

    def first_camera(self, key: Observation) -> Camera:
        return Camera(key.first_camera.parameters[0], self.size)

    def judged(self, observation: Observation) -> Observation:
        """With these thresholds' verdict on its first camera."""
        if not len(observation.first_camera):
            return observation
        camera = self.first_camera(observation)
        borne_out, fits = judge(camera, observation.seen, observation.paint, self.pitch, self.thresholds)
        verdict = replace(observation.first_camera, points=np.array([borne_out.points]), fits=np.array([fits]))
        return replace(observation, first_camera=verdict)

    def is_key(self, observation: Observation) -> bool:
        """Whether its own camera is trustworthy."""
        first = observation.first_camera
        return bool((first.fits & (first.deviation_m <= self.thresholds.most_doubt_m)).any())

    def support(self, camera: Camera, paint: Paint) -> tuple[Support, Constraints]:
        return support(camera, paint, self.pitch, self.thresholds)
