from itertools import pairwise

import numpy as np
import pytest
from helpers import SIZE, STEP_S, in_frame_order, sightings

from pitchmap.core.thresholds import DEFAULTS
from pitchmap.geometry.camera import Camera
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.postprocess.ends import with_unseen_ends
from pitchmap.postprocess.identities import describe_identities, identify
from pitchmap.postprocess.lineups import numbers_by_group
from pitchmap.postprocess.partition import IMPOSSIBLE, best_chains, pair_gains
from pitchmap.postprocess.role_constraints import limit_team_size, one_per_role, with_referee_in_a_teams_kit
from pitchmap.postprocess.split import split_tracks
from pitchmap.postprocess.trajectories import smooth, trajectory
from pitchmap.state.cameras import CameraPath
from pitchmap.state.identities import IdentityRecord
from pitchmap.state.positions import Basis, Positions
from pitchmap.state.tracklets import Group, RawTracks
from pitchmap.synthetic.play import play

pytestmark = pytest.mark.quick


def identities(parts, tracks=None, cuts=()):
    """Each identity's record, and the parts that it is made of. Kit 0 is team A and kit 1 is team B."""
    athletes, part = in_frame_order(parts)
    fit = np.full((len(athletes), len(Group)), -5.0)
    fit[:, :2] = 5 * (athletes.team[:, :2] - 1)
    track = part if tracks is None else np.array(tracks)[part]
    tracklets = one_per_role(
        athletes, split_tracks(athletes, track, fit, STEP_S, DEFAULTS.identities), fit, STANDARD_PITCH
    )
    tracklets = with_referee_in_a_teams_kit(athletes, tracklets, fit, STANDARD_PITCH, 11)
    raw, worn = RawTracks(athletes, track, STEP_S), numbers_by_group([None, None])
    merged = identify(raw, tracklets, np.array(cuts), STANDARD_PITCH, SIZE, worn, DEFAULTS.identities)
    people = describe_identities(athletes, merged, fit, STEP_S, DEFAULTS.identities)
    assert all((np.diff(athletes.frame[rows]) > 0).all() for _, rows in people)
    return [(record, sorted(set(part[rows].tolist()))) for record, rows in people]


def made_of(parts, tracks=None, cuts=()):
    return sorted(members for _, members in identities(parts, tracks, cuts))


def chains_of(links, evidence, score):
    return best_chains(links, evidence, score, pair_gains(evidence, score))


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_a_number_joins_tracklets_across_a_long_absence(rng):
    parts = [
        sightings(range(25), (0, 0), rng, number=7),
        sightings(range(25), (0, 8), rng, number=23),
        sightings(range(3000, 3025), (0, 8), rng, number=7),
        sightings(range(3000, 3025), (0, 0), rng, number=23),
    ]
    assert [(record.number, members) for record, members in identities(parts)] == [(7, [0, 2]), (23, [1, 3])]


def test_a_rare_reading_is_a_number_in_a_clip_but_not_over_many_minutes(rng):
    def numbers(steps):
        blank = sightings(range(12, steps), (0, 0), rng)
        return [record.number for record, _ in identities([sightings(range(12), (0, 0), rng, number=4), blank], [0, 0])]

    assert numbers(100) == [4] and numbers(4000) == [None]


def test_one_digit_is_enough_where_the_other_is_hidden(rng):
    parts = [sightings(range(25), (0, y), rng, number=number) for y, number in ((0, 17), (8, 23))]
    parts += [sightings(range(300, 325), (0, y), rng, number=number) for y, number in ((8, 17), (0, 23))]
    for hidden_tens in parts[2:]:
        hidden_tens.digits[:, 0] = np.log(0.1)
    assert [(record.number, members) for record, members in identities(parts)] == [(17, [0, 2]), (23, [1, 3])]


def test_an_eleventh_outfield_player_is_left_out_while_ten_are_in_view():
    frame, track_id = np.array(
        [(f, t) for f in range(10) for t in range(1, 14) if (t < 12 or f > 5 or t == 13) and (t, f) != (1, 9)]
    ).T
    count = len(frame)
    positions = Positions(
        frame,
        track_id,
        np.zeros((count, 2)),
        np.zeros((count, 4)),
        np.ones(count),
        np.zeros(count, bool),
        np.zeros(count),
    )
    records = [
        IdentityRecord(track_id=t, role="goalkeeper" if t == 2 else "player", team="AB"[t == 13], colour=(0, 0, 0))
        for t in range(1, 14)
    ]
    kept = limit_team_size(positions, records, 11)
    assert kept.frame[kept.track_id == 12].tolist() == [9]
    assert len(kept) == count - 3


