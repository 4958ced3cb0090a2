"""Football video in, game state out."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from pitchmap.core.version import VERSION

# ONNX Runtime reports usage from its import on, whoever imports it. Processes that are started from here inherit this.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = VERSION
__all__ = [
    "Client",
    "Clip",
    "Drawing",
    "PitchmapError",
    "Request",
    "Result",
    "Settings",
    "Stages",
    "Stream",
    "calibrate",
    "clips",
    "clips_of",
    "correct",
    "detect",
    "evaluate",
    "export",
    "finish_live",
    "from_kloppy",
    "import_tracking",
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
    "write_reel",
]

if TYPE_CHECKING:
    from pitchmap.analysis.corrected import load, load_split
    from pitchmap.analysis.measures import measure
    from pitchmap.core.errors import PitchmapError
    from pitchmap.core.settings import Settings
    from pitchmap.outputs.clips import Clip, Drawing, clips_of, write_reel
    from pitchmap.outputs.clips.folder import clips
    from pitchmap.outputs.evaluation.evaluate import evaluate
    from pitchmap.outputs.formats.export import export
    from pitchmap.outputs.overlay.video import render
    from pitchmap.outputs.reporting.page import report
    from pitchmap.pipeline.batch import run
    from pitchmap.pipeline.importing import from_kloppy, import_tracking
    from pitchmap.pipeline.live import finish_live, run_live
    from pitchmap.pipeline.redo import correct, redo, undo
    from pitchmap.pipeline.splits import run_split
    from pitchmap.pipeline.stages import Stages
    from pitchmap.pipeline.stills import calibrate, detect
    from pitchmap.remote.client import Client
    from pitchmap.result.requests import Request
    from pitchmap.result.result import Result
    from pitchmap.video.stream import Stream

_MODULE_OF = {
    "Client": "remote.client",
    "Clip": "outputs.clips",
    "Drawing": "outputs.clips",
    "PitchmapError": "core.errors",
    "Request": "result.requests",
    "Result": "result.result",
    "Settings": "core.settings",
    "Stages": "pipeline.stages",
    "Stream": "video.stream",
    "calibrate": "pipeline.stills",
    "clips": "outputs.clips.folder",
    "clips_of": "outputs.clips",
    "correct": "pipeline.redo",
    "detect": "pipeline.stills",
    "evaluate": "outputs.evaluation.evaluate",
    "export": "outputs.formats.export",
    "finish_live": "pipeline.live",
    "from_kloppy": "pipeline.importing",
    "import_tracking": "pipeline.importing",
    "load": "analysis.corrected",
    "load_split": "analysis.corrected",
    "measure": "analysis.measures",
    "redo": "pipeline.redo",
    "render": "outputs.overlay.video",
    "report": "outputs.reporting.page",
    "run": "pipeline.batch",
    "run_live": "pipeline.live",
    "run_split": "pipeline.splits",
    "undo": "pipeline.redo",
    "write_reel": "outputs.clips",
}


def __getattr__(name: str) -> Any:
    """Each name is imported on first use, so that `pitchmap --help` loads no numerical library."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'pitchmap' has no attribute {name!r}")
    return getattr(import_module(f"pitchmap.{_MODULE_OF[name]}"), name)
