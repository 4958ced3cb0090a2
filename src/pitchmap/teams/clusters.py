"""Clustering TeamID embeddings into two teams, the referees and two goalkeepers."""

from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from pitchmap.arrays import Bools, Floats, Ints, Rows, group_rows, unit
from pitchmap.geometry.pitch import Pitch
from pitchmap.thresholds import tuned
from pitchmap.tracker.placing import Athletes

LEAST_MIDFIELD_SHARE = 0.3
MOST_SAMPLES = 1500


@dataclass(frozen=True, eq=False)
class Glimpses(Rows):
    """One second of one track: far steadier than a single crop."""

    embedding: Floats
    xy: Floats
    time: Floats
    role_hint: Floats
    last_line: Floats  # the share of the time spent behind everyone else

    @classmethod
    def of(cls, athletes: Athletes, track: Ints, last_line: Bools) -> "Glimpses":
        clear = np.flatnonzero(athletes.quality > 0.5)
        seconds = athletes.time[clear].astype(int)
        groups = [clear[rows] for rows in group_rows(track[clear] * (seconds.max(initial=0) + 1) + seconds).values()]
        groups = [rows for rows in groups if len(rows) >= 3] or groups
        team, *others = (
            np.array([column[rows].mean(axis=0, dtype=float) for rows in groups]).reshape(-1, *column.shape[1:])
            for column in (athletes.team, athletes.xy, athletes.time, athletes.role_hint, last_line)
        )
        return cls(unit(team), *others)

    def sample(self, chosen: Bools) -> "Glimpses":
        rows = np.flatnonzero(chosen)
        return self[rows[:: len(rows) // MOST_SAMPLES + 1]]


@dataclass(frozen=True, eq=False)
class TeamKits:
    centres: Floats  # (2, 16); a zero row where only one team was seen
    reach: Floats  # (2,): the cosine distance within which a glimpse belongs to each

    def team_of(self, distance: Floats) -> Ints:
        """From (n, 2) distances to the centres: 0, 1, or -1 for any other kit."""
        return np.where((distance < self.reach).any(axis=1), distance.argmin(axis=1), -1)


def find_teams(glimpses: Glimpses, pitch: Pitch) -> TeamKits:
    """The two largest clusters in midfield or, where a clip stays at one end, outside the penalty areas."""
    on_pitch = pitch.contains(glimpses.xy)
    choices = np.abs(glimpses.xy[:, 0]) < tuned().teams.midfield_m, ~pitch.in_penalty_area(glimpses.xy)
    chosen = next(
        (c & on_pitch for c in choices if (c & on_pitch).sum() >= LEAST_MIDFIELD_SHARE * on_pitch.sum()), on_pitch
    )
    embedding = glimpses.sample(chosen).embedding
    centres = np.zeros((2, glimpses.embedding.shape[1]))
    for row, members in enumerate(_two_largest(embedding)):
        centres[row] = unit(np.median(embedding[members], axis=0))
    everyone = glimpses.sample(on_pitch).embedding
    apart = 1 - centres[0] @ centres[1]
    reach = np.zeros(2)
    for row, distance in enumerate(1 - centres @ everyone.T):
        own = distance[distance < apart / 2]
        reach[row] = np.clip(5 * np.median(own), tuned().teams.one_kit, 0.3) if len(own) else 0
    return TeamKits(centres, reach)


def _two_largest(embedding: Floats) -> list[Bools]:
    """Cut the tree where a second large cluster first appears; odd kits split off before it and do no harm."""
    if len(embedding) < 2:
        return [np.ones(1, bool)] * len(embedding)
    tree = linkage(embedding, "average", "cosine")
    for height in tree[::-1, 2]:
        cluster = fcluster(tree, max(height - 1e-9, tuned().teams.one_kit / 2), "distance")
        sizes = np.bincount(cluster)
        second, first = np.argsort(sizes)[-2:]
        if sizes[second] >= tuned().teams.smallest_team_share * len(embedding):
            return [cluster == first, cluster == second]
        if height < tuned().teams.one_kit / 2:
            break
    return [cluster == first]


def commonest_kit(glimpses: Glimpses, weight: Floats) -> Floats:
    """The centre of the heaviest cluster, or zeros if there is none."""
    embedding, weight = glimpses.sample(weight > 0).embedding, weight[weight > 0]
    weight = weight[:: len(weight) // MOST_SAMPLES + 1]
    if not len(embedding):
        return np.zeros(embedding.shape[1])
    alike = (embedding @ embedding.T > 1 - tuned().teams.one_kit) * weight
    return unit(alike[alike.sum(axis=1).argmax()] @ embedding)


def goal_distance(xy: Floats, end: int, pitch: Pitch) -> Floats:
    return np.hypot(xy[:, 0] - end * pitch.length / 2, xy[:, 1])


def behind_everyone(athletes: Athletes) -> Bools:
    """Alone between the other athletes and a goal, as a goalkeeper is even far off the line."""
    behind = np.zeros(len(athletes), bool)
    for rows in group_rows(athletes.frame).values():
        if len(rows) >= 6:
            order = rows[np.argsort(athletes.xy[rows, 0])]
            for end, (last, next_last) in ((-1, order[:2]), (1, order[:-3:-1])):
                (x, y), next_x = athletes.xy[last], athletes.xy[next_last, 0]
                behind[last] = end * x > tuned().teams.sweeping_m and abs(y) < 18 and end * (x - next_x) > 3
    return behind


def find_referee(others: Glimpses, pitch: Pitch) -> Floats:
    """Among those in neither team's kit: the commonest kit away from the goals."""
    others = others[others.last_line < 0.5]
    in_play = pitch.contains(others.xy, 0.5) & (np.minimum(*(goal_distance(others.xy, e, pitch) for e in (-1, 1))) > 14)
    return commonest_kit(
        others, in_play * (0.3 + others.role_hint[:, 2]) * np.where(pitch.in_penalty_area(others.xy), 0.3, 1)
    )


def find_goalkeeper(others: Glimpses, referee: Floats, end: int, pitch: Pitch) -> Floats:
    """The commonest kit in one penalty area. Right by the goal it may be the referee's colour."""
    distance = goal_distance(others.xy, end, pitch)
    sweeping = others.last_line >= 0.5
    in_area = (
        (pitch.in_penalty_area(others.xy) | sweeping) & pitch.contains(others.xy, 1.0) & (others.xy[:, 0] * end > 0)
    )
    own_kit = (
        (others.embedding @ referee < 1 - tuned().teams.one_kit)
        | (distance < tuned().teams.keepers_ground_m)
        | sweeping
    )
    return commonest_kit(others, np.where(in_area & own_kit, np.exp(-distance / 10), 0))
