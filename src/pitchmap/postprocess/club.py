"""Who takes part in a club's game.

It may have no referee, goalkeepers in their team's bibs, and more players than its pitch is meant for. Coaches stand on
the pitch, and parents on the touchline.
"""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from pitchmap.core.arrays import Floats, Ints, group_rows, resampled, unit
from pitchmap.core.thresholds import TeamThresholds
from pitchmap.features.colours import OVERHEAD_TILT
from pitchmap.geometry.boxes import extents
from pitchmap.geometry.camera import POSITION, TILT, Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import is_small, most_a_side, teams_on
from pitchmap.postprocess.merge import Identity
from pitchmap.postprocess.trajectories import standing_at
from pitchmap.state.athletes import LIKELY_AN_ATHLETE, Athletes
from pitchmap.state.cameras import CameraPath
from pitchmap.state.tracklets import Group, Tracklet
from pitchmap.teams.clusters import goal_distance
from pitchmap.teams.periods import Period, left_team_at
from pitchmap.tracker.bodies import ADULT_STATURE

LOWEST_GANTRY_M, NEAREST_GANTRY_M = 6.0, 8.0  # the second from the lines
STRIDE_S = 1.0  # over which a pace is measured: jitter does not add up
IDLE_PACE, REFEREES_PACE = 0.35, 0.5  # of the usual player's
WELL_INSIDE_M = 2.0
LEAST_ON_THE_PITCH = 0.5  # of someone's time
ONE_PERSON_M, LONGEST_DOUBLE_S = 0.8, 3.0
UNCLEAR = 0.5  # of the usual crop's quality
LEAST_REFEREE_S, ADULT_AMONG_CHILDREN = 3.0, 1.22
LEAST_IN_GOAL, OWN_KIT_SHARE, KEEPERS_REACH = 0.6, 0.25, 1.3
TEAMS = Group.PLAYER_A, Group.PLAYER_B


def is_club_video(pitch: Pitch, cameras: CameraPath) -> bool:
    """A small pitch; or a camera that is lower or nearer than television's, as on a mast or a drone."""
    if is_small(pitch) or not cameras.known.any():
        return is_small(pitch)
    x, y, z = np.median(cameras.parameters[cameras.known, POSITION], axis=0)
    return bool(-z < LOWEST_GANTRY_M or pitch.contains(np.array([x, y]), NEAREST_GANTRY_M))


def is_overhead(cameras: CameraPath) -> bool:
    """As the tracker took it."""
    return bool((np.abs(cameras.parameters[cameras.known, TILT][:1]) < OVERHEAD_TILT).any())


def on_the_pitch(athletes: Athletes, tracklets: list[Tracklet], pitch: Pitch) -> list[Tracklet]:
    """Without substitutes and parents, who would be joined to players, and without boxes around a head or a post."""
    least_quality = UNCLEAR * np.median(athletes.quality) if len(athletes) else 0

    def stays(one: Tracklet) -> bool:
        may_be_outside = one.group.role == "goalkeeper" or (one.group == Group.REFEREE and not is_small(pitch))
        is_on = may_be_outside or pitch.contains(athletes.xy[one.rows]).mean() > LEAST_ON_THE_PITCH
        is_somebody = (
            athletes.quality[one.rows].mean() >= least_quality or athletes.score[one.rows].mean() >= LIKELY_AN_ATHLETE
        )
        return bool(is_on and is_somebody)

    return _without_doubles(athletes, [*filter(stays, tracklets)])


def _without_doubles(athletes: Athletes, tracklets: list[Tracklet]) -> list[Tracklet]:
    """Someone who bends or falls may get a second box, and for a moment a second track."""
    start, end = np.reshape([athletes.time[one.rows[[0, -1]]] for one in tracklets], (-1, 2)).T
    group = np.array([one.group for one in tracklets])

    def is_a_double(index: int) -> bool:
        own = athletes[tracklets[index].rows]
        around = np.flatnonzero((start < start[index]) & (end > end[index]) & (group == group[index]))
        paths = (
            resampled(own.time, athletes.time[rows], athletes.xy[rows]) for rows in (tracklets[i].rows for i in around)
        )
        return any(np.median(np.linalg.norm(path - own.xy, axis=1)) < ONE_PERSON_M for path in paths)

    return [
        one
        for index, one in enumerate(tracklets)
        if end[index] - start[index] > LONGEST_DOUBLE_S or not is_a_double(index)
    ]


def with_goalkeepers(
    athletes: Athletes, tracklets: list[Tracklet], periods: list[Period], pitch: Pitch, thresholds: TeamThresholds
) -> list[Tracklet]:
    """For a team that shows no goalkeeper's kit at its goal."""
    rules, promoted = teams_on(pitch, thresholds), dict[Tracklet, Tracklet]()
    for keeper in (Group.GOALKEEPER_A, Group.GOALKEEPER_B):
        xy = athletes.xy * np.where(left_team_at(periods, athletes.time) == keeper.team, 1, -1)[:, None]
        found = _in_goal(athletes, tracklets, goal_distance(xy, -1, pitch), KEEPERS_REACH * rules.keepers_ground_m)
        in_own_kit = _sightings([one for one in tracklets if one.group == keeper])
        if not found:
            found = _strangers_at_the_back(athletes, tracklets, keeper, xy, pitch, rules)
        if in_own_kit < OWN_KIT_SHARE * _sightings(found):
            promoted |= {one: Tracklet(one.rows, keeper) for one in found}
    return [promoted.get(one, one) for one in tracklets]


