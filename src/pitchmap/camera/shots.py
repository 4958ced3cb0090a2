"""The shots of a video, and which of them come from the main camera."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from pitchmap.camera.continuity import Change, Continuity
from pitchmap.camera.setup import Setup
from pitchmap.camera.tripod import Tripod, fit_tripod
from pitchmap.evidence.records import Observation
from pitchmap.evidence.store import EvidenceStore
from pitchmap.video.cadence import KEY_FRAME_S

KEYS_PER_FIT, KEYS_PER_TRIAL, TRIPODS_TRIED = 24, 5, 3
REFIT_AT_GROWTH = 4
LONGEST_REPLAY_S = 120.0


@dataclass(eq=False)
class Standpoint:
    tripod: Tripod
    keys: list[int]
    fitted_to: int  # how many keys it had then


@dataclass(eq=False)
class Shot:
    first: int  # observations, `end` excluded
    end: int
    first_frame: int
    input: int  # which file it is in
    keys: list[int] = field(default_factory=list)  # those whose own camera is trustworthy
    standpoints: Counter[Standpoint] = field(default_factory=Counter)  # with the keys that each explained


def outlasts(on_air_s: float, main_on_air_s: float) -> bool:
    """Whether another camera's shot shows live play. No replay lasts minutes, so then the camera has been moved."""
    return on_air_s > min(main_on_air_s, LONGEST_REPLAY_S)


class ShotFinder:
    def __init__(self, evidence: EvidenceStore, setup: Setup) -> None:
        self._evidence, self._setup, self._continuity = evidence, setup, Continuity(setup)
        self.shots: list[Shot] = []
        self.frozen: set[int] = set()  # observations

    def extend(self, end: int) -> None:
        """Up to the observation at `end`."""
        for index in range(self.shots[-1].end if self.shots else 0, end):
            observation = self._evidence[index]
            change = self._continuity(observation)
            if not self.shots or change == Change.CUT:
                self._begin_shot(index - self._continuity.overdue)
            elif change == Change.FROZEN:
                self.frozen.add(index)
            self.shots[-1].end = index + 1
            if self._setup.is_key(observation):
                self.shots[-1].keys.append(index)

    def _begin_shot(self, first: int) -> None:
        if self.shots:
            self.shots[-1].end = first
        frame = self._evidence[first].frame
        self.shots.append(Shot(first, first, frame, self._evidence.input_at(frame)))


def spread(evidence: EvidenceStore, keys: list[int], count: int) -> list[Observation]:
    return [evidence[keys[i]] for i in np.linspace(0, len(keys) - 1, min(count, len(keys))).round().astype(int)]


def own_tripod(keys: list[Observation], trial: list[Observation], setup: Setup) -> Tripod:
    """Free to move, if no single position explains the trial frames."""
    tripod = fit_tripod(keys, setup)
    return tripod if tripod.explains(trial, setup) else replace(tripod, moves=True)


class Standpoints:
    """Where the cameras of one file stand, as far as it has been seen."""

    def __init__(self, evidence: EvidenceStore, setup: Setup) -> None:
        self._evidence, self._setup = evidence, setup
        self._known: list[Standpoint] = []  # the most used first

    @property
    def main(self) -> Standpoint | None:
        return self._known[0] if self._known else None

    def explain(self, shot: Shot, keys: list[int]) -> Standpoint:
        """Find or add the standpoint of some of a shot's keys."""
        trial = spread(self._evidence, keys, KEYS_PER_TRIAL)
        fixed = [
            known for known in self._known[:TRIPODS_TRIED] if not known.tripod.moves and known not in shot.standpoints
        ]
        tried = [*shot.standpoints][-1:] + fixed
        found = next((s for s in tried if s.tripod.moves or s.tripod.explains(trial, self._setup)), None)
        if found is None:
            tripod = own_tripod(spread(self._evidence, keys, KEYS_PER_FIT), trial, self._setup)
            self._known.append(found := Standpoint(tripod, [], len(keys)))
        found.keys += keys
        shot.standpoints[found] += len(keys)
        if len(found.keys) >= REFIT_AT_GROWTH * found.fitted_to and not found.tripod.moves:
            found.tripod = fit_tripod(spread(self._evidence, found.keys, KEYS_PER_FIT), self._setup)
            found.fitted_to = len(found.keys)
        self._known.sort(key=lambda known: -len(known.keys))
        return found

    def is_live(self, shot: Shot) -> bool:
        """The others show replays and mirrored views."""
        main = self.main
        if main is None or any(main.tripod.is_near(own.tripod.position, self._setup) for own in shot.standpoints):
            return True
        return outlasts(len(shot.keys) * KEY_FRAME_S, len(main.keys) * KEY_FRAME_S)
