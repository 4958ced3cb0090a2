"""What each command does. Results go to stdout, and everything else to stderr."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict
from typing import Any

import pitchmap
from pitchmap.errors import PitchmapError


def complain(error: Exception) -> int:
    print(f"pitchmap: {error}", file=sys.stderr)
    return 1


def run(options: Namespace) -> int:
    """analyse a video into a result folder"""
    from pitchmap.cli.summary import summary
    from pitchmap.ingest.stream import is_live

    with _client(options) if options.server else nullcontext(pitchmap) as runner:
        if is_live(options.input):
            from pitchmap.cli.live import follow

            result, to = follow(runner, options, _settings(options)), sys.stderr
        else:
            result = runner.run(
                options.input, options.out, _settings(options), overwrite=options.overwrite, progress=True
            )
            to = sys.stdout
    print(f"{summary(result)}\nResult    {options.out}", file=to)
    return 0


def status(options: Namespace) -> int:
    """show a deployment's services, latencies and jobs"""
    from pitchmap.cli.status import status_tables

    with _client(options) as client:
        print(status_tables(client.status(), client.jobs()))
    return 0


def render(options: Namespace) -> int:
    """draw the athletes and the minimap on the video"""
    result = pitchmap.load(options.result)
    pitchmap.render(
        result,
        options.to,
        source=options.source,
        lines=not options.no_lines,
        overwrite=options.overwrite,
        progress=True,
    )
    print(f"Video     {options.to}")
    return 0


def export(options: Namespace) -> int:
    """write a result in another format"""
    pitchmap.export(pitchmap.load(options.result), options.format, options.to, overwrite=options.overwrite)
    print(options.to)
    return 0


def evaluate(options: Namespace) -> int:
    """score a result against SoccerNet labels"""
    scores = pitchmap.evaluate(pitchmap.load(options.result), options.labels)
    if options.json:
        print(json.dumps({level: asdict(score) for level, score in scores.items()}))
        return 0
    print(f"{'level':<15}{'GS-HOTA':>8}{'DetA':>8}{'AssA':>8}")
    for level, score in scores.items():
        print(f"{level.replace('_', ' '):<15}{score.gs_hota:8.2f}{score.detection:8.2f}{score.association:8.2f}")
    return 0


def calibrate(options: Namespace) -> int:
    """print each image's camera as a line of JSON"""
    settings = _settings(options)

    def describe(file: str) -> dict[str, Any]:
        found = pitchmap.calibrate(file, settings)
        return {"camera": found and found.camera.describe(), "homography": found and found.homography.tolist()}

    return _print_lines(options.images, describe)


def detect(options: Namespace) -> int:
    """print each image's athletes and balls as a line of JSON"""
    settings = _settings(options)

    def describe(file: str) -> dict[str, Any]:
        found = pitchmap.detect(file, settings)
        rows = zip(found.box.tolist(), found.is_ball, found.score.tolist(), strict=True)
        return {
            "detections": [
                {
                    "box": [round(value, 1) for value in (left, top, right - left, bottom - top)],
                    "label": "ball" if is_ball else "athlete",
                    "score": round(score, 3),
                }
                for (left, top, right, bottom), is_ball, score in rows
            ]
        }

    return _print_lines(options.images, describe)


def sample(options: Namespace) -> int:
    """write a rendered match with exact labels"""
    from pitchmap.rendered.match import RenderedMatch

    if options.seconds < 1 or options.seed < 0:
        raise PitchmapError("--seconds must be at least 1, and --seed at least 0")
    RenderedMatch(options.seed).write(options.out, options.seconds, options.overwrite, progress=True)
    print(f"Sample    {options.out}")
    return 0


def train(options: Namespace) -> int:
    """train, validate and export one network"""
    try:
        from pitchmap.training.train import Plan
        from pitchmap.training.train import train as train_model
    except ModuleNotFoundError as error:
        raise PitchmapError(f"training needs {error.name}: install pitchmap with its `train` extra") from error
    plan = Plan(options.preset, options.steps, options.hold_out, options.start, options.compile)
    print(json.dumps(train_model(options.model, options.data, options.out, plan), indent=1))
    return 0


def _settings(options: Namespace) -> "pitchmap.Settings":
    chosen = {name: getattr(options, name, None) for name in pitchmap.Settings.model_fields}
    chosen["pitch_length"], chosen["pitch_width"] = getattr(options, "pitch", None) or (None, None)
    return pitchmap.Settings.checked({name: value for name, value in chosen.items() if value is not None})


def _client(options: Namespace) -> "pitchmap.Client":
    return pitchmap.Client(options.server, tls=options.tls_roots or options.tls)


def _print_lines(files: list[str], describe: Callable[[str], dict[str, Any]]) -> int:
    """One bad image does not stop the others."""
    status = 0
    for file in files:
        try:
            print(json.dumps({"file": file} | describe(file)), flush=True)
        except PitchmapError as error:
            status = complain(error)
    return status