def test_of_eleven_outfield_players_in_one_kit_the_one_who_keeps_level_with_play_is_the_referee(rng):
    places = [(3 * person, side * (6 + 2 * person)) for person in range(5) for side in (-1, 1)] + [(-8, 0)]
    parts = [sightings(range(50), xy, rng, person=person) for person, xy in enumerate(places)]
    assert [members for record, members in identities(parts) if record.role == "referee"] == [[10]]
    assert {record.role for record, _ in identities(parts[1:])} == {"player"}


@pytest.mark.parametrize(
    ("xy", "score", "kept"),
    [((0, 33.8), 0.8, 1), ((0, 33.8), 0.4, 0), ((0, 35.5), 0.8, 0)],
    ids=["a throw-in", "a flag", "a substitute"],
)
def test_who_stands_still_at_the_touchline(rng, xy, score, kept):
    assert len(identities([sightings(range(75), xy, rng, number=7, score=score)])) == kept


@pytest.mark.parametrize(("x", "speed", "frames_more"), [(0, 0, 1), (23.4, 5, 8)], ids=["in the open", "at the edge"])
def test_a_lost_athlete_is_carried_on_only_while_something_explains_it(rng, x, speed, frames_more):
    camera = Camera.looking_at(np.array([0, 60, -15.0]), np.zeros(2), 1500, SIZE)
    cameras = CameraPath(np.arange(60) * 0.04, np.zeros(60, int), np.tile(camera.parameters, (60, 1)), np.ones(60))
    seen = sightings(range(10), np.outer(x + speed * STEP_S * (np.arange(10) - 9) + 2.6 * bool(speed), (1, 0)), rng)
    seen.box[:] = np.tile(camera.to_pixels(seen.xy), 2) - (8, 45, -8, 0)
    path = trajectory(seen, 1, cameras, cameras.stint, SIZE, STEP_S, DEFAULTS.identities)
    added = with_unseen_ends(path, cameras, SIZE, STEP_S)[len(path) :]
    assert (len(added) > 1) == (frames_more > 1) and 1 <= len(added) <= frames_more
    assert set(added.basis) == {Basis.FILLED} and (added.error_m > path.error_m[-1]).all()


@pytest.mark.parametrize("x", [0, 23], ids=["in the open", "swept in by a pan"])
def test_an_athlete_who_comes_into_view_between_two_searches_is_there_from_the_edge_on(rng, x):
    pan = [Camera.looking_at(np.array([0, 60, -15.0]), np.array([0.5 * (n - 20), 0]), 1500, SIZE) for n in range(40)]
    cameras = CameraPath(np.arange(40) * 0.04, np.zeros(40, int), np.array([c.parameters for c in pan]), np.ones(40))
    seen = sightings(range(10, 20), np.tile((x, 0.0), (10, 1)), rng)
    seen.box[:] = np.tile([pan[n].to_pixels(seen.xy)[0] for n in seen.frame], 2) - (8, 45, -8, 0)
    path = trajectory(seen, 1, cameras, cameras.stint, SIZE, STEP_S, DEFAULTS.identities)
    whole = with_unseen_ends(path, cameras, SIZE, STEP_S)
    comes_in = next(n for n, camera in enumerate(pan) if camera.to_pixels(seen.xy)[0, 0] - 8 < SIZE[0])
    assert whole.frame[0] == (comes_in or 19) and set(whole.basis[whole.frame < 20]) == {Basis.FILLED}


def test_a_cut_is_crossed_by_a_number_and_never_by_position_alone(rng):
    steps = range(25), range(27, 52)
    parts = [sightings(s, xy, rng, number=number) for xy, number in (((0, 0), 7), ((0, 20), None)) for s in steps]
    for part in parts:
        part.reid[:] = 0
    assert made_of(parts) == [[0, 1], [2, 3]]
    assert made_of(parts, cuts=[26 * STEP_S]) == [[0, 1], [2], [3]]


def test_looks_join_tracklets_without_numbers(rng):
    before = [sightings(range(40), (0, 3 * person), rng, person=person) for person in range(4)]
    after = [sightings(range(200, 240), (0, 9 - 3 * person), rng, person=person) for person in range(4)]
    assert made_of(before + after) == [[0, 4], [1, 5], [2, 6], [3, 7]]


@pytest.mark.parametrize(
    ("steps", "xy", "kit"),
    [(range(10, 40), (0, 5), 0), (range(30, 60), (40, 0), 0), (range(30, 60), (0, 0), 1)],
    ids=["at the same time", "too far to run", "another team"],
)
def test_tracklets_stay_apart_even_with_one_number(rng, steps, xy, kit):
    assert made_of([sightings(range(25), (0, 0), rng, number=7), sightings(steps, xy, rng, kit, number=7)]) == [
        [0],
        [1],
    ]


