"""Joining identities that can only be one person, however long they were apart."""

import numpy as np

from pitchmap.arrays import Floats, Ints
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.merge import Identity
from pitchmap.postprocess.motion import beyond_reach
from pitchmap.postprocess.numbers import belief
from pitchmap.postprocess.posts import post_of
from pitchmap.thresholds import tuned
from pitchmap.tracker.placing import Athletes

TOGETHER_S = 0.2


def reunite(athletes: Athletes, identities: list[Identity], cuts: Floats, pitch: Pitch) -> list[Identity]:
    """A team has one player with each number and one goalkeeper, and a match has one referee at each post."""
    reunited: list[Identity] = []
    place_of: dict[tuple[int, int], int] = {}
    for one in sorted(identities, key=lambda identity: -len(identity.rows)):
        key = _what_is_unique(athletes, one, pitch)
        place = len(reunited) if key is None else place_of.setdefault(key, len(reunited))
        rows = _joined_rows(athletes, reunited[place].rows, one.rows, cuts) if place < len(reunited) else None
        if rows is None:
            reunited.append(one)
        else:
            reunited[place] = Identity(rows, one.group, reunited[place].number_evidence + one.number_evidence)
    return reunited


def _what_is_unique(athletes: Athletes, one: Identity, pitch: Pitch) -> tuple[int, int] | None:
    if one.group.role != "player":
        return one.group, post_of(athletes.xy[one.rows], pitch) if one.group.role == "referee" else 0
    chances = belief(one.number_evidence)
    return (one.group, int(chances.argmax())) if chances.max() >= tuned().identities.sure_number else None


def _joined_rows(athletes: Athletes, host: Ints, guest: Ints, cuts: Floats) -> Ints | None:
    """None if they are often seen together, or mostly out of each other's reach."""
    before, after = (np.searchsorted(athletes.time[host], athletes.time[guest] + s) for s in (-TOGETHER_S, TOGETHER_S))
    rows = np.union1d(host, guest[before == after])
    changes = np.flatnonzero(np.diff(np.isin(rows, guest)))
    last, first = athletes[rows[changes]], athletes[rows[changes + 1]]
    in_one_shot = np.searchsorted(cuts, last.time, "right") == np.searchsorted(cuts, first.time, "right")
    shared = (before != after).mean() > tuned().identities.most_shared
    return None if shared or 2 * (beyond_reach(last, first) & in_one_shot).sum() > len(changes) else rows
