"""Model-labelled kits for real athletes: each frame's players, split in two by colour."""

from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, ward

from pitchmap.core.arrays import Floats, Ints
from pitchmap.features.crops import BODY
from pitchmap.geometry.boxes import overlaps
from pitchmap.training.data.boxed_frames import BALL, PLAYER, REFEREE, BoxedFrame, few

SMALLEST_TEAM = 4


@dataclass(frozen=True, eq=False)
class KitFrame:
    frame: BoxedFrame
    box: Floats  # (n, 4)
    kit: Ints  # (n,): 0 and 1 are the teams, 2 the referees, and each goalkeeper has one of their own


def label_kits(frames: list[BoxedFrame]) -> list[KitFrame]:
    """Only frames whose players fall clearly into two groups."""
    labelled = []
    for frame in few(frames):
        alone = ((overlaps(frame.box, frame.box) > 0.1).sum(axis=1) == 1) & (frame.label != BALL)
        box, label = frame.box[alone], frame.label[alone]
        players = np.flatnonzero(label == PLAYER)
        if len(players) < 2 * SMALLEST_TEAM:
            continue
        bodies = BODY.cut_all(frame.image, box[players])
        # Relative to the grass alongside, so that a shadow does not make a team.
        grass = np.median(bodies[:, 40:, [0, -1], 1], axis=(1, 2))
        colour = np.log((np.median(bodies[:, 18:56:2, 16:33:2], axis=(1, 2)) + 15) / (grass[:, None] + 15))
        colour -= 0.5 * colour.mean(axis=1, keepdims=True)
        team = fcluster(ward(colour), 2, "maxclust") - 1
        if np.bincount(team, minlength=2).min() < SMALLEST_TEAM:
            continue
        distance = np.linalg.norm(colour[:, None] - [np.median(colour[team == t], axis=0) for t in (0, 1)], axis=2)
        sure = distance[np.arange(len(team)), team] < 0.6 * distance[np.arange(len(team)), 1 - team]
        kit = np.where(label == REFEREE, 2, 3 + np.arange(len(label)))
        kit[players] = np.where(sure, team, -1)
        if sure.mean() > 0.75:
            labelled.append(KitFrame(frame, box[kit >= 0], kit[kit >= 0]))
    return labelled
