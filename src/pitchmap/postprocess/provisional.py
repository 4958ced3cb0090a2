"""Each live track's role, team and number, from what has been seen so far."""

from dataclasses import dataclass, field

import numpy as np

from pitchmap.core.arrays import Floats, Ints
from pitchmap.core.thresholds import Thresholds
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.lineups import named_first, numbers_in, tie_to_kits
from pitchmap.postprocess.numbers import NO_NUMBER, among, assign_numbers, readings, saturated
from pitchmap.state.athletes import Athletes
from pitchmap.state.guidance import Guidance
from pitchmap.state.identities import Lineup
from pitchmap.state.tracklets import Group
from pitchmap.teams.clusters import behind_everyone
from pitchmap.teams.groups import OTHER_WAY_ROUND, Kits, find_kits
from pitchmap.teams.light import DriftingKits
from pitchmap.teams.periods import Period, Schedule
from pitchmap.teams.samples import Samples

KIT_MEMORY_S, LONGEST_BETWEEN_FITS_S = 60.0, 5.0
VOTE_MEMORY_S, TRACK_MEMORY_S = 3.0, 2.0


@dataclass
class Votes:
    seen_at: float = 0.0
    groups: Floats = field(default_factory=lambda: np.zeros(len(Group)))
    numbers: Floats = field(default_factory=lambda: np.zeros(100))


class LiveAttributes:
    def __init__(self, pitch: Pitch, thresholds: Thresholds, guidance: Guidance) -> None:
        self._pitch, self._thresholds, self._guidance = pitch, thresholds, guidance
        self._samples: list[Samples] = []
        self._unsorted: list[tuple[Athletes, Ints]] = []
        self._votes: dict[int, Votes] = {}
        self._began: float | None = None
        self._next_fit = 0.0
        self._kits: Kits | None = None

    @property
    def left_team(self) -> int:
        return self._kits.periods[0].left_team if self._kits else 0

    def update(self, time: float, athletes: Athletes, track: Ints, step_s: float) -> list[tuple[Group, int | None]]:
        """A group and a number for each of one frame's athletes."""
        if not len(athletes):
            return []
        self._unsorted.append((athletes, track))
        if self._kits is None or time >= self._next_fit:
            self._kits = self._refit(time)
        self._votes = {id_: votes for id_, votes in self._votes.items() if time - votes.seen_at < TRACK_MEMORY_S}
        fits = self._kits.fit(
            athletes,
            behind_everyone(athletes, self._thresholds.teams, self._pitch),
            self._pitch,
            self._thresholds.teams,
        )
        own = [self._votes.setdefault(id_, Votes()) for id_ in track.tolist()]
        for votes, fit, reading in zip(own, fits, readings(athletes, step_s), strict=True):
            votes.groups = votes.groups * np.exp(-step_s / VOTE_MEMORY_S) + fit
            votes.numbers, votes.seen_at = votes.numbers + reading, time
        groups = [Group(int(votes.groups.argmax())) for votes in own]
        return list(zip(groups, self._numbers(np.array(groups), own), strict=True))

    def _numbers(self, groups: Ints, own: list[Votes]) -> list[int | None]:
        """By the rules of a finished result, for athletes who are all on the pitch together."""
        evidence, numbers = saturated(np.array([votes.numbers for votes in own])), np.full(len(own), NO_NUMBER)
        in_team = groups == Group.PLAYER_A, groups == Group.PLAYER_B
        for rows, lineup in zip(in_team, self._lineups(evidence[in_team[0]], evidence[in_team[1]]), strict=True):
            together = np.zeros((rows.sum(), 2))
            worn = among(evidence[rows], numbers_in(lineup))
            numbers[rows] = assign_numbers(worn, together, self._thresholds.identities)[0]
        return [None if number == NO_NUMBER else number for number in numbers.tolist()]

    def _lineups(self, a: Floats, b: Floats) -> list[Lineup | None]:
        roster, team_a = self._guidance.roster, self._guidance.team_a
        if not roster:
            return [None, None]
        return tie_to_kits(roster, (a, b)) if team_a is None else named_first(roster, team_a)

    def _refit(self, time: float) -> Kits:
        """Often at first. Teams keep their letters from one fit to the next."""
        self._began = time if self._began is None else self._began
        self._next_fit = time + min((time - self._began) / 2, LONGEST_BETWEEN_FITS_S)
        parts, tracks = zip(*self._unsorted, strict=True)
        athletes, self._unsorted = Athletes.concatenate(parts), []
        samples = Samples.concatenate(
            [
                *self._samples,
                Samples.of(
                    athletes, np.concatenate(tracks), behind_everyone(athletes, self._thresholds.teams, self._pitch)
                ),
            ]
        )
        self._samples = [samples[samples.time > time - KIT_MEMORY_S]]
        kits = find_kits(samples, self._pitch, Schedule(periods=[(0.0, np.inf)]), self._thresholds.teams)
        left_team = kits.periods[-1].left_team
        centres = kits.looks.centres[-1]
        alike = centres[:2] @ (self._kits or kits).looks.centres[-1, :2].T
        if np.trace(alike) < np.trace(alike[::-1]):
            centres, left_team = centres[OTHER_WAY_ROUND[: len(centres)]], 1 - left_team
        return Kits(DriftingKits(centres[None]), [Period(0.0, left_team)])
