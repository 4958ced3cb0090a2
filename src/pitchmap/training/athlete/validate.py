"""How well an athlete network tells kits and people apart."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, Ints, unit
from pitchmap.features.crops import Framing
from pitchmap.inference.network import Network
from pitchmap.training.athlete.real_kits import label_kits
from pitchmap.training.athlete.task import AthleteTask
from pitchmap.training.data.boxed_frames import BoxedFrame

MadeUp = tuple[Image, Floats]  # a match's crops, and the facts of each


def made_up_matches(task: AthleteTask) -> list[MadeUp]:
    matches = (task.made_up_match(np.random.default_rng([seed, 1])) for seed in range(10))
    return [(np.array(crops), np.array(facts)) for crops, facts in matches]


def validate_athlete(
    network: Network, frames: list[BoxedFrame], made_up: list[MadeUp], framing: Framing
) -> dict[str, float]:
    """The share of triplets in order: kits on real frames, and team-mates on made-up people."""

    def embed(crops: Image, output: int) -> Floats:
        return network(np.array([cv2.resize(crop, network.input_size) for crop in crops]))[output]

    people = []
    for crops, facts in made_up:
        _, kit, person, *_ = facts.T
        people.append(_triplets_in_order(embed(crops, 1), person, kit))
    figures = {"made_up_team_mate_triplets": float(np.mean(people))}
    kits = [
        _triplets_in_order(embed(framing.cut_all(real.frame.image, real.box), 0), real.kit, np.zeros(len(real.kit)))
        for real in label_kits(frames)
    ]
    return figures | ({"real_kit_triplets": float(np.mean(kits))} if kits else {})


def _triplets_in_order(embedding: Floats, label: Floats | Ints, group: Floats) -> float:
    similarity = unit(embedding) @ unit(embedding).T
    same, together = label[:, None] == label, group[:, None] == group
    triplets = (same & ~np.eye(len(label), dtype=bool))[:, :, None] & (together & ~same)[:, None, :]
    return float((similarity[:, :, None] > similarity[:, None, :])[triplets].mean())
