"""A result after its corrections, with the roster's names."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Self

import numpy as np

from pitchmap.core.arrays import Ints
from pitchmap.geometry.boxes import overlaps
from pitchmap.result import corrections as records
from pitchmap.result.corrections import Anchor, Correction
from pitchmap.result.naming import Claim, named
from pitchmap.result.play_by_play import EventEdit, LazyPlayByPlay, PlayByPlay, edited
from pitchmap.result.result import Result
from pitchmap.state.events import NOT_KNOWN, Event
from pitchmap.state.identities import BALL, OTHER_TEAM, IdentityRecord, TeamName, kit_colours, letters_changed
from pitchmap.state.periods import PeriodRecord
from pitchmap.state.positions import BALL_TRACK, Positions, at_feet

LEAST_OVERLAP, NEAR_S = 0.3, 0.25
SAME_TIME_S = 1e-3
GONE = -1
LEAVE_THE_PLAY = (
    records.SetName
    | records.AddEvent
    | records.RemoveEvent
    | records.TieRoster
    | records.MarkLandmarks
    | records.Checked
)


class Editor:
    """`positions` keeps the raw result's rows and changes only whose they are, so that a correction is quick."""

    def __init__(
        self, raw: Result, corrections: Sequence[Correction], find_play_by_play: Callable[[Result], PlayByPlay]
    ) -> None:
        self.raw, self.match, self.times, self.positions = raw, raw.match, raw.cameras.time, raw.positions
        self.identities = {identity.track_id: identity for identity in self.match.identities}
        self.periods: list[PeriodRecord] = self.match.periods
        self.corrections: list[Correction] = []
        self.unmatched: list[Correction] = []
        self._next_id = max(self.identities, default=0) + 1
        self._claims: dict[int, Claim] = {}
        self._given_ball, self._find_play_by_play = raw.positions[:0], find_play_by_play
        self._event_edits: list[EventEdit] = []
        # None while it is out of date. Formats 1 and 2 store none.
        is_stored = raw.events or (raw.phases.ball_in_play != NOT_KNOWN).any()
        self._found: PlayByPlay | LazyPlayByPlay | None = raw.play_by_play if is_stored else None
        for correction in corrections:
            self.apply(correction)

    def branch(self) -> Self:
        """A copy to go on correcting, which leaves this one as it is."""
        other = copy(self)
        vars(other).update({name: copy(own) for name, own in vars(self).items() if isinstance(own, list | dict)})
        return other

    def in_frames(self, first: int, end: int) -> Positions:
        """Ordered by frame, then track."""
        parts = (one[slice(*_bounds(one, first, end))] for one in (self.positions, self._given_ball))
        rows = Positions.concatenate([*parts])
        kept = np.flatnonzero(rows.track_id != GONE)
        order = rows.frame[kept].astype(np.int64) * self._next_id + rows.track_id[kept]
        return rows[kept[np.argsort(order, kind="stable")]]

    def rows_between(self, track_id: int, start: float, end: float) -> Ints:
        first, last = _bounds(self.positions, *self._frames_between(start, end))
        return first + np.flatnonzero(self.positions.track_id[first:last] == track_id)

    def has_typed_number(self, track_id: int) -> bool:
        return track_id in self._claims and self._claims[track_id].typed

    def rows(self, track_id: int) -> Ints:
        return np.flatnonzero(self.positions.track_id == track_id)

    def find(self, anchor: Anchor) -> int | None:
        """The row that the anchor shows."""
        rows = np.arange(*_bounds(self.positions, *self._frames_between(anchor.time - NEAR_S, anchor.time + NEAR_S)))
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
        other = self.find(correction.value) if isinstance(correction, records.Merge | records.Swap) else row
        if row is None or other is None:
            self.unmatched.append(correction)
            return
        ids = self.positions.track_id
        who = self.identities[ids[row]]
        match correction:
            case records.SetNumber(value=number):
                self._set(who, number=number, number_confidence=1.0)
                self._claims[who.track_id] = Claim(who.team, True, len(self.corrections))
            case records.SetTeam(value=team, kits=kits):
                team = OTHER_TEAM[team] if letters_changed(kits, kit_colours(self.match.teams)) else team
                self._claims.setdefault(who.track_id, Claim(who.team))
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
            case records.Swap(span=(start, end)):
                self._swap(who.track_id, int(ids[other]), start, end)
            case records.Delete():
                self._relabel(self.rows(who.track_id), GONE)
                self._hand_on_events({who.track_id: None})
                del self.identities[who.track_id]
            case records.GiveBall(value=end):
                self._give_ball(who, correction.who.time, end)
            case records.AddEvent(value=kind):
                x, y = self.positions.xy[row].tolist()
                self._event_edits.append(Event(time=correction.who.time, type=kind, track_id=who.track_id, x=x, y=y))

    def named_identities(self) -> list[IdentityRecord]:
        return named(self.identities, self._claims, self.match.teams, lambda *pair: len(self._together(*pair)) > 0)

    def with_event_edits(self, found: PlayByPlay | LazyPlayByPlay) -> LazyPlayByPlay:
        return LazyPlayByPlay(partial(edited, found, [*map(self._with_team, self._event_edits)]))

    def finished(self) -> Result:
        """Its events are found again only if a correction can have changed them, and only when they are asked for."""
        warnings = [*self.match.warnings, *(f"{records.described(one)} matches nobody now" for one in self.unmatched)]
        positions = self.positions if self.positions is self.raw.positions else self.in_frames(0, len(self.times))
        corrected = replace(
            self.raw.with_match(identities=self.named_identities(), periods=self.periods, warnings=warnings),
            positions=positions,
            corrections=[*self.corrections],
        )
        self._found = self._found or LazyPlayByPlay(partial(self._find_play_by_play, corrected))
        return replace(corrected, play_by_play=self.with_event_edits(self._found))

    def _with_team(self, edit: EventEdit) -> EventEdit:
        if isinstance(edit, Event) and edit.track_id:
            return edit.model_copy(update={"team": self.identities[edit.track_id].team})
        return edit

    def _set(self, who: IdentityRecord, **changes: object) -> None:
        self.identities[who.track_id] = who.model_copy(update=changes)

    def _together(self, first: IdentityRecord, second: IdentityRecord) -> Ints:
        """The second's rows in frames that also have the first."""
        rows, frame = self.rows(second.track_id), self.positions.frame
        return rows[np.isin(frame[rows], frame[self.rows(first.track_id)], kind="table")]

    def _merge(self, who: IdentityRecord, other: IdentityRecord) -> None:
        """A number that was typed comes before one that was read, and after that the first's own."""
        if who is not other:
            self._relabel(self._together(who, other), GONE)
            self._relabel(self.rows(other.track_id), who.track_id)
            self._hand_on_events({other.track_id: who.track_id})
            del self.identities[other.track_id]
            choices = [who, other] if other.number and who.team == other.team else [who]
            best = max(choices, key=lambda one: (bool(one.number), self.has_typed_number(one.track_id)))
            self._set(who, number=best.number, number_confidence=best.number_confidence, name=who.name or other.name)
            self._claims[who.track_id] = Claim(who.team, self.has_typed_number(best.track_id), len(self.corrections))

    def _swap(self, first: int, second: int, start: float, end: float) -> None:
        ours, theirs = (self.rows_between(track_id, start, end) for track_id in (first, second))
        self._relabel(np.append(ours, theirs), np.repeat([second, first], [len(ours), len(theirs)]))
        self._hand_on_events({first: second, second: first}, start, end)
        if not len(self.rows(first)):
            self._hand_on_events({first: None})
            del self.identities[first]

    def _split(self, who: IdentityRecord, row: int) -> None:
        rows = self.rows(who.track_id)
        if row > rows[0]:
            unknown = {"track_id": self._next_id, "number": None, "number_confidence": None, "name": None}
            self.identities[self._next_id] = who.model_copy(update=unknown)
            self._relabel(rows[rows >= row], self._next_id)
            self._hand_on_events({who.track_id: self._next_id}, self.times[self.positions.frame[row]])
            self._next_id += 1

    def _relabel(self, rows: Ints, track_id: int | Ints) -> None:
        ids = self.positions.track_id.copy()  # branches, and results that were handed out, share the old ones
        ids[rows] = track_id
        self.positions = replace(self.positions, track_id=ids)

    def _hand_on_events(self, heirs: dict[int, int | None], start: float = -np.inf, end: float = np.inf) -> None:
        """Those that the user has added. The others are found again."""
        for index, edit in enumerate(self._event_edits):
            if isinstance(edit, Event) and edit.track_id in heirs and start <= edit.time <= end:
                self._event_edits[index] = edit.model_copy(update={"track_id": heirs[edit.track_id]})

    def _frames_between(self, start: float, end: float) -> list[int]:
        return np.searchsorted(self.times, (start - SAME_TIME_S, end + SAME_TIME_S)).tolist()

    def _give_ball(self, who: IdentityRecord, start: float, end: float) -> None:
        self._remove_ball(start, end)
        given = Positions.concatenate(
            [self._given_ball, at_feet(self.positions[self.rows_between(who.track_id, start, end)])]
        )
        self._given_ball = given[np.argsort(given.frame, kind="stable")]
        self.identities.setdefault(BALL_TRACK, BALL)

    def _remove_ball(self, start: float, end: float) -> None:
        """With its touches."""
        self._relabel(self.rows_between(BALL_TRACK, start, end), GONE)
        first, last = self._frames_between(start, end)
        touches = self.positions.touches_ball.copy()
        touches[slice(*_bounds(self.positions, first, last))] = False
        self.positions = replace(self.positions, touches_ball=touches)
        self._given_ball = self._given_ball[(self._given_ball.frame < first) | (self._given_ball.frame >= last)]

    def _swap_sides(self) -> None:
        """In video, a goalkeeper was given the team that seemed to defend their goal, so they change too."""
        self.periods = [
            period.model_copy(update={"left_team": OTHER_TEAM[period.left_team]}) for period in self.periods
        ]
        for who in self.identities.values():
            if who.role == "goalkeeper" and who.team and not self.match.is_imported:
                self.identities[who.track_id] = who.model_copy(update={"team": OTHER_TEAM[who.team]})

    def _team_by_shirt(self, who: IdentityRecord) -> TeamName:
        nearest = min(
            self.match.teams, key=lambda team: np.linalg.norm(np.subtract(team.colour, who.colour)), default=None
        )
        return nearest.name if nearest else "A"


def _bounds(positions: Positions, first: int, end: int) -> list[int]:
    """Of some frames' rows. Searching for another type of number would convert the whole column."""
    return np.searchsorted(positions.frame, np.array([first, end], positions.frame.dtype)).tolist()
