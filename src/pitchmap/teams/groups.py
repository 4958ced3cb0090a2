"""How well each sighting fits each of the five clusters, by kit and by where the athlete stands."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from pitchmap.core.arrays import Bools, Floats, Ints, unit
from pitchmap.core.errors import PitchmapError
from pitchmap.core.thresholds import TeamThresholds
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import teams_on, tolerance_of
from pitchmap.state.athletes import Athletes
from pitchmap.state.tracklets import Group
from pitchmap.teams.clusters import behind_everyone, find_goalkeeper, find_referee, find_teams, goal_distance
from pitchmap.teams.light import DriftingKits, in_one_light
from pitchmap.teams.periods import Period, Schedule, find_periods, left_team_at
from pitchmap.teams.samples import Samples

KIT_SHARPNESS, UNKNOWN_KIT = 6.0, 0.55
ANY_CLOTHES = 0.25  # the distance of every kit from that of a team without one
SAME_HUE, FADED, LEAST_CHROMA = np.radians(45), 0.4, 25.0
KEEPERS_RANGE_M, SWEEPERS_RANGE_M = 16.0, 15.0
DRESS_WEIGHT = 1.0  # against being a player, for someone whom the detector takes for a referee
OTHER_WAY_ROUND = [
    Group.PLAYER_B,
    Group.PLAYER_A,
    Group.GOALKEEPER_B,
    Group.GOALKEEPER_A,
    Group.REFEREE,
    Group.BYSTANDER,
]
ROWS_AT_ONCE = 50_000
GIVEN_GROUP_ODDS = 5.0  # log odds against each group but the one that a program's own stage gave

OwnTeams = Callable[[Athletes, Ints], ArrayLike]  # from all sightings and their tracks to a Group for each


@dataclass(frozen=True, eq=False)
class Kits:
    looks: DriftingKits  # a TeamID embedding for each group but the bystanders; zeros for one not seen
    periods: list[Period]  # team A defends the left goal in the first
    motley_team: int | None = None  # it plays in its own clothes, against bibs

    def fit(self, athletes: Athletes, last_line: Bools, pitch: Pitch, thresholds: TeamThresholds) -> Floats:
        """(sightings, groups): log-likelihoods, each row's best at zero."""
        distance = np.column_stack(
            [self.looks.distances(athletes.team, athletes.time), np.full(len(athletes), thresholds.strange_kit)]
        )
        # Referees look different in shade and before the boards, and whoever wears no known kit is likeliest one.
        is_seen = self.looks.centres[0].any(axis=1)
        distance[:, Group.REFEREE] = np.minimum(distance[:, Group.REFEREE], UNKNOWN_KIT)
        if self.motley_team is not None:
            distance[:, self.motley_team] = np.minimum(distance[:, self.motley_team], ANY_CLOTHES)
            from_bibs = distance[:, 1 - self.motley_team]
            from_bibs[_in_the_bibs_colour(athletes.shirt, from_bibs < thresholds.one_kit)] = 0
        by_kit = -KIT_SHARPNESS * np.sqrt(np.maximum(distance, 0) + 0.02) * (0.2 + 0.8 * athletes.quality[:, None])
        fit = by_kit + _fit_by_place(athletes.xy * _turn(self.periods, athletes.time), last_line, pitch, thresholds)
        fit[:, : Group.REFEREE] -= 10 * ~is_seen[: Group.REFEREE]
        fit[:, : Group.GOALKEEPER_A] -= DRESS_WEIGHT * athletes.role_hint[:, 2:]
        return fit - fit.max(axis=1, keepdims=True)


@dataclass(frozen=True, eq=False)
class Grouping:
    periods: list[Period]
    fit: Floats


def group_athletes(
    athletes: Athletes, track: Ints, pitch: Pitch, schedule: Schedule, thresholds: TeamThresholds
) -> Grouping:
    last_line = behind_everyone(athletes, thresholds, pitch)
    kits = find_kits(Samples.of(athletes, track, last_line), pitch, schedule, thresholds)
    fit = np.zeros((len(athletes), len(Group)))
    # Bibs are judged by all that was seen. Otherwise a part at a time takes less memory.
    most = ROWS_AT_ONCE if kits.motley_team is None else len(athletes) + 1
    for rows in (slice(first, first + most) for first in range(0, len(athletes), most)):
        fit[rows] = kits.fit(athletes[rows], last_line[rows], pitch, thresholds)
    return Grouping(kits.periods, fit)


