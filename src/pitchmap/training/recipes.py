"""For each network: its data, its task, its validation and how it is quantised."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from torch import nn

from pitchmap.core.errors import PitchmapError
from pitchmap.features.crops import BODY, Framing
from pitchmap.inference.network import ModelFiles, Network
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.training.athlete.network import AthleteNetwork
from pitchmap.training.athlete.paper_network import PaperAthleteNetwork
from pitchmap.training.athlete.task import AthleteTask
from pitchmap.training.athlete.validate import made_up_matches, validate_athlete
from pitchmap.training.ball.network import BallNetwork
from pitchmap.training.ball.patches import Patch, clip_patches, still_patches
from pitchmap.training.ball.task import BallTask
from pitchmap.training.ball.validate import score_patches, validate_ball
from pitchmap.training.data.ball_crops import read_ball_sheets
from pitchmap.training.data.boxed_frames import BoxedFrame, read_boxed_frames
from pitchmap.training.data.calibrated_frames import CalibratedFrame, read_calibrated_frames
from pitchmap.training.data.clip_frames import read_clip_frames
from pitchmap.training.data.number_crops import read_digits
from pitchmap.training.data.self_labelled import read_athlete_frames
from pitchmap.training.data.tracklets import TrackletCrops, clip_tracklets, read_tracklets
from pitchmap.training.detector.club import ClubTask, SteadyDetector
from pitchmap.training.detector.network import DetectorNetwork, LeanDetector
from pitchmap.training.detector.task import DetectorTask
from pitchmap.training.detector.teacher import TaughtTask
from pitchmap.training.detector.validate import validate_detector
from pitchmap.training.export import load_weights
from pitchmap.training.jersey.backs import BackSampler
from pitchmap.training.jersey.network import JerseyNetwork, PaperJerseyNetwork
from pitchmap.training.jersey.real_backs import WITH_MARGIN, RealBacks, real_backs
from pitchmap.training.jersey.task import JerseyTask
from pitchmap.training.jersey.validate import printed_backs, validate_jersey
from pitchmap.training.loop import TrainingTask
from pitchmap.training.pitch.network import PitchNetwork
from pitchmap.training.pitch.synthetic_frames import synthetic_frames
from pitchmap.training.pitch.task import PitchTask
from pitchmap.training.pitch.validate import validate_pitch

log = logging.getLogger(__name__)

MOST_SYNTHETIC_FRAMES = 3500
LAST_FIFTH = ":end"  # after a match's name, for a kind of footage of which there is only that match
Course = tuple[TrainingTask, Callable[[Network], dict[str, float]]]


@dataclass(frozen=True)
class Material:
    data: Path
    held_out: Sequence[str] | None  # matches
    steps: int
    scratch: Path  # for what is worth keeping when a run is resumed
    teacher: Path | None = None  # a detector of the `teacher` preset


@dataclass(frozen=True)
class Recipe:
    network: Callable[[bool], nn.Module]  # from whether to download an ImageNet backbone
    course: Callable[[Material], Course]
    steps: int
    learning_rate: float
    float_layers: list[str] | None  # patterns of layers kept out of INT8; None keeps the whole model out
    kept_share: float = 0.0  # of the shipped weights, in a fine-tuned network's
    starts_from: str | None = None  # another network, whose shipped weights it is fine-tuned from


def split_by_match[Frame: (BoxedFrame, CalibratedFrame, Patch, RealBacks)](
    frames: list[Frame], held_out: Sequence[str] | None
) -> tuple[list[Frame], list[Frame]]:
    """Frames of one match are near copies, so whole matches are held out: unless told, the last sixth by name."""
    matches = sorted({frame.match for frame in frames})
    if held_out is None:
        held_out = matches[len(matches) - len(matches) // 6 :]
    if unknown := {name.removesuffix(LAST_FIFTH) for name in held_out} - set(matches):
        raise PitchmapError(f"the data has no match {', '.join(sorted(unknown))}; it has {', '.join(matches)}")
    validation = [frame for frame in frames if frame.match in held_out]
    for name in (name for name in held_out if name.endswith(LAST_FIFTH)):
        own = [frame for frame in frames if frame.match + LAST_FIFTH == name]
        validation += own[len(own) - len(own) // 5 :]
    left_out = set(validation)
    training = [frame for frame in frames if frame not in left_out]
    if not training:
        raise PitchmapError("no usable frames are left to train on")
    log.info(
        "training on %d frames; held out: %s",
        len(training),
        ", ".join(held_out) or "none, so figures are on training data",
    )
    return training, validation or training


def _detector(given: Material, task: Callable[[list[BoxedFrame]], TrainingTask] = DetectorTask) -> Course:
    training, validation = split_by_match(read_athlete_frames(given.data), given.held_out)
    unseen = {frame.match for frame in validation}
    training += [*read_clip_frames(given.data), *read_ball_sheets(given.data, skip=unseen)]
    return task(training), lambda network: validate_detector(network, validation)


def _taught_detector(given: Material) -> Course:
    if given.teacher is None:
        return _detector(given)
    teacher = DetectorNetwork(preset="teacher")
    load_weights(teacher, given.teacher)
    return _detector(given, partial(TaughtTask, teacher=teacher))


def _club_detector(given: Material) -> Course:
    shipped = OpenVinoNetwork(ModelFiles.find("detector").float_model)
    return _detector(given, partial(ClubTask, shipped=shipped))


def _pitch(given: Material, preset: str = "fast") -> Course:
    training, validation = split_by_match(read_calibrated_frames(given.data), given.held_out)
    synthetic = list(synthetic_frames(training, min(10 * given.steps, MOST_SYNTHETIC_FRAMES), np.random.default_rng(1)))
    return PitchTask(training, synthetic, preset), lambda network: validate_pitch(network, validation)


def _tracklets(
    data: Path, framing: Framing, validation: list[BoxedFrame], training: list[BoxedFrame]
) -> list[TrackletCrops]:
    held_out = {frame.match for frame in validation} - {frame.match for frame in training}
    return [tracklet for tracklet in read_tracklets(data, framing) if tracklet.match not in held_out]


def _athlete(given: Material, framing: Framing = BODY) -> Course:
    training, validation = split_by_match(read_athlete_frames(given.data), given.held_out)
    task = AthleteTask(training, _tracklets(given.data, framing, validation, training), framing)
    made_up = made_up_matches(task)
    return task, lambda network: validate_athlete(network, validation, made_up, framing)


def _jersey(given: Material) -> Course:
    """Only numbers need to be unseen, so the printed shirts are cut from every frame."""
    printed = BackSampler(read_athlete_frames(given.data), read_digits(given.data))
    tracklets = [
        *read_tracklets(given.data, WITH_MARGIN),
        *clip_tracklets(given.data, given.scratch / "clips", WITH_MARGIN),
    ]
    real = real_backs(tracklets, OpenVinoNetwork.fastest(ModelFiles.find("jersey")))
    training, validation = split_by_match(real, given.held_out) if real else ([], [])
    unseen = printed_backs(printed)
    return JerseyTask(printed, training), lambda network: validate_jersey(network, unseen, validation)


def _ball(given: Material) -> Course:
    patches = [
        *still_patches(given.data, read_boxed_frames(given.data)),
        *clip_patches(given.data, given.scratch / "clips"),
    ]
    training, validation = split_by_match(patches, given.held_out)
    if not any(patch.has_ball for patch in training):
        raise PitchmapError(f"{given.data} has no ball to train on: see docs/training.md")
    scores = score_patches(OpenVinoNetwork.fastest(ModelFiles.find("ball"), batch=64), training)[1]
    return BallTask(training, scores), lambda network: validate_ball(network, validation)


RECIPES = {
    ("ball", "fast"): Recipe(BallNetwork, _ball, 18_000, 4e-3, ["/head/Conv"]),
    ("detector", "fast"): Recipe(DetectorNetwork, _taught_detector, 61_400, 2e-3, ["/head/Conv"]),
    ("detector", "lean"): Recipe(LeanDetector, _taught_detector, 40_000, 2e-3, ["/head/Conv"]),
    ("detector", "teacher"): Recipe(partial(DetectorNetwork, preset="teacher"), _detector, 15_000, 5e-4, None),
    ("small", "fast"): Recipe(SteadyDetector, _club_detector, 5_000, 1e-3, ["/head/Conv"], starts_from="detector"),
    ("pitch", "fast"): Recipe(PitchNetwork, _pitch, 9_500, 1.5e-3, None),
    ("athlete", "fast"): Recipe(AthleteNetwork, _athlete, 17_400, 2e-3, ["/attend/", "/mix/", "^/MatMul"]),
    ("jersey", "fast"): Recipe(JerseyNetwork, _jersey, 76_400, 3e-3, [], kept_share=0.5),
    ("detector", "paper"): Recipe(partial(DetectorNetwork, preset="paper"), _detector, 400_000, 1e-2, None),
    ("pitch", "paper"): Recipe(
        partial(PitchNetwork, preset="paper"), partial(_pitch, preset="paper"), 400_000, 5e-4, None
    ),
    ("athlete", "paper"): Recipe(
        PaperAthleteNetwork, partial(_athlete, framing=replace(BODY, size=(128, 256))), 200_000, 1e-3, None
    ),
    ("jersey", "paper"): Recipe(PaperJerseyNetwork, _jersey, 100_000, 1e-4, None),
}
