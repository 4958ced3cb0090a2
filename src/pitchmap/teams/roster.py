"""Line-ups from a file."""

from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.spreadsheets import name_key, read_name, read_rows, read_whole_number
from pitchmap.state.identities import LONGEST_NAME, Lineup, Member

ALIASES = {
    **dict.fromkeys(("no", "nr", "#", "shirt", "shirt number", "jersey", "jersey number"), "number"),
    **dict.fromkeys(("player", "player name"), "name"),
    **dict.fromkeys(("club", "team name"), "team"),
    "pos": "position",
}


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
        if teams.setdefault(name_key(team), (team, {}))[1].setdefault(number, member) != member:
            raise PitchmapError(f"{place}: {team} has two players with number {number}")
    if not 1 <= len(teams) <= 2:
        raise PitchmapError(f"{path} must list one or two teams, not {len(teams)}")
    return [Lineup(name=name, members=list(members.values())) for name, members in teams.values()]
