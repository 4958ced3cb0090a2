"""Which team defends which goal, and when they change ends."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints, group_rows, likeliest_labels
from pitchmap.geometry.pitch import Pitch
from pitchmap.teams.clusters import KEEPERS_GROUND_M, Glimpses, goal_distance

CHANGE_OF_ENDS_VOTES = 120.0  # about two minutes of clear play


@dataclass(frozen=True)
class Period:
    start: float  # seconds; it lasts until the next one starts
    left_team: int


def _vote(xy: Floats, team: Ints, pitch: Pitch) -> float:
    """One second's evidence that team 0 defends the left goal."""
    first, second = xy[team == 0], xy[team == 1]
    if min(len(first), len(second)) < 2:
        return 0.0
    vote = float(np.tanh((second[:, 0].mean() - first[:, 0].mean()) / 2))
    # Mean positions mislead at corners and free kicks; defenders still stand between the attack and their goalkeeper.
    for end in (-1, 1):
        for keeper in xy[(team < 0) & (goal_distance(xy, end, pitch) < 1.5 * KEEPERS_GROUND_M)][:1]:
            nearest = [np.sort(np.linalg.norm(players - keeper, axis=1))[:2].mean() for players in (first, second)]
            vote -= end * float(np.tanh((nearest[1] - nearest[0]) / 2))
    return vote


def find_periods(glimpses: Glimpses, team: Ints, pitch: Pitch) -> list[Period]:
    on_pitch = pitch.contains(glimpses.xy)
    xy, team = glimpses.xy[on_pitch], team[on_pitch]
    seconds = group_rows(glimpses.time[on_pitch].astype(int))
    votes = np.array([_vote(xy[rows], team[rows], pitch) for rows in seconds.values()])
    left = likeliest_labels(np.column_stack([votes, np.zeros_like(votes)]), CHANGE_OF_ENDS_VOTES)
    changes = np.flatnonzero(np.diff(left)) + 1
    starts = list(seconds)
    return [Period(0.0, int(left[0]) if len(left) else 0), *(Period(float(starts[i]), int(left[i])) for i in changes)]


def left_team_at(periods: list[Period], time: Floats) -> Ints:
    period = np.searchsorted([period.start for period in periods], time, side="right") - 1
    return np.array([period.left_team for period in periods])[period]
