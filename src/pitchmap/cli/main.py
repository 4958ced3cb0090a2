"""Arguments in, exit status out."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from pitchmap.cli import commands, server
from pitchmap.core.errors import PitchmapError
from pitchmap.core.version import VERSION

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a team's name may not fit the terminal's encoding
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pitchmap").setLevel(logging.INFO)
    try:
        return int(options.command(options))
    except BrokenPipeError:
        # The reader has had enough; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (PitchmapError, OSError) as error:
        return commands.complain(error)
    except KeyboardInterrupt:
        print("\npitchmap: stopped", file=sys.stderr)
        return INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "pitchmap", description="Football video in; pitch positions, roles, teams and numbers out."
    )
    parser.add_argument("--version", action="version", version=f"pitchmap {VERSION}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    pitch, marks, models, overwrite, result, images = (argparse.ArgumentParser(add_help=False) for _ in range(6))
    tls, config, match, periods, moved = (argparse.ArgumentParser(add_help=False) for _ in range(5))
    config.add_argument("--config", type=Path, metavar="FILE", help="settings and thresholds; see `pitchmap config`")
    match.add_argument(
        "--roster", type=Path, metavar="FILE", help="CSV or .xlsx with team, number, name and optionally position"
    )
    match.add_argument(
        "--team-a", metavar="NAME", help="the roster's team that starts on the left (default: by the numbers seen)"
    )
    periods.add_argument(
        "--period",
        dest="periods",
        action="append",
        metavar="[FILE/]START-END[@CLOCK]",
        help="a period of play, such as 2:10-48:30; give it once for each (default: proposed)",
    )
    moved.add_argument("--source", type=Path, nargs="+", metavar="INPUT", help="where the video is, if it has moved")
    tls.add_argument("--tls", action="store_true", help="reach the server through TLS")
    tls.add_argument("--tls-roots", type=Path, metavar="FILE", help="the same, trusting these certificates")
    pitch.add_argument(
        "--pitch",
        metavar="LAYOUT",
        help="metres, as 105x68; 9v9, 7v7, 5v5 or futsal; both, as 7v7:55x37; or a .toml file of markings "
        "(default: measured in a video, 105x68 in an image)",
    )
    models.add_argument(
        "--models", type=Path, metavar="DIR", help="models from `pitchmap train` to use in place of the shipped ones"
    )
    marks.add_argument("--landmarks", type=Path, metavar="FILE", help="CSV of four or more points marked in one frame")
    overwrite.add_argument("--overwrite", action="store_true", help="replace the output if it exists")
    result.add_argument("result", type=Path, metavar="DIR", help="a result folder")
    images.add_argument("images", nargs="+", metavar="IMAGE")

    def command(
        function: Callable[[argparse.Namespace], int], *shared: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(
            function.__name__.rstrip("_"), parents=shared, help=function.__doc__, description=function.__doc__
        )
        subparser.set_defaults(command=function)
        return subparser

    run = command(commands.run, pitch, marks, models, match, periods, config, overwrite, tls)
    run.add_argument(
        "input",
        nargs="+",
        metavar="INPUT",
        help="a video or a match's files, a folder of frames, a SoccerNet sequence or split, a URL or camera:N",
    )
    run.add_argument("--server", metavar="HOST:PORT", help="send it to a deployment; $PITCHMAP_TOKEN is its token")
    run.add_argument("--out", type=Path, required=True, metavar="DIR", help="the result folder to write")
    run.add_argument(
        "--analysis-rate", type=float, metavar="N", help="frames looked at per second of video (default 12.5)"
    )
    run.add_argument("--frame-rate", type=float, metavar="N", help="of a folder of frames (default 25)")

    run.add_argument(
        "--detections",
        type=Path,
        metavar="FILE",
        help="MOT text to use in place of the detector; for a split, a folder",
    )
    run.add_argument("--start", metavar="TIME", help="in the first file, such as 1:30")
    run.add_argument("--end", metavar="TIME", help="in the last file")
    run.add_argument("--reconnect", type=float, metavar="SECONDS", help="to try a stream that stops (default 120)")
    run.add_argument("--quality", choices=("fast", "best"), help="best takes longer (default fast)")
    run.add_argument("--device", choices=("cpu", "cuda"), help="cuda needs the gpu extra (default cpu)")

    tracking = command(commands.import_, pitch, periods, config, overwrite)
    tracking.add_argument("file", type=Path, metavar="FILE", help="CSV or Parquet of time, role, team, number, x and y")
    tracking.add_argument("--out", type=Path, required=True, metavar="DIR", help="the result folder to write")

    view = command(commands.view, moved, tls)
    view.add_argument(
        "folder", type=Path, nargs="?", default=Path(), metavar="DIR", help="a result, or a folder of them (default .)"
    )
    view.add_argument("--server", metavar="HOST:PORT", help="a deployment that added matches may be sent to")
    view.add_argument("--port", type=int, default=0, metavar="N", help="(default: any that is free)")
    view.add_argument("--no-browser", action="store_true", help="only print the address")

    correct = command(commands.correct, result).add_mutually_exclusive_group(required=True)
    correct.add_argument("file", type=Path, nargs="?", metavar="FILE", help="CSV with action, id and value")
    correct.add_argument("--undo", action="store_true", help="take back the last correction")

    report = command(commands.report, result, config, overwrite)
    report.add_argument("--to", type=Path, metavar="FOLDER", help="(default: the result folder)")

    command(commands.redo, result, pitch, marks, match, periods, config)
    command(commands.config)

    deployment = argparse.ArgumentParser(add_help=False, parents=[tls])
    deployment.add_argument(
        "--server", default="localhost:50051", metavar="HOST:PORT", help="(default localhost:50051)"
    )
    command(server.status, deployment)

    jobs = command(server.jobs, deployment, overwrite)
    action = jobs.add_mutually_exclusive_group()
    action.add_argument("--fetch", metavar="JOB", help="wait for it, and write its result to --out")
    action.add_argument("--cancel", nargs="+", metavar="JOB")
    action.add_argument("--delete", nargs="+", metavar="JOB", help="with its result; it is cancelled first")
    jobs.add_argument("--out", type=Path, metavar="DIR", help="the result folder to write")

    send = command(commands.send, deployment, pitch, config)
    send.add_argument(
        "folder", type=Path, metavar="FOLDER", help="of videos, or of folders with one match's videos each"
    )
    send.add_argument("--out", type=Path, required=True, metavar="DIR", help="it gets a result folder for each match")
    send.add_argument("--at-once", type=int, default=4, metavar="N", help="matches on the server (default 4)")

    render = command(commands.render, result, moved, overwrite)
    render.add_argument("--to", type=Path, required=True, metavar="FILE.mp4")
    render.add_argument("--no-lines", action="store_true", help="do not draw the markings that the camera implies")

    clips = command(commands.clips, result, moved, overwrite)
    clips.add_argument("--to", type=Path, required=True, metavar="FOLDER")
    several: dict[str, Any] = {"action": "extend", "nargs": "+"}
    clips.add_argument("--type", **several, help="such as shot, goal, pass or corner (default: every event)")
    clips.add_argument("--team", help="A, B or a team's name")
    clips.add_argument("--player", help="an id such as A7, or a name")
    clips.add_argument("--join", action="store_true", help="make one reel of them all")
    lit = clips.add_mutually_exclusive_group()
    lit.add_argument("--spotlight", **several, metavar="PLAYER", help="(default: each event's player)")
    lit.add_argument("--no-spotlight", dest="spotlight", action="store_const", const=[])
    clips.add_argument("--lines", **several, metavar="PLAYER", help="connect these in turn, with their distances")
    clips.add_argument("--shape", **several, metavar="TEAM", help="outline its outfield players in view")

    export = command(commands.export, result, overwrite)
    export.add_argument(
        "--format",
        required=True,
        type=str.lower,
        choices=("soccernet", "mot", "csv", "cdf", "events", "sportscode", "spadl"),
    )
    export.add_argument("--off-screen", action="store_true", help="for csv: estimates for the players out of view too")
    export.add_argument(
        "--kickoff", type=datetime.fromisoformat, metavar="TIME", help="for cdf, such as 2027-03-06T15:00+01:00"
    )
    export.add_argument("--to", type=Path, required=True, metavar="PATH")

    evaluate = command(commands.evaluate)
    evaluate.add_argument(
        "predictions",
        type=Path,
        metavar="PREDICTIONS",
        help="a result, SoccerNet JSON, MOT text, or a folder or zip of them",
    )
    evaluate.add_argument(
        "labels", type=Path, metavar="LABELS", help="Labels-GameState.json or MOT text, or its folder, or a split's"
    )
    evaluate.add_argument("--json", action="store_true", help="print JSON instead of a table")

    command(commands.calibrate, images, pitch, marks, models, config)
    command(commands.detect, images, pitch, models, config)

    sample = command(commands.sample, overwrite)
    sample.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the folder for the video and its labels"
    )
    sample.add_argument("--seconds", type=int, default=10, metavar="N", help="(default 10)")
    sample.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another match")

    sample.add_argument("--tracking", type=Path, metavar="FILE", help="tracking data to film, in place of made-up play")

    train = command(commands.train)
    train.add_argument("model", choices=("detector", "small", "ball", "pitch", "athlete", "jersey"))
    train.add_argument(
        "--data", type=Path, required=True, metavar="DIR", help="labelled frames, laid out as docs/training.md says"
    )
    train.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for the checkpoint and the exported model"
    )
    train.add_argument("--steps", type=int, metavar="N", help="in all; a stopped run goes on from its checkpoint")
    train.add_argument(
        "--preset",
        choices=("fast", "paper", "lean", "teacher"),
        default="fast",
        help="the shipped size, or the paper's; for the detector also a smaller one, or a large one for --teacher",
    )
    train.add_argument("--hold-out", nargs="*", metavar="MATCH", help="matches to validate on and not train on")
    train.add_argument(
        "--start", choices=("shipped", "imagenet", "random"), default="shipped", help="the first weights"
    )
    train.add_argument("--teacher", type=Path, metavar="DIR", help="a detector of the teacher preset to learn from too")
    train.add_argument("--batches", type=int, default=1, metavar="N", help="in each step of a detector; 8 suits a GPU")
    train.add_argument("--compile", action="store_true", help="use torch.compile, which needs a C++ compiler")
    return parser
