"""A result's events and state of play, and the user's own word on single events."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from pitchmap.result.corrections import RemoveEvent
from pitchmap.state.events import Event, Phases

NEAR_EVENT_S = 1.0  # of a time that the user gives
SAME_EVENT_S = 0.4  # that an event may move by when it is found again

EventEdit = Event | RemoveEvent  # one that the user has added, or taken away


@dataclass(frozen=True, eq=False)
class PlayByPlay:
    phases: Phases
    events: Sequence[Event] = ()  # in order of time


@dataclass(frozen=True, eq=False)
class LazyPlayByPlay:
    """Found when it is first asked for, so that a correction need not wait for it."""

    find: Callable[[], PlayByPlay]

    @cached_property
    def _found(self) -> PlayByPlay:
        return self.find()

    @property
    def phases(self) -> Phases:
        return self._found.phases

    @property
    def events(self) -> Sequence[Event]:
        return self._found.events


def edited(found: PlayByPlay | LazyPlayByPlay, edits: Sequence[EventEdit]) -> PlayByPlay:
    events = [*found.events]
    for edit in edits:
        if isinstance(edit, Event):
            events = _with_added(events, edit)
        elif unwanted := _meant_by(edit, events):
            events.remove(unwanted)
    return PlayByPlay(found.phases, sorted(events, key=lambda event: event.time))


def nearest_event(events: Sequence[Event], time: float, within_s: float = NEAR_EVENT_S) -> Event | None:
    near = [event for event in events if abs(event.time - time) <= within_s]
    return min(near, key=lambda event: abs(event.time - time), default=None)


def _with_added(events: list[Event], added: Event) -> list[Event]:
    """Another correction may have brought it to light since. It then counts once, with its end and its outcome."""
    alike = [event for event in events if (event.type, event.track_id) == (added.type, added.track_id)]
    if same := nearest_event(alike, added.time, SAME_EVENT_S):
        return [event.model_copy(update={"confidence": 1.0}) if event is same else event for event in events]
    return [*events, added]


def _meant_by(removal: RemoveEvent, events: Sequence[Event]) -> Event | None:
    """If it is no longer found, its neighbour must not go in its place."""
    if removal.type is None:
        return nearest_event(events, removal.value)
    return nearest_event([event for event in events if event.type == removal.type], removal.value, SAME_EVENT_S)
