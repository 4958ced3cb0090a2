"""Joining tracklets into identities by number, ReID and motion.

Tracklets are joined only if they wear one kit, do not overlap in time, and lie within running distance of each other.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, Rows, group_rows
from pitchmap.core.thresholds import IdentityThresholds
from pitchmap.postprocess.likeness import DIMENSIONS, ReidEvidence, one_person_score
from pitchmap.postprocess.motion import Ends, travel_log_density
from pitchmap.postprocess.numbers import among, one_number_score, posterior, summed_readings
from pitchmap.postprocess.partition import IMPOSSIBLE, best_chains, pair_gains
from pitchmap.state.athletes import Athletes
from pitchmap.state.tracklets import Group, RawTracks, Tracklet

NEWCOMER_LOG_DENSITY = -10.0  # per square metre: with eleven a side, someone new is rarer than someone returning
ANYWHERE_LOG_DENSITY, ANYWHERE_AFTER_S = -10.5, 10.0
SAME_TRACK_BONUS = 1.5
PAIRWISE_WEIGHT, EVEN_PAIRWISE = 2.0, 0.6
LOOSE_END_S, CLEAN_QUALITY = 0.7, 0.6
WINDOW_S, MOST_REMEMBERED = 40.0, 30
# The columns of a chain's evidence: ReID, then number readings.
PRECISION, PULL, NUMBERS = slice(DIMENSIONS), slice(DIMENSIONS, 2 * DIMENSIONS), slice(2 * DIMENSIONS, None)


class Part(NamedTuple):
    """A tracklet of an identity."""

    core: Ints  # its rows without the unclear ends
    whole: Ints
    number_evidence: Floats


@dataclass(frozen=True, eq=False)
class Identity:
    rows: Ints
    group: Group
    number_evidence: Floats
    parts: list[Part] = field(default_factory=list)

    @classmethod
    def of(cls, athletes: Athletes, parts: list[Part], group: Group, worn: Bools) -> Identity:
        """From tracklets in time order."""
        evidence = among(np.sum([part.number_evidence for part in parts], axis=0), worn)
        return cls(_one_per_frame(athletes, parts), group, evidence, parts)


@dataclass(frozen=True, eq=False)
class Chains(Rows):
    """Tracklets joined so far."""

    first: Ints  # each chain's first and last tracklet
    last: Ints
    evidence: Floats  # summed over its tracklets; see PRECISION, PULL and NUMBERS

    def joined(self, groups: list[Ints]) -> Chains:
        summed = np.array([self.evidence[group].sum(axis=0) for group in groups])
        return Chains(self.first[[group[0] for group in groups]], self.last[[group[-1] for group in groups]], summed)

    @property
    def number_chances(self) -> Floats:
        return posterior(self.evidence[:, NUMBERS])


def merge_tracklets(
    raw: RawTracks, tracklets: list[Tracklet], cuts: Floats, worn: Bools, thresholds: IdentityThresholds
) -> list[Identity]:
    """`worn` has the numbers that each group may have."""
    identities, athletes = [], raw.athletes
    for group in (group for group in Group if group != Group.BYSTANDER):
        parts = [
            Part(_core(athletes, one.rows), one.rows, summed_readings(athletes[one.rows], raw.step_s) * worn[group])
            for one in tracklets
            if one.group == group
        ]
        parts.sort(key=lambda part: part.core[0])
        if not parts:
            continue
        linker = Linker(raw, [part.core for part in parts], cuts, thresholds)
        for chain in linker.link(np.array([part.number_evidence for part in parts])):
            identities.append(Identity.of(athletes, [parts[index] for index in chain], group, worn[group]))
    return identities


def _core(athletes: Athletes, rows: Ints) -> Ints:
    """Without unclear ends: a track often begins or ends on the wrong athlete, or beside its own double."""
    time, clean = athletes.time[rows], athletes.quality[rows] >= CLEAN_QUALITY
    slack = min(LOOSE_END_S, (time[-1] - time[0]) / 3)
    first, last = np.argmax(clean | (time >= time[0] + slack)), np.argmax((clean | (time <= time[-1] - slack))[::-1])
    return rows[first : len(rows) - last] if first + last < len(rows) else rows


def _one_per_frame(athletes: Athletes, tracklets: list[Part]) -> Ints:
    """Where one tracklet follows another closely, their loose ends are left out."""
    time, parts = athletes.time, []
    is_apart = [time[b.whole[0]] - time[a.whole[-1]] > LOOSE_END_S for a, b in pairwise(tracklets)]
    for (core, whole, _), opens, closes in zip(tracklets, [True, *is_apart], [*is_apart, True], strict=True):
        parts.append(whole[((whole >= core[0]) | opens) & ((whole <= core[-1]) | closes)])
    return np.concatenate(parts)


def chain_score(evidence: Floats) -> Floats:
    """The log-likelihood, up to a constant, that summed tracklets are one person."""
    return one_person_score(evidence[..., PRECISION], evidence[..., PULL]) + one_number_score(evidence[..., NUMBERS])


class Linker:
    """Chains the tracklets of one kit, which are in time order."""

    def __init__(self, raw: RawTracks, tracklets: list[Ints], cuts: Floats, thresholds: IdentityThresholds) -> None:
        self._starts = Ends.at_start_of(raw.athletes, tracklets)
        self._ends = Ends.at_start_of(raw.athletes, [rows[::-1] for rows in tracklets])
        self._reid = ReidEvidence.of(raw.athletes, tracklets, raw.step_s)
        self._track, self._cuts, self._thresholds = raw.track[[rows[0] for rows in tracklets]], cuts, thresholds

    def link(self, numbers: Floats) -> list[list[int]]:
        """A window at a time, against the identities still remembered, so that a long match costs no more a minute."""
        indices = np.arange(len(numbers))
        singles = Chains(indices, indices, np.hstack([self._reid.precision, self._reid.pull, numbers]))
        members = {index: [index] for index in indices.tolist()}  # by each chain's first tracklet
        remembered = singles[:0]
        for window, new in group_rows((self._starts.time // WINDOW_S).astype(int)).items():
            chains = Chains.concatenate([remembered, singles[new]])
            paired = pair_gains(chains.evidence, chain_score)
            links = self._links(chains, paired)
            links[:, : len(remembered)] = IMPOSSIBLE  # what came before them is settled
            groups = best_chains(links, chains.evidence, chain_score, paired)
            for heads in (chains.first[group] for group in groups):
                members[heads[0]] = [tracklet for head in heads for tracklet in members.pop(head)]
            remembered = self._worth_remembering(chains.joined(groups), now=(window + 1) * WINDOW_S)
        return list(members.values())

    def _links(self, chains: Chains, paired: Floats) -> Floats:
        """(n, n) log odds that one chain goes on as another, rather than the other being someone new."""
        last, first, recognised = self._ends[chains.last], self._starts[chains.first], self._thresholds.recognised
        density = travel_log_density(last, first, self._thresholds.top_speed_m_s)
        long_gone = first.time - last.time[:, None] > ANYWHERE_AFTER_S
        links = np.where(long_gone, np.maximum(density, ANYWHERE_LOG_DENSITY), density) - NEWCOMER_LOG_DENSITY
        links += SAME_TRACK_BONUS * (self._track[chains.last, None] == self._track[chains.first])
        links += PAIRWISE_WEIGHT * (self._reid[chains.last].closest_views() - EVEN_PAIRWISE)
        # A cut may skip time, so position alone joins nothing across one.
        last_shot, first_shot = (np.searchsorted(self._cuts, end.time, "right") for end in (last, first))
        unrecognised = (last_shot[:, None] != first_shot) & (paired < recognised)
        links[unrecognised] = np.minimum(links[unrecognised], -recognised)
        two_numbers = chains.number_chances @ chains.number_chances.T < self._thresholds.two_numbers
        return np.where(np.isneginf(density) | two_numbers, IMPOSSIBLE, links)

    def _worth_remembering(self, chains: Chains, now: float) -> Chains:
        """An identity with a number can be known again after any absence."""
        unnumbered = chains.number_chances.max(axis=1) < self._thresholds.sure_number
        absence = (now - self._ends.time[chains.last]) * unnumbered
        recent = np.argsort(absence, kind="stable")[:MOST_REMEMBERED]
        return chains[recent[absence[recent] <= self._thresholds.memory_s]]
