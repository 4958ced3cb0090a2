"""Clustering TeamID embeddings into two teams, the referees and two goalkeepers."""

from dataclasses import dataclass, replace

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, group_rows, unit
from pitchmap.core.thresholds import TeamThresholds
from pitchmap.geometry.pitch import STANDARD_PITCH, Pitch
from pitchmap.geometry.small_sided import scale_of, teams_on, tolerance_of
from pitchmap.state.athletes import Athletes
from pitchmap.teams.samples import Samples, few_of

LEAST_MIDFIELD_SHARE = 0.3
DENSITY_SAMPLES = 10
MOTLEY_SHARE, LEAST_MOTLEY = 0.22, 3  # of the people in play, and at a time, who wear neither of the two commonest kits
CLEAR_OF_SPECTATORS_M = 4.0  # inside the lines: a low camera misplaces the far touchline's crowd by metres
SWEEPING_ASIDE_M, SWEEPING_BEHIND_M, REFEREE_FROM_GOAL_M = 18.0, 3.0, 14.0


@dataclass(frozen=True, eq=False)
class TeamKits:
    centres: Floats  # (2, 16); a zero row where only one team was seen
    reach: Floats  # (2,): the cosine distance within which a sample belongs to each
    is_motley: bool = False  # the first team wears bibs, and the second whatever it came in

    def team_of(self, distance: Floats) -> Ints:
        """From (n, 2) distances to the centres: 0, 1, or -1 for any other kit."""
        return np.where((distance < self.reach).any(axis=1), distance.argmin(axis=1), -1)


def find_teams(samples: Samples, pitch: Pitch, thresholds: TeamThresholds) -> TeamKits:
    """The two largest clusters in midfield or, where a clip stays at one end, outside the penalty areas."""
    on_pitch = pitch.contains(samples.xy)
    choices = np.abs(samples.xy[:, 0]) < thresholds.midfield_m, ~pitch.in_penalty_area(samples.xy)
    chosen = next(
        (c & on_pitch for c in choices if (c & on_pitch).sum() >= LEAST_MIDFIELD_SHARE * on_pitch.sum()), on_pitch
    )
    embedding = samples.embedding[few_of(chosen)]
    everyone = samples.embedding[few_of(on_pitch)]
    kits = _kits_around(_two_largest(embedding, thresholds), everyone, thresholds)
    return (
        _in_bibs(kits, samples[few_of(chosen & pitch.contains(samples.xy, -CLEAR_OF_SPECTATORS_M))], thresholds) or kits
    )


def _in_bibs(kits: TeamKits, in_play: Samples, thresholds: TeamThresholds) -> TeamKits | None:
    """The commonest kit and the next, if the clusters leave many people out. Motley, if those two do as well."""
    if not _leaves_many_out(kits, in_play):
        return None
    bibs = commonest_kit(in_play, np.ones(len(in_play)), thresholds)
    others = commonest_kit(in_play, 1.0 * (in_play.embedding @ bibs < 1 - 2 * thresholds.one_kit), thresholds)
    kits = _kits_around([bibs, others], in_play.embedding, thresholds)
    return replace(kits, is_motley=_leaves_many_out(kits, in_play))


def _leaves_many_out(kits: TeamKits, in_play: Samples) -> bool:
    """More than a referee and the goalkeepers."""
    is_left_out = kits.team_of(1 - in_play.embedding @ kits.centres.T) < 0
    seconds = len(np.unique(in_play.time.astype(int)))
    return bool(seconds and is_left_out.mean() >= MOTLEY_SHARE and is_left_out.sum() >= LEAST_MOTLEY * seconds)


def _kits_around(found: list[Floats], everyone: Floats, thresholds: TeamThresholds) -> TeamKits:
    centres = np.zeros((2, everyone.shape[1]))
    for row, centre in enumerate(found):
        centres[row] = centre
    apart = 1 - centres[0] @ centres[1]
    reach = np.zeros(2)
    for row, distance in enumerate(1 - centres @ everyone.T):
        own = distance[distance < apart / 2]
        reach[row] = np.clip(5 * np.median(own), thresholds.one_kit, 0.3) if len(own) else 0
    return TeamKits(centres, reach)


