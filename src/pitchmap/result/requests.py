"""Corrections as users give them, by id: from the viewer, from Python, or from a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from pitchmap.core.arrays import Ints
from pitchmap.core.clock import minutes, read_time
from pitchmap.core.errors import PitchmapError
from pitchmap.core.spreadsheets import name_key, read_name, read_rows, read_whole_number
from pitchmap.result.corrections import CORRECTIONS, Anchor, with_kits
from pitchmap.result.editor import NEAR_S, SAME_TIME_S, Editor
from pitchmap.result.play import player_id
from pitchmap.result.play_by_play import nearest_event
from pitchmap.state.identities import TEAM_NAMES, IdentityRecord, kit_colours
from pitchmap.state.records import Record

ABOUT_SOMEONE = "number", "team", "role", "name", "merge", "split", "swap", "delete", "ball", "event"
ABOUT_THE_MATCH = "swap sides", "team a", "landmarks", "no ball", "no event", "checked"
LONGEST_TOGETHER_S, ONE_PLACE_M, LARGEST_ID = 1.0, 2.0, 10**9 - 1


class Request(Record):
    action: str
    id: int | str | None = None  # a track id, or a player's id as the report shows it
    value: Any = None  # for merge, the other id; for split, the time
    place: str = ""  # for messages


def read_requests(path: Path) -> list[Request]:
    """From a table with the columns action, id and value."""
    return [
        Request(
            action=row["action"].lower().replace("_", " "),
            id=row["id"] or None,
            value=read_name(row["value"], place) or None,
            place=f"{place}: ",
        )
        for place, row in read_rows(path, {"action", "id", "value"}, {"track id": "id", "track": "id"})
    ]


def apply_requests(editor: Editor, requests: Sequence[Request]) -> None:
    """Each request's ids are those that the ones before it leave."""
    for request in requests:
        try:
            corrections = CORRECTIONS.validate_python(_anchored(request, editor))
        except (ValidationError, PitchmapError) as error:
            cause = error.errors()[0]["msg"].lower() if isinstance(error, ValidationError) else error
            raise PitchmapError(f"{request.place}{request.action}: {cause}") from error
        for correction in with_kits(corrections, kit_colours(editor.match.teams)):
            editor.apply(correction)


def _anchored(request: Request, editor: Editor) -> list[dict[str, Any]]:
    """The fields of each correction that it takes. One player may be several identities."""
    action = request.action
    if action in ABOUT_THE_MATCH:
        return [{"action": action} | _about_the_match(action, request.value, editor)]
    if action not in ABOUT_SOMEONE:
        raise PitchmapError(f"the actions are {', '.join(ABOUT_SOMEONE + ABOUT_THE_MATCH)}")
    ids = _track_ids(editor, request.id)
    if action == "swap":
        return [{"action": action} | _swap(ids, request.value, editor)]
    return [
        {"action": action, "who": who, "value": value} for who, value in _anchors(action, ids, request.value, editor)
    ]


def _about_the_match(action: str, value: Any, editor: Editor) -> dict[str, Any]:
    match action:
        case "no ball":
            return {"value": _time_span(value)}
        case "no event" if isinstance(value, dict):  # one that the viewer shows, which need not be found again first
            return {"value": value.get("time"), "type": value.get("type")}
        case "no event":
            if not (event := nearest_event(editor.finished().events, read_time(str(value)))):
                raise PitchmapError(f"there is no event within a second of {value}")
            return {"value": event.time, "type": event.type}
        case "team a" | "landmarks":
            editor.match.require_video("this correction")
    return {"value": value}


def _anchors(action: str, ids: list[int], value: Any, editor: Editor) -> list[tuple[Anchor, Any]]:
    match action:
        case "split":
            return [(_from_time_on(editor, ids, read_time(str(value))), None)]
        case "ball":
            start, end = _time_span(value)
            return [(_at_time(editor, ids, start), end)]
        case "event":
            time, _, kind = str(value).partition(" ")
            return [(_at_time(editor, ids, read_time(time)), kind.lower())]
        case "merge":
            others = _track_ids(editor, value)
            _require_never_apart(editor, ids, others)
            return [(_surest(editor, ids[0]), _surest(editor, other)) for other in (*ids[1:], *others)]
        case "number" if value is not None:
            value = read_whole_number(str(value), "the number", 1, 99)
            if editor.identities[ids[0]].role == "referee":
                raise PitchmapError("a referee has no number")
        case "team":
            titles = {name_key(team.title): team.name for team in editor.match.teams if team.title}
            value = titles.get(name_key(str(value)), str(value).upper())
        case "role":
            value = str(value).lower()
    return [(_surest(editor, track_id), value) for track_id in ids]


