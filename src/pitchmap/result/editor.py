"""A result after its corrections, with the roster's names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from pitchmap.core.arrays import Ints
from pitchmap.core.clock import minutes
from pitchmap.geometry.boxes import overlaps
from pitchmap.result import corrections as records
from pitchmap.result.corrections import Anchor, Correction
from pitchmap.result.result import Result
from pitchmap.state.events import Event
from pitchmap.state.identities import BALL, OTHER_TEAM, IdentityRecord, TeamName, kit_colours, letters_changed
from pitchmap.state.positions import BALL_TRACK, Positions, at_feet

LEAST_OVERLAP, NEAR_S = 0.3, 0.25
NEAR_EVENT_S, SAME_TIME_S = 1.0, 1e-3
GONE = -1


def with_corrections(raw: Result, corrections: Sequence[Correction]) -> Result:
    return Editor(raw, corrections).finished()


class Editor:
    def __init__(self, raw: Result, corrections: Sequence[Correction]) -> None:
        self._raw, self.match, self.times = raw, raw.match, raw.cameras.time
        self.positions = replace(raw.positions, track_id=raw.positions.track_id.copy())
        self.identities = {identity.track_id: identity for identity in self.match.identities}
        self.corrections: list[Correction] = []
        self._next_id = max(self.identities, default=0) + 1
        self._periods, self._warnings, self.events = self.match.periods, [*self.match.warnings], [*raw.events]
        self._rows_changed = False
        for correction in corrections:
            self.apply(correction)

    def rows(self, track_id: int) -> Ints:
        return np.flatnonzero(self.positions.track_id == track_id)

    def find(self, anchor: Anchor) -> int | None:
        """The row that the anchor shows."""
        frames = np.searchsorted(self.times, (anchor.time - NEAR_S, anchor.time + NEAR_S))
        rows = np.arange(*np.searchsorted(self.positions.frame, frames.astype(self.positions.frame.dtype)))
        rows = rows[self.positions.track_id[rows] > BALL_TRACK]
        overlap = overlaps(np.array([anchor.box]), self.positions.box[rows])[0]
        fit = overlap - np.abs(self.times[self.positions.frame[rows]] - anchor.time)
        return int(rows[fit.argmax()]) if (fit >= LEAST_OVERLAP).any() else None

    def apply(self, correction: Correction) -> None:
        self.corrections.append(correction)
        match correction:
            case records.SwapSides():
                self._swap_sides()
            case records.RemoveBall(value=(start, end)):
                self._relabel(self._rows_between(BALL_TRACK, start, end), GONE)
            case records.RemoveEvent(value=time):
                self._remove_event(time)
            case _ if isinstance(correction, records.AboutSomeone):
                self._apply_to_someone(correction)

    def _apply_to_someone(self, correction: records.AboutSomeone) -> None:
        row = self.find(correction.who)
        other = self.find(correction.value) if isinstance(correction, records.Merge) else row
        if row is None or other is None:
            self._warnings.append(
                f"the {correction.action} correction at {minutes(correction.who.time)} matches nobody now"
            )
            return
        ids = self.positions.track_id
        who = self.identities[ids[row]]
        match correction:
            case records.SetNumber(value=number):
                self._set(who, number=number, number_confidence=1.0)
            case records.SetTeam(value=team, kits=kits):
                team = OTHER_TEAM[team] if letters_changed(kits, kit_colours(self.match.teams)) else team
                self._set(who, team=team, team_confidence=1.0, role="player" if who.role == "referee" else who.role)
            case records.SetRole(value="referee"):
                self._set(who, role="referee", role_confidence=1.0, team=None, team_confidence=None, number=None)
            case records.SetRole(value=role):
                self._set(who, role=role, role_confidence=1.0, team=who.team or self._team_by_shirt(who))
            case records.SetName(value=name):
                self._set(who, name=name)
            case records.Merge():
                self._merge(who, self.identities[ids[other]])
            case records.Split():
                self._split(who, row)
            case records.Delete():
                self._relabel(self.rows(who.track_id), GONE)
                self._hand_on_events(who.track_id, None)
                del self.identities[who.track_id]
            case records.GiveBall(value=end):
                self._give_ball(who, correction.who.time, end)
            case records.AddEvent(value=kind):
                x, y = self.positions.xy[row].tolist()
                self.events.append(Event(time=correction.who.time, type=kind, track_id=who.track_id, x=x, y=y))

    def named_identities(self) -> list[IdentityRecord]:
        given = {(one.team, one.number): one.name for one in self.identities.values() if one.name and one.number}
        return [self._named(self.identities[track_id], given) for track_id in sorted(self.identities)]

    def finished(self) -> Result:
        positions = self.positions
        if self._rows_changed:
            kept = np.flatnonzero(positions.track_id != GONE)
            order = positions.frame[kept].astype(np.int64) * self._next_id + positions.track_id[kept]
            positions = positions[kept[np.argsort(order, kind="stable")]]
        events = [
            event.model_copy(update={"team": self.identities[event.track_id].team}) if event.track_id else event
            for event in sorted(self.events, key=lambda event: event.time)
        ]
        corrected = self._raw.with_match(
            identities=self.named_identities(), periods=self._periods, warnings=self._warnings
        )
        return replace(corrected, positions=positions, events=events, corrections=self.corrections)

    def nearest_event(self, time: float) -> Event | None:
        near = [event for event in self.events if abs(event.time - time) <= NEAR_EVENT_S]
        return min(near, key=lambda event: abs(event.time - time), default=None)

    def _set(self, who: IdentityRecord, **changes: object) -> None:
        """Team-mates who are on screen together cannot share a number, and the user knows better."""
        who = self.identities[who.track_id] = who.model_copy(update=changes)
        for rival in [*self.identities.values()] if who.number else []:
            if (
                rival is not who
                and (rival.team, rival.number) == (who.team, who.number)
                and len(self._together(who, rival))
            ):
                self.identities[rival.track_id] = rival.model_copy(update={"number": None, "number_confidence": None})

    def _together(self, first: IdentityRecord, second: IdentityRecord) -> Ints:
        """The second's rows in frames that also have the first."""
        rows = self.rows(second.track_id)
        return rows[np.isin(self.positions.frame[rows], self.positions.frame[self.rows(first.track_id)])]

    def _merge(self, who: IdentityRecord, other: IdentityRecord) -> None:
        if who is not other:
            self._relabel(self._together(who, other), GONE)
            self._relabel(self.rows(other.track_id), who.track_id)
            self._hand_on_events(other.track_id, who.track_id)
            del self.identities[other.track_id]
            numbered = other if who.number is None and who.team == other.team else who
            self._set(
                who, number=numbered.number, number_confidence=numbered.number_confidence, name=who.name or other.name
            )

    def _split(self, who: IdentityRecord, row: int) -> None:
        rows = self.rows(who.track_id)
        if row > rows[0]:
            unknown = {"track_id": self._next_id, "number": None, "number_confidence": None, "name": None}
            self.identities[self._next_id] = who.model_copy(update=unknown)
            self._relabel(rows[rows >= row], self._next_id)
            self._hand_on_events(who.track_id, self._next_id, since=self.times[self.positions.frame[row]])
            self._next_id += 1

    def _relabel(self, rows: Ints, track_id: int) -> None:
        self.positions.track_id[rows], self._rows_changed = track_id, True

    def _hand_on_events(self, old_id: int, new_id: int | None, since: float = -np.inf) -> None:
        for index, event in enumerate(self.events):
            times = {"track_id": event.time, "to_track_id": event.end_time or event.time}
            changes = {name: new_id for name, time in times.items() if getattr(event, name) == old_id and time >= since}
            self.events[index] = event.model_copy(update=changes) if changes else event

    def _rows_between(self, track_id: int, start: float, end: float) -> Ints:
        rows = self.rows(track_id)
        time = self.times[self.positions.frame[rows]]
        return rows[(time >= start - SAME_TIME_S) & (time <= end + SAME_TIME_S)]

    def _give_ball(self, who: IdentityRecord, start: float, end: float) -> None:
        self._relabel(self._rows_between(BALL_TRACK, start, end), GONE)
        everything = Positions.concatenate(
            [self.positions, at_feet(self.positions[self._rows_between(who.track_id, start, end)])]
        )
        self.positions = everything[np.argsort(everything.frame, kind="stable")]
        self.identities.setdefault(BALL_TRACK, BALL)

    def _remove_event(self, time: float) -> None:
        if event := self.nearest_event(time):
            self.events.remove(event)
        else:
            self._warnings.append(f"the no event correction at {minutes(time)} matches no event now")

    def _swap_sides(self) -> None:
        """A goalkeeper was given the team that seemed to defend their goal, so they change too."""
        self._periods = [
            period.model_copy(update={"left_team": OTHER_TEAM[period.left_team]}) for period in self._periods
        ]
        for who in self.identities.values():
            if who.role == "goalkeeper" and who.team:
                self.identities[who.track_id] = who.model_copy(update={"team": OTHER_TEAM[who.team]})

    def _team_by_shirt(self, who: IdentityRecord) -> TeamName:
        nearest = min(
            self.match.teams, key=lambda team: np.linalg.norm(np.subtract(team.colour, who.colour)), default=None
        )
        return nearest.name if nearest else "A"

    def _named(self, who: IdentityRecord, given: dict[Any, str]) -> IdentityRecord:
        members = next((team.members for team in self.match.teams if team.name == who.team), [])
        keeps_goal = who.role == "goalkeeper" and who.number is None
        listed = [member for member in members if (member.keeps_goal if keeps_goal else member.number == who.number)]
        number, name = (listed[0].number, listed[0].name or None) if len(listed) == 1 else (who.number, None)
        return who.model_copy(update={"number": number, "name": who.name or given.get((who.team, number)) or name})
