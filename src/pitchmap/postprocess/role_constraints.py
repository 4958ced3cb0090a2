"""A match has so many a side, one of them in goal, and at most one referee on the pitch and one on each touchline."""

import numpy as np

from pitchmap.core.arrays import Floats, group_rows
from pitchmap.geometry.pitch import Pitch
from pitchmap.geometry.small_sided import scale_of
from pitchmap.state.athletes import Athletes
from pitchmap.state.identities import TEAM_NAMES, IdentityRecord
from pitchmap.state.positions import Positions
from pitchmap.state.tracklets import Group, Tracklet

ASSISTANTS_STRIP_M = 4.0
LEVEL_WITH_PLAY_M = 8.0  # across the pitch, for each unit of log odds against being the referee
LEAST_SPARE, LEAST_SPARE_S = 0.3, 1.0
MOST_SHARED = 0.5  # of a tracklet's frames, with a better claim to the same role


def referee_zone(xy: Floats, pitch: Pitch) -> int:
    """0 along the far touchline, 1 on the pitch, 2 along the near one."""
    strip = pitch.width / 2 - ASSISTANTS_STRIP_M * scale_of(pitch)
    return int(np.digitize(np.median(xy[:, 1]), (-strip, strip)))


def one_per_role(athletes: Athletes, tracklets: list[Tracklet], fit: Floats, pitch: Pitch) -> list[Tracklet]:
    """Of two at a time, the one whose kit and place fit less gets their next best group."""
    others = np.array([Group.PLAYER_A, Group.PLAYER_B, Group.BYSTANDER])

    def claim(tracklet: Tracklet) -> float:
        total = fit[tracklet.rows].sum(axis=0)
        return float(total[tracklet.group] - total[others].max())

    taken = np.zeros((len(Group), 3, athletes.frame.max(initial=0) + 1), bool)
    settled = []
    for tracklet in sorted(tracklets, key=claim, reverse=True):
        if tracklet.group not in others:
            zone = referee_zone(athletes.xy[tracklet.rows], pitch) if tracklet.group == Group.REFEREE else 0
            held, frames = taken[tracklet.group, zone], athletes.frame[tracklet.rows]
            if held[frames].mean() > MOST_SHARED:
                tracklet = Tracklet(tracklet.rows, Group(others[fit[tracklet.rows][:, others].sum(axis=0).argmax()]))
            else:
                held[frames] = True
        settled.append(tracklet)
    return settled


def with_referee_in_a_teams_kit(
    athletes: Athletes, tracklets: list[Tracklet], fit: Floats, pitch: Pitch, team_size: int
) -> list[Tracklet]:
    """While a team has one outfield player too many and the pitch has no referee, one of them is the referee.

    That is whoever looks most like one, and keeps level with the play across the pitch rather than to one side.
    """
    count, level = np.zeros((len(Group), athletes.frame.max(initial=0) + 1), int), np.zeros(len(athletes))
    for rows in group_rows(athletes.frame).values():
        level[rows] = np.abs(athletes.xy[rows, 1] - np.median(athletes.xy[rows, 1]))
    on_pitch = {one for one in tracklets if referee_zone(athletes.xy[one.rows], pitch) == 1}
    for one in tracklets:
        count[one.group, athletes.frame[one.rows]] += one.group != Group.REFEREE or one in on_pitch

    def likeness(one: Tracklet) -> float:
        by_looks = fit[one.rows, Group.REFEREE] - fit[one.rows, one.group]
        return float(np.mean(by_looks - level[one.rows] / LEVEL_WITH_PLAY_M))

    referees = set()
    for one in sorted(
        (one for one in tracklets if one in on_pitch and one.group.role == "player"), key=likeness, reverse=True
    ):
        frames = athletes.frame[one.rows]
        is_spare = (count[one.group, frames] >= team_size) & (count[Group.REFEREE, frames] == 0)
        if is_spare.mean() > LEAST_SPARE and np.ptp(athletes.time[one.rows]) >= LEAST_SPARE_S:
            count[one.group, frames] -= 1
            count[Group.REFEREE, frames] += 1
            referees.add(one)
    return [Tracklet(one.rows, Group.REFEREE) if one in referees else one for one in tracklets]


def limit_team_size(positions: Positions, identities: list[IdentityRecord], team_size: int) -> Positions:
    """Where a team has too many outfield players or goalkeepers in one frame, the least established are left out.

    This spoils `positions`.
    """
    group_of = np.full(max((identity.track_id for identity in identities), default=0) + 1, Group.REFEREE)
    for who in identities:
        first = Group.GOALKEEPER_A if who.role == "goalkeeper" else Group.PLAYER_A
        group_of[who.track_id] = first + TEAM_NAMES.index(who.team) if who.team else Group.REFEREE
    group, most = group_of[positions.track_id], np.array([team_size - 1, team_size - 1, 1, 1, np.inf])
    standing = np.bincount(positions.track_id, positions.score)[positions.track_id] * (0.2 + positions.score)
    together = positions.frame * len(Group) + group
    order = np.lexsort((-standing, together))
    rank = np.empty(len(order), int)
    rank[order] = np.arange(len(order)) - np.searchsorted(together[order], together[order])
    return positions.cut_down_to(rank < most[group])
