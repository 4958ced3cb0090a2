"""Patches to cut the ball network's windows from: around real balls, and around all that could be taken for one."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from pitchmap.calibration.flow import measure_flow
from pitchmap.core.arrays import Floats, Image
from pitchmap.core.clock import steps_in
from pitchmap.core.settings import Settings
from pitchmap.core.thresholds import DEFAULTS
from pitchmap.detector.ball import ball_places, cut_windows
from pitchmap.detector.decode import detect
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import centres, extents, feet, intersections
from pitchmap.inference.network import ModelFiles
from pitchmap.inference.openvino_network import OpenVinoNetwork
from pitchmap.result.result import Result
from pitchmap.state.athletes import ATHLETE_HEIGHT_M
from pitchmap.state.positions import BALL_M, BALL_TRACK
from pitchmap.training.data.ball_crops import read_ball_crops
from pitchmap.training.data.boxed_frames import BALL, BoxedFrame, few
from pitchmap.training.data.clip_frames import ball_labels, clip_result, match_of, training_clips
from pitchmap.video.picture import Picture, source_px
from pitchmap.video.source import open_source

PATCH_PX = 96
SURE_SCORE, SPARE_BALL_SCORE = 0.6, 0.5
AGREEING_PX, DOUBTED_FRAMES = 10, 8
CLEAR_OF_BALL_PX = 70
SOFT_CROP_PX = 200  # crops smaller than this are at 720p's scale
ATHLETES_PER_FRAME = 2


@dataclass(frozen=True, eq=False)
class Patch:
    pair: Image  # (2, PATCH_PX, PATCH_PX, 3): now, and before
    match: str
    has_ball: bool  # in its middle
    lure: float = 0.0  # how much the detector took it for one
    ball_px: float = 13.0  # a ball's diameter there
    is_still: bool = False  # so that its two pictures are the same
    on_athlete: bool = False


def still_patches(data: Path, frames: list[BoxedFrame]) -> Iterator[Patch]:
    """Balls from `data`/balls, and false ones from the frames whose ball is labelled."""
    for crop in read_ball_crops(data):
        scale = 1.5 if len(crop.image) < SOFT_CROP_PX else 1.0
        image = cv2.resize(crop.image, None, fx=scale, fy=scale)
        patch = cv2.getRectSubPix(image, (PATCH_PX, PATCH_PX), (crop.centre * scale - 0.5).tolist())
        yield Patch(np.stack([patch, patch]), crop.match or "balls", True, is_still=True)
    network, rng = OpenVinoNetwork.fastest(ModelFiles.find("detector")), np.random.default_rng(0)
    for frame in few([frame for frame in frames if (frame.label == BALL).any()])[::2]:
        picture = Picture.of(frame.image)
        found = detect(picture, network, DEFAULTS.evidence)
        yield from _false_balls(picture, None, None, found, centres(frame.box[frame.label == BALL]), frame.match, rng)


def clip_patches(data: Path, results: Path) -> Iterator[Patch]:
    """Model-labelled: each training clip is run into `results`, and its ball's path labels its frames."""
    network, rng = OpenVinoNetwork.fastest(ModelFiles.find("detector")), np.random.default_rng(0)
    for clip in training_clips(data):
        ball_at, source = _ball_centres(clip_result(clip, results), ball_labels(clip)), open_source(clip)
        recent: deque[Picture] = deque(maxlen=1 + steps_in(1 / Settings().looks_per_s, 1 / source.frame_rate))
        for index, frame in enumerate(source.frames()):
            recent.append(picture := frame.picture(source.size))
            if index not in ball_at or not index:
                continue
            before = recent[0]
            to_before = measure_flow(before.shrunk, picture.shrunk, DEFAULTS.evidence).to_before()
            yield Patch(_pairs(picture, before, to_before, ball_at[index][None])[0], match_of(clip), True)
            if index % 4 == 0:
                found = detect(picture, network, DEFAULTS.evidence)
                yield from _false_balls(picture, before, to_before, found, ball_at[index][None], match_of(clip), rng)


def _ball_centres(result: Result, labels: Mapping[int, Mapping[str, Any]]) -> dict[int, Floats]:
    """By frame. The given labels overrule the path, and where they disagree with it, it is not trusted nearby."""
    ball = result.positions[(result.positions.track_id == BALL_TRACK) & (result.positions.score >= SURE_SCORE)]
    centre, frames = centres(ball.box), ball.frame.tolist()
    # Between two analysed frames the path is a guess, which is good only where it does not bend.
    bend = np.linalg.norm(np.diff(centre[::2], 2, axis=0), axis=1) if len(centre) > 4 else np.zeros(1)
    is_straight = np.interp(np.arange(len(centre)), 2 + 2 * np.arange(len(bend)), bend) < AGREEING_PX / 2
    ball_at = {frames[row]: centre[row] for row in np.flatnonzero(~ball.interpolated | is_straight)}
    for frame, label in labels.items():
        given = np.array([label.get("x", np.nan), label.get("y", np.nan)])
        if frame in frames and not np.linalg.norm(centre[frames.index(frame)] - given) <= AGREEING_PX:
            ball_at = {other: place for other, place in ball_at.items() if abs(other - frame) > DOUBTED_FRAMES}
    return ball_at | {
        frame: np.array([label["x"], label["y"]], float) for frame, label in labels.items() if "x" in label
    }


def _false_balls(
    picture: Picture,
    before: Picture | None,
    to_before: Floats | None,
    found: Detections,
    balls: Floats,
    match: str,
    rng: np.random.Generator,
) -> Iterator[Patch]:
    """Where a run would look in vain, and some athletes' feet, hands and heads."""
    athletes, candidates = found.box[~found.is_ball & (found.score > 0.5)], found[found.is_ball]
    if not len(athletes):
        return
    chosen = athletes[rng.integers(len(athletes), size=ATHLETES_PER_FRAME)]
    on_bodies = feet(chosen) - extents(chosen) * np.column_stack(
        [np.zeros(len(chosen)), rng.choice([0, 0, 0.55, 0.9], len(chosen))]
    )
    places = np.vstack([ball_places(picture, before, to_before, found), on_bodies])
    unit_px = source_px(picture.size)
    places = places[np.linalg.norm(places[:, None] - balls, axis=2).min(axis=1) > CLEAR_OF_BALL_PX * unit_px]
    near = np.linalg.norm(places[:, None] - centres(candidates.box), axis=2) < AGREEING_PX
    lures = (near * candidates.score).max(axis=1, initial=0)
    heights = extents(athletes)[np.abs(athletes[:, 3] - places[:, 1:]).argmin(axis=1), 1] / unit_px
    on_athlete = intersections(np.hstack([places - 4, places + 4]), athletes).sum(axis=1) > 0
    for pair, lure, height, is_a_limb in zip(
        _pairs(picture, before, to_before, places), lures, heights, on_athlete, strict=True
    ):
        if lure < SPARE_BALL_SCORE or is_a_limb:
            yield Patch(
                pair, match, False, float(lure), float(height) * BALL_M / ATHLETE_HEIGHT_M, before is None, is_a_limb
            )


def _pairs(picture: Picture, before: Picture | None, to_before: Floats | None, places: Floats) -> Image:
    return cut_windows(picture, before, to_before, places, PATCH_PX).reshape(-1, 2, PATCH_PX, PATCH_PX, 3)
