"""Joining pieces into identities by number, ReID and motion.

Two identities are joined only if they wear one kit, never overlap in time, and can cover every gap at running speed.
"""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints, group_rows
from pitchmap.postprocess.likeness import Look, looks, same_person_odds
from pitchmap.postprocess.motion import IMPOSSIBLE, Ends, travel_log_density
from pitchmap.postprocess.numbers import belief, readings, same_number_odds
from pitchmap.postprocess.split import Piece
from pitchmap.teams.groups import Group
from pitchmap.tracker.placing import Athletes

NEWCOMER_LOG_DENSITY = -9.0  # per square metre: with eleven a side, someone new is rarer than someone returning
LEAST_LOG_DENSITY = -9.5  # after a long gap, anywhere on the pitch will do
WINDOW_S, MEMORY_S = 40.0, 90.0
MOST_REMEMBERED = 40


@dataclass(frozen=True, eq=False)
class Identity:
    pieces: list[int]  # in time order
    look: Look
    number_evidence: Floats


def merge_pieces(athletes: Athletes, pieces: list[Piece], step_s: float) -> list[tuple[Piece, Floats]]:
    """Each identity's sightings, and its summed number readings."""
    merged = []
    for group in Group:
        own = sorted((piece.rows for piece in pieces if piece.group == group), key=lambda rows: rows[0])
        if own and group != Group.BYSTANDER:
            for identity in _Merger(athletes, own, step_s, numbered=group.role == "player").merge():
                merged.append(
                    (Piece(np.concatenate([own[i] for i in identity.pieces]), group), identity.number_evidence)
                )
    return merged


class _Merger:
    def __init__(self, athletes: Athletes, pieces: list[Ints], step_s: float, numbered: bool) -> None:
        self.first = Ends.at_start_of(athletes, pieces)
        self.last = Ends.at_start_of(athletes, [rows[::-1] for rows in pieces])
        self.singles = [
            Identity([index], look, numbered * readings(athletes[rows], step_s).sum(axis=0))
            for index, (rows, look) in enumerate(zip(pieces, looks(athletes, pieces), strict=True))
        ]

    def merge(self) -> list[Identity]:
        """A window at a time, against the identities still remembered, so that a long match costs no more per minute."""
        finished: list[Identity] = []
        remembered: list[Identity] = []
        for window, new in group_rows((self.first.time // WINDOW_S).astype(int)).items():
            remembered = self._merge_window(remembered + [self.singles[index] for index in new], window * WINDOW_S)
            # An identity with a number can be known again after any absence.
            absence = [
                0
                if belief(identity.number_evidence).max() > 0.9
                else (window + 1) * WINDOW_S - self.last.time[identity.pieces[-1]]
                for identity in remembered
            ]
            order = np.argsort(absence, kind="stable")
            kept = min(int((np.array(absence) <= MEMORY_S).sum()), MOST_REMEMBERED)
            finished += [remembered[i] for i in order[kept:]]
            remembered = [remembered[i] for i in order[:kept]]
        return finished + remembered

    def _merge_window(self, identities: list[Identity], start: float) -> list[Identity]:
        """Greedily, the surest pair first."""
        # New pieces start in this window, so they can only follow a remembered identity's last piece.
        tails = [identity.pieces[-1:] for identity in identities]
        involved = np.concatenate(tails)
        column_of = {piece: column for column, piece in enumerate(involved.tolist())}
        density = travel_log_density(self.last[involved], self.first[involved])
        gap = self.first.time[involved][None] - self.last.time[involved][:, None]
        floor = np.where((density > IMPOSSIBLE) & (gap > 10), LEAST_LOG_DENSITY, IMPOSSIBLE)
        links = (np.maximum(density, floor) - NEWCOMER_LOG_DENSITY).tolist()
        beliefs = np.array([belief(identity.number_evidence) for identity in identities])
        began = [self.first.time[identity.pieces[0]] for identity in identities]

        def chain(pieces: list[int]) -> float:
            return sum(links[column_of[a]][column_of[b]] for a, b in zip(pieces, pieces[1:], strict=False))

        def gain(a: int, b: int) -> float:
            # Identities from earlier windows have been compared, and their earlier pieces may overlap.
            if max(began[a], began[b]) < start:
                return IMPOSSIBLE
            motion = chain(sorted(tails[a] + tails[b])) - chain(tails[a]) - chain(tails[b])
            if motion < IMPOSSIBLE / 2:
                return IMPOSSIBLE
            number = float(same_number_odds(beliefs[a], beliefs[b]))
            return motion + number + same_person_odds(identities[a].look, identities[b].look)

        gains = np.full((len(identities),) * 2, IMPOSSIBLE)
        for a, b in zip(*np.triu_indices(len(identities), 1), strict=True):
            gains[a, b] = gains[b, a] = gain(a, b)
        alive = set(range(len(identities)))
        while gains.max() > 0:
            a, b = divmod(int(gains.argmax()), len(gains))
            one, other = identities[a], identities[b]
            evidence = one.number_evidence + other.number_evidence
            identities[a] = Identity(sorted(one.pieces + other.pieces), one.look.joined(other.look), evidence)
            tails[a], beliefs[a], began[a] = sorted(tails[a] + tails[b]), belief(evidence), min(began[a], began[b])
            alive.remove(b)
            gains[b] = gains[:, b] = IMPOSSIBLE
            for rival in alive - {a}:
                gains[a, rival] = gains[rival, a] = gain(a, rival)
        return [identities[index] for index in sorted(alive)]
