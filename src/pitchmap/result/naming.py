"""Who wears which number after the corrections, and the names that go with the numbers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from pitchmap.state.identities import IdentityRecord, TeamName, TeamRecord

Shirt = tuple[TeamName | None, int | None]
AreTogether = Callable[[IdentityRecord, IdentityRecord], bool]


class Claim(NamedTuple):
    """To a number."""

    team: TeamName | None  # that it was read or typed in
    typed: bool = False
    order: int = 0  # of the correction that made it


def named(
    identities: Mapping[int, IdentityRecord],
    claims: Mapping[int, Claim],
    teams: Sequence[TeamRecord],
    are_together: AreTogether,
) -> list[IdentityRecord]:
    """In order of id."""
    outdone, unnumbered = (
        _outdone(identities.values(), claims, are_together),
        {"number": None, "number_confidence": None},
    )
    people = [
        who.model_copy(update=unnumbered) if track_id in outdone or who.role == "referee" else who
        for track_id, who in sorted(identities.items())
    ]
    given: dict[Shirt, str] = {(who.team, who.number): who.name for who in people if who.name and who.number}
    return [_with_name(who, teams, given) for who in people]


def _outdone(people: Iterable[IdentityRecord], claims: Mapping[int, Claim], are_together: AreTogether) -> set[int]:
    """Team-mates who are on screen together cannot share a number. The loser has it back once the other lets it go."""

    def rank(who: IdentityRecord) -> tuple[bool, bool, int]:
        claim = claims.get(who.track_id, Claim(who.team))
        return claim.team == who.team, claim.typed, claim.order

    wearers = defaultdict[Shirt, list[IdentityRecord]](list)
    for who in people:
        if who.number:
            wearers[who.team, who.number].append(who)
    pairs = (pair for rivals in wearers.values() for pair in permutations(rivals, 2))
    return {weak.track_id for weak, strong in pairs if rank(weak) < rank(strong) and are_together(weak, strong)}


def _with_name(who: IdentityRecord, teams: Sequence[TeamRecord], given: Mapping[Shirt, str]) -> IdentityRecord:
    members = next((team.members for team in teams if team.name == who.team), [])
    keeps_goal = who.role == "goalkeeper" and who.number is None
    listed = [member for member in members if (member.keeps_goal if keeps_goal else member.number == who.number)]
    number, name = (listed[0].number, listed[0].name or None) if len(listed) == 1 else (who.number, None)
    return who.model_copy(update={"number": number, "name": who.name or given.get((who.team, number)) or name})
