"""The heavy stages, for one frame after another."""

from dataclasses import dataclass

from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch
from pitchmap.detector.glance import glance_from_afar
from pitchmap.evidence.attention import Attention, Detector, Sight
from pitchmap.evidence.painted import Painted
from pitchmap.evidence.records import Observation
from pitchmap.features.appearance import Crops, describe
from pitchmap.features.own import OwnNumbers, OwnReid, with_own_numbers, with_own_reid
from pitchmap.geometry.camera import Size
from pitchmap.inference.networks import Networks
from pitchmap.state.athletes import Appearance
from pitchmap.video.cadence import Due
from pitchmap.video.picture import Picture


@dataclass(frozen=True)
class FrameStages:
    """A program's own stages, of those that look at pictures."""

    detector: Detector | None = None
    reid: OwnReid | None = None
    numbers: OwnNumbers | None = None


class Observer:
    """For one thread. It may begin at any key frame, once it has been shown the picture before."""

    def __init__(
        self, networks: Networks, settings: Settings, stopwatch: Stopwatch, own: FrameStages | None = None
    ) -> None:
        self._networks, self._settings, self._own, self.stopwatch = networks, settings, own or FrameStages(), stopwatch
        self._attention = Attention(
            networks.detector, networks.small, networks.ball, settings, stopwatch, self._own.detector
        )
        self._described: Appearance | None = None

    def warm_up(self, picture: Picture) -> None:
        """The detector is compiled for each size at its first call, which a live frame should not wait for."""
        self.observe(picture, Due.SNAPSHOT)
        glance_from_afar(picture, self._networks.detector, self._settings.thresholds.evidence)

    def begin_after(self, before: Picture) -> None:
        self._attention.before = before

    def observe(self, picture: Picture, due: Due) -> Observation:
        sight = self._attention(picture, due)
        with self.stopwatch.timing("camera"):
            has_marks = self._settings.landmarks is not None
            camera_evidence = Painted.of([], sight).completed(self._networks.pitch, self._settings, has_marks)
        with self.stopwatch.timing("features"):
            appearance = self._describe(sight)
        return Observation(picture.frame, picture.time, sight.found, appearance, *camera_evidence)

    def _describe(self, sight: Sight) -> Appearance:
        networks, own, picture, athletes = self._networks, self._own, sight.picture, ~sight.found.is_ball
        crops = crops_of(sight, networks.athlete.input_size, self._settings)
        thorough = self._settings.quality == "best"
        appearance = self._described = describe(crops, networks.athlete, networks.jersey, thorough, self._described)
        if own.reid and athletes.any():
            appearance = with_own_reid(appearance, athletes, own.reid(picture, sight.found.box[athletes]))
        if own.numbers and athletes.any():
            appearance = with_own_numbers(appearance, athletes, own.numbers(picture, sight.found.box[athletes]))
        return appearance


def crops_of(sight: Sight, body_size: Size, settings: Settings) -> Crops:
    found = sight.found
    return Crops.of(sight.picture, found.box, ~found.is_ball, body_size, settings.thresholds.evidence, sight.continues)
