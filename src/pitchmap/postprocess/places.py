"""Which of a team's places each identity holds. A substitute, or a player seen anew, takes over a place."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.geometry.pitch import STANDARD_PITCH

MOST_SHARED = 0.1  # of someone's time on screen, beside another who holds the place
NEW_PLACE_M = 12.0  # with eleven a side: a free place is taken unless one that is held suits them better than this


@dataclass(frozen=True, eq=False)
class Sighted:
    """One identity at the steps of a period at which they are seen."""

    steps: Ints
    xy: Floats
    keeps_goal: bool
    has_number: bool


def places_of(team: list[Sighted], centre: Floats, players_a_side: int) -> list[list[int]]:
    """The holders of each place, as indices into `team`. `centre` is the team's at each step."""
    places: list[list[int]] = []
    taken: list[Bools] = []
    new_place_m = NEW_PLACE_M * min(players_a_side / STANDARD_PITCH.players_a_side, 1)
    for index in sorted(range(len(team)), key=lambda index: (not team[index].has_number, -len(team[index].steps))):
        one = team[index]
        alike = [place for place, holders in enumerate(places) if team[holders[0]].keeps_goal == one.keeps_goal]
        costs = {
            place: _apart_m(one, team[places[place][0]], centre)
            for place in alike
            if taken[place][one.steps].mean() <= MOST_SHARED
            and not any(_take_turns(one, team[i]) for i in places[place])
        }
        has_room = len(alike) < (1 if one.keeps_goal else players_a_side - 1)
        if has_room and (one.has_number or min(costs.values(), default=np.inf) > new_place_m):
            places.append([index])
            taken.append(np.isin(np.arange(len(centre)), one.steps))
        elif costs:
            place = min(costs, key=costs.__getitem__)
            places[place].append(index)
            taken[place][one.steps] = True
    return places


def _take_turns(first: Sighted, second: Sighted) -> bool:
    """Two numbers that are each seen after the other are on the pitch together."""
    overlap = min(first.steps[-1], second.steps[-1]) > max(first.steps[0], second.steps[0])
    return first.has_number and second.has_number and bool(overlap)


def _apart_m(first: Sighted, second: Sighted, centre: Floats) -> float:
    usual = [(one.xy - centre[one.steps]).mean(axis=0) for one in (first, second)]
    return float(np.linalg.norm(usual[0] - usual[1]))
