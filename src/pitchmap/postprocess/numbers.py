"""Shirt numbers, from many doubtful readings."""

import numpy as np
from scipy.special import softmax

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.core.thresholds import IdentityThresholds
from pitchmap.postprocess.partition import IMPOSSIBLE
from pitchmap.state.athletes import CLEARLY_READABLE, Athletes

NO_NUMBER = -1
# Squad numbers are mostly low; there is no 0.
PRIOR = np.concatenate([[1e-6], np.full(34, 1.0), np.full(15, 0.25), np.full(50, 0.08)])
PRIOR /= PRIOR.sum()
# The network leans toward the numbers that it was shown most.
RARITY_IN_TRAINING = np.repeat([0.7, 1.0, 2.0], [10, 30, 60])
INDEPENDENT_READINGS_PER_S, FAINT = 10.0, 1.0
MOST_TRUST = 0.9
MOST_CONFIDENCE = 0.97  # an odd typeface is misread alike in every view
LEAST_MIRRORED_S, MIRRORED_SHARE = 0.8, 0.55
CHANCE_PER_S = 0.1
SATURATION = 6.0  # a misreading tends to repeat, so more of the same counts less and less


def readings(athletes: Athletes, step_s: float) -> Floats:
    """(n, 100): how much each crop raises each number's log-likelihood."""
    digits = np.exp(athletes.digits.astype(np.float32))
    chance = (digits[:, 0, :, None] * digits[:, 1, None, :]).reshape(-1, 100)
    trust = (MOST_TRUST * athletes.readable.astype(np.float32) ** 2 * athletes.quality)[:, None]
    # Only a clear preference counts: faint ones would add up, over minutes, to a number that nobody wears.
    odds = trust / (1 - trust)
    whole = np.log1p(odds * (3 * chance) ** 2 * RARITY_IN_TRAINING)
    # A clear digit beside a hidden one counts for every number that has it.
    alone = 3 * digits**8 * (1 - digits[:, ::-1].max(axis=2, keepdims=True))
    alone[:, 0, 0] = 0
    partial = np.log1p(odds * (alone[:, 0, :, None] + alone[:, 1, None, :]).reshape(-1, 100))
    return np.maximum(np.maximum(whole, partial) - FAINT, 0) * min(step_s * INDEPENDENT_READINGS_PER_S, 1)


def summed_readings(athletes: Athletes, step_s: float) -> Floats:
    """(100,) for one tracklet."""
    return saturated(readings(athletes, step_s).sum(axis=0))


def saturated(total: Floats) -> Floats:
    strongest = total.max(axis=-1, keepdims=True) + 1e-9
    return total * SATURATION * np.log1p(strongest / SATURATION) / strongest


def beyond_chance(evidence: Floats, seen_s: float) -> Floats:
    """Folds and shadows are now and then read as a digit, which over a match adds up to a number on a blank shirt."""
    return evidence if evidence.max() >= CHANCE_PER_S * seen_s else np.minimum(evidence, 0)


def among(evidence: Floats, worn: Bools) -> Floats:
    """Summed readings that leave no chance for a number that nobody wears."""
    return np.where(worn, evidence, IMPOSSIBLE)


def posterior(evidence: Floats) -> Floats:
    """Each number's chance, from summed readings."""
    return softmax(np.log(PRIOR) + evidence, axis=-1)


def one_number_score(evidence: Floats) -> Floats:
    """The log-likelihood, up to a constant, that summed readings are of one shirt."""
    top = evidence.max(axis=-1)
    return top + np.log(np.exp(evidence - top[..., None]) @ PRIOR)


def assign_numbers(evidence: Floats, spans: Floats, thresholds: IdentityThresholds) -> tuple[Ints, Floats]:
    """Numbers and confidences for one team's identities, given their first and last times.

    Identities that share the pitch get different numbers; the surest reading chooses first.
    """
    posteriors = posterior(evidence)
    numbers, confidence = np.full(len(posteriors), NO_NUMBER), np.zeros(len(posteriors))
    for row in np.argsort(-evidence.max(axis=1, initial=0), kind="stable"):
        together = (spans[:, 0] <= spans[row, 1]) & (spans[:, 1] >= spans[row, 0]) & (numbers != NO_NUMBER)
        chances = posteriors[row].copy()
        # Not quite ruled out: this may be a misread fragment of that athlete, whose second guess means nothing.
        chances[numbers[together]] *= 0.1
        chances /= chances.sum()
        chances[numbers[together]] = 0
        if chances.max() >= thresholds.least_number_confidence:
            numbers[row], confidence[row] = chances.argmax(), MOST_CONFIDENCE * chances.max()
    return numbers, confidence


def is_mirrored(athletes: Athletes, step_s: float) -> bool:
    """Whether the numbers that show are mostly the wrong way round. Some, such as 8 and 11, look alike either way."""
    clear = athletes.mirrored[athletes.readable > CLEARLY_READABLE].astype(float)
    return bool(len(clear) * step_s > LEAST_MIRRORED_S and clear.mean() > MIRRORED_SHARE)
