"""Placing and tracking one frame: the step that batch runs, live runs and the gRPC call share."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from pitchmap.core.arrays import Ints
from pitchmap.core.errors import PitchmapError
from pitchmap.core.thresholds import TrackerThresholds
from pitchmap.detector.detections import Detections
from pitchmap.features.colours import OVERHEAD_TILT, by_colour_alone
from pitchmap.geometry.camera import TILT, Camera
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.athletes import Appearance, Athletes
from pitchmap.state.tracklets import NO_TRACK
from pitchmap.tracker.deepsort import DeepSort
from pitchmap.tracker.placing import Stature, place


class Tracker(Protocol):
    def update(self, time: float, athletes: Athletes) -> Ints:
        """A track id for each of one frame's athletes, or NO_TRACK."""

    def reset(self) -> None:
        """End every track."""


@dataclass(frozen=True, eq=False)
class TrackedFrame:
    athletes: Athletes
    track: Ints
    rows: Ints  # of the detections that they come from


class TrackingStep:
    def __init__(self, pitch: Pitch, thresholds: TrackerThresholds, tracker: Tracker | None = None) -> None:
        self._pitch, self._thresholds, self._tracker = pitch, thresholds, tracker or DeepSort(thresholds)
        self._interrupted, self._stature = True, Stature()
        self._is_overhead: bool | None = None
        # Another tracker may count from zero again after each reset.
        self._track_of: dict[int, int] = {}
        self._earlier_tracks = 0

    def __call__(
        self, frame: int, time: float, found: Detections, appearance: Appearance, camera: Camera | None, after_cut: bool
    ) -> TrackedFrame:
        """No track goes on across a cut, or across a frame without a camera."""
        self._interrupted |= after_cut or camera is None
        if camera is None:
            return TrackedFrame(Athletes.none(), np.zeros(0, int), np.zeros(0, int))
        if self._interrupted:
            self._tracker.reset()
            self._earlier_tracks += len(self._track_of)
            self._track_of, self._interrupted = {}, False
        placed = place(found, camera, self._pitch, self._thresholds, self._stature.share)
        self._stature.learn(placed)
        rows = np.flatnonzero(placed.takes_part)
        if self._is_overhead is None:  # once, because the two kinds of embedding cannot be compared
            self._is_overhead = bool(abs(camera.parameters[TILT]) < OVERHEAD_TILT)
        appearance = by_colour_alone(appearance) if self._is_overhead else appearance
        athletes = placed.athletes(frame, time, found, appearance)[rows]
        ids = np.asarray(self._tracker.update(time, athletes), int)
        tracked = ids != NO_TRACK
        if ids.shape != rows.shape or len(set(ids[tracked].tolist())) < tracked.sum():
            raise PitchmapError(f"frame {frame}: the tracker must give each athlete one id of their own, or -1")
        return TrackedFrame(athletes[tracked], np.array([*map(self._track, ids[tracked].tolist())], int), rows[tracked])

    def _track(self, own_id: int) -> int:
        return self._track_of.setdefault(own_id, self._earlier_tracks + len(self._track_of))
