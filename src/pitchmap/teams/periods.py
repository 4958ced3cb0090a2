"""When the match is being played, and which team defends which goal."""

from dataclasses import dataclass, field, replace

import numpy as np

from pitchmap.core.arrays import Floats, Ints, group_rows, runs
from pitchmap.core.thresholds import TeamThresholds
from pitchmap.core.viterbi import likeliest_labels
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import scale_of, teams_on
from pitchmap.teams.clusters import goal_distance
from pitchmap.teams.samples import Samples

CHANGE_AT_A_BREAK_S = 1.0  # of clear play the other way
IDLE_COST = 0.4  # per second, where play gains one: a broadcast is often away from its main camera
LONGEST_STOPPAGE_S, KICK_OFF_S = 600.0, 30


@dataclass(frozen=True)
class Period:
    start: float
    left_team: int
    end: float = np.inf


@dataclass(frozen=True)
class Schedule:
    """What is known before the picture is looked at."""

    start: float = 0.0
    end: float = np.inf
    file_starts: list[float] = field(default_factory=list)
    periods: list[tuple[float, float]] = field(default_factory=list)  # if the user gave them
    clocks: dict[int, float] = field(default_factory=dict)  # at the start of those that the user gave one for


@dataclass(frozen=True, eq=False)
class Seconds:
    start: Ints
    vote: Floats  # that team 0 defends the left goal
    mixed: Ints  # the seconds in which the teams are among each other
    apart: Ints  # those in which each keeps to its own half, as at a kick-off

    @classmethod
    def of(cls, samples: Samples, team: Ints, pitch: Pitch, thresholds: TeamThresholds) -> Seconds:
        on_pitch, thresholds = pitch.contains(samples.xy), teams_on(pitch, thresholds)
        xy, team = samples.xy[on_pitch], team[on_pitch]
        votes, mixed, apart = {}, list[int](), list[int]()
        for second, rows in group_rows(samples.time[on_pitch].astype(int)).items():
            first, other = (xy[rows[team[rows] == which]] for which in (0, 1))
            if min(len(first), len(other)) >= 2:
                votes[second] = _vote(first, other, xy[rows[team[rows] < 0]], pitch, thresholds)
                in_own_halves = any((end * first[:, 0] < 1).all() and (end * other[:, 0] > -1).all() for end in (-1, 1))
                (apart if in_own_halves else mixed).append(second)
        return cls(np.array([*votes], int), np.array([*votes.values()]), np.array(mixed, int), np.array(apart, int))

    def votes_within(self, start: float, end: float) -> float:
        return float(self.vote[(self.start >= int(start)) & (self.start < end)].sum())


def _vote(first: Floats, second: Floats, others: Floats, pitch: Pitch, thresholds: TeamThresholds) -> float:
    vote = float(np.tanh((second[:, 0].mean() - first[:, 0].mean()) / 2 / scale_of(pitch)))
    # Mean positions mislead at corners and free kicks; defenders still stand between the attack and their goalkeeper.
    for end in (-1, 1):
        for keeper in others[goal_distance(others, end, pitch) < 1.5 * thresholds.keepers_ground_m][:1]:
            nearest = [np.sort(np.linalg.norm(players - keeper, axis=1))[:2].mean() for players in (first, second)]
            vote -= end * float(np.tanh((nearest[1] - nearest[0]) / 2 / scale_of(pitch)))
    return vote


def find_periods(
    samples: Samples, team: Ints, pitch: Pitch, schedule: Schedule, thresholds: TeamThresholds
) -> list[Period]:
    seconds = Seconds.of(samples, team, pitch, thresholds)
    if schedule.periods:
        votes = np.array([seconds.votes_within(*period) for period in schedule.periods])
        # Teams change ends, so the labels that Viterbi keeps steady are those of the first period.
        turned = np.arange(len(votes)) % 2
        sides = _left_teams(votes * (1 - 2 * turned), CHANGE_AT_A_BREAK_S) ^ turned
        return [Period(start, int(team), end) for (start, end), team in zip(schedule.periods, sides, strict=True)]
    play = _stretches_of_play(seconds, schedule, thresholds)
    edges = np.unique([*seconds.start, *schedule.file_starts, *(start for start, _ in play)])
    stretch = np.searchsorted([start for start, _ in play], edges, side="right") - 1
    playing = (stretch >= 0) & (edges < np.array([end for _, end in play])[stretch])
    edges, stretch = edges[playing], stretch[playing]
    at_a_break = np.isin(edges, schedule.file_starts) | (np.diff(stretch, prepend=-1) > 0)
    vote_at = dict(zip(seconds.start.tolist(), seconds.vote, strict=True))
    votes = np.array([vote_at.get(edge, 0.0) for edge in edges.tolist()])
    left = _left_teams(votes, np.where(at_a_break, CHANGE_AT_A_BREAK_S, thresholds.change_of_ends_s))
    periods: list[Period] = []
    for row in np.flatnonzero((np.diff(left, prepend=-1) != 0) | (np.diff(stretch, prepend=-1) > 0)):
        period = Period(float(edges[row]), int(left[row]), play[stretch[row]][1])
        if (
            periods
            and periods[-1].left_team == period.left_team
            and period.start - periods[-1].end < LONGEST_STOPPAGE_S
        ):
            period = replace(period, start=periods.pop().start)
        elif periods:
            periods[-1] = replace(periods[-1], end=min(periods[-1].end, period.start))
        periods.append(period)
    return periods


def _left_teams(votes: Floats, cost: Floats | float) -> Ints:
    return likeliest_labels(np.column_stack([votes, np.zeros_like(votes)]), cost)


def _stretches_of_play(seconds: Seconds, schedule: Schedule, thresholds: TeamThresholds) -> list[tuple[float, float]]:
    """In a warm-up the teams keep apart or wear other clothes, and at half time they are gone."""
    last = schedule.end if np.isfinite(schedule.end) else seconds.start.max(initial=0) + 1
    time = np.arange(int(schedule.start), max(np.ceil(last), int(schedule.start) + 1))
    gain = np.where(np.isin(time, seconds.mixed), 1, -IDLE_COST)
    playing = likeliest_labels(
        np.column_stack([np.zeros_like(gain), gain]), IDLE_COST * thresholds.shortest_break_s / 2
    )
    stretches = []
    for first, end in runs(playing > 0):
        lined_up = seconds.apart[(seconds.apart < time[first]) & (seconds.apart >= time[first] - KICK_OFF_S)]
        start = schedule.start if not first else float(lined_up[-1] if len(lined_up) else time[first])
        stretches.append((start, float(time[end]) if end < len(time) else schedule.end))
    return stretches or [(schedule.start, schedule.end)]


def left_team_at(periods: list[Period], time: Floats) -> Ints:
    period = np.searchsorted([period.start for period in periods[1:]], time, side="right")
    return np.array([period.left_team for period in periods])[period]
