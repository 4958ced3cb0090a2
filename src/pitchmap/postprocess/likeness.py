"""Whether two sets of ReID embeddings show one person, judged by what this video's own tracks look like."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints, unit
from pitchmap.tracker.placing import Athletes

VIEW_LENGTH = 6  # sightings averaged into one view
MOST_VIEWS = 40
SHRINKAGE = 0.3
PAIRWISE_SHARE = 0.3
ODDS_PER_SIMILARITY, EVEN_SIMILARITY = 10.0, 0.3


@dataclass(frozen=True, eq=False)
class Look:
    total: Floats  # the sum of whitened embeddings, weighted by clarity
    weight: float
    views: Floats  # (n, 64), unit length

    def joined(self, other: "Look") -> "Look":
        views = np.vstack([self.views, other.views])
        return Look(self.total + other.total, self.weight + other.weight, views[:: len(views) // MOST_VIEWS + 1])


def looks(athletes: Athletes, pieces: list[Ints]) -> list[Look]:
    """For the pieces of one kit. What changes along a track (pose, light, size) is whitened away."""
    embeddings = [athletes.reid[rows].astype(np.float32) for rows in pieces]
    weights = [athletes.clarity[rows].astype(np.float32) * athletes.score[rows] + 1e-3 for rows in pieces]
    means = [weight @ embedding / weight.sum() for embedding, weight in zip(embeddings, weights, strict=True)]
    within = np.sum([((e - m).T * w) @ (e - m) for e, m, w in zip(embeddings, means, weights, strict=True)], axis=0)
    centre = np.average(means, axis=0, weights=[weight.sum() for weight in weights])
    values, vectors = np.linalg.eigh(within)
    whiten = vectors / np.sqrt(np.maximum(values, 0) + SHRINKAGE * values.mean() + 1e-6)
    found = []
    for embedding, weight in zip(embeddings, weights, strict=True):
        weighted = unit((embedding - centre) @ whiten) * weight[:, None]
        views = unit(np.add.reduceat(weighted, np.arange(0, len(weighted), VIEW_LENGTH)))
        found.append(Look(weighted.sum(axis=0), float(weight.sum()), views[:: len(views) // MOST_VIEWS + 1]))
    return found


def same_person_odds(first: Look, second: Look) -> float:
    """Log odds, from the mean embeddings and from the closest pair of views."""
    mean = float(unit(first.total) @ unit(second.total))
    pairwise = float((first.views @ second.views.T).max()) - 0.15
    similarity = (1 - PAIRWISE_SHARE) * mean + PAIRWISE_SHARE * pairwise
    # A few crops of one pose prove little.
    reliability = np.sqrt(first.weight / (first.weight + 8) * second.weight / (second.weight + 8))
    return float(ODDS_PER_SIMILARITY * reliability * (similarity - EVEN_SIMILARITY * reliability))