def find_kits(samples: Samples, pitch: Pitch, schedule: Schedule, thresholds: TeamThresholds) -> Kits:
    thresholds = teams_on(pitch, thresholds)
    if schedule.periods:
        samples = samples[
            np.any([(start <= samples.time) & (samples.time < end) for start, end in schedule.periods], axis=0)
        ]
    kits = find_teams(in_one_light(samples), pitch, thresholds)
    team = kits.team_of(
        DriftingKits.following(kits.centres, samples, thresholds).distances(samples.embedding, samples.time)
    )
    if kits.is_motley:
        team[(team < 0) & pitch.contains(samples.xy) & ~pitch.in_penalty_area(samples.xy)] = 1
    periods = find_periods(samples, team, pitch, schedule, thresholds)
    first_left, periods = periods[0].left_team, _a_starts_left(periods)

    others = in_one_light(samples[team < 0])
    referee = find_referee(others, pitch, thresholds) * (not kits.is_motley)
    turned = _from_a_left(others, periods)
    keepers = [find_goalkeeper(turned, referee, end, pitch, thresholds) for end in (-1, 1)]
    centres = np.array([kits.centres[first_left], kits.centres[1 - first_left], *keepers, referee])
    return Kits(
        DriftingKits.following(centres, samples, thresholds), periods, 1 - first_left if kits.is_motley else None
    )


def given_grouping(
    own: OwnTeams, athletes: Athletes, track: Ints, pitch: Pitch, schedule: Schedule, thresholds: TeamThresholds
) -> Grouping:
    """The groups are a program's own. Sides and periods are found as usual, and so is which team is called A."""
    groups = np.asarray(own(athletes, track))
    if groups.shape != track.shape or not np.isin(groups, [*Group]).all():
        raise PitchmapError("the teams stage must give each sighting a group from 0 to 5")
    is_in = np.eye(len(Group))[groups.astype(int)]
    # With its group in place of its embedding, a sample says which group it is mostly in.
    samples = Samples.of(replace(athletes, team=is_in), track, behind_everyone(athletes, thresholds, pitch))
    mostly = samples.embedding.argmax(axis=1)
    periods = find_periods(samples, np.where(mostly <= Group.PLAYER_B, mostly, -1), pitch, schedule, thresholds)
    fit = GIVEN_GROUP_ODDS * (is_in - 1)
    return Grouping(_a_starts_left(periods), fit[:, OTHER_WAY_ROUND] if periods[0].left_team else fit)


def _in_the_bibs_colour(shirt: Floats, is_surely_a_bib: Bools) -> Bools:
    """Bibs go over any clothes, which TeamID sees too, and they fade. So their hue has the last word."""
    chroma = shirt - shirt.mean(axis=1, keepdims=True)
    bibs = np.median(chroma[is_surely_a_bib], axis=0) if is_surely_a_bib.any() else np.zeros(3)
    is_vivid = np.linalg.norm(chroma, axis=1) > FADED * np.linalg.norm(bibs)
    return is_vivid & (unit(chroma) @ unit(bibs) > np.cos(SAME_HUE)) & (np.linalg.norm(bibs) > LEAST_CHROMA)


def _a_starts_left(periods: list[Period]) -> list[Period]:
    return [replace(period, left_team=period.left_team ^ periods[0].left_team) for period in periods]


def _turn(periods: list[Period], time: Floats) -> Floats:
    return np.where(left_team_at(periods, time) == 0, 1.0, -1.0)[:, None]


def _from_a_left(samples: Samples, periods: list[Period]) -> Samples:
    """As if the teams never changed ends."""
    return replace(samples, xy=samples.xy * _turn(periods, samples.time))


def _fit_by_place(xy: Floats, last_line: Bools, pitch: Pitch, thresholds: TeamThresholds) -> Floats:
    beyond_goal_line, beyond_touchline = (np.abs(xy) - pitch.half_size).T
    outside = np.maximum(beyond_goal_line, beyond_touchline)
    from_goal = np.column_stack([goal_distance(xy, end, pitch) for end in (-1, 1)])
    fit = np.zeros((len(xy), len(Group)))
    too_far_m = from_goal / tolerance_of(pitch) - KEEPERS_RANGE_M - SWEEPERS_RANGE_M * last_line[:, None]
    fit[:, [Group.GOALKEEPER_A, Group.GOALKEEPER_B]] = -0.5 - np.clip(too_far_m / 4, 0, 3)
    fit[:, Group.REFEREE] = (
        -0.5
        - np.clip((teams_on(pitch, thresholds).keepers_ground_m - from_goal.min(axis=1)) / 2, 0, 2)
        - np.clip(beyond_goal_line, 0, 3)
    )
    # Assistant referees run along the outside of the touchlines.
    fit[:, : Group.REFEREE] -= np.clip(outside - 1, 0, 3)[:, None]
    fit[:, Group.REFEREE] -= np.clip(2 * (beyond_touchline - 1.5), 0, 4)
    fit[:, Group.REFEREE] -= last_line
    fit[:, Group.BYSTANDER] = np.clip(3 * (outside - 0.5), -6, 0.5)
    return fit
