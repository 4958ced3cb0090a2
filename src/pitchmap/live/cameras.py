"""Cameras for input that is still arriving, a fixed time behind it."""

from pitchmap.camera.follow import Follower
from pitchmap.camera.landmarks import Landmarks
from pitchmap.camera.shots import LONGEST_REPLAY_KEYS, is_key, own_tripod
from pitchmap.camera.smooth import steady_runs
from pitchmap.camera.tripod import Tripod
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.ingest.picture import working_size

DELAY_S = 0.59  # fifteen frames at 25 a second
REFIT_AT_KEYS = (1, 2, 4, 8, 16, 24)


class LiveCameras:
    """The first camera that is recognised counts as the main one, until another has been on for longer."""

    def __init__(self, size: Size, pitch: Pitch, landmarks: Landmarks | None = None) -> None:
        self._size, self._working, self._pitch, self._landmarks = size, working_size(size), pitch, landmarks
        self._recent: dict[int, Observation] = {}
        self._keys: list[Observation] = []
        self._follower: Follower | None = None
        self._pushed = self._released = 0
        self._standing = 0  # the main camera's key frames, less the others'

    def push(self, observation: Observation) -> None:
        index = self._pushed
        self._recent[index] = observation
        self._pushed += 1
        if self._follower:
            self._follower.follow(index, self._pushed)
        if self._landmarks:
            if not self._follower and observation.frame >= self._landmarks.frame:
                belief = self._landmarks.belief(observation.paint, self._working, self._pitch)
                self._follower = Follower(self._recent, self._working, self._pitch, Tripod.of(belief.camera))
                self._follower.follow_from(belief, index, min(self._recent), self._pushed)
        elif is_key(observation):
            self._learn_from(observation, followed=self._follower is not None and index in self._follower.fixes)

    def release(self, ended: bool = False) -> list[tuple[Observation, Camera | None]]:
        """The frames that are now old enough, or all of them if the input has ended, each with its camera."""
        if self._released == self._pushed:
            return []
        up_to = self._recent[self._pushed - 1].time - (0 if ended else DELAY_S)
        cameras: dict[int, Camera] = {}
        for indices, rows in steady_runs(self._follower, min(self._recent), self._pushed) if self._follower else ():
            cameras |= {i: Camera(row, self._working).resized(self._size) for i, row in zip(indices, rows, strict=True)}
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
        self._standing = min(self._standing + (1 if followed else -1), LONGEST_REPLAY_KEYS)
        if self._standing < 0:
            self._keys, self._standing = [], 1
        elif not followed or len(self._keys) >= REFIT_AT_KEYS[-1]:
            return
        self._keys.append(key)
        if len(self._keys) in REFIT_AT_KEYS:
            tripod = own_tripod(self._keys, self._keys[-5:], self._working, self._pitch)
            self._follower = Follower(self._recent, self._working, self._pitch, tripod)
            self._follower.follow(min(self._recent), self._pushed)
