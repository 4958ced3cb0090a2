"""Who holds each of a team's places, and when it changes hands, by looks and numbers."""

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.postprocess.merge import NUMBERS, PRECISION, PULL, chain_score
from pitchmap.postprocess.numbers import saturated

MOST_PRECISION = 20.0  # looks change with the light, so no length of footage pins them down further
WORST_FIT = -8.0  # log odds: a number can be misread, and a track can stray onto someone else
SHORTEST_HOLD_S = 45.0


def _tempered(summed: Floats) -> Floats:
    """A sum over many tracklets, as one that counts for no more than a few minutes can."""
    kept = 1 / (1 + summed[..., PRECISION] / MOST_PRECISION)
    parts = summed[..., PRECISION] * kept, summed[..., PULL] * kept, saturated(np.maximum(summed[..., NUMBERS], 0))
    return np.concatenate(parts, axis=-1)


def likeness(first: Floats, second: Floats) -> Floats:
    """Log odds that two sums of evidence are of one person."""
    first, second = _tempered(first), _tempered(second)
    return chain_score(first + second) - chain_score(first) - chain_score(second)


def fit_to_holders(evidence: Floats, holder: Ints, holder_then: Ints) -> Floats:
    """(tracklets, places) log odds. `holder` is each tracklet's now, and `holder_then` each place's at its time."""
    summed = np.zeros((holder_then.max() + 2, evidence.shape[1]))
    np.add.at(summed, holder, evidence)
    fit = [likeness(summed[theirs] - evidence * (theirs == holder)[:, None], evidence) for theirs in holder_then.T]
    return np.logaddexp(np.column_stack(fit), WORST_FIT)


def changes_of_hands(evidence: Floats, time: Floats, least_odds: float) -> list[int]:
    """Among one place's tracklets, those with which someone else takes over. Each part is searched again."""
    if len(evidence) < 2:
        return []
    before = np.cumsum(evidence, axis=0)[:-1]
    after = evidence.sum(axis=0) - before
    long_enough: Bools = (time[:-1] - time[0] >= SHORTEST_HOLD_S) & (time[-1] - time[1:] >= SHORTEST_HOLD_S)
    if not long_enough.any():
        return []
    # Tempered odds level off, so the plain ones say where the change is.
    change = int(np.where(long_enough, chain_score(before) + chain_score(after), -np.inf).argmax()) + 1
    if likeness(before[change - 1], after[change - 1]) > -least_odds:
        return []
    earlier = changes_of_hands(evidence[:change], time[:change], least_odds)
    later = changes_of_hands(evidence[change:], time[change:], least_odds)
    return [*earlier, change, *(change + index for index in later)]
