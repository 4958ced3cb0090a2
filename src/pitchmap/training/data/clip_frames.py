"""Frames of training clips, model-labelled: real graphics, grounds and kits that no labelled set has."""

import json
import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.analysis.corrected import load
from pitchmap.geometry.boxes import extents
from pitchmap.inference.network import ModelFiles
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.pipeline.batch import run
from pitchmap.pipeline.stills import calibrate
from pitchmap.result.names import MATCH_FILE
from pitchmap.result.result import Result
from pitchmap.state.positions import BALL_PER_ATHLETE
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame
from pitchmap.training.data.calibrated_frames import CalibratedFrame
from pitchmap.training.data.self_labelled import label_athletes
from pitchmap.video.picture import working_size
from pitchmap.video.source import open_source

log = logging.getLogger(__name__)

UNLABELLED_SPACING = 20  # frames


def training_clips(data: Path) -> list[Path]:
    """Only those in a folder of `data`/clips whose name ends in train: other clips may be for evaluation."""
    return sorted(data.glob("clips/*train/*.mp4"))


def match_of(clip: Path) -> str:
    """NAME.mp4 and NAME-2.mp4 are of one match."""
    return clip.stem.split("-")[0]


def clip_labels(clip: Path, kind: str) -> list[dict[str, Any]]:
    """From the JSON file beside the clip, if there is one."""
    labels = clip.with_suffix(".json")
    return json.loads(labels.read_bytes()).get(kind, []) if labels.exists() else []


def ball_labels(clip: Path) -> dict[int, dict[str, Any]]:
    return {entry["frame"]: entry for entry in clip_labels(clip, "ball")}


def clip_result(clip: Path, results: Path) -> Result:
    """The shipped pipeline's, kept in `results` for a resumed run."""
    log.info("labelling %s", clip.name)
    folder = results / clip.stem
    return load(folder) if (folder / MATCH_FILE).exists() else run(clip, folder)


def read_clip_frames(data: Path) -> Iterator[BoxedFrame]:
    network = OpenVinoNetwork.fastest(ModelFiles.find("detector"))
    for clip in training_clips(data):
        source, balls = open_source(clip), ball_labels(clip)
        size = working_size(source.size)
        for index, frame in enumerate(source.frames()):
            is_wanted = index in balls if balls else index % UNLABELLED_SPACING == 0
            if is_wanted and (found := calibrate(image := frame.image(size))):
                boxed = label_athletes(CalibratedFrame(image, found.camera, match_of(clip)), network)
                yield _with_ball(boxed, balls[index], size[0] / source.size[0]) if balls else boxed


def _with_ball(frame: BoxedFrame, ball: dict[str, Any], scale: float) -> BoxedFrame:
    """The labelled ball in place of the detector's."""
    box, label = frame.box[frame.label != BALL], frame.label[frame.label != BALL]
    if "x" in ball and len(box):
        centre = np.array([ball["x"], ball["y"]]) * scale
        nearest = np.abs(box[:, 3] - centre[1]).argmin()
        radius = BALL_PER_ATHLETE / 2 * extents(box)[nearest, 1]
        box, label = np.vstack([box, [*centre - radius, *centre + radius]]), np.append(label, BALL)
    unsure_athletes = frame.unsure[extents(frame.unsure)[:, 1] > 1.5 * extents(frame.unsure)[:, 0]]
    return replace(frame, box=box, label=label, outlines=[None] * len(box), unsure=unsure_athletes)
