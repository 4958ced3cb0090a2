"""The report's page, which needs no other file and no network."""

import base64
from contextlib import ExitStack
from os import PathLike
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from pitchmap.analysis.heatmap import heatmap_png
from pitchmap.analysis.measures import Measures, measure
from pitchmap.core.clock import minutes
from pitchmap.core.thresholds import Thresholds
from pitchmap.outputs.overlay.style import hex_colour, team_styles
from pitchmap.outputs.reporting.tables import TABLES, write_table
from pitchmap.outputs.targets import output_file
from pitchmap.result.derived import derived_files, note_derived
from pitchmap.result.result import Result

REPORT_FILES = "report.html", *TABLES
LEAST_SHARE_SHOWN = 0.1  # of the longest time on screen, for someone with no name or number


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
    pages = Environment(
        loader=PackageLoader("pitchmap.outputs.reporting", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    pages.filters |= {
        "minutes": minutes,
        "colour": hex_colour,
        "figure": lambda value, digits=0, unit="": "\N{EN DASH}" if value is None else f"{value:,.{digits}f}{unit}",
        "heatmap": lambda xy: base64.b64encode(heatmap_png(xy, result.pitch)).decode(),
    }
    least_s = LEAST_SHARE_SHOWN * max((one.seen_s for one in measures.players), default=0)
    shown = [one for one in measures.players if one.player.number or one.player.name or one.seen_s >= least_s]
    return pages.get_template("page.html").render(
        result=result,
        viewer=viewer,
        files=[Path(source.path).name for source in result.match.sources],
        measures=measures,
        players=shown,
        styles=team_styles(result.match),
        rules=thresholds.measures,
        markings=result.pitch.svg_path(),
    )
