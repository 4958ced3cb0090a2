"""Whether tracklets show one person, judged by how this video's own tracks vary."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, Ints, Rows, unit
from pitchmap.core.clock import steps_in
from pitchmap.state.athletes import Athletes

DIMENSIONS = 12
SHRINKAGE = 0.3
PERSONAL_SHARE = 0.6  # of what sets tracklets apart; the rest is light, size and pose
POSE_S = 0.64  # for which one pose lasts
EVIDENCE_WEIGHT = 0.7  # the dimensions are not as independent as the model takes them to be
VIEWS = 6


@dataclass(frozen=True, eq=False)
class ReidEvidence(Rows):
    """A row per tracklet, whose mean measures its person's true value. That is standard normal in each dimension."""

    precision: Floats  # (n, DIMENSIONS)
    pull: Floats  # (n, DIMENSIONS): the mean times the precision
    views: Floats  # (n, VIEWS, DIMENSIONS): unit means of stretches of the tracklet

    @classmethod
    def of(cls, athletes: Athletes, tracklets: list[Ints], step_s: float) -> ReidEvidence:
        """For tracklets in one kit: what changes along a track is whitened away."""
        per_pose = steps_in(POSE_S, step_s)

        def embeddings() -> Iterator[Floats]:
            return (athletes.reid[rows].astype(float) for rows in tracklets)

        weights = [athletes.quality[rows] + 1e-3 for rows in tracklets]
        seen = np.array([weight.sum() for weight in weights])
        means = (
            np.array([weight @ embedding for embedding, weight in zip(embeddings(), weights, strict=True)])
            / seen[:, None]
        )
        within = (
            sum(((e - m).T * w) @ (e - m) for e, m, w in zip(embeddings(), means, weights, strict=True)) / seen.sum()
        )
        values, vectors = np.linalg.eigh(within)
        whiten = vectors / np.sqrt(np.maximum(values, 0) + SHRINKAGE * values.mean() + 1e-6)
        say = seen / (seen + 4 * per_pose)
        centre = np.average(means, axis=0, weights=say)
        between = ((means - centre) @ whiten).T * say @ ((means - centre) @ whiten) / say.sum()
        values, vectors = (part[..., -DIMENSIONS:] for part in np.linalg.eigh(between))
        personal = PERSONAL_SHARE * np.maximum(values, 0) + 1e-3
        project = whiten @ vectors / np.sqrt(personal)
        precision = personal / ((1 - PERSONAL_SHARE) * values + per_pose / (seen[:, None] + 1))
        views = [
            _views((e - centre) @ project * np.sqrt(personal) * w[:, None], per_pose)
            for e, w in zip(embeddings(), weights, strict=True)
        ]
        return cls(precision, (means - centre) @ project * precision, np.array(views))

    def closest_views(self) -> Floats:
        """(n, n): the cosine similarity of each two tracklets' most alike views."""
        flat = self.views.reshape(-1, DIMENSIONS)
        return (flat @ flat.T).reshape(len(self), VIEWS, len(self), VIEWS).max(axis=(1, 3))


def one_person_score(precision: Floats, pull: Floats) -> Floats:
    """The log-likelihood, up to a constant, that summed tracklets are one person: high where their means agree."""
    return EVIDENCE_WEIGHT * 0.5 * (pull**2 / (1 + precision) - np.log1p(precision)).sum(axis=-1)


def _views(weighted: Floats, per_pose: int) -> Floats:
    stretches = np.array_split(weighted, int(np.clip(len(weighted) // per_pose, 1, VIEWS)))
    return np.resize(unit(np.array([stretch.sum(axis=0) for stretch in stretches])), (VIEWS, DIMENSIONS))
