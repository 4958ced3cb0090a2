"""The report's page, which needs no other file and no network."""

import base64
from contextlib import ExitStack
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from pitchmap.analysis.heatmap import heatmap_png
from pitchmap.analysis.measures import Measures, measure
from pitchmap.analysis.territory import flow
from pitchmap.core.clock import minutes
from pitchmap.core.thresholds import Thresholds
from pitchmap.geometry.small_sided import measures_on
from pitchmap.outputs.captions import in_words, match_time
from pitchmap.outputs.overlay.style import hex_colour
from pitchmap.outputs.reporting.maps import map_scale, ticks
from pitchmap.outputs.reporting.sheets import team_sheet
from pitchmap.outputs.reporting.tables import TABLES, write_table
from pitchmap.outputs.targets import output_file
from pitchmap.result.derived import derived_files, note_derived
from pitchmap.result.played_events import events_in_periods
from pitchmap.result.result import Result

REPORT_FILES = "report.html", *TABLES


def report(
    result: Result, to: str | PathLike[str], *, thresholds: Thresholds | None = None, overwrite: bool = False
) -> Measures:
    """Write report.html and its CSV files into a folder.

    In the result's own folder they stay pitchmap's: it refreshes them, and removes them when the result changes.
    """
    thresholds = thresholds or result.match.settings.thresholds
    is_beside_result = bool(result.folder and Path(to).is_dir() and result.folder.samefile(to))
    ours = {path.name for path in derived_files(Path(to))} if is_beside_result else set()
    with ExitStack() as files:
        page, *tables = (
            files.enter_context(output_file(Path(to, name), overwrite or name in ours, [result]))
            for name in REPORT_FILES
        )
        measures = measure(result, thresholds)
        for rows_of, path in zip(TABLES.values(), tables, strict=True):
            write_table(rows_of(measures), path)
        page.write_text(report_page(result, measures, thresholds), encoding="utf-8", errors="replace")
    if is_beside_result:
        note_derived(Path(to), REPORT_FILES)
    return measures


def page_for_viewer(result: Result, address: str) -> str:
    """The page for the viewer to serve. Its figures link to `address`, with #t=SECONDS&type=TYPE&team=A&player=A7."""
    return report_page(result, measure(result), result.match.settings.thresholds, address)


def report_page(result: Result, measures: Measures, thresholds: Thresholds, viewer: str | None = None) -> str:
    """Without a viewer's address it has no links, and so no secret: it can be sent on."""
    play, events = result.play(), events_in_periods(result.match, result.events)
    return (
        _templates(result)
        .get_template("page.html")
        .render(
            result=result,
            viewer=viewer,
            files=[Path(source.path).name for source in result.match.sources],
            is_imported=result.match.is_imported,
            measures=measures,
            teams=[team_sheet(team, measures, play, events) for team in measures.teams],
            has_events=bool(events),
            flow=flow(play),
            rules=measures_on(result.pitch, thresholds.measures),
            pitch=result.pitch,
            scale=map_scale(result.pitch),
            half=(result.pitch.half_size * map_scale(result.pitch)).round(2).tolist(),
        )
    )


def _templates(result: Result) -> Environment:
    templates = Environment(
        loader=PackageLoader("pitchmap.outputs.reporting", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "minutes": minutes,
        "match_time": partial(match_time, result.match),
        "in_words": in_words,
        "colour": hex_colour,
        "figure": lambda value, digits=0, unit="": "\N{EN DASH}" if value is None else f"{value:,.{digits}f}{unit}",
        "percent": lambda share: share and 100 * share,
        "counted": lambda count, one, many=None: f"{count:,} {one if count == 1 else many or one + 's'}",
        "short": lambda value: round(float(value), 2),
        "ticks": ticks,
        "fragment": _fragment,
        "heatmap": lambda xy: base64.b64encode(heatmap_png(xy, result.pitch)).decode(),
    }
    return templates


def _fragment(parts: dict[str, Any]) -> str:
    given = {name: parts[name] for name in ("t", "type", "team", "player") if parts.get(name) is not None}
    return urlencode(given | ({"t": f"{given['t']:.2f}"} if "t" in given else {}))
