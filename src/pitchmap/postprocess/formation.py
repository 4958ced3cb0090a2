"""Where in their team a tracklet's player stands, and so which place they may hold and whom they may follow."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from pitchmap.core.arrays import Floats, Ints, resampled
from pitchmap.postprocess.hypotheses import Predecessors
from pitchmap.postprocess.merge import SAME_TRACK_BONUS
from pitchmap.postprocess.motion import Ends, travel_log_density
from pitchmap.postprocess.partition import IMPOSSIBLE
from pitchmap.state.tracklets import RawTracks

STEP_S, CENTRE_SMOOTHING_S = 0.5, 1.0
AROUND_USUAL_M, AMONG_PLACES_M = 8.0, 11.0  # standard deviations along each axis
STRAYING_S = 25.0  # for which a player stays away from their usual spot
LONGEST_LINK_S, BY_MOMENTUM_S = 60.0, 6.0
SKIPPED_TIME = 0.05  # the chance that a cut does not keep to the clock
PRIOR_TRACKLETS = 8.0
CHUNK = 64


class Formation:
    """One team's tracklets in time order. `turn` is 1 or -1 for each, so that the team always plays one way."""

    def __init__(self, raw: RawTracks, tracklets: list[Ints], turn: Floats, cuts: Floats, top_speed_m_s: float) -> None:
        rows, self._sightings = np.concatenate(tracklets), np.array([len(own) for own in tracklets])
        self._tracklet = np.repeat(np.arange(len(tracklets)), self._sightings)
        self._time, self._xy = raw.athletes.time[rows], raw.athletes.xy[rows] * turn[self._tracklet, None]
        self.starts = Ends.at_start_of(raw.athletes, tracklets)
        self.ends = Ends.at_start_of(raw.athletes, [own[::-1] for own in tracklets])
        self._track = raw.track[[own[0] for own in tracklets]]
        self._turn, self._cuts, self._top_speed_m_s = turn[:, None], cuts, top_speed_m_s
        self._usual = np.zeros((len(tracklets), 2))  # of each tracklet's place
        self._centre = self._centres()

    def fit(self, held: Floats) -> Floats:
        """(tracklets, places) log odds, given how far each tracklet is now taken to hold each place."""
        steadiness = 1 + (self.ends.time - self.starts.time)[:, None] / (2 * STRAYING_S)
        weight = held * np.minimum(self._sightings / np.median(self._sightings), 2)[:, None]
        for _ in range(3):  # those in view are off the team's centre by their own usual offsets
            centre = self._means(self._centre_at(self._time))
            offset = self._means(self._xy) - centre
            usual = weight.T @ offset / (weight.sum(axis=0)[:, None] + 1)
            self._usual = held @ usual
            self._centre = self._centres()
        # A player's offset changes as the team moves: a back four stays behind, and a wing tucks in.
        features = np.column_stack([np.ones(len(centre)), centre - centre.mean(axis=0)])
        features = np.column_stack([features, features[:, 1:] ** 2 / 20]) * (4, 0.07, 0.07, 0.05, 0.05)
        fit = np.zeros(held.shape)
        for place, own in enumerate(weight.T):
            weighted = features.T * own
            off = offset - features @ np.linalg.solve(weighted @ features + 2 * np.eye(5), weighted @ offset)
            unknown = AMONG_PLACES_M**2 / (1 + own.sum())
            variance = (own @ (off**2 * steadiness) + PRIOR_TRACKLETS * AROUND_USUAL_M**2) / (
                own.sum() + PRIOR_TRACKLETS
            )
            fit[:, place] = _log_density(off, 0.7 * variance / steadiness + unknown)
        return fit - _log_density(offset, np.full(2, AMONG_PLACES_M**2))[:, None]

    def predecessors(self) -> list[Predecessors]:
        found: list[Predecessors] = []
        for first in range(0, len(self.starts), CHUNK):
            later = np.arange(first, min(first + CHUNK, len(self.starts)))
            earlier = np.flatnonzero(self.ends.time[: first + CHUNK] > self.starts.time[first] - LONGEST_LINK_S)
            found += [(earlier, odds) for odds in self._links(earlier, later).T]
        return found

    def _links(self, earlier: Ints, later: Ints) -> Floats:
        """Over a short gap a player keeps their velocity, and over a long one their spot in the team."""
        last, first = self.ends[earlier], self.starts[later]
        gap = first.time - last.time[:, None]
        left = last.xy * self._turn[earlier] - self._centre_at(last.time)
        came = first.xy * self._turn[later] - self._centre_at(first.time)
        moved, settled = came - left[:, None], np.full(2, 2 * AROUND_USUAL_M**2)
        strayed = settled * (1.01 - np.exp(-np.maximum(gap, 0) / STRAYING_S))[..., None]
        travel = travel_log_density(last, first, self._top_speed_m_s)
        momentum = 0.99 * np.exp(-((gap / BY_MOMENTUM_S) ** 2)) + 1e-9
        density = np.logaddexp(np.log(momentum) + travel, np.log1p(-momentum) + _log_density(moved, 0.7 * strayed))
        odds = np.where(np.isneginf(travel), IMPOSSIBLE, density - _log_density(moved, 0.7 * settled))
        odds += SAME_TRACK_BONUS * (self._track[earlier, None] == self._track[later])
        last_shot, first_shot = (np.searchsorted(self._cuts, end.time, "right") for end in (last, first))
        across_a_cut = (last_shot[:, None] != first_shot) & (gap > 0)
        return np.where(across_a_cut, np.logaddexp(odds, np.log(SKIPPED_TIME)), odds)

    def _centres(self) -> tuple[Floats, Floats]:
        """Times, and the team's centre at each."""
        steps, step = np.unique(np.rint(self._time / STEP_S), return_inverse=True)
        implied = self._xy - self._usual[self._tracklet]
        sums = np.column_stack([np.bincount(step, values) for values in (*implied.T, np.ones(len(step)))])
        sums = gaussian_filter1d(sums, CENTRE_SMOOTHING_S / STEP_S, axis=0)
        return steps * STEP_S, sums[:, :2] / sums[:, 2:]

    def _centre_at(self, time: Floats) -> Floats:
        return resampled(time, *self._centre)

    def _means(self, values: Floats) -> Floats:
        return np.column_stack([np.bincount(self._tracklet, axis) / self._sightings for axis in values.T])


def _log_density(offset: Floats, variance: Floats) -> Floats:
    """Student's t with five degrees of freedom: at a corner, everyone is far from their usual spot."""
    return -3.5 * np.log1p((offset**2 / variance).sum(axis=-1) / 5) - np.log(
        2 * np.pi * np.sqrt(variance.prod(axis=-1))
    )
