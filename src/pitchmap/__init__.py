"""Football video in, game state out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"
__all__ = [
    "Client",
    "PitchmapError",
    "Result",
    "Settings",
    "Stream",
    "calibrate",
    "detect",
    "evaluate",
    "export",
    "load",
    "render",
    "run",
    "run_live",
]

if TYPE_CHECKING:
    from pitchmap.errors import PitchmapError
    from pitchmap.evaluation import evaluate
    from pitchmap.formats.export import export
    from pitchmap.ingest.stream import Stream
    from pitchmap.live.run import run_live
    from pitchmap.overlay.video import render
    from pitchmap.pipeline import run
    from pitchmap.remote.client import Client
    from pitchmap.result.folder import Result, load
    from pitchmap.settings import Settings
    from pitchmap.stills import calibrate, detect

_MODULE_OF = {
    "Client": "remote.client",
    "PitchmapError": "errors",
    "Result": "result.folder",
    "Settings": "settings",
    "Stream": "ingest.stream",
    "calibrate": "stills",
    "detect": "stills",
    "evaluate": "evaluation",
    "export": "formats.export",
    "load": "result.folder",
    "render": "overlay.video",
    "run": "pipeline",
    "run_live": "live.run",
}


def __getattr__(name: str) -> Any:
    """Each name is imported on first use, so that `pitchmap --help` loads no numerical library."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'pitchmap' has no attribute {name!r}")
    return getattr(import_module(f"pitchmap.{_MODULE_OF[name]}"), name)
