"""Joining identities that can only be one person, however long they were apart."""

import numpy as np

from pitchmap.core.arrays import Floats, Ints
from pitchmap.core.thresholds import IdentityThresholds
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.merge import Identity
from pitchmap.postprocess.motion import beyond_reach
from pitchmap.postprocess.numbers import posterior
from pitchmap.postprocess.role_constraints import referee_zone
from pitchmap.state.athletes import Athletes

TOGETHER_S = 0.2


def global_merge(
    athletes: Athletes, identities: list[Identity], cuts: Floats, pitch: Pitch, thresholds: IdentityThresholds
) -> list[Identity]:
    """A team has one player with each number and one goalkeeper, and a match has one referee in each zone."""
    merged: list[Identity] = []
    place_of: dict[tuple[int, int], int] = {}
    for one in sorted(identities, key=lambda identity: -len(identity.rows)):
        key = _what_is_unique(athletes, one, pitch, thresholds)
        place = len(merged) if key is None else place_of.setdefault(key, len(merged))
        rows = _joined_rows(athletes, merged[place].rows, one.rows, cuts, thresholds) if place < len(merged) else None
        if rows is None:
            merged.append(one)
        else:
            host = merged[place]
            merged[place] = Identity(
                rows, one.group, host.number_evidence + one.number_evidence, host.parts + one.parts
            )
    return merged


def _what_is_unique(
    athletes: Athletes, one: Identity, pitch: Pitch, thresholds: IdentityThresholds
) -> tuple[int, int] | None:
    if one.group.role != "player":
        return one.group, referee_zone(athletes.xy[one.rows], pitch) if one.group.role == "referee" else 0
    chances = posterior(one.number_evidence)
    return (one.group, int(chances.argmax())) if chances.max() >= thresholds.sure_number else None


def _joined_rows(
    athletes: Athletes, host: Ints, guest: Ints, cuts: Floats, thresholds: IdentityThresholds
) -> Ints | None:
    """None if they are often seen together, or mostly out of each other's reach."""
    before, after = (np.searchsorted(athletes.time[host], athletes.time[guest] + s) for s in (-TOGETHER_S, TOGETHER_S))
    rows = np.union1d(host, guest[before == after])
    changes = np.flatnonzero(np.diff(np.isin(rows, guest)))
    last, first = athletes[rows[changes]], athletes[rows[changes + 1]]
    in_one_shot = np.searchsorted(cuts, last.time, "right") == np.searchsorted(cuts, first.time, "right")
    shared = (before != after).mean() > thresholds.most_shared
    return (
        None
        if shared or 2 * (beyond_reach(last, first, thresholds.top_speed_m_s) & in_one_shot).sum() > len(changes)
        else rows
    )