def _swap(ids: list[int], value: object, editor: Editor) -> dict[str, Any]:
    """The other is anchored outside the span, so that nothing is swapped once a redo has it right by itself."""
    other, _, times = str(value).strip().partition(" ")
    span, others = _time_span(times), _track_ids(editor, other)
    ours = max((editor.rows_between(one, *span) for one in ids), key=len)
    if not len(ours):
        raise PitchmapError(f"they are not in view from {minutes(span[0])} to {minutes(span[1])}")
    if set(ids) & set(others):
        raise PitchmapError("that is who they are already")
    second = max(others, key=lambda one: len(editor.rows_between(one, *span)))
    theirs = editor.rows(second)
    outside = np.setdiff1d(theirs, editor.rows_between(second, *span), assume_unique=True)
    return {
        "who": _surest_of(editor, ours),
        "value": _surest_of(editor, outside if len(outside) else theirs),
        "span": span,
    }


def _time_span(value: object) -> tuple[float, float]:
    times = [read_time(part) for part in str(value).split("-")]
    if len(times) != 2 or times[1] < times[0]:
        raise PitchmapError(f"{value!r} is not a span of time such as 1:30-1:35")
    return times[0], times[1]


def _ids_of(who: IdentityRecord) -> set[str]:
    """A goalkeeper answers to AGK whether or not their number was read."""
    return {player_id(who), player_id(who.model_copy(update={"number": None}))}


def _track_ids(editor: Editor, given: object) -> list[int]:
    text = str(given).replace(" ", "").upper().removeprefix("#")
    if text.startswith(TEAM_NAMES):
        ids = [who.track_id for who in editor.named_identities() if text in _ids_of(who)]
    else:
        ids = [read_whole_number(text, "the id", 1, LARGEST_ID)] if given is not None else []
    if not ids or ids[0] not in editor.identities:
        raise PitchmapError(f"there is no athlete with id {given}")
    return ids


def _anchor(editor: Editor, row: int) -> Anchor:
    time = editor.times[editor.positions.frame[row]]
    if editor.match.is_imported:
        return Anchor(time=time, track_id=int(editor.positions.track_id[row]))
    return Anchor(time=time, box=editor.positions.box[row].tolist())


def _surest(editor: Editor, track_id: int) -> Anchor:
    return _surest_of(editor, editor.rows(track_id))


def _surest_of(editor: Editor, rows: Ints) -> Anchor:
    positions = editor.positions
    return _anchor(editor, rows[(positions.score[rows] * ~positions.interpolated[rows]).argmax()])


def _rows(editor: Editor, ids: list[int]) -> Ints:
    return np.sort(np.concatenate([editor.rows(one) for one in ids]))


def _from_time_on(editor: Editor, ids: list[int], time: float) -> Anchor:
    rows = _rows(editor, ids)
    seen = editor.times[editor.positions.frame[rows]]
    if not seen[0] < time - SAME_TIME_S <= seen[-1]:
        raise PitchmapError(f"they are seen from {minutes(seen[0])} to {minutes(seen[-1])}: split it in between")
    return _anchor(editor, rows[np.searchsorted(seen, time - SAME_TIME_S)])


def _at_time(editor: Editor, ids: list[int], time: float) -> Anchor:
    rows = _rows(editor, ids)
    off_s = np.abs(editor.times[editor.positions.frame[rows]] - time)
    if off_s.min() > NEAR_S:
        raise PitchmapError(f"they are not in view at {minutes(time)}")
    return _anchor(editor, rows[off_s.argmin()])


def _require_never_apart(editor: Editor, first: list[int], second: list[int]) -> None:
    ours, theirs = (editor.positions[_rows(editor, ids)] for ids in (first, second))
    frames, here, there = np.intersect1d(ours.frame, theirs.frame, return_indices=True)
    apart = frames[np.linalg.norm(ours.xy[here] - theirs.xy[there], axis=1) > ONE_PLACE_M]
    if len(apart) > LONGEST_TOGETHER_S * editor.match.sources[0].frame_rate:
        raise PitchmapError(
            f"they are in different places at {minutes(editor.times[apart[0]])}: split one of them first"
        )
