"""DeepSORT (Wojke et al., 2017): a Kalman filter, a cascade and a gallery, with TeamID and orientation gates."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from pitchmap.core.arrays import Bools, Floats, Ints, Rows, mahalanobis, unit
from pitchmap.core.thresholds import TrackerThresholds
from pitchmap.state.athletes import Athletes
from pitchmap.state.tracklets import NO_TRACK
from pitchmap.tracker import kalman

GALLERY_SIZE = 12
CASCADE_AGES_S = (0.25, 0.5, 0.8)  # tracks seen most recently choose first; older ones end
QUICKEST_TURN_S = 0.12
TEAM_WEIGHT, REID_WEIGHT = 6.0, 4.0


@dataclass(frozen=True, eq=False)
class Tracks(Rows):
    id: Ints
    state: Floats  # (n, 4)
    uncertainty: Floats  # (n, 4, 4)
    seen_at: Floats
    hits: Ints
    team: Floats  # (n, 16): a fading sum of TeamID embeddings, weighted by quality
    facing: Floats  # (n, 2), when last seen
    gallery: Floats  # (n, GALLERY_SIZE, 64): recent ReID embeddings


class DeepSort:
    def __init__(self, thresholds: TrackerThresholds) -> None:
        self._thresholds, self._next_id = thresholds, 0
        self.reset()

    def reset(self) -> None:
        """End every track, as at a cut. Ids are never reused."""
        self._tracks = self._born(Athletes.none())
        self._time = 0.0

    def update(self, time: float, athletes: Athletes) -> Ints:
        """A track id for each of one frame's athletes; NO_TRACK for weak detections that continue nothing."""
        age = time - self._tracks.seen_at
        tracks = self._tracks[age <= np.where(self._tracks.hits > 1, CASCADE_AGES_S[-1], CASCADE_AGES_S[0])]
        tracks.state[:], tracks.uncertainty[:] = kalman.predict(tracks.state, tracks.uncertainty, time - self._time)
        self._time = time

        confident, costs = (
            athletes.score >= self._thresholds.confident_score,
            _costs(tracks, athletes, self._thresholds),
        )
        track_of = _cascade(costs, time - tracks.seen_at, confident, self._thresholds.most_cost)
        matched = track_of != NO_TRACK
        if matched.any():
            _absorb(tracks, track_of[matched], athletes[matched], self._thresholds)
        ids = np.full(len(athletes), NO_TRACK)
        ids[matched] = tracks.id[track_of[matched]]
        fresh = ~matched & confident
        born = self._born(athletes[fresh])
        ids[fresh] = born.id
        self._tracks = Tracks.concatenate([tracks, born])
        return ids

    def _born(self, athletes: Athletes) -> Tracks:
        ids = self._next_id + np.arange(len(athletes))
        self._next_id += len(athletes)
        team = athletes.team.astype(np.float32) * athletes.quality[:, None]
        gallery = np.repeat(athletes.reid[:, None].astype(np.float32), GALLERY_SIZE, axis=1)
        return Tracks(
            ids,
            *kalman.start(athletes.xy, athletes.covariance),
            athletes.time,
            np.ones_like(ids),
            team,
            athletes.facing.astype(float),
            gallery,
        )


def _costs(tracks: Tracks, athletes: Athletes, thresholds: TrackerThresholds) -> Floats:
    """(tracks, athletes) negative log-likelihoods."""
    if not len(tracks) or not len(athletes):
        return np.zeros((len(tracks), len(athletes)))
    offset = athletes.xy[None] - tracks.state[:, None, :2]
    distance, log_area = mahalanobis(offset, tracks.uncertainty[:, None, :2, :2] + athletes.covariance[None])
    trust = np.minimum(np.linalg.norm(tracks.team, axis=1), 1)[:, None] * athletes.quality
    other_kit = 1 - unit(tracks.team) @ athletes.team.T
    other_person = 1 - (tracks.gallery @ athletes.reid.T.astype(np.float32)).max(axis=1)
    cost = distance / 2 + log_area + trust * (TEAM_WEIGHT * (other_kit - 0.2) + REID_WEIGHT * (other_person - 0.2))
    # Nobody turns right round from one frame to the next.
    just_seen = athletes.time - tracks.seen_at[:, None] < QUICKEST_TURN_S
    turned = just_seen & (tracks.facing @ athletes.facing.T < -thresholds.orientation_gate)
    return np.where(
        (distance > thresholds.motion_gate)
        | ((trust > thresholds.clear_quality) & ((other_kit > thresholds.team_gate) | turned)),
        thresholds.most_cost,
        cost,
    )


def _cascade(cost: Floats, age: Floats, confident: Bools, most_cost: float) -> Ints:
    """Each athlete's row among the tracks. Weak detections come last, and only continue recent tracks."""
    track_of = np.full(cost.shape[1], NO_TRACK)
    free = np.ones(len(cost), bool)
    for oldest, eligible in (*((oldest, confident) for oldest in CASCADE_AGES_S), (CASCADE_AGES_S[0], ~confident)):
        rows, columns = np.flatnonzero(free & (age <= oldest)), np.flatnonzero(eligible & (track_of == NO_TRACK))
        # Capped, so that one more match is never bought with a chain of bad ones.
        chosen = linear_sum_assignment(np.minimum(cost[np.ix_(rows, columns)], most_cost))
        rows, columns = rows[chosen[0]], columns[chosen[1]]
        allowed = cost[rows, columns] < most_cost
        track_of[columns[allowed]], free[rows[allowed]] = rows[allowed], False
    return track_of


def _absorb(tracks: Tracks, rows: Ints, athletes: Athletes, thresholds: TrackerThresholds) -> None:
    corrected = kalman.correct(tracks.state[rows], tracks.uncertainty[rows], athletes.xy, athletes.covariance)
    tracks.state[rows], tracks.uncertainty[rows] = corrected
    tracks.seen_at[rows] = athletes.time
    tracks.hits[rows] += 1
    tracks.facing[rows] = athletes.facing * athletes.quality[:, None]
    quality = athletes.quality[:, None]
    tracks.team[rows] = tracks.team[rows] * (1 - 0.1 * quality) + athletes.team * quality
    clear = athletes.quality > thresholds.clear_quality
    tracks.gallery[rows[clear], tracks.hits[rows[clear]] % GALLERY_SIZE] = athletes.reid[clear]
