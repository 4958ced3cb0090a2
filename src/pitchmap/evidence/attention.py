"""Following a shot from frame to frame, and looking no harder at each than it needs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import numpy as np

from pitchmap.calibration.fit import Constraints
from pitchmap.calibration.flow import TRIES, Flow, measure_flow
from pitchmap.calibration.likeness import Difference, Thumbnail
from pitchmap.calibration.paint import Paint, find_paint
from pitchmap.calibration.snapshot import Snapshot
from pitchmap.core.arrays import Floats, Ints
from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch
from pitchmap.detector.ball import with_true_balls
from pitchmap.detector.decode import detect
from pitchmap.detector.detections import Detections
from pitchmap.detector.glance import MOST_BALLS, carried, continuations, glance, glance_from_afar
from pitchmap.detector.tiles import is_from_afar
from pitchmap.evidence.records import CameraEvidence, FirstCamera, people_among
from pitchmap.geometry.boxes import extents
from pitchmap.inference.network import Network
from pitchmap.state.athletes import NOBODY
from pitchmap.video.cadence import Due
from pitchmap.video.picture import Picture

Detector = Callable[[Picture], Detections]  # it is called from several threads

CLOSE_UP_SHARE = 0.45  # of the picture's height, that the median person fills
TRIES_IN_A_CLOSE_UP = 40  # for flow, which then only has to notice the next shot
LIKELY_A_BALL = 0.5
NOTHING_SEEN = Constraints(np.zeros((0, 2)), np.zeros((0, 3)), np.zeros(0))


class Scene(Enum):
    """What a search of the whole picture found, which decides how the frames after it are looked at."""

    PLAY = auto()  # glances will do
    HARD = auto()  # every frame is searched
    EMPTY = auto()  # nobody is sought until the next key frame or cut
    CLOSE_UP = auto()  # nor is the pitch


@dataclass(frozen=True, eq=False)
class Sight:
    """One analysed frame, before its athletes are described and the pitch network has run."""

    picture: Picture
    found: Detections
    continues: Ints  # for each detection: its row in the sight before, if it is plainly the same athlete
    measured: CameraEvidence
    due: Due  # as it turned out


@dataclass
class Attention:
    """What it finds in a key frame, and from there on, does not depend on what it found before."""

    detector: Network
    small: Network
    ball: Network
    settings: Settings
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    own_detector: Detector | None = None
    before: Picture | None = None
    _found: Detections | None = None
    _lying: Detections = field(default_factory=Detections.none)  # the latest search's balls, had they stayed there
    _scene: Scene = Scene.HARD
    _had_flow: bool = False
    _was_waiting: bool = False

    def __call__(self, picture: Picture, due: Due) -> Sight:
        """For each analysed frame in turn."""
        before, thresholds = self.before, self.settings.thresholds.evidence
        tries = TRIES_IN_A_CLOSE_UP if self._is_within_a_close_up(due) else TRIES
        with self.stopwatch.timing("camera"):
            flow = Flow.cut() if before is None else measure_flow(before.shrunk, picture.shrunk, thresholds, tries)
            to_before = flow.to_before()
        due = self._as_needed(picture, due, has_flow=to_before is not None)
        found, continues = self._find(picture, to_before, due)
        due = Due.GLANCE if self._scene == Scene.CLOSE_UP else due
        with self.stopwatch.timing("camera"):
            measured = self._measure(picture, flow, due)
        self.before, self._found = picture, found
        return Sight(picture, found, continues, measured, due)

    def _as_needed(self, picture: Picture, due: Due, has_flow: bool) -> Due:
        """A cut asks for a key frame. But a close-up that follows a runner looks like one cut after another, so the
        later ones wait until flow holds again.
        """
        if self.before is None:
            return Due.SNAPSHOT
        is_waiting = not has_flow and not self._had_flow and self._scene in (Scene.EMPTY, Scene.CLOSE_UP)
        is_new_shot = self._was_waiting if has_flow else not is_waiting
        self._had_flow, self._was_waiting = has_flow, is_waiting and due < Due.PITCH_NETWORK
        if is_new_shot and not (self._is_within_a_close_up(due) and self._looks_like_a_close_up(picture)):
            return max(due, Due.PITCH_NETWORK)
        return max(due, Due.SEARCH) if self._found is None or self.settings.quality == "best" else due

    def _is_within_a_close_up(self, due: Due) -> bool:
        """Never at a key frame, which owes nothing to the frames before it."""
        return self._scene == Scene.CLOSE_UP and due < Due.PITCH_NETWORK

    def _looks_like_a_close_up(self, picture: Picture) -> bool:
        with self.stopwatch.timing("detector"):
            return _is_close_up(glance_from_afar(picture, self.detector, self.settings.thresholds.evidence), picture)

    def _find(self, picture: Picture, to_before: Floats | None, due: Due) -> tuple[Detections, Ints]:
        thresholds, expected = self.settings.thresholds.evidence, Detections.none()
        is_new_scene = due >= Due.PITCH_NETWORK or self._found is None
        if self._scene in (Scene.EMPTY, Scene.CLOSE_UP) and not is_new_scene:
            return expected, np.zeros(0, int)
        with self.stopwatch.timing("detector"):
            if self.own_detector:
                found = _checked(self.own_detector(picture), picture)
                return found, np.full(len(found), NOBODY)
            if is_glance := due == Due.GLANCE and self._scene == Scene.PLAY:
                assert self._found is not None and to_before is not None
                expected, self._lying = (carried(one, to_before, picture) for one in (self._found, self._lying))
                found = glance(picture, expected, self.detector, thresholds)
                likely = expected[expected.is_ball & (expected.score > LIKELY_A_BALL)]
                found = Detections.concatenate([found, likely, self._lying])
            else:
                found = detect_as_set(picture, self.detector, self.small, self.settings)
        with self.stopwatch.timing("ball"):
            with_balls = with_true_balls(found, picture, self.before, to_before, self.ball, thresholds)
        if not is_glance:
            self._lying = with_balls[with_balls.is_ball][:MOST_BALLS]
            self._scene = Scene.HARD if self.settings.quality == "best" else scene_of(with_balls, picture)
        return with_balls, continuations(with_balls, expected)

    def _measure(self, picture: Picture, flow: Flow, due: Due) -> CameraEvidence:
        thumbnail, is_searched = Thumbnail.of(picture), due >= Due.SEARCH
        return CameraEvidence(
            find_paint(picture, self.settings.thresholds.evidence) if is_searched else Paint.none(),
            flow,
            FirstCamera.none(),
            NOTHING_SEEN,
            thumbnail if is_searched else thumbnail[:0],
            Difference.between(Thumbnail.of(self.before) if self.before else thumbnail[:0], thumbnail),
            Snapshot.none(),
        )


def scene_of(found: Detections, picture: Picture) -> Scene:
    if _is_close_up(found, picture):
        return Scene.CLOSE_UP
    if is_from_afar(replace(found, box=found.box * picture.to_working), picture):
        return Scene.HARD
    return Scene.PLAY if len(people_among(found)) or (found.score[found.is_ball] > LIKELY_A_BALL).any() else Scene.EMPTY


def _is_close_up(found: Detections, picture: Picture) -> bool:
    height = extents(people_among(found))[:, 1]
    return bool(len(height) and np.median(height) > CLOSE_UP_SHARE * picture.size[1])


def detect_as_set(picture: Picture, network: Network, small: Network, settings: Settings) -> Detections:
    return detect(picture, network, settings.thresholds.evidence, settings.quality == "best", small)


def _checked(found: object, picture: Picture) -> Detections:
    if not isinstance(found, Detections):
        raise PitchmapError(f"the detector must return Detections, not {type(found).__name__}")
    return found.checked(picture.size, "the detector")
