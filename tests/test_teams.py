import numpy as np
import pytest
from helpers import in_frame_order, sightings

from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.state.tracklets import Group
from pitchmap.synthetic.play import FORMATION
from pitchmap.teams.groups import group_athletes
from pitchmap.teams.periods import Schedule

pytestmark = pytest.mark.quick

LINE_UP = [
    *((Group.PLAYER_A, xy) for xy in FORMATION[1:]),
    *((Group.PLAYER_B, -xy) for xy in FORMATION[1:]),
    (Group.GOALKEEPER_A, (-49, 0)),
    (Group.GOALKEEPER_B, (49, 0)),
    (Group.REFEREE, (3, -8)),
    (Group.REFEREE, (20, 34.5)),
    (Group.BYSTANDER, (-10, 37)),
]


def groups_found(people, kits=range(6), halves=((range(50), 1),)):
    rng = np.random.default_rng(0)
    parts = [
        sightings(steps, np.multiply(xy, turn), rng, kits[group]) for steps, turn in halves for group, xy in people
    ]
    athletes, track = in_frame_order(parts)
    grouping = group_athletes(athletes, track, STANDARD_PITCH, Schedule(), DEFAULTS.teams)
    return [Group(grouping.fit[track == index].sum(axis=0).argmax()) for index in range(len(parts))], grouping.periods


@pytest.mark.parametrize("seed", range(6))
def test_five_clusters_and_sides_whatever_the_kits(seed):
    assert groups_found(LINE_UP, np.random.default_rng(seed).permutation(6))[0] == [group for group, _ in LINE_UP]


def test_without_a_referee_neither_team_is_split():
    people = [person for person in LINE_UP if person[0] != Group.REFEREE]
    assert groups_found(people)[0] == [group for group, _ in people]


def test_a_goalkeeper_in_the_referees_colour_is_known_by_where_they_stand():
    assert groups_found(LINE_UP, kits=[0, 1, 2, 4, 4, 5])[0] == [group for group, _ in LINE_UP]


def test_a_goalkeeper_far_off_the_line_is_not_a_referee():
    people = [(group, (-30, 2) if group == Group.GOALKEEPER_A else xy) for group, xy in LINE_UP]
    assert groups_found(people, kits=[0, 1, 4, 3, 4, 5])[0] == [group for group, _ in people]


def test_a_clip_that_stays_at_one_end():
    attack = [(Group.PLAYER_A, (33 + i, 8 * i - 24)) for i in range(7)]
    defence = [(Group.PLAYER_B, (35 + 1.5 * i, 23 - 7 * i)) for i in range(8)]
    people = [*attack, *defence, (Group.GOALKEEPER_B, (51, 0)), (Group.REFEREE, (31, 3))]
    assert groups_found(people)[0] == [group for group, _ in people]


def test_teams_keep_their_names_when_they_change_ends():
    found, periods = groups_found(LINE_UP, halves=((range(1500), 1), (range(1500, 3000), -1)))
    assert found == 2 * [group for group, _ in LINE_UP]
    assert [(period.start, period.left_team) for period in periods] == [(0, 0), (120, 1)]


def test_teams_follow_a_light_that_changes_their_kits_more_than_they_differ():
    rng, steps = np.random.default_rng(0), (np.arange(0, 30_000, 50)[:, None] + np.arange(4)).ravel()
    athletes, track = in_frame_order([sightings(steps, xy, rng, group) for group, xy in LINE_UP])
    # By the end, every kit has turned most of the way toward one tint.
    turn = 1.15 * athletes.time[:, None] / athletes.time.max()
    athletes.team[:] = np.cos(turn) * athletes.team + np.sin(turn) * np.eye(16)[15]
    fit = group_athletes(athletes, track, STANDARD_PITCH, Schedule(), DEFAULTS.teams).fit
    assert (fit.argmax(axis=1) == np.array([group for group, _ in LINE_UP])[track]).all()
