"""A camera for every frame that the picture supports, solved a stretch at a time as the evidence grows."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable

import numpy as np
from scipy.interpolate import CubicSpline

from pitchmap.calibration.landmarks import Landmarks
from pitchmap.camera.follow import Follower
from pitchmap.camera.setup import Setup
from pitchmap.camera.shots import Shot, ShotFinder, Standpoints
from pitchmap.camera.smooth import steady_runs
from pitchmap.camera.tripod import Tripod
from pitchmap.core.arrays import Bools
from pitchmap.core.clock import steps_in
from pitchmap.core.errors import PitchmapError
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import LOG_FOCAL, PARAMETER_COUNT, Camera, Panorama
from pitchmap.state.cameras import CameraPath

MARGIN_S = 1.92  # that smoothing sees on either side of what it settles
LONGEST_WAIT_S = 60.0  # for a shot's first camera

OwnCameras = Callable[[int, float], Camera | None]  # from a frame and its time


class CameraSolver:
    def __init__(self, evidence: EvidenceStore, setup: Setup) -> None:
        self._evidence, self._setup, self._margin = evidence, setup, steps_in(MARGIN_S, setup.step_s)
        self._finder = ShotFinder(evidence, setup)
        self._shots, self.frozen = self._finder.shots, self._finder.frozen
        self._standpoints: dict[int, Standpoints] = defaultdict(lambda: Standpoints(evidence, setup))
        self._unfinished: tuple[Shot, Follower] | None = None
        self._parameters, self._confidence = np.zeros((0, PARAMETER_COUNT)), np.zeros(0)
        self._panorama, self._seen = np.zeros(0, bool), 0
        self.settled = 0  # the observations whose cameras will not change, unless their shot proves to be a replay

    def shots_until(self, end: int) -> list[Shot]:
        self._grow(end)
        return self._shots

    def advance(self, end: int, ended: bool) -> None:
        self._grow(end)
        shots = [shot for shot in self._shots if shot.end > self.settled]
        fresh = {shot: [key for key in shot.keys if key >= self._seen] for shot in shots}
        explained = {
            shot: self._standpoints[shot.input].explain(shot, fresh[shot])
            for shot in sorted(shots, key=lambda shot: -len(fresh[shot]))
            if fresh[shot]
        }
        for shot in shots:
            standpoint, main = (
                explained.get(shot) or next(reversed(shot.standpoints), None),
                self._standpoints[shot.input].main,
            )
            if standpoint is None and main and not main.tripod.moves:
                # A view with too few lines to stand alone may still fit once the position is known.
                standpoint = main
                shot.standpoints[main] += 0
            if standpoint:
                self._follow(shot, standpoint.tripod)
        has_camera = (
            self._unfinished is not None and self._unfinished[0] is self._shots[-1] and self._unfinished[1].fixes
        )
        waiting = end - (self._margin if has_camera else steps_in(LONGEST_WAIT_S, self._setup.step_s))
        self._seen, self.settled = end, end if ended else max(self.settled, self._shots[-1].first, waiting)

    def advance_from_landmarks(self, landmarks: Landmarks) -> None:
        """Through all of the evidence."""
        evidence, setup = self._evidence, self._setup
        marked = bisect_left(range(len(evidence)), landmarks.frame, key=lambda index: evidence[index].frame)
        if marked == len(evidence):
            raise PitchmapError(
                f"the landmarks are in frame {landmarks.frame}, but the last frame is {len(evidence.times) - 1}"
            )
        estimate = landmarks.estimate(evidence[marked].paint, setup.size, setup.pitch, setup.thresholds)
        self._grow(len(evidence))
        for shot in self._shots:
            follower = Follower(evidence, setup, Tripod.of(estimate.camera))
            if shot.first <= marked < shot.end:
                follower.follow_from(estimate, marked, shot.first, shot.end)
            elif setup.support(estimate.camera, evidence[shot.first].paint)[0].is_painted:
                # A fixed camera, after a pause in the recording.
                follower.follow_from(estimate, shot.first, shot.first, shot.end)
            else:
                follower.follow(shot.first, shot.end)
            self._record(follower, shot.first, shot.end)
        self.settled = len(evidence)

    def advance_with(self, cameras: OwnCameras, confidence: float = 1.0) -> None:
        """Through all of the evidence, which then only says where the cuts are."""
        self._grow(len(self._evidence))
        for frame, time in enumerate(self._evidence.times.tolist()):
            if camera := cameras(frame, time):
                self._parameters[frame] = camera.resized(self._setup.source_size).parameters
                self._confidence[frame], self._panorama[frame] = confidence, isinstance(camera, Panorama)
        self.settled = len(self._evidence)

    def path(self) -> CameraPath:
        """So far, and with the replays."""
        frames = np.arange(len(self._confidence))
        shot = np.searchsorted([shot.first_frame for shot in self._shots[1:]], frames, side="right")
        return CameraPath(self._evidence.times[: len(frames)], shot, self._parameters, self._confidence, self._panorama)

    def from_other_cameras(self) -> Bools:
        """For each frame: whether its shot is a replay by where its camera stands."""
        is_live = [not shot.standpoints or self._standpoints[shot.input].is_live(shot) for shot in self._shots]
        return ~np.array(is_live)[self.path().shot]

    def _grow(self, end: int) -> None:
        self._finder.extend(end)
        more = self._evidence[end - 1].frame + 1 - len(self._confidence)
        self._parameters = np.pad(self._parameters, ((0, more), (0, 0)), constant_values=np.nan)
        self._confidence, self._panorama = np.pad(self._confidence, (0, more)), np.pad(self._panorama, (0, more))

    def _follow(self, shot: Shot, tripod: Tripod) -> None:
        first = max(shot.first, self.settled - self._margin)
        if self._unfinished and self._unfinished[0] is shot and self._unfinished[1].tripod is tripod:
            follower = self._unfinished[1]
            for index in range(follower.earliest or 0, first):
                follower.forget(index)
            follower.follow(self._seen, shot.end)
        else:
            follower = Follower(self._evidence, self._setup, tripod)
            follower.follow(first, shot.end)
        self._unfinished = shot, follower
        self._record(follower, first, shot.end)

    def _record(self, follower: Follower, first: int, end: int) -> None:
        evidence, times = self._evidence, self._evidence.times
        unsettled = evidence[self.settled - 1].frame + 1 if self.settled else 0
        shot_frames = slice(max(unsettled, evidence[first].frame), evidence[end - 1].frame + 1)
        self._parameters[shot_frames], self._confidence[shot_frames] = np.nan, 0
        for indices, parameters in steady_runs(follower, first, end):
            analysed = np.array([evidence[index].frame for index in indices])
            frames = np.arange(max(analysed[0], unsettled), analysed[-1] + 1)
            self._parameters[frames] = (
                CubicSpline(times[analysed], parameters)(times[frames]) if len(indices) > 1 else parameters
            )
            self._parameters[frames, LOG_FOCAL] += np.log(self._setup.source_size[0] / self._setup.size[0])
            self._confidence[frames] = np.interp(frames, analysed, [follower.fixes[i].support.covered for i in indices])
