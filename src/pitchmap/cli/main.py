"""Arguments in, exit status out."""

import argparse
import logging
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from pitchmap import __version__
from pitchmap.cli import commands
from pitchmap.errors import PitchmapError

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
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


def _pitch_size(text: str) -> tuple[float, float]:
    size = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*[xX×]\s*(\d+(?:\.\d+)?)\s*", text)
    if not size:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size in metres such as 100x64")
    return float(size[1]), float(size[2])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "pitchmap", description="Football video in; pitch positions, roles, teams and numbers out."
    )
    parser.add_argument("--version", action="version", version=f"pitchmap {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    pitch, marks, models, overwrite, result, images, tls = (argparse.ArgumentParser(add_help=False) for _ in range(7))
    tls.add_argument("--tls", action="store_true", help="reach the server through TLS")
    tls.add_argument("--tls-roots", type=Path, metavar="FILE", help="the same, trusting these certificates")
    pitch.add_argument(
        "--pitch",
        type=_pitch_size,
        metavar="LxW",
        help="the pitch's size in metres (default: measured in a video, 105x68 in an image)",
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
            function.__name__, parents=shared, help=function.__doc__, description=function.__doc__
        )
        subparser.set_defaults(command=function)
        return subparser

    run = command(commands.run, pitch, marks, models, overwrite, tls)
    run.add_argument(
        "input",
        metavar="INPUT",
        help="a video, a folder of frames, a SoccerNet sequence, a stream's address or camera:N",
    )
    run.add_argument("--server", metavar="HOST:PORT", help="send it to a deployment; $PITCHMAP_TOKEN is its token")
    run.add_argument("--out", type=Path, required=True, metavar="DIR", help="the result folder to write")
    run.add_argument(
        "--analysis-rate", type=float, metavar="N", help="frames looked at per second of video (default 12.5)"
    )
    run.add_argument("--frame-rate", type=float, metavar="N", help="of a folder of frames (default 25)")

    status = command(commands.status, tls)
    status.add_argument("--server", default="localhost:50051", metavar="HOST:PORT", help="(default localhost:50051)")

    render = command(commands.render, result, overwrite)
    render.add_argument("--to", type=Path, required=True, metavar="FILE.mp4")
    render.add_argument("--source", type=Path, metavar="INPUT", help="where the video is, if it has moved")
    render.add_argument("--no-lines", action="store_true", help="do not draw the markings that the camera implies")

    export = command(commands.export, result, overwrite)
    export.add_argument("--format", required=True, type=str.lower, choices=("soccernet", "mot", "csv"))
    export.add_argument("--to", type=Path, required=True, metavar="PATH")

    evaluate = command(commands.evaluate, result)
    evaluate.add_argument("labels", type=Path, metavar="LABELS", help="Labels-GameState.json, or its folder")
    evaluate.add_argument("--json", action="store_true", help="print JSON instead of a table")

    command(commands.calibrate, images, pitch, marks, models)
    command(commands.detect, images, pitch, models)

    sample = command(commands.sample, overwrite)
    sample.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the folder for the video and its labels"
    )
    sample.add_argument("--seconds", type=int, default=10, metavar="N", help="(default 10)")
    sample.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another match")

    train = command(commands.train)
    train.add_argument("model", choices=("detector", "pitch", "athlete", "jersey"))
    train.add_argument(
        "--data", type=Path, required=True, metavar="DIR", help="labelled frames, laid out as docs/training.md says"
    )
    train.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for the checkpoint and the exported model"
    )
    train.add_argument("--steps", type=int, metavar="N", help="in all; a stopped run goes on from its checkpoint")
    train.add_argument("--preset", choices=("fast", "paper"), default="fast", help="the shipped size, or the paper's")
    train.add_argument("--hold-out", nargs="*", metavar="MATCH", help="matches to validate on and not train on")
    train.add_argument(
        "--start", choices=("shipped", "imagenet", "random"), default="shipped", help="the first weights"
    )
    train.add_argument("--compile", action="store_true", help="use torch.compile, which needs a C++ compiler")
    return parser
