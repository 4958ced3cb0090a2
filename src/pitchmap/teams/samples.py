"""What kits and sides are learned from."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints, Rows, group_rows, unit
from pitchmap.state.athletes import Athletes

MOST_SAMPLES = 1500


@dataclass(frozen=True, eq=False)
class Samples(Rows):
    """One second of one track: far steadier than a single crop."""

    embedding: Floats
    xy: Floats
    time: Floats
    role_hint: Floats
    last_line: Floats  # the share of the time spent behind everyone else

    @classmethod
    def of(cls, athletes: Athletes, track: Ints, last_line: Bools) -> Samples:
        clear = np.flatnonzero(athletes.quality > 0.5)
        seconds = athletes.time[clear].astype(int)
        groups = [clear[rows] for rows in group_rows(track[clear] * (seconds.max(initial=0) + 1) + seconds).values()]
        groups = [rows for rows in groups if len(rows) >= 3] or groups
        team, *others = (
            np.array([column[rows].mean(axis=0, dtype=float) for rows in groups]).reshape(-1, *column.shape[1:])
            for column in (athletes.team, athletes.xy, athletes.time, athletes.role_hint, last_line)
        )
        return cls(unit(team), *others)


def few_of(chosen: Bools) -> Ints:
    """As many of the chosen rows as can be compared with each other, evenly spread."""
    rows = np.flatnonzero(chosen)
    return rows[:: len(rows) // MOST_SAMPLES + 1]
