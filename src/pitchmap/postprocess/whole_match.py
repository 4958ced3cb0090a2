"""One identity a player for the whole match.

A team has only so many places, so whoever comes into view must hold one that is free. What each place's holder looks
like, wears and where they stand is learned from the assignment, and the assignment from that, in turns.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.special import expit

from pitchmap.core.arrays import Bools, Floats, Ints, group_rows
from pitchmap.core.thresholds import IdentityThresholds
from pitchmap.postprocess.formation import Formation
from pitchmap.postprocess.holders import changes_of_hands, fit_to_holders, likeness
from pitchmap.postprocess.hypotheses import likeliest_places
from pitchmap.postprocess.likeness import ReidEvidence
from pitchmap.postprocess.merge import Identity, Part
from pitchmap.state.tracklets import Group, RawTracks
from pitchmap.teams.periods import Period, left_team_at

ROUNDS, FIRST_ROUND_WITH_SUBSTITUTES = 7, 3
NOBODY = -1
NO_PLACE_ODDS, NO_PLACE_ODDS_PER_S = -4.0, -3.0  # for a double, a passer-by or someone of the other team
LEAST_TOGETHER_S, LEAST_UNPLACED_S = 1.0, 20.0
TRUST_IN_REGRET = 0.5  # the model counts some evidence twice
SURE_PLACE, ONE_DOUBT_S, SHORTEST_DOUBT_S = 0.9, 3.0, 1.0


@dataclass(frozen=True, eq=False)
class Doubt:
    """A stretch of one identity that may well be someone else's."""

    identity: Identity
    other: Identity | None
    start: float
    end: float
    confidence: float  # that it is with the right one


def over_the_whole_match(
    raw: RawTracks,
    identities: list[Identity],
    periods: list[Period],
    cuts: Floats,
    team_size: int,
    worn: Bools,
    thresholds: IdentityThresholds,
) -> tuple[list[Identity], list[Doubt]]:
    """A short clip stays as it is: it has not shown everyone, nor where they play."""
    if len(np.unique(raw.athletes.frame)) * raw.step_s < thresholds.whole_match_s:
        return identities, []
    settled, doubts = [one for one in identities if one.group.team is None], list[Doubt]()
    for group in Group:
        own = [one for one in identities if one.group == group and group.team is not None]
        if own:
            places = max(team_size - 1, 1) if group.role == "player" else 1
            team = _Team(raw, own, periods, cuts, places, thresholds)
            team.solve()
            people = {who: Identity.of(raw.athletes, parts, group, worn[group]) for who, parts in team.people().items()}
            settled += people.values()
            doubts += team.doubts(people)
    return settled, doubts


