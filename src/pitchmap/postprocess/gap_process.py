"""A Gaussian process that carries what is known of a player across the gaps in which they are not seen."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from pitchmap.core.arrays import Bools, Floats, Ints, runs

STEP_S = 0.4
# The share of the variance that lasts each of these times, and what is noise.
LASTING_S, LASTING_SHARES, NOISE_SHARE = np.array([5.0, 12.0, 60.0]), np.array([0.14, 0.62, 0.24]), 0.00002
KNOWN_STEPS = np.array([0, 1, 2, 4, 8, 16, 32, 64])  # from each end of a gap, that its estimate rests on


class GapProcess:
    """One player's. The weights depend on the times alone, so they are found once."""

    def __init__(self, seen: Bools, pace: float) -> None:
        at = np.flatnonzero(seen)
        self._gaps = []
        self.unknown = np.zeros(len(seen))  # the share of the variance that the ends do not explain
        for first, end in runs(~seen):
            following = np.searchsorted(at, first)
            both_ends = np.concatenate([following - 1 - KNOWN_STEPS, following + KNOWN_STEPS])
            known = at[np.unique(both_ends.clip(0, len(at) - 1))]
            across = _kernel(pace * (np.arange(first, end)[:, None] - known))
            among = _kernel(pace * (known[:, None] - known)) + NOISE_SHARE * np.eye(len(known))
            weights = np.linalg.solve(among, across.T).T
            self._gaps.append((slice(first, end), known, weights))
            self.unknown[first:end] = np.maximum(1 - (weights * across).sum(axis=1), 0) + NOISE_SHARE

    def filled(self, values: Floats) -> Floats:
        filled = values.copy()
        for gap, known, weights in self._gaps:
            filled[gap] = weights @ values[known]
        return filled


def smoothed(values: Floats, seconds: float) -> Floats:
    """Along the steps."""
    return gaussian_filter1d(values, seconds / STEP_S, axis=0)


def _kernel(steps: Floats | Ints) -> Floats:
    """A sum of Matérn 3/2 kernels, under which a player leaves and returns with the velocity that was seen."""
    scaled = np.sqrt(3) * np.abs(steps)[..., None] * STEP_S / LASTING_S
    return (1 + scaled) * np.exp(-scaled) @ LASTING_SHARES
