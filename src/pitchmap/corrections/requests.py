"""Corrections as users give them, by track id: from the viewer, from Python, or from a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from pitchmap.clock import minutes, read_time
from pitchmap.corrections.apply import Editor
from pitchmap.corrections.records import CORRECTIONS, Anchor, Correction
from pitchmap.errors import PitchmapError
from pitchmap.result.folder import Result
from pitchmap.result.match import Record
from pitchmap.spreadsheets import read_name, read_rows, read_whole_number

ABOUT_SOMEONE = "number", "team", "role", "name", "merge", "split", "delete"
ABOUT_THE_MATCH = "swap sides", "team a", "landmarks"
LONGEST_TOGETHER_S, ONE_PLACE_M, LARGEST_ID = 1.0, 2.0, 10**9 - 1


class Request(Record):
    action: str
    id: int | None = None
    value: Any = None  # for merge, the other id; for split, the time
    place: str = ""  # for messages


def read_requests(path: Path) -> list[Request]:
    """From CSV with the columns action, id and value."""
    requests = []
    for place, row in read_rows(path, {"action", "id", "value"}, {"track id": "id", "track": "id"}):
        track_id = read_whole_number(row["id"], place, 1, LARGEST_ID) if row["id"] else None
        value = read_name(row["value"], place) or None
        requests.append(
            Request(action=row["action"].lower().replace("_", " "), id=track_id, value=value, place=f"{place}: ")
        )
    return requests


def anchored(raw: Result, earlier: Sequence[Correction], requests: Sequence[Request]) -> list[Correction]:
    """Each request's ids are those that the ones before it leave."""
    editor, corrections = Editor(raw.match, raw.positions, raw.cameras.time), []
    for correction in earlier:
        editor.apply(correction)
    for request in requests:
        try:
            corrections += CORRECTIONS.validate_python([_fields(request, editor)])
        except (ValidationError, PitchmapError) as error:
            cause = error.errors()[0]["msg"].lower() if isinstance(error, ValidationError) else error
            raise PitchmapError(f"{request.place}{request.action}: {cause}") from error
        editor.apply(corrections[-1])
    return corrections


def _fields(request: Request, editor: Editor) -> dict[str, Any]:
    action, value = request.action, request.value
    if action in ABOUT_THE_MATCH:
        return {"action": action, "value": value}
    if action not in ABOUT_SOMEONE:
        raise PitchmapError(f"the actions are {', '.join(ABOUT_SOMEONE + ABOUT_THE_MATCH)}")
    time = None
    if action == "split":
        time = read_time(str(value))
    elif action == "merge":
        other = read_whole_number(str(value), "the other id", 1, LARGEST_ID)
        value = _anchor(editor, other)
        _require_never_apart(editor, request.id or 0, other)
    elif action == "number" and value is not None:
        value = read_whole_number(str(value), "the number", 1, 99)
    elif action == "team":
        titles = {team.title.upper(): team.name for team in editor.match.teams if team.title}
        value = titles.get(str(value).upper(), str(value).upper())
    elif action == "role":
        value = str(value).lower()
    return {"action": action, "who": _anchor(editor, request.id, time), "value": value}


def _anchor(editor: Editor, track_id: int | None, time: float | None = None) -> Anchor:
    """The surest sighting, or the first from `time` on."""
    if not track_id or track_id not in editor.identities:
        raise PitchmapError(f"there is no athlete with id {track_id}")
    rows, positions = editor.rows(track_id), editor.positions
    seen = editor.times[positions.frame[rows]]
    if time is not None and not seen[0] < time - 1e-3 <= seen[-1]:
        raise PitchmapError(
            f"id {track_id} is seen from {minutes(seen[0])} to {minutes(seen[-1])}: split it in between"
        )
    place = (
        (positions.score[rows] * ~positions.interpolated[rows]).argmax()
        if time is None
        else np.searchsorted(seen, time - 1e-3)
    )
    return Anchor(time=seen[place], box=positions.box[rows[place]].tolist())


def _require_never_apart(editor: Editor, first: int, second: int) -> None:
    ours, theirs = (editor.positions[editor.rows(track_id)] for track_id in (first, second))
    frames, here, there = np.intersect1d(ours.frame, theirs.frame, return_indices=True)
    apart = frames[np.linalg.norm(ours.xy[here] - theirs.xy[there], axis=1) > ONE_PLACE_M]
    if len(apart) > LONGEST_TOGETHER_S * editor.match.sources[0].frame_rate:
        raise PitchmapError(
            f"they are in different places at {minutes(editor.times[apart[0]])}: split one of them first"
        )
