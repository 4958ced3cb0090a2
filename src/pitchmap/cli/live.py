"""A live run on the command line: game state as JSON Lines, until the stream ends or Ctrl-C."""

import json
import signal
from argparse import Namespace
from typing import Any

from pitchmap.core.settings import Settings
from pitchmap.result.result import Result
from pitchmap.state.live import LiveFrame
from pitchmap.video.stream import Stream


def follow(runner: Any, options: Namespace, settings: Settings) -> Result:
    """`runner` is the library or a client."""
    with Stream(options.input[0], settings.looks_per_s) as stream:

        def report(frame: LiveFrame) -> None:
            camera, athletes = frame.camera and frame.camera.describe(), [*map(vars, frame.athletes)]
            line = vars(frame) | {
                "camera": camera,
                "athletes": athletes,
                "ball": frame.ball and vars(frame.ball),
                "dropped": stream.dropped,
            }
            try:
                print(json.dumps(line), flush=True)
            except BrokenPipeError:
                stream.end()

        def finish(*_: object) -> None:
            signal.signal(signal.SIGINT, interrupt)  # a second Ctrl-C gives up the result
            stream.end()

        interrupt = signal.signal(signal.SIGINT, finish)
        signal.signal(signal.SIGTERM, finish)
        return runner.run_live(stream, options.out, settings, on_frame=report, overwrite=options.overwrite)
