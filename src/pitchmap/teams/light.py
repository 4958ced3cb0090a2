"""Following each kit's embedding as the light changes through a match."""

from dataclasses import dataclass

import numpy as np

from pitchmap.arrays import Floats, Ints, group_rows, unit
from pitchmap.teams.clusters import Glimpses
from pitchmap.thresholds import tuned

WINDOW_S, ONE_LIGHT_S = 120.0, 600.0
INTO_THE_FIRST_HALF = 0.35  # of all glimpses: past the warm-up, and before half time
STEADINESS = 20.0  # glimpses that count as much as the window before


@dataclass(frozen=True, eq=False)
class DriftingKits:
    centres: Floats  # (windows, kits, 16)

    @classmethod
    def following(cls, centres: Floats, glimpses: Glimpses) -> "DriftingKits":
        """Each kit from the window that shows it most as given, both ways."""
        rows_in = group_rows(_window(glimpses.time))
        windows = [glimpses.embedding[rows_in.get(w, [])] for w in range(max(rows_in, default=0) + 1)]
        followed = np.tile(centres, (len(windows), 1, 1))
        for kit, centre in enumerate(centres):
            start = int(np.argmax([(seen @ centre > 1 - tuned().teams.one_kit / 2).sum() for seen in windows]))
            for steps, back in ((range(start + 1, len(windows)), -1), (range(start - 1, -1, -1), 1)):
                for window in steps:
                    before = followed[window + back]
                    alike = windows[window] @ before.T
                    own = (alike.argmax(axis=1) == kit) & (alike[:, kit] > 1 - tuned().teams.one_kit)
                    followed[window, kit] = unit(STEADINESS * before[kit] + windows[window][own].sum(axis=0))
        return cls(followed)

    def distances(self, embedding: Floats, time: Floats) -> Floats:
        """(n, kits) cosine distances."""
        distance = np.zeros((len(time), self.centres.shape[1]))
        for window, rows in group_rows(np.minimum(_window(time), len(self.centres) - 1)).items():
            distance[rows] = 1 - embedding[rows] @ self.centres[window].T
        return distance


def in_one_light(glimpses: Glimpses) -> Glimpses:
    """Over a whole match, one kit by day and by floodlight may differ more than two kits do."""
    if not len(glimpses) or np.ptp(glimpses.time) <= ONE_LIGHT_S:
        return glimpses
    middle = np.quantile(glimpses.time, INTO_THE_FIRST_HALF, method="nearest")
    return glimpses[np.abs(glimpses.time - middle) <= ONE_LIGHT_S / 2]


def _window(time: Floats) -> Ints:
    return (time // WINDOW_S).astype(int)
