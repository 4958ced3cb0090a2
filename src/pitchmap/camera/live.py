"""Cameras for input that is still arriving, a fixed time behind it."""

from dataclasses import replace

from pitchmap.calibration.flow import Flow
from pitchmap.calibration.landmarks import Landmarks
from pitchmap.camera.continuity import Change, Continuity
from pitchmap.camera.follow import Follower
from pitchmap.camera.setup import Setup
from pitchmap.camera.shots import outlasts, own_tripod
from pitchmap.camera.smooth import steady_runs
from pitchmap.camera.tripod import Tripod
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import Camera
from pitchmap.video.cadence import KEY_FRAME_S

DELAY_S = 0.59  # fifteen frames at 25 a second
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

    def release(self, ended: bool = False) -> list[tuple[Observation, Camera | None]]:
        """The frames that are now old enough, or all of them if the input has ended, each with its camera."""
        if self._released == self._pushed:
            return []
        up_to = self._recent[self._pushed - 1].time - (0 if ended else DELAY_S)
        cameras: dict[int, Camera] = {}
        for indices, rows in steady_runs(self._follower, min(self._recent), self._pushed) if self._follower else ():
            cameras |= {
                i: Camera(row, self._setup.size).resized(self._setup.source_size)
                for i, row in zip(indices, rows, strict=True)
            }
        due = [i for i in range(self._released, self._pushed) if self._recent[i].time <= up_to]
        released = [(self._recent[index], cameras.get(index)) for index in due]
        self._released += len(due)
        # The filter looks as far back as it looks ahead.
        for index in [i for i, observation in self._recent.items() if observation.time < up_to - DELAY_S]:
            if index < self._released - 1:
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
