"""The heavy stages, for one frame."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from pitchmap.calibration.fit import Constraints
from pitchmap.calibration.flow import Flow, measure_flow
from pitchmap.calibration.likeness import Thumbnail
from pitchmap.calibration.paint import find_paint
from pitchmap.calibration.prediction import predict_pitch
from pitchmap.calibration.snapshot import Snapshot
from pitchmap.calibration.still import solve_still
from pitchmap.core.arrays import Image
from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.core.timing import Stopwatch
from pitchmap.detector.ball import with_true_balls
from pitchmap.detector.decode import detect
from pitchmap.detector.detections import Detections
from pitchmap.evidence.records import CameraEvidence, FirstCamera, Observation
from pitchmap.features.appearance import Crops, describe
from pitchmap.features.own import OwnNumbers, OwnReid, with_own_numbers, with_own_reid
from pitchmap.geometry.layouts import pitch_of
from pitchmap.inference.network import Network
from pitchmap.inference.networks import Networks
from pitchmap.state.athletes import Appearance
from pitchmap.video.cadence import Due
from pitchmap.video.picture import Picture

Detector = Callable[[Picture], Detections]  # it is called from several threads


@dataclass(frozen=True)
class FrameStages:
    """A program's own stages, of those that look at pictures."""

    detector: Detector | None = None
    reid: OwnReid | None = None
    numbers: OwnNumbers | None = None


@dataclass(frozen=True)
class Observer:
    networks: Networks
    settings: Settings
    stopwatch: Stopwatch
    own: FrameStages = field(default_factory=FrameStages)

    def observe(self, picture: Picture, before: Picture | None, due: Due) -> Observation:
        with self.stopwatch.timing("camera"):
            camera_evidence = measure_camera(picture, before, due, self.networks.pitch, self.settings)
        found = self._detect(picture, before, camera_evidence.flow)
        with self.stopwatch.timing("features"):
            appearance = self._describe(picture, found)
        return Observation(picture.frame, picture.time, found, appearance, *camera_evidence)

    def _detect(self, picture: Picture, before: Picture | None, flow: Flow) -> Detections:
        with self.stopwatch.timing("detector"):
            if self.own.detector:
                return _checked(self.own.detector(picture), picture)
            found = detect_as_set(picture, self.networks.detector, self.networks.small, self.settings)
        with self.stopwatch.timing("ball"):
            return with_true_balls(
                found, picture, before, flow.to_before(), self.networks.ball, self.settings.thresholds.evidence
            )

    def _describe(self, picture: Picture, found: Detections) -> Appearance:
        networks, athletes = self.networks, ~found.is_ball
        crops = Crops.of(picture, found.box, athletes, networks.athlete.input_size, self.settings.thresholds.evidence)
        appearance = describe(crops, networks.athlete, networks.jersey, thorough=self.settings.quality == "best")
        if self.own.reid and athletes.any():
            appearance = with_own_reid(appearance, athletes, self.own.reid(picture, found.box[athletes]))
        if self.own.numbers and athletes.any():
            appearance = with_own_numbers(appearance, athletes, self.own.numbers(picture, found.box[athletes]))
        return appearance


def _checked(found: object, picture: Picture) -> Detections:
    if not isinstance(found, Detections):
        raise PitchmapError(f"the detector must return Detections, not {type(found).__name__}")
    return found.checked(picture.size, "the detector")


def flow_between(before: Picture | None, picture: Picture, settings: Settings) -> Flow:
    return Flow.cut() if before is None else measure_flow(before.shrunk, picture.shrunk, settings.thresholds.evidence)


def detect_as_set(picture: Picture, network: Network, small: Network, settings: Settings) -> Detections:
    return detect(picture, network, settings.thresholds.evidence, settings.quality == "best", small)


def measure_camera(
    picture: Picture, before: Picture | None, due: Due, network: Network, settings: Settings
) -> CameraEvidence:
    measured = measure_paint_and_flow(picture, before, settings)
    if not is_key_frame(due, measured.flow):
        return measured
    return with_first_camera(measured, picture.working, due, before is None, network, settings)


def measure_paint_and_flow(picture: Picture, before: Picture | None, settings: Settings) -> CameraEvidence:
    paint, flow = find_paint(picture, settings.thresholds.evidence), flow_between(before, picture, settings)
    unseen = Constraints(np.zeros((0, 2)), np.zeros((0, 3)), np.zeros(0))
    return CameraEvidence(paint, flow, FirstCamera.none(), unseen, Thumbnail.of(picture), Snapshot.none())


def is_key_frame(due: Due, flow: Flow) -> bool:
    """The pitch network runs when it is due, and after a cut."""
    return due > Due.NOTHING or not len(flow)


def with_first_camera(
    measured: CameraEvidence, working: Image, due: Due, is_first: bool, network: Network, settings: Settings
) -> CameraEvidence:
    thresholds, pitch = settings.thresholds.evidence, pitch_of(settings)
    is_kept = due == Due.SNAPSHOT or is_first
    if settings.may_be_full_size and (prediction := predict_pitch(working, network, pitch, thresholds)):
        # The run's camera thresholds judge this camera when it is read, so that a redo with others equals a new run.
        still = solve_still(prediction, measured.paint, pitch, DEFAULTS.camera)
        measured = measured._replace(first_camera=FirstCamera.of(still, pitch), seen=still.seen)
        is_kept &= not still.is_television
    return measured._replace(snapshot=Snapshot.of(working)) if is_kept else measured
