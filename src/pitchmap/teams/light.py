"""Following each kit's embedding as the light changes through a match."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Floats, Ints, group_rows, unit
from pitchmap.core.thresholds import TeamThresholds
from pitchmap.teams.samples import Samples

WINDOW_S, ONE_LIGHT_S = 120.0, 600.0
INTO_THE_FIRST_HALF = 0.35  # of all samples: past the warm-up, and before half time
STEADINESS = 20.0  # samples that count as much as the window before


@dataclass(frozen=True, eq=False)
class DriftingKits:
    centres: Floats  # (windows, kits, 16)

    @classmethod
    def following(cls, centres: Floats, samples: Samples, thresholds: TeamThresholds) -> DriftingKits:
        """Each kit from the window that shows it most as given, both ways."""
        rows_in = group_rows(_window(samples.time))
        windows = [samples.embedding[rows_in.get(w, [])] for w in range(max(rows_in, default=0) + 1)]
        followed = np.tile(centres, (len(windows), 1, 1))
        for kit, centre in enumerate(centres):
            start = int(np.argmax([(seen @ centre > 1 - thresholds.one_kit / 2).sum() for seen in windows]))
            for steps, back in ((range(start + 1, len(windows)), -1), (range(start - 1, -1, -1), 1)):
                for window in steps:
                    before = followed[window + back]
                    alike = windows[window] @ before.T
                    own = (alike.argmax(axis=1) == kit) & (alike[:, kit] > 1 - thresholds.one_kit)
                    followed[window, kit] = unit(STEADINESS * before[kit] + windows[window][own].sum(axis=0))
        return cls(followed)

    def distances(self, embedding: Floats, time: Floats) -> Floats:
        """(n, kits) cosine distances."""
        distance = np.zeros((len(time), self.centres.shape[1]))
        for window, rows in group_rows(np.minimum(_window(time), len(self.centres) - 1)).items():
            distance[rows] = 1 - embedding[rows] @ self.centres[window].T
        return distance


def in_one_light(samples: Samples) -> Samples:
    """Over a whole match, one kit by day and by floodlight may differ more than two kits do."""
    if not len(samples) or np.ptp(samples.time) <= ONE_LIGHT_S:
        return samples
    middle = np.quantile(samples.time, INTO_THE_FIRST_HALF, method="nearest")
    return samples[np.abs(samples.time - middle) <= ONE_LIGHT_S / 2]


def _window(time: Floats) -> Ints:
    return (time // WINDOW_S).astype(int)
