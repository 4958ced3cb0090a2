"""HOTA (Luiten et al., 2021), IDF1 (Ristani et al., 2016) and CLEAR's identity switches, as TrackEval counts them.

TrackEval goes through a half's frames in minutes. Here they are padded to one size and worked on in blocks.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.optimize import linear_sum_assignment

from pitchmap.core.arrays import Floats, Ints
from pitchmap.core.errors import PitchmapError

ALPHAS = np.arange(0.05, 0.99, 0.05)  # HOTA's thresholds of similarity
MATCH = 0.5  # the threshold of IDF1 and of switches
EPSILON = float(np.finfo(float).eps)
CONTINUING = 1000.0  # CLEAR prefers the match of the frame before to any closer one
PAIRS_PER_BLOCK, MOST_ID_PAIRS = 300_000, 2 * 10**7

Similarity = Callable[[Ints, Ints], Floats]  # from (frames, n) true and (frames, m) predicted rows to (frames, n, m)


@dataclass(frozen=True, eq=False)
class Counts:
    """Sums that add up over sequences."""

    labelled: int
    predicted: int
    hits: Floats  # for each of ALPHAS
    association: Floats  # likewise, summed over the hits
    identity_hits: float
    switches: int

    def __add__(self, other: Counts) -> Counts:
        return Counts(*(ours + theirs for ours, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def detection_accuracy(self) -> Floats:
        return self.hits / np.maximum(self.labelled + self.predicted - self.hits, 1)

    @property
    def association_accuracy(self) -> Floats:
        return self.association / np.maximum(self.hits, 1)

    @property
    def hota(self) -> Floats:
        return np.sqrt(self.detection_accuracy * self.association_accuracy)

    @property
    def idf1(self) -> float:
        return 2 * self.identity_hits / max(self.labelled + self.predicted, 1)


@dataclass(frozen=True, eq=False)
class TrackRows:
    """Rows in order of frame. Row -1 is padding, which has an identity of its own, the last."""

    frame: Ints
    identity: Ints  # one more than there are rows
    lengths: Ints  # of each identity

    @classmethod
    def of(cls, frame: Ints, track: Ints, name: str) -> TrackRows:
        _, identity, lengths = np.unique(track, return_inverse=True, return_counts=True)
        keys = np.sort(frame.astype(np.int64) * len(lengths) + identity)
        if (repeated := keys[1:][keys[1:] == keys[:-1]]).size:
            raise PitchmapError(f"{name} has one track id twice in frame {repeated[0] // len(lengths) + 1}")
        return cls(frame, np.append(identity, len(lengths)), np.append(lengths, 1))

    def padded_rows(self, frames: Ints) -> Ints:
        firsts, ends = (
            np.searchsorted(self.frame, frames.astype(self.frame.dtype), side) for side in ("left", "right")
        )
        rows = firsts[:, None] + np.arange((ends - firsts).max())
        return np.where(rows < ends[:, None], rows, -1)


def count(
    truth: TrackRows, ours: TrackRows, similarity: Similarity, attributes: Sequence[tuple[Ints, Ints]]
) -> list[Counts]:
    """For each pair of true and predicted `attributes`, which must be equal for two rows to match."""
    if len(truth.lengths) * len(ours.lengths) > MOST_ID_PAIRS:
        raise PitchmapError(
            f"{len(ours.lengths) - 1:,} predicted tracks are too many to score against {len(truth.lengths) - 1:,}"
        )
    tallies = [_Tally(truth, ours) for _ in attributes]
    for step in (_Tally.align, _Tally.match):
        for true_rows, our_rows in _blocks(truth, ours):
            alike = similarity(true_rows, our_rows) * ((true_rows >= 0)[:, :, None] & (our_rows >= 0)[:, None])
            for tally, (true, predicted) in zip(tallies, attributes, strict=True):
                allowed = true[true_rows][:, :, None] == predicted[our_rows][:, None]
                step(tally, truth.identity[true_rows], ours.identity[our_rows], alike * allowed)
    return [tally.counts() for tally in tallies]


def _blocks(truth: TrackRows, ours: TrackRows) -> Iterator[tuple[Ints, Ints]]:
    """Of the frames in which both have something."""
    frames = np.intersect1d(truth.frame, ours.frame)
    most_pairs = np.prod([np.unique(one.frame, return_counts=True)[1].max(initial=1) for one in (truth, ours)])
    length = max(PAIRS_PER_BLOCK // int(most_pairs), 1)
    for first in range(0, len(frames), length):
        yield truth.padded_rows(frames[first : first + length]), ours.padded_rows(frames[first : first + length])


class _Tally:
    """Its methods get each frame's true and predicted identities, and their similarities."""

    def __init__(self, truth: TrackRows, ours: TrackRows) -> None:
        self._truth, self._ours, self._shape = truth, ours, (len(truth.lengths), len(ours.lengths))
        self._shared, self._close = np.zeros(self._shape), np.zeros(self._shape)
        self._matched_pairs, self._matched_alphas = [np.zeros(0, int)], [np.zeros(0, int)]
        self._previous, self._latest, self._switches = np.full(self._shape[0], -1), np.full(self._shape[0], -1), 0

    def align(self, true: Ints, ours: Ints, alike: Floats) -> None:
        """The first pass: how far each two identities go together over the whole sequence."""
        pair = true[:, :, None] * self._shape[1] + ours[:, None]
        union = alike.sum(axis=1, keepdims=True) + alike.sum(axis=2, keepdims=True) - alike
        share = np.divide(alike, union, out=np.zeros_like(alike), where=union > EPSILON)
        np.add.at(self._shared.ravel(), pair.ravel(), share.ravel())
        np.add.at(self._close.ravel(), pair[alike >= MATCH], 1.0)

    def match(self, true: Ints, ours: Ints, alike: Floats) -> None:
        """The second pass."""
        worth = self._alignment[true[:, :, None], ours[:, None]] * alike
        rows, columns = np.stack([linear_sum_assignment(frame, maximize=True) for frame in worth], axis=1)
        frames = np.arange(len(alike))[:, None]
        self._matched_pairs.append((true[frames, rows] * self._shape[1] + ours[frames, columns]).ravel())
        passed = np.searchsorted(ALPHAS - EPSILON, alike[frames, rows, columns].ravel(), side="right")
        self._matched_alphas.append(passed.astype(np.int8))
        self._count_switches(true, ours, np.where(alike >= MATCH - EPSILON, alike, 0))

    def counts(self) -> Counts:
        pairs, pair = np.unique(np.concatenate(self._matched_pairs), return_inverse=True)
        passed, together = np.concatenate(self._matched_alphas), self._lengths.ravel()[pairs]
        hits = np.array([np.bincount(pair[passed > alpha], minlength=len(pairs)) for alpha in range(len(ALPHAS))])
        association = (hits * hits / np.maximum(together - hits, 1)).sum(axis=1)
        identity_hits = float(self._close[linear_sum_assignment(self._close, maximize=True)].sum())
        return Counts(
            len(self._truth.frame), len(self._ours.frame), hits.sum(axis=1), association, identity_hits, self._switches
        )

    @property
    def _lengths(self) -> Ints:
        return self._truth.lengths[:, None] + self._ours.lengths

    @cached_property
    def _alignment(self) -> Floats:
        return self._shared / (self._lengths - self._shared)

    def _count_switches(self, true_ids: Ints, our_ids: Ints, alike: Floats) -> None:
        for true, ours, close, bonus in zip(true_ids, our_ids, alike, CONTINUING * (alike > 0), strict=True):
            rows, columns = linear_sum_assignment(close + bonus * (self._previous[true, None] == ours), maximize=True)
            is_match = close[rows, columns] > 0
            true, ours = true[rows[is_match]], ours[columns[is_match]]
            latest = self._latest[true]
            self._switches += int(np.count_nonzero((latest != ours) & (latest >= 0)))
            self._previous.fill(-1)
            self._previous[true] = self._latest[true] = ours
