"""Periods that start at their kick-offs, so that a warm-up or a line-up is outside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pitchmap.analysis.events import with_events
from pitchmap.analysis.stoppages import left_team_if_apart
from pitchmap.geometry.small_sided import scale_of
from pitchmap.result.result import Result
from pitchmap.state.events import Event
from pitchmap.state.identities import TeamName
from pitchmap.state.periods import PeriodRecord, usual_clock

EARLIER_S = 60.0  # than proposed: a period is proposed from when the teams have mixed
RUN_UP_S, LEAST_CHANGE_S = 0.5, 1.0  # the first touch belongs to the period, and so does a file's first moment
TAKEN_AGAIN_S = 30.0
WELL_OVER_HALFWAY_M = 5.0
LEAST_PASSES = 3  # that show play to be under way
SHORTEST_INTERVAL_S, LONGEST_WARM_UP_S = 240.0, 600.0
LONGEST_LULL_S, PLAYED_OUT_S = 30.0, 5.0


@dataclass(frozen=True)
class KickOff:
    time: float
    left_team: TeamName | None


@dataclass(frozen=True)
class Signs:
    """What the events say of the periods."""

    events: Sequence[Event]
    kick_offs: list[KickOff]
    contested: list[Event]  # kicks and goals among the opponents, which a warm-up does not have

    @classmethod
    def of(cls, result: Result) -> Signs:
        play, kick_offs, contested = result.play(), [], []
        for event in (event for event in result.events if event.type in ("pass", "shot", "goal")):
            left_team = left_team_if_apart(play, event.time)
            if event.restart == "kick_off":
                kick_offs.append(KickOff(event.time, left_team))
            elif not left_team or _is_in_the_others_half(event, left_team, scale_of(result.pitch)):
                contested.append(event)
        return cls(result.events, kick_offs, contested)

    def contested_between(self, start: float, end: float) -> list[Event]:
        return [event for event in self.contested if start <= event.time < end]


def with_periods_from_kick_offs(proposed: Result) -> Result:
    """With its events. A period whose kick-off is not seen stays as it was proposed."""
    periods, first_time = proposed.match.periods, max(proposed.cameras.time[0], proposed.match.settings.start)
    earliest = [first_time, *(period.end for period in periods[:-1])]
    widened = [
        _moved(period, start=min(period.start, max(period.start - EARLIER_S, limit)))
        for period, limit in zip(periods, earliest, strict=True)
    ]
    searched = with_events(proposed.with_match(periods=widened))
    periods = from_kick_offs(periods, Signs.of(searched))
    return searched if periods == widened else with_events(proposed.with_match(periods=periods))


def from_kick_offs(proposed: Sequence[PeriodRecord], signs: Signs) -> list[PeriodRecord]:
    periods: list[PeriodRecord] = []
    for period in (part for whole in proposed for part in _split_at_intervals(whole, signs)):
        if kick_off := _opening(period, signs):
            start = round(kick_off.time - RUN_UP_S, 3)
            period = period if abs(start - period.start) < LEAST_CHANGE_S else _moved(period, start=start)
            while periods and (periods[-1].start >= period.start or _is_warm_up(periods[-1], signs)):
                periods.pop()
        if periods:
            periods[-1] = _moved(periods[-1], end=min(periods[-1].end, period.start))
        periods.append(period)
    return [_moved(period, clock=usual_clock(index)) for index, period in enumerate(periods)]


def _opening(period: PeriodRecord, signs: Signs) -> KickOff | None:
    """One that has play before it follows a goal, even if the goal was not seen."""
    candidates = [
        one
        for one in signs.kick_offs
        if period.start - EARLIER_S <= one.time < period.end
        and one.left_team == period.left_team
        and not _is_play(signs.contested_between(period.start, one.time))
    ]
    # A warm-up has kicks from the centre spot too, so the last one counts.
    return next((one for one in candidates if candidates[-1].time - one.time < TAKEN_AGAIN_S), None)


def _is_in_the_others_half(kick: Event, left_team: TeamName, scale: float) -> bool:
    forward = 1 if kick.team == left_team else -1
    return kick.type != "goal" and forward * (kick.x or 0) > WELL_OVER_HALFWAY_M * scale


def _is_play(contested: list[Event]) -> bool:
    return len(contested) >= LEAST_PASSES or any(event.type != "pass" for event in contested)


def _is_warm_up(period: PeriodRecord, signs: Signs) -> bool:
    is_short = period.end - period.start < LONGEST_WARM_UP_S
    return is_short and not signs.contested_between(period.start, period.end) and not _opening(period, signs)


def _split_at_intervals(period: PeriodRecord, signs: Signs) -> list[PeriodRecord]:
    """Extra time may start without a change of ends. Its kick-off follows minutes without play, and no shot."""
    parts = [period]
    for kick_off in (one for one in signs.kick_offs if period.start < one.time < period.end):
        before = signs.contested_between(parts[-1].start, kick_off.time)
        if not _is_play(before) or any(event.type != "pass" for event in before[-LEAST_PASSES:]):
            continue
        end = _end_of_play(before[-1], signs.events)
        if kick_off.left_team and kick_off.time - end >= SHORTEST_INTERVAL_S:
            later = period.model_copy(update={"start": kick_off.time - RUN_UP_S, "left_team": kick_off.left_team})
            parts[-1:] = _moved(parts[-1], end=end), later
    return parts


def _end_of_play(last_contested: Event, events: Sequence[Event]) -> float:
    """A period may be played out at the back."""
    later = [event.end_time or event.time for event in events if event.time >= last_contested.time]
    lulls = (time for time, following in pairwise(later) if following - time > LONGEST_LULL_S)
    return next(lulls, later[-1]) + PLAYED_OUT_S


def _moved(period: PeriodRecord, **times: float) -> PeriodRecord:
    return period.model_copy(update={name: float(time) for name, time in times.items()})
