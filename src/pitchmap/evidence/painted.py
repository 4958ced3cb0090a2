"""A frame's camera evidence before the pitch network has run, which may be in another process."""

from dataclasses import dataclass

from pitchmap.calibration.gantry import is_television
from pitchmap.calibration.prediction import predict_pitch
from pitchmap.calibration.snapshot import Snapshot
from pitchmap.calibration.still import solve_still
from pitchmap.core.arrays import Floats, Image
from pitchmap.core.settings import Settings
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.evidence.attention import Sight
from pitchmap.evidence.records import CameraEvidence, FirstCamera, people_among
from pitchmap.geometry.layouts import pitch_of
from pitchmap.inference.network import Network
from pitchmap.video.cadence import Due


@dataclass(frozen=True, eq=False)
class Painted:
    times: list[float]  # of the frames that it stands for
    measured: CameraEvidence
    working: Image | None  # a key frame's picture
    people: Floats  # their boxes in it
    due: Due

    @classmethod
    def of(cls, times: list[float], sight: Sight) -> Painted:
        working = sight.picture.working if sight.due >= Due.PITCH_NETWORK else None
        return cls(times, sight.measured, working, people_among(sight.found) * sight.picture.to_working, sight.due)

    def completed(self, network: Network, settings: Settings, has_marks: bool) -> CameraEvidence:
        """A key frame gets its first camera, and perhaps a snapshot."""
        measured, working, pitch = self.measured, self.working, pitch_of(settings)
        if working is None:
            return measured
        is_kept = self.due == Due.SNAPSHOT
        if settings.may_be_full_size and (
            prediction := predict_pitch(working, network, pitch, settings.thresholds.evidence)
        ):
            # The run's thresholds judge this camera when it is read, so that a redo with others equals a new run.
            still = solve_still(prediction, measured.paint, pitch, DEFAULTS.camera)
            measured = measured._replace(first_camera=FirstCamera.of(still, pitch), seen=still.seen)
            # Landmarks in several frames need a mosaic, whatever the camera.
            is_kept = is_kept and (has_marks or not is_television(still, self.people, pitch))
        return measured._replace(snapshot=Snapshot.of(working)) if is_kept else measured
