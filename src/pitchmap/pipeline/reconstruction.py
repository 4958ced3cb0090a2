"""The cheap stages, from stored evidence to raw tracks. They keep up with the evidence while it grows."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pitchmap.ball.candidates import BallCandidates
from pitchmap.camera.path import CameraSolver, OwnCameras
from pitchmap.camera.setup import Setup
from pitchmap.camera.shots import spread
from pitchmap.camera.survey import for_pitch, measure_pitch
from pitchmap.core.arrays import Bools
from pitchmap.core.clock import steps_in
from pitchmap.core.errors import PitchmapError
from pitchmap.core.memory import release_memory
from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.layouts import pitch_of
from pitchmap.geometry.pitch import Pitch
from pitchmap.mosaic.solve import solve_ground
from pitchmap.pipeline.ground_choice import has_snapshots, is_better, needs_a_mosaic
from pitchmap.pipeline.guidance import landmarks_of
from pitchmap.postprocess.graphics import on_the_screen
from pitchmap.postprocess.replays import find_replays
from pitchmap.state.cameras import CameraPath
from pitchmap.state.guidance import Marks
from pitchmap.state.tracklets import RawTracks
from pitchmap.tracker.step import Tracker, TrackingStep
from pitchmap.tracker.tracking import TrackCollector
from pitchmap.video.cadence import KEY_FRAME_S

SHORTEST_STRETCH_S, LONGEST_STRETCH_S = 5.12, 60.0
SURVEY_AFTER_S = 12.8, 153.6  # of key frames
KEYS_PER_SURVEY = 12


class Reconstructed(NamedTuple):
    """Replays have no cameras, tracks or balls."""

    cameras: CameraPath
    replay: Bools  # for each frame
    raw: RawTracks
    balls: BallCandidates


class Reconstruction:
    """Its stretches depend on the count of observations alone, so the outcome is the same whenever they arrive."""

    def __init__(
        self,
        evidence: EvidenceStore,
        assumed: Setup,
        settings: Settings,
        stopwatch: Stopwatch,
        cameras: Marks | OwnCameras | None,
        tracker: Callable[[], Tracker] | None,
    ) -> None:
        """The evidence was measured for the `assumed` pitch. The real one is surveyed, unless the settings give it."""
        self._evidence, self._assumed, self._settings = evidence, assumed, settings
        self._stopwatch, self._cameras, self._new_tracker = stopwatch, cameras, tracker
        is_surveyed = settings.measures_pitch and settings.may_be_full_size and cameras is None
        self._surveys = [steps_in(seconds, KEY_FRAME_S) for seconds in SURVEY_AFTER_S] if is_surveyed else []
        self._shortest, self._longest = (steps_in(s, assumed.step_s) for s in (SHORTEST_STRETCH_S, LONGEST_STRETCH_S))
        self._stretch_end = self._shortest
        is_as_assumed = settings.measures_pitch and assumed.pitch.layout == pitch_of(settings).layout
        self._begin(assumed.pitch if is_as_assumed else pitch_of(settings))

    def advance(self) -> None:
        while self._cameras is None and self._settings.may_be_full_size and self._stretch_end <= len(self._evidence):
            self._solve(self._stretch_end, ended=False)
            self._stretch_end += min(max(self._stretch_end // 4, self._shortest), self._longest)

    def finish(self) -> Reconstructed:
        if isinstance(self._cameras, Marks):
            self._from_marks(self._cameras)
        else:
            self.advance()
            self._solve(len(self._evidence), ended=True)
            so_far = self._solver.path()[self._evidence[0].frame :]
            if self._cameras is None and self._has_snapshots() and needs_a_mosaic(so_far):
                self._from_the_mosaic(None)
        cameras, balls = self._solver.path(), BallCandidates.concatenate(self._balls)
        step_s = float(np.median(np.diff(self._times))) if len(self._times) > 1 else 1.0
        replay = self._solver.from_other_cameras()
        release_memory()
        raw = self._tracks.finish(cameras.without(replay).known, step_s)
        raw = raw.cut_down_to(~on_the_screen(raw, cameras))
        replay |= find_replays(raw, cameras)
        cameras = cameras.with_blind_shots_joined().without(replay)
        return Reconstructed(
            cameras, replay, raw.cut_down_to(~replay[raw.athletes.frame]), balls[cameras.known[balls.frame]]
        )

    def _has_snapshots(self) -> bool:
        return has_snapshots(self._evidence, self._assumed.step_s)

    def _from_marks(self, marks: Marks) -> None:
        if self._has_snapshots() and self._from_the_mosaic(marks):
            return
        if self._has_snapshots() and not marks.in_one_frame:
            raise PitchmapError(
                "the landmarks: no camera fits these points; check their names, their frames and --pitch"
            )
        self._solve(len(self._evidence), ended=True)

    def _from_the_mosaic(self, marks: Marks | None) -> bool:
        """Whether it gave the cameras, in place of any so far."""
        with self._stopwatch.timing("camera"):
            ground = solve_ground(self._evidence, self._assumed.source_size, self._settings, marks)
            setup = replace(self._assumed, pitch=self.pitch)
            if ground is None or not (marks or is_better(ground, self._solver.path(), self._evidence, setup)):
                return False
            self._begin(ground.pitch, by_network=False)
            self._solver.advance_with(lambda frame, time: ground.cameras.get(frame), ground.covered)
        with self._stopwatch.timing("tracker"):
            self._track(self._solver.path(), self._solver.settled)
        return True

    def _begin(self, pitch: Pitch, by_network: bool = True) -> None:
        """From the start, as when the pitch proves to be of another size."""
        setup, assumed = replace(self._assumed, pitch=pitch), self._assumed.pitch
        self._judged = (
            self._evidence.revised(setup.judged if pitch == assumed else lambda seen: for_pitch(seen, assumed, setup))
            if by_network and self._settings.may_be_full_size
            else self._evidence
        )
        self.pitch, self._solver = pitch, CameraSolver(self._judged, setup)
        self._step = TrackingStep(pitch, self._settings.thresholds.tracker, self._new_tracker and self._new_tracker())
        self._tracks, self._balls = TrackCollector(), [BallCandidates.none()]
        self._times: list[float] = []
        self._stint = -1

    def _solve(self, end: int, ended: bool) -> None:
        with self._stopwatch.timing("camera"):
            if isinstance(self._cameras, Marks):
                self._solver.advance_from_landmarks(
                    landmarks_of(self._cameras, self._assumed.source_size, self._settings)
                )
            elif self._cameras:
                self._solver.advance_with(self._cameras)
            elif not self._settings.may_be_full_size:
                self._solver.advance_with(lambda frame, time: None)
            elif self._survey(end, ended):
                self._solver.advance(end, ended)
        with self._stopwatch.timing("tracker"):
            self._track(self._solver.path(), self._solver.settled)

    def _track(self, cameras: CameraPath, end: int) -> None:
        stint, balls = cameras.stint, [BallCandidates.none()]
        for index in range(len(self._times), end):
            seen = self._judged[index].without_athletes() if index in self._solver.frozen else self._judged[index]
            camera, after_cut = cameras.camera(seen.frame, self._assumed.source_size), stint[seen.frame] != self._stint
            tracked = self._step(seen.frame, seen.time, seen.detections, seen.appearance, camera, after_cut)
            self._tracks.add(tracked.athletes, tracked.track)
            self._times.append(seen.time)
            self._stint = stint[seen.frame]
            if camera:
                balls.append(BallCandidates.of(seen.frame, seen.time, seen.detections, camera))
        self._balls.append(BallCandidates.concatenate(balls))

    def _survey(self, end: int, ended: bool) -> bool:
        """Whether the pitch is known well enough to go on. The longest shot measures it, early and once more later."""
        if not self._surveys:
            return True
        shots, is_first = self._solver.shots_until(end), len(self._surveys) == len(SURVEY_AFTER_S)
        if sum(len(shot.keys) for shot in shots) < self._surveys[0] and not (ended and is_first):
            return not is_first
        del self._surveys[0]
        stored = spread(self._evidence, max((shot.keys for shot in shots), key=len), KEYS_PER_SURVEY)
        keys = [*map(self._assumed.judged, stored)]
        pitch = measure_pitch(keys, self._assumed) if len(keys) > 1 else self._assumed.pitch
        if pitch != self.pitch:
            self._begin(pitch)
        return True
