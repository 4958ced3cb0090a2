"""What most needs a person: questions about a result, each with the corrections that answer it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from pitchmap.analysis.verdicts import SURE_IDENTITY
from pitchmap.core.arrays import Floats
from pitchmap.result.corrections import Checked
from pitchmap.result.editor import Editor
from pitchmap.result.play import player_id
from pitchmap.result.requests import Request
from pitchmap.state.events import Event
from pitchmap.state.identities import OTHER_TEAM, TEAM_NAMES, IdentityRecord, TeamName

BRIEF_S, SURE_EVENT = 1.0, 0.5
CAMERA_DOUBT = 0.3  # most stretches without a camera are close-ups, which need none
SHORTEST_EVENT_S, MOVE_S = 2.0, 20.0  # a shot or a goal stands for the move before it
LINEUP_KEYS = "abcdefghijklm"


@dataclass(frozen=True)
class Answer:
    key: str  # on the keyboard
    label: str
    requests: Sequence[Request]


@dataclass(frozen=True)
class Question:
    key: str
    kind: Literal["name", "number", "team", "swap", "camera", "event"]
    seconds: float  # that it is likely to put right: its length, times the chance that it is wrong
    answers: Sequence[Answer]
    span: tuple[float, float] | None = None  # None for all of an identity's time
    track_id: int | None = None
    other_track_id: int | None = None
    event: Event | None = None
    typed: Request | None = None  # for a shirt number as the answer, which takes the place of {} in its value


def questions(editor: Editor, events: Sequence[Event]) -> list[Question]:
    """The weightiest first, without those that have been checked."""
    people = {who.track_id: who for who in editor.named_identities() if who.role != "ball"}
    checked = {one.value for one in editor.corrections if isinstance(one, Checked)}
    every = *_about_people(editor, people), *_swaps(editor, people), *_cameras(editor), *_events(events)
    return sorted((one for one in every if one.key not in checked), key=lambda one: -one.seconds)


def seconds_on_screen(editor: Editor) -> Floats:
    """By track id."""
    rows = np.bincount(editor.positions.track_id + 1, minlength=max(editor.identities, default=0) + 2)[1:]
    return rows / editor.raw.source.frame_rate


def _checked(key: str) -> Request:
    return Request(action="checked", value=key)


def _about_people(editor: Editor, people: dict[int, IdentityRecord]) -> Iterator[Question]:
    seen_s, worn = seconds_on_screen(editor), {(who.team, who.number) for who in people.values()}
    members = {team.name: team.members for team in editor.match.teams}
    legible = {team: _legible(editor, seen_s, team) for team in TEAM_NAMES}
    for track_id, who in people.items():
        if not who.team or seen_s[track_id] < BRIEF_S:
            continue
        mistakes = [
            Answer("t", "The other team", [Request(action="team", id=track_id, value=OTHER_TEAM[who.team])]),
            Answer("r", "A referee", [Request(action="role", id=track_id, value="referee")]),
            Answer("x", "Not in the match", [Request(action="delete", id=track_id)]),
        ]
        # Other tracks are asked about anew.
        name_key, team_key = (f"{what} {track_id} of {editor.match.quality.raw_tracks}" for what in ("name", "team"))
        free = [one for one in members.get(who.team, []) if (who.team, one.number) not in worn]
        free.sort(key=lambda one: one.keeps_goal != (who.role == "goalkeeper"))
        listed = [
            Answer(letter, f"{one.number} · {one.name}", [Request(action="number", id=track_id, value=one.number)])
            for letter, one in zip(LINEUP_KEYS, free, strict=False)
        ]
        typed, seconds = Request(action="number", id=track_id, value="{}"), float(seen_s[track_id])
        was_read = who.number and who.number_confidence and not editor.has_typed_number(track_id)
        if not who.number and not who.name:
            answers = [*listed, *mistakes, Answer("u", "Cannot tell", [_checked(name_key)])]
            yield Question(name_key, "name", seconds, answers, track_id=track_id, typed=typed)
        elif was_read and (sure := min(who.number_confidence or 1, legible[who.team])) < SURE_IDENTITY:
            answers = [Answer("y", "Yes", [_checked(name_key)]), *listed]
            yield Question(name_key, "number", seconds * (1 - sure), answers, track_id=track_id, typed=typed)
        if (who.number or who.name) and (
            sure := min(who.role_confidence or 1, who.team_confidence or 1)
        ) < SURE_IDENTITY:
            answers = [Answer("y", "Yes", [_checked(team_key)]), *mistakes]
            yield Question(team_key, "team", seconds * (1 - sure), answers, track_id=track_id)


def _legible(editor: Editor, seen_s: Floats, team: TeamName) -> float:
    """Of a team's time on screen, the share whose number the run read. Where that is low, the few are suspect too."""
    own = [who for who in editor.match.identities if who.team == team and who.track_id in editor.identities]
    total = sum(seen_s[who.track_id] for who in own)
    return float(sum(seen_s[who.track_id] for who in own if who.number) / total) if total else 1.0


