"""What each command does. Results go to stdout, and everything else to stderr."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pitchmap
from pitchmap.cli.server import client_of
from pitchmap.core.errors import PitchmapError


def complain(error: Exception) -> int:
    of_a_file = isinstance(error, OSError) and error.filename and f"{error.filename}: {error.strerror}"
    print(f"pitchmap: {of_a_file or error}", file=sys.stderr)
    return 1


def run(options: Namespace) -> int:
    """analyse a video into a result folder"""
    from pitchmap.cli.summary import summary
    from pitchmap.video.soccernet import is_split
    from pitchmap.video.stream import is_live

    settings, first, alone = _settings(options), options.input[0], len(options.input) == 1
    flags = {"overwrite": options.overwrite, "progress": True}
    with client_of(options) if options.server else nullcontext(pitchmap) as runner:
        if alone and is_live(first):
            from pitchmap.cli.live import follow

            print(summary(follow(runner, options, settings)), f"Result    {options.out}", sep="\n", file=sys.stderr)
        elif alone and is_split(Path(first)):
            count = len(pitchmap.run_split(first, options.out, settings, run=runner.run, **flags))
            print(f"Results   {count} sequences in {options.out}")
        else:
            print(
                summary(runner.run(options.input, options.out, settings, **flags)), f"Result    {options.out}", sep="\n"
            )
    return 0


def import_(options: Namespace) -> int:
    """make a result from tracking data, with no video"""
    from pitchmap.cli.summary import summary

    result = pitchmap.import_tracking(options.file, options.out, _settings(options), overwrite=options.overwrite)
    print(summary(result), f"Result    {options.out}", sep="\n")
    return 0


def redo(options: Namespace) -> int:
    """redo a result's cameras, tracks and teams with other settings, without the video"""
    from pitchmap.cli.summary import summary

    redone = pitchmap.redo(options.result, **_chosen(options))
    print(f"Results   {len(redone)} sequences in {options.result}" if isinstance(redone, dict) else summary(redone))
    return 0


def view(options: Namespace) -> int:
    """add, watch, correct and show matches in the browser"""
    from pitchmap.viewer.library import Deployment
    from pitchmap.viewer.server import Viewer, serve

    tls = [f"--tls-roots={options.tls_roots}"] if options.tls_roots else ["--tls"] * options.tls
    deployment = Deployment(options.server, tls) if options.server else None
    serve(Viewer(options.folder, options.source, options.port, deployment), open_browser=not options.no_browser)


def correct(options: Namespace) -> int:
    """add corrections from a CSV or .xlsx file, or undo the last"""
    result = pitchmap.undo(options.result) if options.undo else pitchmap.correct(options.result, options.file)
    print(
        f"Corrections  {len(result.corrections)}", *(f"Warning      {text}" for text in result.match.warnings), sep="\n"
    )
    return 0


def report(options: Namespace) -> int:
    """write the players' and teams' measures as a page and as CSV"""
    from pitchmap.outputs.reporting.page import REPORT_FILES

    to, thresholds = options.to or options.result, _settings(options).thresholds if options.config else None
    pitchmap.report(_load(options.result), to, thresholds=thresholds, overwrite=options.overwrite)
    print(*(to / name for name in REPORT_FILES), sep="\n")
    return 0


def config(options: Namespace) -> int:
    """print a file for --config, with every setting and threshold"""
    from pitchmap.core.settings import config_template

    print(config_template())
    return 0


def send(options: Namespace) -> int:
    """send a folder of matches to a deployment; repeat it to go on"""
    failed = 0
    with client_of(options) as client:
        try:
            for name, error in client.run_season(
                options.folder, options.out, _settings(options), at_once=options.at_once
            ):
                if error:
                    failed = complain(PitchmapError(f"{name}: {error}"))
                else:
                    print(f"Result    {options.out / name}", flush=True)
        except KeyboardInterrupt:
            print(
                "\nunfinished jobs remain on the server: repeat this command, or see `pitchmap jobs`", file=sys.stderr
            )
            raise
    return failed


def render(options: Namespace) -> int:
    """draw the athletes and the minimap on the video"""
    result = _load(options.result)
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


def clips(options: Namespace) -> int:
    """write video of events, with sound and drawings"""
    files = pitchmap.clips(
        _load(options.result),
        options.to,
        types=options.type or (),
        team=options.team,
        player=options.player,
        join=options.join,
        spotlight=options.spotlight,
        lines=options.lines or (),
        shape=options.shape or (),
        source=options.source,
        overwrite=options.overwrite,
        progress=True,
    )
    print(*files, sep="\n")
    return 0


def export(options: Namespace) -> int:
    """write a result in another format"""
    pitchmap.export(
        _load_all(options.result),
        options.format,
        options.to,
        overwrite=options.overwrite,
        kickoff=options.kickoff,
        off_screen=options.off_screen,
    )
    print(options.to)
    return 0


def evaluate(options: Namespace) -> int:
    """score a result, or anyone's predictions, against labels"""
    from pitchmap.cli.scores import score_table

    scores = pitchmap.evaluate(options.predictions, options.labels)
    print(
        json.dumps({level: asdict(score) for level, score in scores.items()}) if options.json else score_table(scores)
    )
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
    """write a synthetic match with exact labels"""
    from pitchmap.pipeline.tracking_table import read_tracking
    from pitchmap.synthetic.match import SyntheticMatch

    if options.seconds < 1 or options.seed < 0:
        raise PitchmapError("--seconds must be at least 1, and --seed at least 0")
    tracking = options.tracking and read_tracking(options.tracking)
    SyntheticMatch(options.seed, tracking=tracking).write(
        options.out, options.seconds, options.overwrite, progress=True
    )
    print(f"Sample    {options.out}")
    return 0


def train(options: Namespace) -> int:
    """train, validate and export one network"""
    try:
        from pitchmap.training.train import Plan
        from pitchmap.training.train import train as train_model
    except ModuleNotFoundError as error:
        raise PitchmapError(f"training needs {error.name}: install pitchmap with its `train` extra") from error
    plan = Plan(
        options.preset,
        options.steps,
        options.hold_out,
        options.start,
        options.compile,
        options.batches,
        options.teacher,
    )
    print(json.dumps(train_model(options.model, options.data, options.out, plan), indent=1))
    return 0


def _load(folder: Path) -> pitchmap.Result:
    result = pitchmap.load(folder)
    for warning in result.match.warnings:
        print(f"pitchmap: warning: {warning}", file=sys.stderr)
    return result


def _load_all(folder: Path) -> pitchmap.Result | dict[str, pitchmap.Result]:
    from pitchmap.result.splits import is_split_result

    return pitchmap.load_split(folder) if is_split_result(folder) else _load(folder)


def _chosen(options: Namespace) -> dict[str, Any]:
    """The options, over the config file."""
    from pitchmap.core.settings import read_config, read_pitch

    chosen = {name: getattr(options, name, None) for name in pitchmap.Settings.model_fields}
    pitch = read_pitch(options.pitch) if getattr(options, "pitch", None) else {}
    configured = read_config(options.config) if options.config else {}
    return configured | {name: value for name, value in chosen.items() if value is not None} | pitch


def _settings(options: Namespace) -> pitchmap.Settings:
    return pitchmap.Settings.checked(_chosen(options))


def _print_lines(files: list[str], describe: Callable[[str], dict[str, Any]]) -> int:
    """One bad image does not stop the others."""
    status = 0
    for file in files:
        try:
            print(json.dumps({"file": file} | describe(file)), flush=True)
        except PitchmapError as error:
            status = complain(error)
    return status
