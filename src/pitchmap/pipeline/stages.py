"""A program's own stages, in place of pitchmap's."""

from collections.abc import Callable
from dataclasses import dataclass

from pitchmap.camera.path import OwnCameras
from pitchmap.evidence.attention import Detector
from pitchmap.features.own import OwnNumbers, OwnReid
from pitchmap.inference.networks import Networks
from pitchmap.teams.groups import OwnTeams
from pitchmap.tracker.step import Tracker

NEED_PICTURES = {"detector", "networks", "reid", "numbers"}


@dataclass(frozen=True)
class Stages:
    detector: Detector | None = None
    cameras: OwnCameras | None = None
    tracker: Callable[[], Tracker] | None = None
    networks: Networks | None = None
    reid: OwnReid | None = None
    numbers: OwnNumbers | None = None
    teams: OwnTeams | None = None

    @property
    def names(self) -> list[str]:
        return [name for name, stage in vars(self).items() if stage is not None]


StagesOfSequence = Stages | Callable[[str], Stages]  # from a sequence's name


def for_sequence(stages: StagesOfSequence | None, sequence: str) -> Stages:
    return stages(sequence) if callable(stages) else stages or Stages()
