"""What every step of solving cameras over time is given."""

from dataclasses import dataclass, replace

import numpy as np

from pitchmap.calibration.fit import Constraints
from pitchmap.calibration.gantry import LEAST_ATHLETES, heights_on_the_pitch
from pitchmap.calibration.paint import Paint
from pitchmap.calibration.snap import Support, support
from pitchmap.calibration.still import judge
from pitchmap.core.thresholds import CameraThresholds
from pitchmap.detector.detections import Detections
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import TILT, Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.video.picture import working_size

SURE_SCORE, STEEPEST_TILT = 0.5, np.radians(45)
SHORTEST_CHILD_M, TALLEST_M, MOST_SIZE_SPREAD = 0.9, 2.3, 0.2
SHORTEST_ADULT_BY_COVER = (0.35, 0.6), (1.68, 1.55)  # the fewer markings have paint, the more the people must prove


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
        fits = fits and self._suits_the_athletes(camera, observation.detections, borne_out)
        verdict = replace(observation.first_camera, points=np.array([borne_out.points]), fits=np.array([fits]))
        return replace(observation, first_camera=verdict)

    def _suits_the_athletes(self, camera: Camera, found: Detections, borne_out: Support) -> bool:
        """Lines of another pitch can fit, but then people come out too short, too tall, or of many sizes."""
        box = found.box[~found.is_ball & (found.score > SURE_SCORE)] * (self.size[0] / self.source_size[0])
        height_m = heights_on_the_pitch(camera, box, self.pitch)
        # From overhead, a box's height is not a person's.
        if len(height_m) < LEAST_ATHLETES or camera.parameters[TILT] < STEEPEST_TILT:
            return True
        usual = np.median(height_m)
        is_convincing = borne_out.covered + borne_out.explained >= self.thresholds.convincing_paint
        shortest = SHORTEST_CHILD_M if is_convincing else np.interp(borne_out.covered, *SHORTEST_ADULT_BY_COVER)
        return bool(shortest < usual < TALLEST_M and np.median(np.abs(np.log(height_m / usual))) < MOST_SIZE_SPREAD)

    def is_key(self, observation: Observation) -> bool:
        """Whether its own camera is trustworthy."""
        first = observation.first_camera
        return bool((first.fits & (first.deviation_m <= self.thresholds.most_doubt_m)).any())

    def support(self, camera: Camera, paint: Paint) -> tuple[Support, Constraints]:
        return support(camera, paint, self.pitch, self.thresholds)
