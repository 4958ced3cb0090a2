"""Events as CSV, as Sportscode XML and as SPADL."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.etree import ElementTree

from pitchmap.core.spreadsheets import as_text
from pitchmap.geometry.pitch import STANDARD_PITCH
from pitchmap.geometry.small_sided import has_throw_ins
from pitchmap.result.match import Match
from pitchmap.result.play import home_and_away
from pitchmap.result.played_events import PlayedEvent, events_in_periods, played_events
from pitchmap.result.result import Result

EVENT_COLUMNS = "time,end_time,period,type,restart,team,track_id,number,to_track_id,x,y,end_x,end_y,success,confidence"
SPADL_COLUMNS = (
    "game_id,original_event_id,action_id,period_id,time_seconds,team_id,player_id,start_x,start_y,end_x,end_y,"
    "bodypart_id,bodypart_name,type_id,type_name,result_id,result_name"
)
SPADL_TYPES = {
    "pass": 0,
    "throw_in": 2,
    "freekick_short": 4,
    "corner_crossed": 5,
    "corner_short": 6,
    "interception": 10,
    "shot": 11,
    "shot_penalty": 12,
    "shot_freekick": 13,
    "dribble": 21,
    "goalkick": 22,
}
SPADL_NAMES = {
    ("pass", "throw_in"): "throw_in",
    ("pass", "free_kick"): "freekick_short",
    ("pass", "corner"): "corner_short",
    ("pass", "goal_kick"): "goalkick",
    ("shot", "penalty"): "shot_penalty",
    ("shot", "free_kick"): "shot_freekick",
    ("carry", None): "dribble",
    ("recovery", None): "interception",
}
UNKNOWN_PLAYER = "unknown"  # SPADL allows no action without one
LEAD_IN_S, LEAD_OUT_S = 3.0, 2.0


def write_events(result: Result, path: Path) -> None:
    rows = []
    for one in played_events(result.match, result.events):
        cells = one.event.model_dump() | {"period": one.period + 1, "number": one.player and one.player.number}
        cells["success"] = None if one.event.success is None else str(one.event.success).lower()
        rows.append([cells[column] for column in EVENT_COLUMNS.split(",")])
    _write_csv(path, EVENT_COLUMNS, rows)


def write_spadl(result: Result, path: Path) -> None:
    """It has no goal and no out."""
    game, rows = as_text(Path(result.source.path).stem), list[list[object]]()
    for index, one in enumerate(events_in_periods(result.match, result.events)):
        if one.event.type not in ("goal", "out") and one.event.team:
            rows.append([game, index, len(rows), *_spadl_action(one, result.match)])
    _write_csv(path, SPADL_COLUMNS, rows)


def _spadl_action(one: PlayedEvent, match: Match) -> list[object]:
    """Stretched to 105x68 from the bottom left corner, with the home team attacking to the right."""
    event, home = one.event, home_and_away(match)[0]
    name = SPADL_NAMES.get((event.type, event.restart), event.type)
    if name == "corner_short" and match.pitch.in_penalty_area(one.end_xy):
        name = "corner_crossed"
    when = one.period + 1, max(round(event.time - match.periods[one.period].start, 3), 0)
    who = 1 + (event.team != home), one.player.id if one.player else UNKNOWN_PLAYER
    ends = ((one.ends_for(home) / match.pitch.half_size).clip(-1, 1) + 1) * STANDARD_PITCH.half_size
    body = (2, "other") if name == "throw_in" and has_throw_ins(match.pitch) else (0, "foot")
    outcome = (1, "success") if event.success or event.type in ("carry", "recovery") else (0, "fail")
    return [*when, *who, *ends.round(2).ravel(), *body, SPADL_TYPES[name], name, *outcome]


def write_sportscode(result: Result, path: Path) -> None:
    """A row for each team's kind of event. Each instance has a little of the play around it, in the video's seconds."""
    teams, root = {team.name: team for team in result.match.teams}, ElementTree.Element("file")
    instances, rows = ElementTree.SubElement(root, "ALL_INSTANCES"), dict[str, tuple[int, int, int]]()
    for number, one in enumerate(played_events(result.match, result.events), 1):
        event, team = one.event, teams.get(one.event.team) if one.event.team else None
        code = f"{team.label} {event.type}" if team else event.type
        start, end = (
            max(event.time - LEAD_IN_S, 0),
            min((event.end_time or event.time) + LEAD_OUT_S, result.cameras.end),
        )
        instance = _element(instances, "instance", ID=number, start=round(start, 2), end=round(end, 2), code=code)
        for group, text in _labels(one).items():
            if text:
                _element(instance, "label", group=group, text=text)
        rows[code] = team.colour if team else (200, 200, 200)
    listed = ElementTree.SubElement(root, "ROWS")
    for code, (red, green, blue) in sorted(rows.items()):
        _element(listed, "row", code=code, R=257 * red, G=257 * green, B=257 * blue)
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)


def _labels(one: PlayedEvent) -> dict[str, str | None]:
    return {
        "Player": one.player.label if one.player else None,
        "Receiver": one.receiver.label if one.receiver else None,
        "Restart": one.event.restart and one.event.restart.replace("_", " "),
        "Outcome": {True: "successful", False: "unsuccessful", None: None}[one.event.success],
        "Period": str(one.period + 1),
    }


def _element(parent: ElementTree.Element, tag: str, **children: object) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag)
    for name, value in children.items():
        ElementTree.SubElement(element, name).text = re.sub("[\x00-\x1f\ufffe\uffff]", "", str(value))  # not XML
    return element


def _write_csv(path: Path, header: str, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header.split(","), *rows])
