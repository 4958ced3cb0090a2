"""The cheap stages, from stored evidence to raw tracks. They keep up with the evidence while it grows."""

from collections.abc import Callable

from pitchmap.camera.landmarks import Landmarks
from pitchmap.camera.path import CameraSolver, OwnCameras
from pitchmap.camera.shots import Shot, extend_shots, spread
from pitchmap.camera.survey import for_pitch, measure_pitch
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.ingest.picture import working_size
from pitchmap.result.tables import CameraPath
from pitchmap.timing import Stopwatch
from pitchmap.tracker.deepsort import DeepSort
from pitchmap.tracker.tracking import RawTracks, Tracker, Tracking

SHORTEST_STRETCH, LONGEST_STRETCH = 64, 750  # observations
SURVEY_AT_KEYS, KEYS_PER_SURVEY = (20, 240), 12


class Reconstruction:
    """Its stretches depend on the count of observations alone, so the outcome is the same whenever they arrive."""

    def __init__(
        self,
        evidence: EvidenceStore,
        size: Size,
        assumed: Pitch,
        pitch: Pitch | None,
        stopwatch: Stopwatch,
        cameras: Landmarks | OwnCameras | None = None,
        tracker: Callable[[], Tracker] = DeepSort,
    ) -> None:
        """The evidence was measured for the `assumed` pitch. Without a `pitch`, it is surveyed."""
        self._evidence, self._size, self._assumed, self._stopwatch = evidence, size, assumed, stopwatch
        self._cameras, self._new_tracker = cameras, tracker
        self._surveys = [] if pitch or cameras else [*SURVEY_AT_KEYS]
        self._surveyed_shots: list[Shot] = []
        self._stretch_end = SHORTEST_STRETCH
        self._begin(pitch or assumed)

    def advance(self) -> None:
        while self._cameras is None and self._stretch_end <= len(self._evidence):
            self._solve(self._stretch_end, ended=False)
            self._stretch_end += min(max(self._stretch_end // 4, SHORTEST_STRETCH), LONGEST_STRETCH)

    def finish(self) -> tuple[CameraPath, RawTracks]:
        self.advance()
        self._solve(len(self._evidence), ended=True)
        cameras = self._solver.live_path()
        return cameras, self._tracking.finish(cameras)

    def _begin(self, pitch: Pitch) -> None:
        evidence, working = self._evidence, working_size(self._size)
        if pitch != self._assumed:
            evidence = evidence.revised(lambda stored: for_pitch(stored, working, self._assumed, pitch))
        self.pitch, self._solver = pitch, CameraSolver(evidence, self._size, pitch)
        self._tracking = Tracking(evidence, self._size, pitch, self._new_tracker())

    def _solve(self, end: int, ended: bool) -> None:
        with self._stopwatch.timing("camera"):
            if isinstance(self._cameras, Landmarks):
                self._solver.advance_from_landmarks(self._cameras)
            elif self._cameras:
                self._solver.advance_with(self._cameras)
            elif self._survey(end, ended):
                self._solver.advance(end, ended)
        with self._stopwatch.timing("tracker"):
            self._tracking.advance(self._solver.path(), self._solver.settled)

    def _survey(self, end: int, ended: bool) -> bool:
        """Whether the pitch is known well enough to go on. The longest shot measures it, early and once more later."""
        if not self._surveys:
            return True
        extend_shots(self._surveyed_shots, self._evidence, end)
        seen, is_first = sum(len(shot.keys) for shot in self._surveyed_shots), len(self._surveys) == len(SURVEY_AT_KEYS)
        if seen < self._surveys[0] and not (ended and is_first):
            return not is_first
        del self._surveys[0]
        keys = spread(self._evidence, max((shot.keys for shot in self._surveyed_shots), key=len), KEYS_PER_SURVEY)
        pitch = measure_pitch(keys, working_size(self._size), self._assumed) if len(keys) > 1 else self._assumed
        if pitch != self.pitch:
            self._begin(pitch)
        return True
