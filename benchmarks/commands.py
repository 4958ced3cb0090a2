"""How long each command takes: from the command line, in a program that has imported the library, and over gRPC."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import grpc
from costs import command
from everyday import Kind, images_of, save_as

import pitchmap
from pitchmap.v1 import stages_pb2 as api
from pitchmap.v1 import stages_pb2_grpc as stubs
from services.local.stack import Stack

EXPORTS = "soccernet", "mot", "csv", "cdf", "events", "sportscode", "spadl"

Both = tuple[str, list[object], Callable[[], object] | None]  # a name, the command's arguments, the library's call


def seconds(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def timed(both: Iterator[Both]) -> dict[str, float]:
    figures = {}
    for name, arguments, call in both:
        figures[f"{name}, seconds"] = command(*arguments)[1]["seconds"]
        if call:
            figures[f"{name} in the library, seconds"] = seconds(call)
    exports = [figures[name] for name in figures if name.startswith("export")]
    return figures | ({"slowest export, seconds": max(exports)} if exports else {})


def on_tables(result: Path, to: Path) -> Iterator[Both]:
    """Those that read neither video nor evidence."""
    loaded, corrections = partial(pitchmap.load, result), to / "corrections.csv"
    to.mkdir()
    for name in EXPORTS:
        export = ["export", result, "--format", name, "--to", to / name]
        yield f"export {name}", export, lambda name=name: pitchmap.export(loaded(), name, to / f"own-{name}")
    yield "report", ["report", result, "--to", to / "report"], lambda: pitchmap.report(loaded(), to / "own-report")
    player = next(who for who in loaded().match.identities if who.role == "player")
    corrections.write_text(f"action,id,value\nnumber,{player.track_id},77\n")
    yield "correct", ["correct", result, corrections], partial(pitchmap.correct, result, corrections)
    yield "undo", ["correct", result, "--undo"], partial(pitchmap.undo, result)


def on_video(result: Path, labels: Path, to: Path) -> Iterator[Both]:
    loaded = partial(pitchmap.load, result)
    to.mkdir()
    yield "evaluate", ["evaluate", result, labels], lambda: pitchmap.evaluate(loaded(), labels)
    yield "render", ["render", result, "--to", to / "a.mp4"], lambda: pitchmap.render(loaded(), to / "b.mp4")
    yield "clips", ["clips", result, "--to", to / "a", "--join"], lambda: pitchmap.clips(loaded(), to / "b", join=True)
    yield "redo", ["redo", result], partial(pitchmap.redo, result)


def without_a_result(video: Path, tracking: Path, to: Path) -> Iterator[Both]:
    to.mkdir()
    (image := to / "frame.png").write_bytes(_first_picture(video))
    yield "--help", ["--help"], None
    yield "config", ["config"], None
    yield "sample of 2 s", ["sample", "--out", to / "sample", "--seconds", 2], None
    yield "detect", ["detect", image], partial(pitchmap.detect, image)
    yield "calibrate", ["calibrate", image], partial(pitchmap.calibrate, image)
    yield "import", ["import", tracking, "--out", to / "a"], partial(pitchmap.import_tracking, tracking, to / "b")


def on_a_deployment(stack: Stack, video: Path, to: Path) -> dict[str, float]:
    (season := to / "season").mkdir(parents=True)
    save_as(Kind(), images_of(video, 50), season / "short.mp4")
    server, image = ["--server", stack.address()], _first_picture(video)
    with pitchmap.Client(stack.address()) as client:
        send = ["send", season, "--out", to / "sent", *server]
        both: list[Both] = [("status", ["status", *server], client.status), ("jobs", ["jobs", *server], client.jobs)]
        figures = timed(iter([*both, ("send of 2 s", send, None)]))
    with (
        grpc.insecure_channel(stack.address("detector-1")) as detector,
        grpc.insecure_channel(stack.address("camera-1")) as camera,
    ):
        detect = partial(stubs.DetectorServiceStub(detector).Detect, api.DetectRequest(image=image))
        calibrate = partial(stubs.CameraServiceStub(camera).Calibrate, api.CalibrateRequest(image=image))
        return figures | {"Detect, seconds": seconds(detect), "Calibrate, seconds": seconds(calibrate)}


def _first_picture(video: Path) -> bytes:
    return cv2.imencode(".png", next(iter(images_of(video, 1)))[..., ::-1])[1].tobytes()
