"""A live run on the command line: game state as JSON Lines, until the stream ends or Ctrl-C."""

import json
import logging
import signal
from argparse import Namespace
from typing import Any

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.result.result import Result
from pitchmap.result.workspace import holds_live_job, holds_live_run
from pitchmap.state.live import LiveFrame
from pitchmap.video.stream import RECONNECT_S, Stream

log = logging.getLogger(__name__)


def follow(runner: Any, options: Namespace, settings: Settings) -> Result:
    """`runner` is the library or a client."""
    run_live = runner.run_live  # which imports the pipeline, before any frame is waiting
    try:
        stream = Stream(
            options.input[0], settings.looks_per_s, RECONNECT_S if options.reconnect is None else options.reconnect
        )
    except PitchmapError as error:
        if not (holds_live_job if options.server else holds_live_run)(options.out):
            raise
        log.warning("%s; finishing the live run that stopped in %s", error, options.out)
        return runner.finish_live(options.out)
    with stream:

        def report(frame: LiveFrame) -> None:
            camera, athletes = frame.camera and frame.camera.describe(), [*map(vars, frame.athletes)]
            line = vars(frame) | {
                "camera": camera,
                "athletes": athletes,
                "ball": frame.ball and vars(frame.ball),
                "dropped": stream.dropped,
                "gap": stream.is_in_gap(frame.time),
            }
            try:
                print(json.dumps(line), flush=True)
            except BrokenPipeError:
                stream.end()

        def finish(*_: object) -> None:
            signal.signal(signal.SIGINT, interrupt)  # a second Ctrl-C leaves it unfinished
            stream.end()

        interrupt = signal.signal(signal.SIGINT, finish)
        signal.signal(signal.SIGTERM, finish)
        result: Result = run_live(stream, options.out, settings, on_frame=report, overwrite=options.overwrite)
    if stream.failure:
        raise PitchmapError(f"{stream.failure}; the result up to then is in {options.out}")
    return result
