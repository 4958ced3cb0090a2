"""The measures as CSV, in UTF-8 with the mark that Excel looks for."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from pitchmap.analysis.measures import Measures
from pitchmap.analysis.scopes import MATCH
from pitchmap.core.spreadsheets import as_text
from pitchmap.result.play import Player

Table = Iterator[Sequence[object]]  # its header first


def _players(measures: Measures) -> Table:
    yield (
        "team",
        "number",
        "name",
        "role",
        "id",
        "on_screen_s",
        "on_screen_distance_m",
        "top_speed_m_s",
        "on_screen_sprints",
        "average_x",
        "average_y",
        "played_s",
        "distance_m",
    )
    for one in measures.players:
        ran, load = one.running, one.workloads[MATCH]
        seen = one.seen_s, ran.distance_m, ran.top_speed_m_s, ran.sprints, *one.average.tolist()
        yield *_identity(one.player, measures), *seen, load.played_s, load.distance_m


def _teams(measures: Measures) -> Table:
    yield ("team", "on_screen_s", "width_m", "depth_m", "line_height_m", "on_screen_possession_s", "possession_percent")
    for one in measures.teams:
        shape = one.shapes[MATCH].seconds, one.width_m, one.depth_m, one.line_height_m
        yield one.team.title or one.team.name, *shape, one.passing[MATCH].possession_s, _percent(one.possession_share)


def _running(measures: Measures) -> Table:
    bands = [f"m_{band}_km_h" for band in ("0_7", "7_15", "15_20", "20_25", "over_25")]
    times = (
        "team",
        "number",
        "name",
        "role",
        "id",
        "scope",
        "played_s",
        "shown_s",
        "seen_s",
        "distance_m",
        "m_per_minute",
    )
    yield *times, *bands, "sprints", "accelerations", "hard_accelerations", "psv_99_m_s"
    for one in measures.players:
        for scope, load in one.workloads.items():
            totals = load.played_s, load.shown_s, load.seen_s, load.distance_m, load.metres_a_minute, *load.bands_m
            efforts = load.sprints, load.accelerations, load.hard_accelerations, load.psv_99_m_s
            yield *_identity(one.player, measures), scope, *totals, *efforts


def _shape(measures: Measures) -> Table:
    yield ("team", "scope", "seconds", "seen_percent", "width_m", "depth_m", "line_height_m", "formation")
    for one in measures.teams:
        for scope, shape in one.shapes.items():
            sizes = shape.width_m, shape.depth_m, shape.line_height_m
            # A spreadsheet would take 4-4-2 for a date.
            formation = shape.formation and shape.formation.replace("-", " + ")
            yield one.team.title or one.team.name, scope, shape.seconds, _percent(shape.seen_share), *sizes, formation


def _passing(measures: Measures) -> Table:
    yield ("team", "scope", "known_s", "possession_percent", "passes", "completed", "shots", "ppda")
    for one in measures.teams:
        for scope, own in one.passing.items():
            counts = own.passes, own.completed, own.shots, own.ppda
            yield one.team.title or one.team.name, scope, own.known_s, _percent(own.possession_share), *counts


def _pass_network(measures: Measures) -> Table:
    yield ("team", "scope", "from_id", "to_id", "passes")
    for one in measures.teams:
        for scope, own in one.passing.items():
            for (passer, receiver), count in own.network.most_common():
                yield one.team.title or one.team.name, scope, passer.id, receiver.id, count


TABLES: dict[str, Callable[[Measures], Table]] = {
    "players.csv": _players,
    "teams.csv": _teams,
    "running.csv": _running,
    "shape.csv": _shape,
    "passing.csv": _passing,
    "pass_network.csv": _pass_network,
}


def write_table(rows: Iterable[Sequence[object]], path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(_cell, row) for row in rows)


def _identity(who: Player, measures: Measures) -> tuple[object, ...]:
    title = next((one.team.title for one in measures.teams if one.team.name == who.team), None)
    return title or who.team, who.number, who.name, who.role, who.id


def _percent(share: float | None) -> float | None:
    return share and 100 * share


def _cell(value: object) -> object:
    return as_text(value) if isinstance(value, str) else round(value, 1) if isinstance(value, float) else value
