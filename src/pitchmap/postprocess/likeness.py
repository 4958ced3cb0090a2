"""Whether pieces show one person, judged by how this video's own tracks vary."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints, Rows, unit
from pitchmap.tracker.placing import Athletes

DIMENSIONS = 12
SHRINKAGE = 0.3
PERSONAL_SHARE = 0.6  # of what sets pieces apart; the rest is light, size and pose
SIGHTINGS_PER_POSE = 8
EVIDENCE_WEIGHT = 0.7  # the dimensions are not as independent as the model takes them to be
VIEWS = 6


@dataclass(frozen=True, eq=False)
class Looks(Rows):
    """A row per piece. In each dimension a person's true value is standard normal, and a piece's mean measures it."""

    precision: Floats  # (n, DIMENSIONS)
    pull: Floats  # (n, DIMENSIONS): the mean times the precision
    views: Floats  # (n, VIEWS, DIMENSIONS): unit means of stretches of the piece

    @classmethod
    def of(cls, athletes: Athletes, pieces: list[Ints]) -> "Looks":
        """For pieces in one kit: what changes along a track is whitened away."""
        embeddings = [athletes.reid[rows].astype(float) for rows in pieces]
        weights = [athletes.quality[rows] + 1e-3 for rows in pieces]
        seen = np.array([weight.sum() for weight in weights])
        means = (
            np.array([weight @ embedding for embedding, weight in zip(embeddings, weights, strict=True)])
            / seen[:, None]
        )
        within = sum(((e - m).T * w) @ (e - m) for e, m, w in zip(embeddings, means, weights, strict=True)) / seen.sum()
        values, vectors = np.linalg.eigh(within)
        whiten = vectors / np.sqrt(np.maximum(values, 0) + SHRINKAGE * values.mean() + 1e-6)
        say = seen / (seen + 4 * SIGHTINGS_PER_POSE)
        centre = np.average(means, axis=0, weights=say)
        between = ((means - centre) @ whiten).T * say @ ((means - centre) @ whiten) / say.sum()
        values, vectors = (part[..., -DIMENSIONS:] for part in np.linalg.eigh(between))
        personal = PERSONAL_SHARE * np.maximum(values, 0) + 1e-3
        project = whiten @ vectors / np.sqrt(personal)
        precision = personal / ((1 - PERSONAL_SHARE) * values + SIGHTINGS_PER_POSE / (seen[:, None] + 1))
        views = [
            _views((e - centre) @ project * np.sqrt(personal) * w[:, None])
            for e, w in zip(embeddings, weights, strict=True)
        ]
        return cls(precision, (means - centre) @ project * precision, np.array(views))

    def closest_views(self) -> Floats:
        """(n, n): the cosine similarity of each two pieces' most alike views."""
        flat = self.views.reshape(-1, DIMENSIONS)
        return (flat @ flat.T).reshape(len(self), VIEWS, len(self), VIEWS).max(axis=(1, 3))


def one_person_score(precision: Floats, pull: Floats) -> Floats:
    """The log-likelihood, up to a constant, that summed pieces are one person: high where their means agree."""
    return EVIDENCE_WEIGHT * 0.5 * (pull**2 / (1 + precision) - np.log1p(precision)).sum(axis=-1)


def _views(weighted: Floats) -> Floats:
    stretches = np.array_split(weighted, int(np.clip(len(weighted) // SIGHTINGS_PER_POSE, 1, VIEWS)))
    return np.resize(unit(np.array([stretch.sum(axis=0) for stretch in stretches])), (VIEWS, DIMENSIONS))
