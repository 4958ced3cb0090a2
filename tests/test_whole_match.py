"""One identity a player, on made-up sightings of a team that a moving camera shows part of."""

from itertools import islice, product

import numpy as np
import pytest
from helpers import SIZE, in_frame_order, sightings
from scipy.optimize import linear_sum_assignment

from pitchmap.core.arrays import group_rows, runs, unit
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.postprocess.hypotheses import likeliest_places
from pitchmap.postprocess.identities import describe_identities, identify
from pitchmap.postprocess.lineups import numbers_by_group
from pitchmap.postprocess.partition import IMPOSSIBLE
from pitchmap.postprocess.whole_match import over_the_whole_match
from pitchmap.state.tracklets import Group, RawTracks, Tracklet
from pitchmap.synthetic.play import play
from pitchmap.teams.periods import Period

pytestmark = pytest.mark.quick

STEP_S, STEPS, SHOT_STEPS = 0.4, 900, 90
SUBSTITUTE = 11


@pytest.fixture(scope="module")
def moments():
    return list(islice(play(np.random.default_rng(0), 12.5), 0, 5 * STEPS, 5))


def broadcast(moments, rng, legible, distinct, replaced=None):
    """Tracklets of the left team, and who each is. The teams change ends halfway, when `replaced` also goes off."""
    xy, ball = np.array([one.xy[:11] for one in moments]), np.array([one.ball for one in moments])
    shown = (np.abs(xy[..., 0] - 0.9 * ball[:, :1]) < 24) & (np.arange(STEPS) % SHOT_STEPS > 14)[:, None]
    shown[:, 0] = np.arange(STEPS) % SHOT_STEPS > 70
    xy[STEPS // 2 :] *= -1
    looks, parts, people = unit(rng.normal(size=(12, 64))), [], []
    for place in range(11):
        for first, end in runs(shown[:, place] & (rng.random(STEPS) > 0.03)):
            who, steps = SUBSTITUTE if place == replaced and first > STEPS // 2 else place, np.arange(first, end)
            if len(steps) > 2:
                part = sightings(5 * steps, xy[steps, place], rng, number=who + 1 if rng.random() < legible else None)
                part.reid[:] = distinct * looks[who] + rng.normal(0, 0.03, 64) + rng.normal(0, 0.06, part.reid.shape)
                parts.append(part)
                people.append(who)
    return parts, np.array(people)


def solved(parts, people, in_goal=(0,), whole=True):
    """The share of the sightings that go to the right person, the identities, and the doubts."""
    athletes, part = in_frame_order(parts)
    groups = np.where(np.isin(people, in_goal), Group.GOALKEEPER_A, Group.PLAYER_A)
    tracklets = [Tracklet(rows, Group(groups[index])) for index, rows in group_rows(part).items()]
    raw, worn, rules = RawTracks(athletes, part, STEP_S), numbers_by_group([None, None]), DEFAULTS.identities
    cuts, periods = np.arange(0, STEPS, SHOT_STEPS) * STEP_S, [Period(0, 0), Period(STEPS * STEP_S / 2, 1)]
    merged, doubts = identify(raw, tracklets, cuts, STANDARD_PITCH, SIZE, worn, rules), []
    if whole:
        merged, doubts = over_the_whole_match(raw, merged, periods, cuts, 11, worn, rules)
    found = describe_identities(athletes, merged, np.zeros((len(athletes), len(Group))), STEP_S, rules)
    assert all((np.diff(athletes.frame[rows]) > 0).all() for _, rows in found)
    shared = np.array([np.bincount(people[part[rows]], minlength=12) for _, rows in found])
    right = shared[linear_sum_assignment(shared, maximize=True)].sum() / len(athletes)
    return right, [record for record, _ in found], doubts


@pytest.mark.parametrize("seed", range(3))
def test_a_team_in_blank_shirts_is_eleven_people_across_cuts_and_halves(moments, seed):
    seen = broadcast(moments, np.random.default_rng(seed), legible=0, distinct=0.1)
    right, identities, _ = solved(*seen)
    assert right > 0.95 and len(identities) == 11
    assert solved(*seen, whole=False)[0] < 0.7


@pytest.mark.parametrize("replaced", [0, 6], ids=["goalkeeper", "outfield"])
def test_a_substitute_is_someone_new_and_everyone_has_their_number(moments, replaced):
    seen = broadcast(moments, np.random.default_rng(0), legible=0.8, distinct=0.15, replaced=replaced)
    right, identities, _ = solved(*seen, in_goal=(0, SUBSTITUTE) if replaced == 0 else (0,))
    assert right > 0.98 and sorted(who.number for who in identities) == list(range(1, 13))


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_best_answer_and_what_each_other_choice_costs(seed):
    rng = np.random.default_rng(seed)
    fit, links = rng.normal(size=(6, 3)), np.where(rng.random((6, 6)) < 0.3, IMPOSSIBLE, rng.normal(size=(6, 6)))

    def total(choices):
        chains = [np.flatnonzero(choices == place) for place in (0, 1)]
        return fit[np.arange(6), choices].sum() + sum(links[own[:-1], own[1:]].sum() for own in chains)

    every = np.array(list(product(range(3), repeat=6)))
    totals = np.array([total(choices) for choices in every])
    chosen, regret = likeliest_places(fit, [(np.arange(later), links[:later, later]) for later in range(6)])
    assert total(chosen) == pytest.approx(totals.max())
    expected = np.array([[totals.max() - totals[column == choice].max() for choice in range(3)] for column in every.T])
    np.testing.assert_allclose(regret[expected < 5], expected[expected < 5], atol=1e-9)
