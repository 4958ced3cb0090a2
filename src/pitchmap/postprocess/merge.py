"""Joining pieces into identities by number, ReID and motion.

Pieces are joined only if they wear one kit, do not overlap in time, and lie within running distance of each other.
"""

from dataclasses import dataclass, replace

import numpy as np

from pitchmap.arrays import Bools, Floats, Ints, Rows, group_rows
from pitchmap.postprocess.likeness import DIMENSIONS, Looks, one_person_score
from pitchmap.postprocess.motion import Ends, travel_log_density
from pitchmap.postprocess.numbers import belief, one_number_score, summed_readings
from pitchmap.postprocess.partition import IMPOSSIBLE, best_chains, pair_gains
from pitchmap.postprocess.split import Piece
from pitchmap.teams.groups import Group
from pitchmap.thresholds import tuned
from pitchmap.tracker.placing import Athletes

NEWCOMER_LOG_DENSITY = -10.0  # per square metre: with eleven a side, someone new is rarer than someone returning
ANYWHERE_LOG_DENSITY, ANYWHERE_AFTER_S = -10.5, 10.0
SAME_TRACK_BONUS = 1.5
PAIRWISE_WEIGHT, EVEN_PAIRWISE = 2.0, 0.6
LOOSE_END_S, CLEAN_QUALITY = 0.7, 0.6
WINDOW_S, MOST_REMEMBERED = 40.0, 30


@dataclass(frozen=True, eq=False)
class Identity:
    rows: Ints
    group: Group
    number_evidence: Floats


@dataclass(frozen=True, eq=False)
class Chains(Rows):
    """Pieces joined so far."""

    first: Ints  # each chain's first and last piece
    last: Ints
    evidence: Floats  # summed: ReID precision, ReID pull, number readings


def merge_pieces(
    athletes: Athletes, pieces: list[Piece], track: Ints, cuts: Floats, step_s: float, worn: list[Bools]
) -> list[Identity]:
    identities = []
    for group in (group for group in Group if group != Group.BYSTANDER):
        own = [(_core(athletes, piece.rows), piece.rows) for piece in pieces if piece.group == group]
        own.sort(key=lambda piece: piece[0][0])
        if not own:
            continue
        possible = worn[group] if group.role == "player" else np.zeros(100, bool)
        numbers = np.array([summed_readings(athletes[rows], step_s) for _, rows in own]) * possible
        for chain in _link(athletes, [core for core, _ in own], numbers, track, cuts):
            rows = _one_per_frame(athletes, [own[piece] for piece in chain])
            identities.append(Identity(rows, group, numbers[chain].sum(axis=0) + IMPOSSIBLE * ~possible))
    return identities


def _core(athletes: Athletes, rows: Ints) -> Ints:
    """Without unclear ends: a track often begins or ends on the wrong athlete, or beside its own double."""
    time, clean = athletes.time[rows], athletes.quality[rows] >= CLEAN_QUALITY
    slack = min(LOOSE_END_S, (time[-1] - time[0]) / 3)
    first, last = np.argmax(clean | (time >= time[0] + slack)), np.argmax((clean | (time <= time[-1] - slack))[::-1])
    return rows[first : len(rows) - last] if first + last < len(rows) else rows


def _one_per_frame(athletes: Athletes, pieces: list[tuple[Ints, Ints]]) -> Ints:
    """Loose ends are kept only before the first core and after the last; gaps between cores are interpolated."""
    cores = np.concatenate([core for core, _ in pieces])
    opening, closing = pieces[0][1], pieces[-1][1]
    frames = athletes.frame
    return np.concatenate(
        [opening[frames[opening] < frames[cores[0]]], cores, closing[frames[closing] > frames[cores[-1]]]]
    )


def _score(evidence: Floats) -> Floats:
    precision, pull, numbers = (
        evidence[..., :DIMENSIONS],
        evidence[..., DIMENSIONS : 2 * DIMENSIONS],
        evidence[..., 2 * DIMENSIONS :],
    )
    return one_person_score(precision, pull) + one_number_score(numbers)


def _link(athletes: Athletes, pieces: list[Ints], numbers: Floats, track: Ints, cuts: Floats) -> list[list[int]]:
    """A window at a time, against the identities still remembered, so that a long match costs no more per minute."""
    starts, ends = Ends.at_start_of(athletes, pieces), Ends.at_start_of(athletes, [rows[::-1] for rows in pieces])
    looks, tracks = Looks.of(athletes, pieces), track[[rows[0] for rows in pieces]]
    singles = Chains(np.arange(len(pieces)), np.arange(len(pieces)), np.hstack([looks.precision, looks.pull, numbers]))
    members = {piece: [piece] for piece in range(len(pieces))}  # by each chain's first piece
    remembered = singles[:0]
    for window, new in group_rows((starts.time // WINDOW_S).astype(int)).items():
        chains = Chains.concatenate([remembered, singles[new]])
        last, first = ends[chains.last], starts[chains.first]
        density = travel_log_density(last, first)
        gap = first.time - last.time[:, None]
        links = (
            np.where(gap > ANYWHERE_AFTER_S, np.maximum(density, ANYWHERE_LOG_DENSITY), density) - NEWCOMER_LOG_DENSITY
        )
        links += SAME_TRACK_BONUS * (tracks[chains.last, None] == tracks[chains.first])
        links += PAIRWISE_WEIGHT * (looks[chains.last].closest_views() - EVEN_PAIRWISE)
        # A cut may skip time, so position alone joins nothing across one.
        across_a_cut = np.searchsorted(cuts, last.time, "right")[:, None] != np.searchsorted(cuts, first.time, "right")
        unrecognised = across_a_cut & (pair_gains(chains.evidence, _score) < tuned().identities.recognised)
        links[unrecognised] = np.minimum(links[unrecognised], -tuned().identities.recognised)
        beliefs = belief(chains.evidence[:, 2 * DIMENSIONS :])
        links[np.isneginf(density) | (beliefs @ beliefs.T < tuned().identities.two_numbers)] = links[
            :, : len(remembered)
        ] = IMPOSSIBLE

        joined = best_chains(links, chains.evidence, _score)
        for chain in joined:
            members[chains.first[chain[0]]] = [piece for head in chains.first[chain] for piece in members.pop(head)]
        summed = np.array([chains.evidence[chain].sum(axis=0) for chain in joined])
        chains = replace(
            chains[np.array([c[0] for c in joined])], last=chains.last[[c[-1] for c in joined]], evidence=summed
        )
        # An identity with a number can be known again after any absence.
        absence = ((window + 1) * WINDOW_S - ends.time[chains.last]) * (
            belief(summed[:, 2 * DIMENSIONS :]).max(axis=1) < tuned().identities.sure_number
        )
        recent = np.argsort(absence, kind="stable")[:MOST_REMEMBERED]
        remembered = chains[recent[absence[recent] <= tuned().identities.memory_s]]
    return list(members.values())
