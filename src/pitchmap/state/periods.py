"""Periods of play, and the match clock."""

from collections.abc import Sequence

import numpy as np

from pitchmap.core.arrays import Floats, Ints
from pitchmap.state.identities import TeamName
from pitchmap.state.records import Record

USUAL_CLOCKS = 0.0, 45 * 60.0, 90 * 60.0, 105 * 60.0


def usual_clock(period: int) -> float:
    """The match's clock at the start of a period, counted from 0."""
    return USUAL_CLOCKS[period] if period < len(USUAL_CLOCKS) else 0.0


class PeriodRecord(Record):
    start: float  # seconds
    end: float
    clock: float  # the match's, at the start
    left_team: TeamName


def match_clock(time: Floats, periods: Sequence[PeriodRecord]) -> tuple[Ints, Floats]:
    """The latest period at each time, or the first; and the match's clock, which is NaN outside the periods."""
    starts, ends, clocks = np.array([(period.start, period.end, period.clock) for period in periods]).T
    period = np.searchsorted(starts[1:], time, side="right")
    within = (time >= starts[period]) & (time < ends[period])
    return period, np.where(within, time - starts[period] + clocks[period], np.nan)
