"""Each live track's role, team and number, from what has been seen so far."""

from dataclasses import dataclass, field

import numpy as np

from pitchmap.arrays import Floats, Ints
from pitchmap.geometry.pitch import Pitch
from pitchmap.postprocess.numbers import belief, readings
from pitchmap.teams.clusters import Glimpses, behind_everyone
from pitchmap.teams.groups import Group, Kits, find_kits
from pitchmap.teams.light import DriftingKits
from pitchmap.teams.periods import Period, Schedule
from pitchmap.tracker.placing import Athletes

KIT_MEMORY_S, LONGEST_BETWEEN_FITS_S = 60.0, 5.0
VOTE_MEMORY_S, TRACK_MEMORY_S = 3.0, 2.0
SURE_NUMBER = 0.8
OTHER_WAY_ROUND = [Group.PLAYER_B, Group.PLAYER_A, Group.GOALKEEPER_B, Group.GOALKEEPER_A, Group.REFEREE]


@dataclass
class Votes:
    seen_at: float = 0.0
    groups: Floats = field(default_factory=lambda: np.zeros(len(Group)))
    numbers: Floats = field(default_factory=lambda: np.zeros(100))


class LiveAttributes:
    def __init__(self, pitch: Pitch) -> None:
        self._pitch = pitch
        self._glimpses: list[Glimpses] = []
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
        fits = self._kits.fit(athletes, behind_everyone(athletes), self._pitch)
        own = [self._votes.setdefault(id_, Votes()) for id_ in track.tolist()]
        for votes, fit, reading in zip(own, fits, readings(athletes, step_s), strict=True):
            votes.groups = votes.groups * np.exp(-step_s / VOTE_MEMORY_S) + fit
            votes.numbers, votes.seen_at = votes.numbers + reading, time
        groups = [Group(int(votes.groups.argmax())) for votes in own]
        chances = belief(np.array([votes.numbers for votes in own]))
        numbers: list[int | None] = [None] * len(own)
        taken = set()
        for row in np.argsort([-votes.numbers.max() for votes in own]):
            number = int(chances[row].argmax())
            if (
                groups[row].role == "player"
                and chances[row, number] >= SURE_NUMBER
                and (groups[row], number) not in taken
            ):
                numbers[row] = number
                taken.add((groups[row], number))
        return list(zip(groups, numbers, strict=True))

    def _refit(self, time: float) -> Kits:
        """Often at first. Teams keep their letters from one fit to the next."""
        self._began = time if self._began is None else self._began
        self._next_fit = time + min((time - self._began) / 2, LONGEST_BETWEEN_FITS_S)
        parts, tracks = zip(*self._unsorted, strict=True)
        athletes, self._unsorted = Athletes.concatenate(parts), []
        glimpses = Glimpses.concatenate(
            [*self._glimpses, Glimpses.of(athletes, np.concatenate(tracks), behind_everyone(athletes))]
        )
        self._glimpses = [glimpses[glimpses.time > time - KIT_MEMORY_S]]
        kits = find_kits(glimpses, self._pitch, Schedule(periods=[(0.0, np.inf)]))
        left_team = kits.periods[-1].left_team
        centres = kits.looks.centres[-1]
        alike = centres[:2] @ (self._kits or kits).looks.centres[-1, :2].T
        if np.trace(alike) < np.trace(alike[::-1]):
            centres, left_team = centres[OTHER_WAY_ROUND], 1 - left_team
        return Kits(DriftingKits(centres[None]), [Period(0.0, left_team)])