def test_team_mates_on_the_pitch_together_never_share_a_number(rng):
    people = identities([sightings(range(50), (0, 0), rng, number=7), sightings(range(20), (9, 0), rng, number=7)])
    assert [record.number for record, _ in people] == [7, None]


@pytest.mark.parametrize("change", [{"kit": 1, "number": 7}, {"number": 18, "person": 1}])
def test_a_track_is_split_where_the_team_or_the_number_changes(rng, change):
    parts = [sightings(range(40), (0, 0), rng, number=7), sightings(range(40, 80), (0, 0), rng, **change)]
    assert made_of(parts, tracks=[0, 0]) == [[0], [1]]


@pytest.mark.parametrize("seed", range(6))
def test_a_broken_up_match_is_put_together_again(seed):
    rng = np.random.default_rng(seed)
    paths = np.array([moment.xy for moment, _ in zip(play(rng, 1 / STEP_S), range(700), strict=False)])
    parts, person_of = [], []
    for person in range(1, 21):
        for first, end in pairwise([0, *np.sort(rng.choice(np.arange(40, 680, 40), 5, replace=False)), 700]):
            steps = np.arange(first, end - rng.integers(1, 15))
            parts.append(sightings(steps, paths[steps, person], rng, person // 11, person))
            person_of.append(person)
    assert sorted(sorted({person_of[part] for part in members}) for members in made_of(parts)) == [
        [p] for p in range(1, 21)
    ]


@pytest.mark.parametrize("seed", range(20))
def test_chains_use_every_tracklet_once_and_no_impossible_link(seed):
    rng = np.random.default_rng(seed)
    links = np.where(np.triu(rng.random((15, 15)) < 0.6, 1), rng.normal(1, 2, (15, 15)), IMPOSSIBLE)
    chains = chains_of(links, rng.normal(size=(15, 3)), lambda summed: 0.1 * (summed**2).sum(axis=-1))
    assert sorted(np.concatenate(chains)) == list(range(15))
    assert all(links[a, b] > IMPOSSIBLE for chain in chains for a, b in pairwise(chain))


def test_a_tempting_first_link_is_undone():
    links = np.full((4, 4), IMPOSSIBLE)
    links[0, 2], links[0, 3], links[1, 2] = 9, 8, 8
    chains = chains_of(links, np.zeros((4, 1)), lambda summed: summed[..., 0])
    assert sorted(chain.tolist() for chain in chains) == [[0, 3], [1, 2]]


@pytest.mark.parametrize("seed", range(10))
def test_smoothing_removes_jitter_and_keeps_a_straight_run(seed):
    rng = np.random.default_rng(seed)
    time = np.cumsum(rng.choice([0.08, 0.16], 100))
    run, covariance = np.outer(time, rng.normal(0, 3, 2)), np.tile(np.eye(2) * 0.09, (100, 1, 1))
    np.testing.assert_allclose(smooth(time, run, covariance), run, atol=1e-6)
    assert (smooth(time, run + rng.normal(0, 0.3, run.shape), covariance) - run).std() < 0.18


@pytest.mark.parametrize(("cut", "filled"), [(False, True), (True, False)])
def test_a_gap_is_filled_and_marked_unless_a_cut_lies_in_it(rng, cut, filled):
    camera = Camera.looking_at(np.array([0, 60, -15.0]), np.zeros(2), 1500, SIZE)
    cameras = CameraPath(
        np.arange(60) * 0.04, (np.arange(60) >= 30) * cut, np.tile(camera.parameters, (60, 1)), np.ones(60)
    )
    steps = np.r_[0:10, 20:30]
    seen = sightings(steps, np.outer(steps, (0.2, 0)), rng)
    seen.box[:] = np.tile(camera.to_pixels(seen.xy), 2) - (8, 45, -8, 0)
    positions = trajectory(seen, 1, cameras, cameras.stint, SIZE, STEP_S, DEFAULTS.identities)
    assert (positions.interpolated == ~np.isin(positions.frame, seen.frame)).all()
    assert (30 in positions.frame) == filled
    np.testing.assert_allclose(positions.xy[:, 0], positions.frame * 0.1, atol=0.15)
    in_gap = (positions.frame > 18) & (positions.frame < 40)
    assert (positions.basis == np.where(in_gap, Basis.FILLED, Basis.DETECTED)).all()
    assert not filled or positions.error_m[29] > 1.1 * positions.error_m[~in_gap].max()


def test_two_chains_of_one_number_become_one_player_and_a_substitute_is_new(rng):
    # The second overlaps the first for a moment, so merging cannot chain them.
    parts = [
        sightings(steps, (0, 0), rng, number=n)
        for steps, n in ((range(200), 7), (range(195, 400), 7), (range(420, 600), 31))
    ]
    assert [(record.number, made) for record, made in identities(parts, cuts=[33.0])] == [(7, [0, 1]), (31, [2])]
