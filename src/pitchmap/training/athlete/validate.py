"""How well an athlete network tells kits and people apart."""

import numpy as np

from pitchmap.arrays import Floats, Ints, unit
from pitchmap.features.crops import BODY
from pitchmap.inference.network import Network
from pitchmap.training.athlete.lesson import NOBODY, AthleteLesson
from pitchmap.training.athlete.real_kits import label_kits
from pitchmap.training.boxed_frames import BoxedFrame


def validate_athlete(network: Network, frames: list[BoxedFrame], lesson: AthleteLesson) -> dict[str, float]:
    """The share of triplets in order: kits on real frames, and team-mates on made-up people."""
    kits = []
    for real in label_kits(frames):
        kits.append(
            _triplets_in_order(network(BODY.cut_all(real.frame.image, real.box))[0], real.kit, np.zeros(len(real.kit)))
        )
    people = []
    for seed in range(20):
        samples = [s for s in lesson.batch(np.random.default_rng([seed, 1])) if s["facts"][2] != NOBODY]
        _, kit, person, _ = np.array([sample["facts"] for sample in samples]).T
        people.append(_triplets_in_order(network(np.array([s["image"] for s in samples]))[1], person, kit))
    return {"real_kit_triplets": float(np.mean(kits)), "made_up_team_mate_triplets": float(np.mean(people))}


def _triplets_in_order(embedding: Floats, label: Floats | Ints, group: Floats) -> float:
    similarity = unit(embedding) @ unit(embedding).T
    same, together = label[:, None] == label, group[:, None] == group
    triplets = (same & ~np.eye(len(label), dtype=bool))[:, :, None] & (together & ~same)[:, None, :]
    return float((similarity[:, :, None] > similarity[:, None, :])[triplets].mean())
