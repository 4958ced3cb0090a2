"""The measures as CSV, in UTF-8 with the mark that Excel looks for."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from pitchmap.analysis.measures import Measures
from pitchmap.core.spreadsheets import as_text

PLAYER_COLUMNS = (
    "team,number,name,role,id,on_screen_s,on_screen_distance_m,top_speed_m_s,on_screen_sprints,average_x,average_y"
)
TEAM_COLUMNS = "team,on_screen_s,width_m,depth_m,line_height_m,on_screen_possession_s,possession_percent"


def write_players(measures: Measures, path: Path) -> None:
    titles = {one.team.name: one.team.title for one in measures.teams}
    rows = []
    for one in measures.players:
        who, ran = one.player, one.running
        identity = who.team and (titles.get(who.team) or who.team), who.number, who.name, who.role, who.id
        rows.append((*identity, one.seen_s, ran.distance_m, ran.top_speed_m_s, ran.sprints, *one.average.tolist()))
    _write(path, PLAYER_COLUMNS, rows)


def write_teams(measures: Measures, path: Path) -> None:
    rows = [
        (
            t.team.title or t.team.name,
            t.shape_s,
            t.width_m,
            t.depth_m,
            t.line_height_m,
            t.possession_s,
            t.possession_share and 100 * t.possession_share,
        )
        for t in measures.teams
    ]
    _write(path, TEAM_COLUMNS, rows)


def _write(path: Path, header: str, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([header.split(","), *(map(_cell, row) for row in rows)])


def _cell(value: object) -> object:
    return as_text(value) if isinstance(value, str) else round(value, 1) if isinstance(value, float) else value
