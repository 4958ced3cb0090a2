"""Football video in, game state out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"
__all__ = [
    "Client",
    "PitchmapError",
    "Request",
    "Result",
    "Settings",
    "Stages",
    "Stream",
    "calibrate",
    "correct",
    "detect",
    "evaluate",
    "export",
    "load",
    "load_split",
    "measure",
    "redo",
    "render",
    "report",
    "run",
    "run_live",
    "run_split",
    "undo",
]

if TYPE_CHECKING:
    from pitchmap.analysis.measures import measure
    from pitchmap.corrections.requests import Request
    from pitchmap.errors import PitchmapError
    from pitchmap.evaluation import evaluate
    from pitchmap.formats.export import export
    from pitchmap.ingest.stream import Stream
    from pitchmap.live.run import run_live
    from pitchmap.overlay.video import render
    from pitchmap.pipeline import Stages, run
    from pitchmap.remote.client import Client
    from pitchmap.reporting.page import report
    from pitchmap.result.folder import Result, load
    from pitchmap.revise import correct, redo, undo
    from pitchmap.settings import Settings
    from pitchmap.soccernet_split import load_split, run_split
    from pitchmap.stills import calibrate, detect

_MODULE_OF = {
    "Client": "remote.client",
    "PitchmapError": "errors",
    "Request": "corrections.requests",
    "Result": "result.folder",
    "Settings": "settings",
    "Stages": "pipeline",
    "Stream": "ingest.stream",
    "calibrate": "stills",
    "correct": "revise",
    "detect": "stills",
    "evaluate": "evaluation",
    "export": "formats.export",
    "load": "result.folder",
    "load_split": "soccernet_split",
    "measure": "analysis.measures",
    "redo": "revise",
    "render": "overlay.video",
    "report": "reporting.page",
    "run": "pipeline",
    "run_live": "live.run",
    "run_split": "soccernet_split",
    "undo": "revise",
}


def __getattr__(name: str) -> Any:
    """Each name is imported on first use, so that `pitchmap --help` loads no numerical library."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'pitchmap' has no attribute {name!r}")
    return getattr(import_module(f"pitchmap.{_MODULE_OF[name]}"), name)
