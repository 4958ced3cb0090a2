"""How well each sighting fits each of the five clusters, by kit and by where the athlete stands."""

from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from pitchmap.arrays import Bools, Floats, Ints
from pitchmap.geometry.pitch import Pitch
from pitchmap.result.match import Role
from pitchmap.teams.clusters import Glimpses, behind_everyone, find_goalkeeper, find_referee, find_teams, goal_distance
from pitchmap.teams.light import DriftingKits, in_one_light
from pitchmap.teams.periods import Period, Schedule, find_periods, left_team_at
from pitchmap.thresholds import tuned
from pitchmap.tracker.placing import Athletes

KIT_SHARPNESS = 6.0


class Group(IntEnum):
    PLAYER_A = 0
    PLAYER_B = 1
    GOALKEEPER_A = 2
    GOALKEEPER_B = 3
    REFEREE = 4
    BYSTANDER = 5

    @property
    def team(self) -> int | None:
        return self % 2 if self < Group.REFEREE else None

    @property
    def role(self) -> Role:
        return "player" if self < Group.GOALKEEPER_A else "goalkeeper" if self < Group.REFEREE else "referee"


@dataclass(frozen=True, eq=False)
class Kits:
    looks: DriftingKits  # a TeamID embedding for each group but the bystanders; zeros for one not seen
    periods: list[Period]  # team A defends the left goal in the first

    def fit(self, athletes: Athletes, last_line: Bools, pitch: Pitch) -> Floats:
        """(sightings, groups): log-likelihoods, each row's best at zero."""
        distance = np.column_stack(
            [self.looks.distances(athletes.team, athletes.time), np.full(len(athletes), tuned().teams.strange_kit)]
        )
        by_kit = -KIT_SHARPNESS * np.sqrt(np.maximum(distance, 0) + 0.02) * (0.2 + 0.8 * athletes.quality[:, None])
        fit = by_kit + _fit_by_place(athletes.xy * _turn(self.periods, athletes.time), last_line, pitch)
        fit[:, :-1] -= 10 * ~self.looks.centres[0].any(axis=1)
        return fit - fit.max(axis=1, keepdims=True)


@dataclass(frozen=True, eq=False)
class Grouping:
    periods: list[Period]
    fit: Floats


def group_athletes(athletes: Athletes, track: Ints, pitch: Pitch, schedule: Schedule | None = None) -> Grouping:
    last_line = behind_everyone(athletes)
    kits = find_kits(Glimpses.of(athletes, track, last_line), pitch, schedule or Schedule())
    return Grouping(kits.periods, kits.fit(athletes, last_line, pitch))


def find_kits(glimpses: Glimpses, pitch: Pitch, schedule: Schedule) -> Kits:
    if schedule.periods:
        glimpses = glimpses[
            np.any([(start <= glimpses.time) & (glimpses.time < end) for start, end in schedule.periods], axis=0)
        ]
    kits = find_teams(in_one_light(glimpses), pitch)
    team = kits.team_of(DriftingKits.following(kits.centres, glimpses).distances(glimpses.embedding, glimpses.time))
    periods = find_periods(glimpses, team, pitch, schedule)
    first_left = periods[0].left_team
    periods = [replace(period, left_team=period.left_team ^ first_left) for period in periods]

    others = in_one_light(glimpses[team < 0])
    referee = find_referee(others, pitch)
    turned = _from_a_left(others, periods)
    keepers = [find_goalkeeper(turned, referee, end, pitch) for end in (-1, 1)]
    centres = np.array([kits.centres[first_left], kits.centres[1 - first_left], *keepers, referee])
    return Kits(DriftingKits.following(centres, glimpses), periods)


def _turn(periods: list[Period], time: Floats) -> Floats:
    return np.where(left_team_at(periods, time) == 0, 1.0, -1.0)[:, None]


def _from_a_left(glimpses: Glimpses, periods: list[Period]) -> Glimpses:
    """As if the teams never changed ends."""
    return replace(glimpses, xy=glimpses.xy * _turn(periods, glimpses.time))


def _fit_by_place(xy: Floats, last_line: Bools, pitch: Pitch) -> Floats:
    beyond_goal_line, beyond_touchline = (np.abs(xy) - pitch.half_size).T
    outside = np.maximum(beyond_goal_line, beyond_touchline)
    from_goal = np.column_stack([goal_distance(xy, end, pitch) for end in (-1, 1)])
    fit = np.zeros((len(xy), len(Group)))
    fit[:, [Group.GOALKEEPER_A, Group.GOALKEEPER_B]] = -0.5 - np.clip(
        (from_goal - 16 - 15 * last_line[:, None]) / 4, 0, 3
    )
    fit[:, Group.REFEREE] = (
        -0.5
        - np.clip((tuned().teams.keepers_ground_m - from_goal.min(axis=1)) / 2, 0, 2)
        - np.clip(beyond_goal_line, 0, 3)
    )
    # Assistant referees run along the outside of the touchlines.
    fit[:, : Group.REFEREE] -= np.clip(outside - 1, 0, 3)[:, None]
    fit[:, Group.REFEREE] -= np.clip(2 * (beyond_touchline - 1.5), 0, 4)
    fit[:, Group.REFEREE] -= last_line
    fit[:, Group.BYSTANDER] = np.clip(3 * (outside - 0.5), -6, 0.5)
    return fit
