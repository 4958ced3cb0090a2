"""A result after its corrections, with the roster's names."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from pitchmap.core.arrays import Ints
from pitchmap.core.clock import minutes
from pitchmap.geometry.boxes import overlaps
from pitchmap.result import corrections as records
from pitchmap.result.corrections import Anchor, Correction
from pitchmap.result.play_by_play import EventEdit, LazyPlayByPlay, PlayByPlay, edited
from pitchmap.result.result import Result
from pitchmap.state.events import NOT_KNOWN, Event
from pitchmap.state.identities import BALL, OTHER_TEAM, IdentityRecord, TeamName, kit_colours, letters_changed
from pitchmap.state.positions import BALL_TRACK, Positions, at_feet

LEAST_OVERLAP, NEAR_S = 0.3, 0.25
SAME_TIME_S = 1e-3
GONE = -1
LEAVE_THE_PLAY = records.SetName, records.AddEvent, records.RemoveEvent, records.TieRoster, records.MarkLandmarks


class Editor:
    def __init__(
        self, raw: Result, corrections: Sequence[Correction], find_play_by_play: Callable[[Result], PlayByPlay]
    ) -> None:
        self._raw, self.match, self.times, self.positions = raw, raw.match, raw.cameras.time, raw.positions
        self.identities = {identity.track_id: identity for identity in self.match.identities}
        self.corrections: list[Correction] = []
        self._next_id = max(self.identities, default=0) + 1
        self._periods, self._warnings = self.match.periods, [*self.match.warnings]
        self._rows_changed, self._find_play_by_play = False, find_play_by_play
        self._event_edits: list[EventEdit] = []
        # None while it is out of date. Formats 1 and 2 store none.
        is_stored = raw.events or (raw.phases.ball_in_play != NOT_KNOWN).any()
        self._found: PlayByPlay | LazyPlayByPlay | None = raw.play_by_play if is_stored else None
        for correction in corrections:
            self.apply(correction)

    def rows(self, track_id: int) -> Ints:
        return np.flatnonzero(self.positions.track_id == track_id)

    def find(self, anchor: Anchor) -> int | None:
        """The row that the anchor shows."""
        frames = np.searchsorted(self.times, (anchor.time - NEAR_S, anchor.time + NEAR_S))
        rows = np.arange(*np.searchsorted(self.positions.frame, frames.astype(self.positions.frame.dtype)))
        rows = rows[self.positions.track_id[rows] > BALL_TRACK]
        off_s = np.abs(self.times[self.positions.frame[rows]] - anchor.time)
        if anchor.box is None:
            fit = (self.positions.track_id[rows] == anchor.track_id) - off_s
        else:
            fit = overlaps(np.array([anchor.box]), self.positions.box[rows])[0] - off_s
        return int(rows[fit.argmax()]) if (fit >= LEAST_OVERLAP).any() else None

    def apply(self, correction: Correction) -> None:
        self.corrections.append(correction)
        if not isinstance(correction, LEAVE_THE_PLAY):
            self._found = None
        match correction:
            case records.SwapSides():
                self._swap_sides()
            case records.RemoveBall(value=(start, end)):
                self._remove_ball(start, end)
            case records.RemoveEvent():
                self._event_edits.append(correction)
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
                self._event_edits.append(Event(time=correction.who.time, type=kind, track_id=who.track_id, x=x, y=y))

    def named_identities(self) -> list[IdentityRecord]:
        given = {(one.team, one.number): one.name for one in self.identities.values() if one.name and one.number}
        return [self._named(self.identities[track_id], given) for track_id in sorted(self.identities)]

    def finished(self) -> Result:
        """Its events are found again only if a correction can have changed them, and only when they are asked for."""
        match = {"identities": self.named_identities(), "periods": self._periods, "warnings": [*self._warnings]}
        corrected = replace(
            self._raw.with_match(**match), positions=self._ordered_positions(), corrections=[*self.corrections]
        )
        self._found = self._found or LazyPlayByPlay(partial(self._find_play_by_play, corrected))
        edits = [*map(self._with_team, self._event_edits)]
        return replace(corrected, play_by_play=LazyPlayByPlay(partial(edited, self._found, edits)))

    def _ordered_positions(self) -> Positions:
        if self._rows_changed:
            kept = np.flatnonzero(self.positions.track_id != GONE)
            order = self.positions.frame[kept].astype(np.int64) * self._next_id + self.positions.track_id[kept]
            self.positions, self._rows_changed = self.positions[kept[np.argsort(order, kind="stable")]], False
        return self.positions

    def _with_team(self, edit: EventEdit) -> EventEdit:
        if isinstance(edit, Event) and edit.track_id:
            return edit.model_copy(update={"team": self.identities[edit.track_id].team})
        return edit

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
        ids = self.positions.track_id.copy()  # results that were handed out share the old ones
        ids[rows] = track_id
        self.positions, self._rows_changed = replace(self.positions, track_id=ids), True

    def _hand_on_events(self, old_id: int, new_id: int | None, since: float = -np.inf) -> None:
        """Those that the user has added. The others are found again."""
        for index, edit in enumerate(self._event_edits):
            if isinstance(edit, Event) and edit.track_id == old_id and edit.time >= since:
                self._event_edits[index] = edit.model_copy(update={"track_id": new_id})

    def _rows_between(self, track_id: int, start: float, end: float) -> Ints:
        rows = self.rows(track_id)
        time = self.times[self.positions.frame[rows]]
        return rows[(time >= start - SAME_TIME_S) & (time <= end + SAME_TIME_S)]

    def _give_ball(self, who: IdentityRecord, start: float, end: float) -> None:
        self._remove_ball(start, end)
        everything = Positions.concatenate(
            [self.positions, at_feet(self.positions[self._rows_between(who.track_id, start, end)])]
        )
        self.positions = everything[np.argsort(everything.frame, kind="stable")]
        self.identities.setdefault(BALL_TRACK, BALL)

    def _remove_ball(self, start: float, end: float) -> None:
        """With its touches."""
        self._relabel(self._rows_between(BALL_TRACK, start, end), GONE)
        frames = np.searchsorted(self.times, (start - SAME_TIME_S, end + SAME_TIME_S))
        is_outside = (self.positions.frame < frames[0]) | (self.positions.frame >= frames[1])
        self.positions = replace(self.positions, touches_ball=self.positions.touches_ball & is_outside)

    def _swap_sides(self) -> None:
        """In video, a goalkeeper was given the team that seemed to defend their goal, so they change too."""
        self._periods = [
            period.model_copy(update={"left_team": OTHER_TEAM[period.left_team]}) for period in self._periods
        ]
        for who in self.identities.values():
            if who.role == "goalkeeper" and who.team and not self.match.is_imported:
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
