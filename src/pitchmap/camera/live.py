"""Cameras for input that is still arriving, a fixed number of frames behind it."""

from pitchmap.camera.follow import Follower
from pitchmap.camera.shots import KEYS_PER_FIT, is_key
from pitchmap.camera.smooth import steady_runs
from pitchmap.camera.tripod import fit_tripod
from pitchmap.evidence.records import Observation
from pitchmap.geometry.camera import Camera, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.ingest.picture import working_size

DELAY_FRAMES = 15


class LiveCameras:
    """The first camera that is recognised counts as the main one."""

    def __init__(self, size: Size, pitch: Pitch) -> None:
        self._size, self._working, self._pitch = size, working_size(size), pitch
        self._recent: dict[int, Observation] = {}
        self._keys: list[Observation] = []
        self._follower: Follower | None = None
        self._pushed = self._released = 0

    def push(self, observation: Observation) -> list[tuple[int, Camera | None]]:
        """Returns the analysed frames that are now 15 frames old, each with its camera if it has one."""
        self._recent[self._pushed] = observation
        self._pushed += 1
        if self._improves_tripod(observation):
            self._keys.append(observation)
            self._follow_anew()
        elif self._follower:
            self._follower.follow(self._pushed - 1, self._pushed)
        return self._release(observation.frame - DELAY_FRAMES)

    def flush(self) -> list[tuple[int, Camera | None]]:
        """The frames still held back, when the input has ended."""
        return self._release(max((observation.frame for observation in self._recent.values()), default=0))

    def _improves_tripod(self, observation: Observation) -> bool:
        if len(self._keys) >= KEYS_PER_FIT or not is_key(observation):
            return False
        return self._follower is None or self._follower.tripod.explains([observation], self._working, self._pitch)

    def _follow_anew(self) -> None:
        self._follower = Follower(
            self._recent, self._working, self._pitch, fit_tripod(self._keys, self._working, self._pitch)
        )
        self._follower.follow(min(self._recent), self._pushed)

    def _release(self, up_to_frame: int) -> list[tuple[int, Camera | None]]:
        cameras: dict[int, Camera] = {}
        if self._follower:
            for indices, parameters in steady_runs(self._follower, min(self._recent), self._pushed):
                cameras |= {
                    i: Camera(p, self._working).resized(self._size) for i, p in zip(indices, parameters, strict=True)
                }
        due = [i for i in range(self._released, self._pushed) if self._recent[i].frame <= up_to_frame]
        released = [(self._recent[index].frame, cameras.get(index)) for index in due]
        self._released += len(due)
        # The filter looks as far back as it looks ahead.
        for index in [i for i, observation in self._recent.items() if observation.frame < up_to_frame - DELAY_FRAMES]:
            if index < self._released - 1:
                del self._recent[index]
                if self._follower:
                    self._follower.forget(index)
        return released
