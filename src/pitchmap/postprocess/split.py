"""Cutting raw tracks where the kit or the number changes, and where team-mates get tangled."""

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, group_rows
from pitchmap.core.clock import steps_in
from pitchmap.core.thresholds import IdentityThresholds
from pitchmap.core.viterbi import likeliest_labels
from pitchmap.geometry.boxes import overlaps
from pitchmap.postprocess.numbers import readings
from pitchmap.state.athletes import CLEARLY_AN_ATHLETE, Athletes
from pitchmap.state.tracklets import Group, Tracklet

SHORTEST_TRACKLET = 2
SHORTEST_UNTANGLED_S = 0.48


def split_tracks(
    athletes: Athletes, track: Ints, fit: Floats, step_s: float, thresholds: IdentityThresholds
) -> list[Tracklet]:
    groups = np.zeros(len(athletes), int)
    tracks = list(group_rows(track).values())
    for rows in tracks:
        groups[rows] = likeliest_labels(fit[rows] * step_s, thresholds.kit_change_s)
    tangled = _tangled(athletes, groups, thresholds)
    tracklets = []
    for rows in tracks:
        for in_one_kit in np.split(rows, np.flatnonzero(np.diff(groups[rows])) + 1):
            for with_one_number in _split_by_number(athletes, in_one_kit, step_s, thresholds):
                parts = np.split(
                    with_one_number, _tangle_middles(tangled[with_one_number], steps_in(SHORTEST_UNTANGLED_S, step_s))
                )
                tracklets += [Tracklet(part, Group(groups[part[0]])) for part in parts]
    shortest = min(SHORTEST_TRACKLET, len(np.unique(athletes.frame)))
    return [
        tracklet
        for tracklet in tracklets
        if athletes.score[tracklet.rows].mean()
        >= (thresholds.least_mean_score if len(tracklet.rows) >= shortest else CLEARLY_AN_ATHLETE)
    ]


def _tangled(athletes: Athletes, groups: Ints, thresholds: IdentityThresholds) -> Bools:
    """Where two in one kit overlap, the tracker may have swapped them."""
    tangled = np.zeros(len(athletes), bool)
    for rows in group_rows(athletes.frame).values():
        close = (overlaps(athletes.box[rows], athletes.box[rows]) > thresholds.tangle_overlap) & (
            groups[rows, None] == groups[rows]
        )
        tangled[rows] = close.sum(axis=1) > 1
    return tangled


def _tangle_middles(tangled: Bools, shortest: int) -> list[int]:
    """One cut per encounter, away from the ends. Merging joins the parts again unless the evidence says otherwise."""
    places = np.flatnonzero(tangled)
    encounters = np.split(places, np.flatnonzero(np.diff(places) > shortest) + 1) if len(places) else []
    middles = (int(encounter[len(encounter) // 2]) for encounter in encounters)
    return [middle for middle in middles if shortest <= middle <= len(tangled) - shortest]


def _split_by_number(athletes: Athletes, rows: Ints, step_s: float, thresholds: IdentityThresholds) -> list[Ints]:
    own = athletes[rows]
    evidence = readings(own, step_s)
    evidence = evidence[:, evidence.sum(axis=0) > thresholds.number_change]
    if evidence.shape[1] < 2:
        return [rows]
    number = likeliest_labels(evidence, thresholds.number_change)
    read = np.flatnonzero(evidence[np.arange(len(rows)), number] > 0.1)
    cuts = []
    for change in np.flatnonzero(np.diff(number[read])):
        # Tracks jump from one athlete to another where they are hidden or lost.
        between = np.arange(read[change], read[change + 1]) + 1
        cuts.append(between[np.argmax(1 - own.quality[between] + 2 * (own.time[between] - own.time[between - 1]))])
    return np.split(rows, cuts)
