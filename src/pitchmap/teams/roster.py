"""Line-ups from a file, and which kit each belongs to."""

from itertools import permutations
from pathlib import Path

import numpy as np

from pitchmap.arrays import Bools, Floats
from pitchmap.errors import PitchmapError
from pitchmap.postprocess.numbers import PRIOR, belief
from pitchmap.result.match import LONGEST_NAME, Lineup, Member
from pitchmap.spreadsheets import read_name, read_rows, read_whole_number

ALIASES = {
    **dict.fromkeys(("no", "nr", "#", "shirt", "shirt number", "jersey", "jersey number"), "number"),
    **dict.fromkeys(("player", "player name"), "name"),
    **dict.fromkeys(("club", "team name"), "team"),
    "pos": "position",
}
MISREAD, SURE_TIE = 0.15, 2.0  # the share of readings that are wrong; log odds


def read_roster(path: Path) -> list[Lineup]:
    teams: dict[str, tuple[str, dict[int, Member]]] = {}
    team = ""
    for place, row in read_rows(path, {"team", "number", "name"}, ALIASES):
        # Merged cells name the team only on its first row.
        team = read_name(row["team"], place)[:LONGEST_NAME] or team
        if not team:
            raise PitchmapError(f"{place}: the team is missing")
        number = read_whole_number(row["number"], place, 1, 99)
        member = Member(
            number=number, name=read_name(row["name"], place)[:LONGEST_NAME], position=row.get("position") or None
        )
        if teams.setdefault(team.casefold(), (team, {}))[1].setdefault(number, member) != member:
            raise PitchmapError(f"{place}: {team} has two players with number {number}")
    if not 1 <= len(teams) <= 2:
        raise PitchmapError(f"{path} must list one or two teams, not {len(teams)}")
    return [Lineup(name=name, members=list(members.values())) for name, members in teams.values()]


def named_first(roster: list[Lineup], team_a: str) -> list[Lineup | None]:
    """The line-ups of teams A and B. With one line-up, any other name makes it team B's."""
    both: list[Lineup | None] = [*roster, None][:2]
    names = [lineup.name.casefold() for lineup in roster]
    if len(roster) != 1 and team_a.casefold() not in names:
        raise PitchmapError(f"{team_a!r} is not a team of the roster" if roster else "team A's name needs a roster")
    return both if names[0] == team_a.casefold() else both[::-1]


def tie_to_kits(roster: list[Lineup], readings: tuple[Floats, Floats]) -> list[Lineup | None]:
    """From each kit's (pieces, 100) summed readings. Neither gets one unless the numbers seen decide it."""

    def score(lineup: Lineup | None, evidence: Floats) -> float:
        listed = numbers_in(lineup)
        return float(np.log(MISREAD + (1 - MISREAD) * (belief(evidence) @ listed) / PRIOR[listed].sum()).sum())

    ties = [list(tie) for tie in permutations([*roster, None][:2])]
    first, second = (sum(map(score, tie, readings)) for tie in ties)
    return ties[second > first] if abs(first - second) >= SURE_TIE else [None, None]


def numbers_in(lineup: Lineup | None) -> Bools:
    """(100,): those that an outfield player may wear."""
    listed = [member.number for member in lineup.members if not member.keeps_goal] if lineup else []
    return np.isin(np.arange(100), listed or range(100))
