"""Running a tracker through the evidence."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from pitchmap.arrays import Ints
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.ball import BallCandidates
from pitchmap.result.tables import CameraPath
from pitchmap.tracker.deepsort import NO_TRACK
from pitchmap.tracker.placing import Athletes, place


class Tracker(Protocol):
    def update(self, time: float, athletes: Athletes) -> Ints:
        """A track id for each of one frame's athletes, or NO_TRACK."""

    def reset(self) -> None:
        """End every track."""


@dataclass(frozen=True, eq=False)
class RawTracks:
    athletes: Athletes
    track: Ints
    balls: BallCandidates
    step_s: float  # between analysed frames


class Tracking:
    def __init__(self, evidence: EvidenceStore, size: Size, pitch: Pitch, tracker: Tracker) -> None:
        self._evidence, self._size, self._pitch, self._tracker = evidence, size, pitch, tracker
        self._athletes, self._tracks, self._balls = [Athletes.none()], [np.zeros(0, int)], [BallCandidates.none()]
        self._times: list[float] = []
        self._stint = -1

    def advance(self, cameras: CameraPath, end: int) -> None:
        """Up to the observation at `end`."""
        stint, athletes, balls = cameras.stint, [], []
        for seen in map(self._evidence.__getitem__, range(len(self._times), end)):
            self._times.append(seen.time)
            camera = cameras.camera(seen.frame, self._size)
            if camera is None:
                continue
            if stint[seen.frame] != self._stint:
                self._tracker.reset()
                self._stint = int(stint[seen.frame])
            placed = place(seen.frame, seen.time, seen.detections, seen.appearance, camera, self._pitch)
            track = np.asarray(self._tracker.update(seen.time, placed), int)
            athletes.append(placed[track != NO_TRACK])
            # Another tracker may count from zero again after each reset.
            self._tracks.append(track[track != NO_TRACK] + (self._stint << 32))
            balls.append(BallCandidates.of(seen.frame, seen.detections, camera, self._pitch))
        if athletes:
            self._athletes.append(Athletes.concatenate(athletes))
            self._balls.append(BallCandidates.concatenate(balls))

    def finish(self, cameras: CameraPath) -> RawTracks:
        """Without the frames that have lost their camera since. Each part is let go as it is copied."""
        known, parts, self._athletes = cameras.known, self._athletes, []
        kept = known[np.concatenate([part.frame for part in parts])]
        for index, part in enumerate(parts):
            parts[index] = part[known[part.frame]]
        balls, track = BallCandidates.concatenate(self._balls), np.concatenate(self._tracks)[kept]
        step_s = float(np.median(np.diff(self._times))) if len(self._times) > 1 else 1.0
        return RawTracks(
            Athletes.concatenate(parts), np.unique(track, return_inverse=True)[1], balls[known[balls.frame]], step_s
        )
