"""A result after its corrections, with the roster's names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from pitchmap.arrays import Floats, Ints
from pitchmap.clock import minutes
from pitchmap.corrections import records
from pitchmap.corrections.records import Anchor, Correction
from pitchmap.detector.detections import overlaps
from pitchmap.result.match import IdentityRecord, Match, TeamName
from pitchmap.result.tables import BALL_TRACK, Positions

LEAST_OVERLAP, NEAR_S = 0.3, 0.25
GONE = -1
OTHER_TEAM: dict[TeamName, TeamName] = {"A": "B", "B": "A"}


def apply_corrections(
    match: Match, positions: Positions, times: Floats, corrections: Sequence[Correction]
) -> tuple[Match, Positions]:
    editor = Editor(match, positions, times)
    for correction in corrections:
        editor.apply(correction)
    return editor.finished()


class Editor:
    def __init__(self, match: Match, positions: Positions, times: Floats) -> None:
        self.match, self.positions, self.times = match, replace(positions, track_id=positions.track_id.copy()), times
        self.identities = {identity.track_id: identity for identity in match.identities}
        self._next_id, self._periods, self._warnings = (
            max(self.identities, default=0) + 1,
            match.periods,
            [*match.warnings],
        )
        self._rows_changed = False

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
        if isinstance(correction, records.SwapSides):
            self._swap_sides()
        if not isinstance(correction, records.AboutSomeone):
            return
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
            case records.SetTeam(value=team):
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
                del self.identities[who.track_id]

    def finished(self) -> tuple[Match, Positions]:
        positions = self.positions
        if self._rows_changed:
            kept = np.flatnonzero(positions.track_id != GONE)
            order = positions.frame[kept].astype(np.int64) * self._next_id + positions.track_id[kept]
            positions = positions[kept[np.argsort(order, kind="stable")]]
        given = {(one.team, one.number): one.name for one in self.identities.values() if one.name and one.number}
        identities = [self._named(self.identities[track_id], given) for track_id in sorted(self.identities)]
        changes = {"identities": identities, "periods": self._periods, "warnings": self._warnings}
        return self.match.model_copy(update=changes), positions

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
            self._next_id += 1

    def _relabel(self, rows: Ints, track_id: int) -> None:
        self.positions.track_id[rows], self._rows_changed = track_id, True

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
