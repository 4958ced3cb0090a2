"""The periods of tracking data, and which team defends which goal in each."""

import numpy as np

from pitchmap.core.arrays import Floats, Ints, group_rows
from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.geometry.pitch import Pitch
from pitchmap.state.cameras import CameraPath
from pitchmap.state.identities import TEAM_NAMES, IdentityRecord, TeamName
from pitchmap.state.periods import PeriodRecord, usual_clock
from pitchmap.state.positions import Positions
from pitchmap.teams.periods import Schedule, find_periods
from pitchmap.teams.samples import Samples

Span = tuple[float, float, float]  # a period's start and end, and the match's clock at its start


def numbered_spans(period: Floats, frame: Ints, cameras: CameraPath) -> list[Span]:
    """From each row's period, which is NaN outside them."""
    edges, spans = np.append(cameras.time, cameras.end), []
    for number in np.unique(period[np.isfinite(period)]):
        own = frame[period == number]
        spans.append((edges[own.min()], edges[own.max() + 1], usual_clock(max(int(number) - 1, 0))))
    return spans


def given_spans(settings: Settings, cameras: CameraPath) -> list[Span]:
    settings.require_files(1)
    spans, earliest = list[Span](), -np.inf
    for index, period in enumerate(settings.periods):
        start, end = max(period.start, cameras.time[0]), min(period.end, cameras.end)
        if not earliest <= start < end:
            raise PitchmapError("the periods must follow each other, and lie within the data's time")
        spans.append((start, end, usual_clock(index) if period.clock is None else period.clock))
        earliest = end
    return spans


class Sides:
    """Where the two teams stand, once a second."""

    def __init__(self, positions: Positions, identities: list[IdentityRecord], cameras: CameraPath) -> None:
        team_of = np.full(max(who.track_id for who in identities) + 1, -1)
        for who in identities:
            team_of[who.track_id] = TEAM_NAMES.index(who.team) if who.team else -1
        frames = np.unique(positions.frame)
        each_second = frames[np.unique(cameras.time[frames].astype(int), return_index=True)[1]]
        rows = np.flatnonzero(np.isin(positions.frame, each_second) & (team_of[positions.track_id] >= 0))
        self._xy, self._frame, self._team = positions.xy[rows], positions.frame[rows], team_of[positions.track_id[rows]]
        self._cameras = cameras

    def in_spans(self, spans: list[Span]) -> list[PeriodRecord]:
        return [
            PeriodRecord(start=start, end=end, clock=clock, left_team=self._left_team(start, end))
            for start, end, clock in spans
        ]

    def proposed(self, pitch: Pitch, settings: Settings) -> list[PeriodRecord]:
        """As for a video. Without a change of ends or a long break, all of the data is one period."""
        start, end, blank = self._cameras.time[0], self._cameras.end, np.zeros((len(self._xy), 1))
        samples = Samples(blank, self._xy, self._cameras.time[self._frame], blank, blank[:, 0])
        found = find_periods(samples, self._team, pitch, Schedule(start, end), settings.thresholds.teams)
        if len(found) < 2:
            return self.in_spans([(start, end, usual_clock(0))])
        return self.in_spans([(max(one.start, start), one.end, usual_clock(n)) for n, one in enumerate(found)])

    def _left_team(self, start: float, end: float) -> TeamName:
        """The one that is further left, most of the time. Teams that keep apart may be warming up at either end."""
        time = self._cameras.time[self._frame]
        within, votes, votes_in_play = np.flatnonzero((time >= start) & (time < end)), 0, 0
        for rows in group_rows(self._frame[within]).values():
            a, b = (self._xy[within[rows], 0][self._team[within[rows]] == team] for team in (0, 1))
            vote = np.sign(a.sum() / max(len(a), 1) - b.sum() / max(len(b), 1))
            are_mixed = len(a) and len(b) and min(a.max() - b.min(), b.max() - a.min()) > 0
            votes, votes_in_play = votes + vote, votes_in_play + vote * bool(are_mixed)
        return "A" if (votes_in_play or votes) <= 0 else "B"
