"""Cameras for input that is still arriving, each from what has come so far."""

from dataclasses import replace

from pitchmap.calibration.flow import Flow
from pitchmap.calibration.landmarks import Landmarks
from pitchmap.camera.continuity import Change, Continuity
from pitchmap.camera.follow import Follower
from pitchmap.camera.setup import Setup
from pitchmap.camera.shots import outlasts, own_tripod
from pitchmap.camera.smooth import steady_runs
from pitchmap.camera.tripod import Tripod
from pitchmap.core.arrays import Floats
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import Camera
from pitchmap.video.cadence import KEY_FRAME_S

MEMORY_S = 0.9  # that steadying looks back
REFIT_AT_KEYS = (1, 2, 4, 8, 16, 24)


class LiveCameras:
    """The first camera that is recognised counts as the main one, until another has been on for longer."""

    def __init__(self, setup: Setup, landmarks: Landmarks | None = None) -> None:
        self._setup, self._landmarks = setup, landmarks
        self._recent: dict[int, Observation] = {}
        self._continuity, self._keys = Continuity(setup), list[Observation]()
        self._follower: Follower | None = None
        self._pushed = self._released = 0
        self._main_s = self._other_s = 0.0  # on air: the main camera in all, and others since it was last seen

    def push(self, observation: Observation) -> None:
        index, setup, observation = self._pushed, self._setup, self._setup.judged(observation)
        change = self._continuity(observation)
        if change == Change.CUT:
            observation = replace(observation, flow=Flow.cut())
        elif change == Change.FROZEN:
            observation = observation.without_athletes()
        self._recent[index] = observation
        self._pushed += 1
        if self._follower:
            self._follower.follow(index, self._pushed)
        if self._landmarks:
            if not self._follower and observation.frame >= self._landmarks.frame:
                estimate = self._landmarks.estimate(observation.paint, setup.size, setup.pitch, setup.thresholds)
                self._follower = Follower(self._recent, self._setup, Tripod.of(estimate.camera))
                self._follower.follow_from(estimate, index, min(self._recent), self._pushed)
        elif setup.is_key(observation):
            self._learn_from(observation, followed=self._follower is not None and index in self._follower.fixes)

    def release(self) -> list[tuple[Observation, Camera | None]]:
        """The frames pushed since the last call, each with its camera."""
        if self._released == self._pushed:
            return []
        rows: dict[int, Floats] = {}
        for indices, steady in steady_runs(self._follower, min(self._recent), self._pushed) if self._follower else ():
            rows |= zip(indices, steady, strict=True)
        released = [
            (self._recent[i], Camera(rows[i], self._setup.size).resized(self._setup.source_size) if i in rows else None)
            for i in range(self._released, self._pushed)
        ]
        self._released, oldest_kept = self._pushed, self._recent[self._pushed - 1].time - MEMORY_S
        for index in [i for i, observation in self._recent.items() if observation.time < oldest_kept]:
            del self._recent[index]
            if self._follower:
                self._follower.forget(index)
        return released

    def _learn_from(self, key: Observation, followed: bool) -> None:
        self._main_s += KEY_FRAME_S * followed
        self._other_s = 0.0 if followed else self._other_s + KEY_FRAME_S
        if outlasts(self._other_s, self._main_s):
            self._keys, self._main_s, self._other_s = [], self._other_s, 0.0
        elif not followed or len(self._keys) >= REFIT_AT_KEYS[-1]:
            return
        self._keys.append(key)
        if len(self._keys) in REFIT_AT_KEYS:
            tripod = own_tripod(self._keys, self._keys[-5:], self._setup)
            self._follower = Follower(self._recent, self._setup, tripod)
            self._follower.follow(min(self._recent), self._pushed)