def _swaps(editor: Editor, people: dict[int, IdentityRecord]) -> Iterator[Question]:
    """The run's doubts, about whoever their identities are now. A stretch that has changed hands since is settled."""
    now = _ids_now(editor) if editor.match.doubts else {}
    for doubt in editor.match.doubts:
        who, other = (people.get(now.get(one or 0, one or 0)) for one in (doubt.track_id, doubt.other_track_id))
        rows = editor.rows_between(who.track_id, doubt.start, doubt.end) if who else np.zeros(0, int)
        seen_s = (editor.raw.positions.track_id[rows] == doubt.track_id).sum() / editor.raw.source.frame_rate
        if not who or seen_s < BRIEF_S:
            continue
        key, span = f"swap {doubt.track_id} {doubt.start:.2f}", f"{doubt.start:.3f}-{doubt.end:.3f}"
        answers = [Answer("y", "Yes", [_checked(key)])]
        other = other if other and player_id(other) != player_id(who) else None
        if other:
            swap = Request(action="swap", id=who.track_id, value=f"{other.track_id} {span}")
            answers.append(Answer("n", "No, the team-mate", [swap, _checked(key)]))
        yield Question(
            key,
            "swap",
            float(seen_s * (1 - doubt.confidence)),
            answers,
            (doubt.start, doubt.end),
            who.track_id,
            other.track_id if other else None,
            typed=Request(action="swap", id=who.track_id, value=f"{who.team}{{}} {span}"),
        )


def _ids_now(editor: Editor) -> dict[int, int]:
    """For each of the run's identities that has lost rows, the one that has most of them."""
    then, now = editor.raw.positions.track_id, editor.positions.track_id
    moved = np.flatnonzero(then != now)
    heirs, totals = {}, np.bincount(then)
    for track_id in np.unique(then[moved]).tolist():
        taken = np.bincount(now[moved[then[moved] == track_id]] + 1)
        heirs[track_id] = int(taken.argmax()) - 1 if taken.max() > totals[track_id] - taken.sum() else track_id
    return heirs


def _cameras(editor: Editor) -> Iterator[Question]:
    cameras, verdict = editor.raw.cameras, editor.match.verdicts.get("camera")
    if editor.match.is_imported:
        return
    spans = verdict.look_at if verdict else []
    for start, end in spans if cameras.known.any() else [(editor.match.settings.start, cameras.end)]:
        key = f"camera {start:.2f}"
        answers = [Answer("y", "Leave it as it is", [_checked(key)])]
        yield Question(key, "camera", CAMERA_DOUBT * (end - start), answers, (start, end))


def _events(events: Sequence[Event]) -> Iterator[Question]:
    for event in events:
        decides = event.type in ("shot", "goal")
        if event.confidence < (SURE_IDENTITY if decides else SURE_EVENT):
            key, end = f"event {event.type} {event.time:.1f}", event.end_time or event.time
            removal = Request(action="no event", value={"time": event.time, "type": event.type})
            answers = [Answer("y", "Yes", [_checked(key)]), Answer("n", "No, remove it", [removal])]
            seconds = (MOVE_S if decides else max(end - event.time, SHORTEST_EVENT_S)) * (1 - event.confidence)
            yield Question(key, "event", seconds, answers, (event.time, end), event.track_id, event=event)
