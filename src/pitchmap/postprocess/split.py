"""Cutting raw tracks where the kit or the number changes."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints, group_rows, likeliest_labels
from pitchmap.postprocess.numbers import readings
from pitchmap.teams.groups import Group
from pitchmap.tracker.placing import Athletes

GROUP_CHANGE_COST = 0.9  # in seconds of sightings with a log-likelihood gap of one
NUMBER_CHANGE_COST = 6.0
SHORTEST_PIECE = 2


@dataclass(frozen=True, eq=False)
class Piece:
    """Sightings of one athlete, in order."""

    rows: Ints
    group: Group


def split_tracks(athletes: Athletes, track: Ints, fit: Floats, step_s: float) -> list[Piece]:
    pieces = []
    for rows in group_rows(track).values():
        group = likeliest_labels(fit[rows] * step_s, GROUP_CHANGE_COST)
        for part in np.split(np.arange(len(rows)), np.flatnonzero(np.diff(group)) + 1):
            kind = Group(group[part[0]])
            pieces += [Piece(part_rows, kind) for part_rows in _split_by_number(athletes, rows[part], step_s)]
    return [piece for piece in pieces if len(piece.rows) >= SHORTEST_PIECE]


def _split_by_number(athletes: Athletes, rows: Ints, step_s: float) -> list[Ints]:
    own = athletes[rows]
    evidence = readings(own, step_s)
    evidence = evidence[:, evidence.sum(axis=0) > NUMBER_CHANGE_COST]
    if evidence.shape[1] < 2:
        return [rows]
    number = likeliest_labels(evidence, NUMBER_CHANGE_COST)
    read = np.flatnonzero(evidence[np.arange(len(rows)), number] > 0.1)
    cuts = []
    for change in np.flatnonzero(np.diff(number[read])):
        # Tracks jump from one athlete to another where they are hidden or lost.
        between = np.arange(read[change], read[change + 1]) + 1
        cuts.append(between[np.argmax(1 - own.clarity[between] + 2 * (own.time[between] - own.time[between - 1]))])
    return np.split(rows, cuts)