def _two_largest(embedding: Floats, thresholds: TeamThresholds) -> list[Floats]:
    """The clusters' centres. HDBSCAN (Campello et al., 2013) takes whatever is too small for a team as noise."""
    from sklearn.cluster import HDBSCAN

    smallest = max(int(np.ceil(thresholds.smallest_team_share * len(embedding))), 1)
    if len(embedding) < 2:
        return [*embedding]
    # It needs two of a kind; between unit vectors, Euclidean distance ranks as cosine distance does.
    copies = 1 if smallest > 1 else 2
    clustering = HDBSCAN(smallest * copies, min_samples=min(smallest, DENSITY_SAMPLES), algorithm="brute", copy=False)
    cluster = clustering.fit_predict(np.repeat(embedding, copies, axis=0))[::copies]
    largest = np.argsort(-np.bincount(cluster[cluster >= 0]), kind="stable")[:2]
    centres = [unit(np.median(embedding[cluster == one], axis=0)) for one in largest]
    is_two_kits = len(centres) == 2 and 1 - centres[0] @ centres[1] > thresholds.one_kit / 2
    return centres if is_two_kits else [unit(np.median(embedding, axis=0))]


def commonest_kit(samples: Samples, weight: Floats, thresholds: TeamThresholds) -> Floats:
    """The centre of the heaviest cluster, or zeros if there is none."""
    rows = few_of(weight > 0)
    embedding, weight = samples.embedding[rows], weight[rows]
    if not len(embedding):
        return np.zeros(embedding.shape[1])
    alike = (embedding @ embedding.T > 1 - thresholds.one_kit) * weight
    return unit(alike[alike.sum(axis=1).argmax()] @ embedding)


def goal_distance(xy: Floats, end: int, pitch: Pitch) -> Floats:
    return np.hypot(xy[:, 0] - end * pitch.length / 2, xy[:, 1])


def behind_everyone(athletes: Athletes, thresholds: TeamThresholds, pitch: Pitch = STANDARD_PITCH) -> Bools:
    """Alone between the other athletes and a goal, as a goalkeeper is even far off the line."""
    behind, sweeping_m = np.zeros(len(athletes), bool), teams_on(pitch, thresholds).sweeping_m
    aside_m, behind_m = SWEEPING_ASIDE_M * scale_of(pitch), SWEEPING_BEHIND_M * tolerance_of(pitch)
    for rows in group_rows(athletes.frame).values():
        if len(rows) >= 6:
            order = rows[np.argsort(athletes.xy[rows, 0])]
            for end, (last, next_last) in ((-1, order[:2]), (1, order[:-3:-1])):
                (x, y), next_x = athletes.xy[last], athletes.xy[next_last, 0]
                behind[last] = end * x > sweeping_m and abs(y) < aside_m and end * (x - next_x) > behind_m
    return behind


def find_referee(others: Samples, pitch: Pitch, thresholds: TeamThresholds) -> Floats:
    """Among those in neither team's kit: the commonest kit away from the goals."""
    others = others[others.last_line < 0.5]
    from_goal = np.minimum(*(goal_distance(others.xy, end, pitch) for end in (-1, 1)))
    in_play = pitch.contains(others.xy, 0.5) & (from_goal > REFEREE_FROM_GOAL_M * tolerance_of(pitch))
    return commonest_kit(
        others,
        in_play * (0.3 + others.role_hint[:, 2]) * np.where(pitch.in_penalty_area(others.xy), 0.3, 1),
        thresholds,
    )


def find_goalkeeper(others: Samples, referee: Floats, end: int, pitch: Pitch, thresholds: TeamThresholds) -> Floats:
    """The commonest kit in one penalty area. Right by the goal it may be the referee's colour."""
    distance = goal_distance(others.xy, end, pitch)
    sweeping = others.last_line >= 0.5
    in_area = (
        (pitch.in_penalty_area(others.xy) | sweeping | (distance < thresholds.keepers_ground_m))
        & pitch.contains(others.xy, 1.0)
        & (others.xy[:, 0] * end > 0)
    )
    own_kit = (
        (others.embedding @ referee < 1 - thresholds.one_kit) | (distance < thresholds.keepers_ground_m) | sweeping
    )
    return commonest_kit(others, np.where(in_area & own_kit, np.exp(-distance / 10 / scale_of(pitch)), 0), thresholds)
