"""The measurements of one analysed frame."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from pitchmap.calibration.fit import Constraints
from pitchmap.calibration.flow import Flow
from pitchmap.calibration.likeness import Difference, Thumbnail
from pitchmap.calibration.paint import Paint
from pitchmap.calibration.snapshot import Snapshot
from pitchmap.calibration.still import Still, deviation_m
from pitchmap.core.arrays import Bools, Floats, Ints, Rows
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.detections import Detections
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.athletes import Appearance


@dataclass(frozen=True, eq=False)
class FirstCamera(Rows):
    """One row where the pitch network ran and saw a pitch, and none elsewhere."""

    parameters: Floats  # (n, 8)
    points: Ints  # (n,): paint points on its lines
    fits: Bools  # (n,)
    deviation_m: Floats  # (n,): metres

    @classmethod
    def of(cls, still: Still, pitch: Pitch) -> FirstCamera:
        row = still.estimate.camera.parameters, still.support.points, still.fits, deviation_m(still.estimate, pitch)
        return cls(*(np.array([value]) for value in row))

    @classmethod
    def none(cls) -> FirstCamera:
        return cls(np.zeros((0, 8)), np.zeros(0, int), np.zeros(0, bool), np.zeros(0))


def people_among(found: Detections) -> Floats:
    """The boxes that are likelier a person than not."""
    return found.box[~found.is_ball & (found.score > DEFAULTS.tracker.confident_score)]


class CameraEvidence(NamedTuple):
    paint: Paint
    flow: Flow
    first_camera: FirstCamera
    seen: Constraints
    thumbnail: Thumbnail
    difference: Difference
    snapshot: Snapshot


@dataclass(frozen=True, eq=False)
class Observation:
    """Boxes are in the source's pixels, and the camera's evidence is in working pixels."""

    frame: int
    time: float
    detections: Detections
    appearance: Appearance  # a row per detection
    paint: Paint  # none between searches of the whole picture
    flow: Flow  # from the analysed frame before
    first_camera: FirstCamera
    seen: Constraints  # by the pitch network
    thumbnail: Thumbnail
    difference: Difference
    snapshot: Snapshot

    @property
    def people(self) -> Floats:
        return people_among(self.detections)

    def without_athletes(self) -> Observation:
        """Nor a ball: a frozen picture says nothing of where they are now."""
        return replace(self, detections=self.detections[:0], appearance=self.appearance[:0])