def _in_goal(athletes: Athletes, tracklets: list[Tracklet], from_goal: Floats, reach_m: float) -> list[Tracklet]:
    """Who stays nearest to a goal, and near it, in the kit that does so most: it may be the opponents' colour."""
    nearest = np.full(athletes.frame.max(initial=0) + 1, reach_m)
    for one in (one for one in tracklets if one.group.team is not None):
        np.minimum.at(nearest, athletes.frame[one.rows], from_goal[one.rows])
    is_nearest = from_goal <= nearest[athletes.frame]
    found = [one for one in tracklets if is_nearest[one.rows].mean() > LEAST_IN_GOAL]
    return max(([one for one in found if one.group == team] for team in TEAMS), key=_sightings)


def _strangers_at_the_back(
    athletes: Athletes, tracklets: list[Tracklet], keeper: Group, xy: Floats, pitch: Pitch, rules: TeamThresholds
) -> list[Tracklet]:
    """In a kit that keeps to a team's third, behind most of the team. A referee's is seen elsewhere too.

    In `xy` the team's goal is on the left.
    """
    team = [one.rows for one in tracklets if one.group.team == keeper.team]
    furthest = min(np.median(xy[np.concatenate(team), 0]), -pitch.length / 6) if team else -np.inf
    strangers = [one for one in tracklets if one.group == Group.REFEREE and pitch.contains(xy[one.rows]).all()]
    is_deep = np.array([np.median(xy[one.rows, 0]) < furthest for one in strangers], bool)
    kits = np.reshape([_kit(athletes, one) for one in strangers], (-1, athletes.team.shape[1]))
    is_elsewhere = (kits @ kits[~is_deep].T > 1 - rules.strange_kit).any(axis=1)
    return [*compress(strangers, is_deep & ~is_elsewhere)]


def _sightings(tracklets: list[Tracklet]) -> int:
    return sum(len(one.rows) for one in tracklets)


def _kit(athletes: Athletes, tracklet: Tracklet) -> Floats:
    return unit(athletes.team[tracklet.rows].mean(axis=0))


def players_a_side(athletes: Athletes, identities: list[Identity], pitch: Pitch) -> int:
    teams = (
        np.concatenate([np.zeros(0, int), *(one.rows for one in identities if one.group == team)]) for team in TEAMS
    )
    return most_a_side((athletes.frame[rows[pitch.contains(athletes.xy[rows])]] for rows in teams), pitch)


@dataclass(frozen=True, eq=False)
class Onlookers:
    athletes: Athletes
    cameras: CameraPath
    size: Size
    pitch: Pitch

    def left_out_of(self, identities: list[Identity]) -> list[Identity]:
        """Each is judged beside the video's own players, whatever their age and the game's tempo."""
        players = [one for one in identities if one.group.role == "player" and self._is_inside(one.rows)]
        if not players:
            return identities
        pace, stature = (_usual(players, [*map(of, players)]) for of in (self._pace, self._stature))
        return [one for one in identities if self._takes_part(one, pace, stature)]

    def _takes_part(self, one: Identity, usual_pace: float, usual_stature: float) -> bool:
        pace, is_inside = self._pace(one), self._is_inside(one.rows)
        if one.group.role == "goalkeeper":
            return True
        if one.group.role == "referee":
            time = self.athletes.time
            stays = np.ptp(time[one.rows]) >= min(LEAST_REFEREE_S, float(np.ptp(time)) / 2)
            return bool(stays and pace > REFEREES_PACE * usual_pace and (is_inside or not is_small(self.pitch)))
        is_adult = usual_stature < ADULT_STATURE and self._stature(one) > ADULT_AMONG_CHILDREN * usual_stature
        if is_adult and not pace > usual_pace:
            return False
        # A winger keeps to the line too, but runs along it.
        return bool(is_inside or self._pace(one, only_across=True) > IDLE_PACE * usual_pace)

    def _is_inside(self, rows: Ints) -> bool:
        """Mostly, and by more than a line's place is in doubt."""
        depth_m = (self.pitch.half_size - np.abs(self.athletes.xy[rows])).min(axis=1)
        return bool(np.median(depth_m) > WELL_INSIDE_M)

    def _pace(self, one: Identity, only_across: bool = False) -> float:
        """Metres a second, beyond what the sightings' noise explains. NaN for someone who is only glimpsed.

        Far from a low camera, only a move across the line of sight is sure.
        """
        own = self.athletes[one.rows]
        strides = [*group_rows(((own.time - own.time[0]) / STRIDE_S).astype(int)).values()]
        time, xy = (np.array([column[rows].mean(axis=0) for rows in strides]) for column in (own.time, own.xy))
        noise = np.array([own.covariance[rows].mean(axis=0) / len(rows) for rows in strides])
        step, noise = np.diff(xy, axis=0), noise[1:] + noise[:-1]
        moved_m2 = (step**2).sum(axis=1) - np.trace(noise, axis1=1, axis2=2)
        if only_across and not is_overhead(self.cameras):
            across = unit(xy[1:] - self.cameras.parameters[own.frame[0], :2])[:, ::-1] * (1, -1)
            moved_m2 = (step * across).sum(axis=1) ** 2 - np.einsum("ni,nij,nj->n", across, noise, across)
        return float(np.sqrt(np.maximum(moved_m2, 0)).sum() / np.ptp(time)) if len(strides) > 1 else np.nan

    def _stature(self, one: Identity) -> float:
        """As a share of an adult's. NaN from above."""
        own = self.athletes[one.rows]
        bodies = standing_at(own.frame, own.xy, self.cameras, self.size)
        shares = (extents(own.box)[:, 1] / bodies.size_px)[bodies.from_above < 0.5]
        return float(np.median(shares)) if len(shares) else np.nan


def _usual(people: list[Identity], values: list[float]) -> float:
    """The median, by time on screen."""
    every: Floats = np.repeat(values, [len(one.rows) for one in people])
    return float(np.nanmedian(every)) if np.isfinite(every).any() else np.nan
