"""Which kit each line-up belongs to."""

from itertools import permutations

import numpy as np

from pitchmap.core.arrays import Bools, Floats
from pitchmap.core.errors import PitchmapError
from pitchmap.core.spreadsheets import name_key
from pitchmap.postprocess.numbers import PRIOR, posterior
from pitchmap.state.identities import Lineup
from pitchmap.state.tracklets import Group

MISREAD, SURE_TIE = 0.15, 2.0  # the share of readings that are wrong; log odds


def named_first(roster: list[Lineup], team_a: str) -> list[Lineup | None]:
    """The line-ups of teams A and B. With one line-up, any other name makes it team B's."""
    both: list[Lineup | None] = [*roster, None][:2]
    names = [name_key(lineup.name) for lineup in roster]
    if len(roster) != 1 and name_key(team_a) not in names:
        raise PitchmapError(f"{team_a!r} is not a team of the roster" if roster else "team A's name needs a roster")
    return both if names[0] == name_key(team_a) else both[::-1]


def tie_to_kits(roster: list[Lineup], readings: tuple[Floats, Floats]) -> list[Lineup | None]:
    """From each kit's (tracklets, 100) summed readings. Neither gets one unless the numbers seen decide it."""

    def score(lineup: Lineup | None, evidence: Floats) -> float:
        listed = numbers_in(lineup)
        return float(np.log(MISREAD + (1 - MISREAD) * (posterior(evidence) @ listed) / PRIOR[listed].sum()).sum())

    ties = [list(tie) for tie in permutations([*roster, None][:2])]
    first, second = (sum(map(score, tie, readings, strict=True)) for tie in ties)
    return ties[second > first] if abs(first - second) >= SURE_TIE else [None, None]


def numbers_in(lineup: Lineup | None, in_goal: bool = False) -> Bools:
    """(100,): those that an outfield player may wear, or a goalkeeper."""
    listed = [member.number for member in lineup.members if member.keeps_goal == in_goal] if lineup else []
    return np.isin(np.arange(100), listed or range(100))


def numbers_by_group(lineups: list[Lineup | None]) -> Bools:
    """(groups, 100), from the line-ups of teams A and B."""
    worn = np.zeros((len(Group), 100), bool)
    for group in Group:
        if group.team is not None:
            worn[group] = numbers_in(lineups[group.team], group.role == "goalkeeper")
    return worn
