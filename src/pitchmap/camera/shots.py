"""The shots of a video, and which of them come from the main camera."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from pitchmap.camera.tripod import Tripod, fit_tripod
from pitchmap.evidence.records import Observation
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.thresholds import tuned

KEYS_PER_FIT, KEYS_PER_TRIAL, TRIPODS_TRIED = 24, 5, 3
REFIT_AT_GROWTH = 4
LONGEST_REPLAY_KEYS = 180  # about two minutes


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


def is_key(observation: Observation) -> bool:
    return bool((observation.first_camera.fits & (observation.first_camera.doubt <= tuned().camera.most_doubt_m)).any())


def extend_shots(shots: list[Shot], evidence: EvidenceStore, end: int) -> None:
    """Up to the observation at `end`."""
    for index in range(shots[-1].end if shots else 0, end):
        observation = evidence[index]
        if not shots or not len(observation.flow):
            shots.append(Shot(index, index, observation.frame, evidence.input_at(observation.frame)))
        shots[-1].end = index + 1
        if is_key(observation):
            shots[-1].keys.append(index)


def spread(evidence: EvidenceStore, keys: list[int], count: int) -> list[Observation]:
    return [evidence[keys[i]] for i in np.linspace(0, len(keys) - 1, min(count, len(keys))).round().astype(int)]


def own_tripod(keys: list[Observation], trial: list[Observation], size: Size, pitch: Pitch) -> Tripod:
    """Free to move, if no single position explains the trial frames."""
    tripod = fit_tripod(keys, size, pitch)
    return tripod if tripod.explains(trial, size, pitch) else replace(tripod, moves=True)


class Standpoints:
    """Where the cameras of one file stand, as far as it has been seen."""

    def __init__(self, evidence: EvidenceStore, size: Size, pitch: Pitch) -> None:
        self._evidence, self._size, self._pitch = evidence, size, pitch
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
        found = next((s for s in tried if s.tripod.moves or s.tripod.explains(trial, self._size, self._pitch)), None)
        if found is None:
            tripod = own_tripod(spread(self._evidence, keys, KEYS_PER_FIT), trial, self._size, self._pitch)
            self._known.append(found := Standpoint(tripod, [], len(keys)))
        found.keys += keys
        shot.standpoints[found] += len(keys)
        if len(found.keys) >= REFIT_AT_GROWTH * found.fitted_to and not found.tripod.moves:
            found.tripod = fit_tripod(spread(self._evidence, found.keys, KEYS_PER_FIT), self._size, self._pitch)
            found.fitted_to = len(found.keys)
        self._known.sort(key=lambda known: -len(known.keys))
        return found

    def is_live(self, shot: Shot) -> bool:
        """The others show replays and mirrored views. No replay lasts minutes, so then the camera has been moved."""
        main = self.main
        near = main is not None and any(main.tripod.is_near(own.tripod.position) for own in shot.standpoints)
        return near or len(shot.keys) > LONGEST_REPLAY_KEYS
