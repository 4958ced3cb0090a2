"""The shots of a video, and which of them come from the main camera."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from pitchmap.camera.still import MOST_DOUBT_M
from pitchmap.camera.tripod import Tripod, fit_tripod
from pitchmap.evidence.records import Observation
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch

KEYS_PER_FIT, KEYS_PER_TRIAL, TRIPODS_TRIED = 24, 5, 3


@dataclass(eq=False)
class Shot:
    first: int  # observations, `end` excluded
    end: int
    first_frame: int
    keys: list[int] = field(default_factory=list)  # those whose own camera is trustworthy
    tripod: Tripod | None = None  # None: another camera's shot, or there is no camera to go by


def is_key(observation: Observation) -> bool:
    return bool((observation.first_camera.fits & (observation.first_camera.doubt <= MOST_DOUBT_M)).any())


def find_shots(evidence: EvidenceStore) -> list[Shot]:
    shots: list[Shot] = []
    for index, observation in enumerate(evidence):
        if not shots or not len(observation.flow):
            shots.append(Shot(index, index, observation.frame))
        shots[-1].end = index + 1
        if is_key(observation):
            shots[-1].keys.append(index)
    return shots


def spread(evidence: EvidenceStore, keys: list[int], count: int) -> list[Observation]:
    return [evidence[keys[i]] for i in np.linspace(0, len(keys) - 1, min(count, len(keys))).round().astype(int)]


def own_tripod(keys: list[Observation], trial: list[Observation], size: Size, pitch: Pitch) -> Tripod:
    """Free to move, if no single position explains the trial frames."""
    tripod = fit_tripod(keys, size, pitch)
    return tripod if tripod.explains(trial, size, pitch) else replace(tripod, moves=True)


def assign_tripods(shots: list[Shot], evidence: EvidenceStore, size: Size, pitch: Pitch) -> None:
    """Only the most used standpoint gets a tripod: the others show replays and mirrored views."""

    usage: Counter[Tripod] = Counter()
    for shot in sorted((shot for shot in shots if shot.keys), key=lambda shot: -len(shot.keys)):
        trial = spread(evidence, shot.keys, KEYS_PER_TRIAL)
        known = (tripod for tripod, _ in usage.most_common(TRIPODS_TRIED) if not tripod.moves)
        shot.tripod = next((tripod for tripod in known if tripod.explains(trial, size, pitch)), None)
        if shot.tripod is None:
            shot.tripod = own_tripod(spread(evidence, shot.keys, KEYS_PER_FIT), trial, size, pitch)
        usage[shot.tripod] += len(shot.keys)
    if not usage:
        return

    main = usage.most_common(1)[0][0]
    sharing = [shot for shot in shots if shot.tripod is main]
    refitted = main
    if len(sharing) > 1:
        refitted = fit_tripod(
            spread(evidence, [key for shot in sharing for key in shot.keys], KEYS_PER_FIT), size, pitch
        )
    for shot in shots:
        if shot.tripod is None or shot.tripod is main:
            # A view with too few lines to stand alone may still fit once the position is known.
            shot.tripod = refitted if shot.keys or not main.moves else None
        elif not main.is_near(shot.tripod.position):
            shot.tripod = None