class _Team:
    """Its outfield players, or its goalkeepers."""

    def __init__(
        self,
        raw: RawTracks,
        identities: list[Identity],
        periods: list[Period],
        cuts: Floats,
        places: int,
        thresholds: IdentityThresholds,
    ) -> None:
        numbered = [(part, index) for index, one in enumerate(identities) for part in one.parts]
        numbered.sort(key=lambda pair: pair[0].core[0])
        self._parts, self._merged_as = [part for part, _ in numbered], np.array([index for _, index in numbered])
        cores = [part.core for part in self._parts]
        self._start, self._end = raw.athletes.time[np.array([core[[0, -1]] for core in cores]).T]
        turn = 1.0 - 2 * left_team_at(periods, self._start)
        self._formation = Formation(raw, cores, turn, cuts, thresholds.top_speed_m_s)
        reid = ReidEvidence.of(raw.athletes, cores, raw.step_s)
        self._evidence = np.hstack([reid.precision, reid.pull, [part.number_evidence for part in self._parts]])
        self._places, self._thresholds = places, thresholds
        self._place = self._first_places()
        self._holder_then = np.tile(np.arange(places), (len(cores), 1))  # of each place, at each tracklet's time

    def solve(self) -> None:
        no_place = NO_PLACE_ODDS + NO_PLACE_ODDS_PER_S * (self._end - self._start)
        for turn in range(ROUNDS):
            if turn >= FIRST_ROUND_WITH_SUBSTITUTES:
                self._find_holders()
            fit = fit_to_holders(self._evidence, self._holder, self._holder_then)
            fit += self._formation.fit(1.0 * (self._place[:, None] == np.arange(self._places)))
            chosen, self._regret = likeliest_places(np.column_stack([fit, no_place]), self._formation.predecessors())
            self._place = np.where(chosen == self._places, NOBODY, chosen)

    def people(self) -> dict[int, list[Part]]:
        """By holder. Someone who is seen for long and fits no place stays as they were merged."""
        who = np.where(self._holder == NOBODY, NOBODY - self._merged_as, self._holder)
        return {
            key: [self._parts[index] for index in own]
            for key, own in group_rows(who).items()
            if key > NOBODY or (self._end - self._start)[own].sum() >= LEAST_UNPLACED_S
        }

    def doubts(self, people: dict[int, Identity]) -> list[Doubt]:
        """Tracklets that follow each other, and could all go to one other person, are one doubt."""
        regret = np.where(self._place[:, None] == np.arange(self._places), np.inf, self._regret[:, :-1])
        holder, other = self._holder, self._holder_then[np.arange(len(regret)), regret.argmin(axis=1)]
        confidence, doubts = expit(TRUST_IN_REGRET * regret.min(axis=1)), []
        doubtful = np.flatnonzero((holder != NOBODY) & (confidence < SURE_PLACE))
        for own in (doubtful[rows] for rows in group_rows(holder[doubtful]).values()):
            is_new = (np.diff(other[own]) != 0) | (self._start[own[1:]] - self._end[own[:-1]] > ONE_DOUBT_S)
            for run in np.split(own, np.flatnonzero(is_new) + 1):
                span = float(self._start[run[0]]), float(self._end[run[-1]])
                doubts.append(Doubt(people[holder[run[0]]], people.get(other[run[0]]), *span, confidence[run].mean()))
        return [doubt for doubt in doubts if doubt.end - doubt.start >= SHORTEST_DOUBT_S]

    @property
    def _holder(self) -> Ints:
        return np.where(self._place == NOBODY, NOBODY, self._holder_then[np.arange(len(self._place)), self._place])

    def _first_places(self) -> Ints:
        """The longest identities that are seen beside each other, and so are different people."""
        place, seeds = np.full(len(self._parts), NOBODY), list[Ints]()
        for own in sorted(group_rows(self._merged_as).values(), key=lambda own: (self._start - self._end)[own].sum()):
            if len(seeds) < self._places and all(self._together_s(own, seed) >= LEAST_TOGETHER_S for seed in seeds):
                place[own] = len(seeds)
                seeds.append(own)
        return place

    def _together_s(self, first: Ints, second: Ints) -> float:
        """For how long some tracklets are on screen beside others. Neither kind overlaps itself."""
        edges = np.column_stack([self._start[second], self._end[second]]).ravel()
        seen_s = np.cumsum(np.column_stack([0 * second, (self._end - self._start)[second]]).ravel())
        return float((np.interp(self._end[first], edges, seen_s) - np.interp(self._start[first], edges, seen_s)).sum())

    def _find_holders(self) -> None:
        """Each place is cut where it changes hands, and then whoever moves to another place or comes back is joined."""
        count = 0
        for place in range(self._places):
            own = np.flatnonzero(self._place == place)
            changes = own[changes_of_hands(self._evidence[own], self._start[own], self._thresholds.substitution)]
            self._holder_then[:, place] = count + np.searchsorted(changes, np.arange(len(self._place)), "right")
            count += len(changes) + 1
        while pair := self._likeliest_one_person():
            self._holder_then[self._holder_then == pair[1]] = pair[0]

    def _likeliest_one_person(self) -> tuple[int, int] | None:
        people = {who: own for who, own in group_rows(self._holder).items() if who != NOBODY}
        summed = {who: self._evidence[own].sum(axis=0) for who, own in people.items()}
        odds = {
            (a, b): float(likeness(summed[a], summed[b]))
            for a, b in combinations(people, 2)
            if self._together_s(people[a], people[b]) < LEAST_TOGETHER_S
        }
        best = max(odds, key=odds.__getitem__, default=None)
        return best if best and odds[best] > self._thresholds.recognised else None
