"""Four seconds of a training clip with one more kind of trouble each, against the run of the untroubled clip."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

import av
import cv2
import measures
import numpy as np
from hard_cases import WITHIN_M
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

import pitchmap
from pitchmap.core.arrays import Image
from pitchmap.state.positions import BALL_TRACK
from pitchmap.video.encoding import write_video

SIZE, COUNT, FRAME_RATE = (1280, 720), 100, 25
MOST_LOST = 90  # percent of recall and of precision, below which a result must say that it is not good
Trouble = Callable[[list[Image], int, np.random.Generator], Image]  # from the clip's frames and an index


def _rain(frames: list[Image], index: int, rng: np.random.Generator) -> Image:
    wet = frames[index].copy()
    for drop in rng.integers(0, SIZE, (900, 2)):
        cv2.line(wet, drop, drop + (4, 22), (215, 215, 220))
    return cv2.addWeighted(frames[index], 0.55, wet, 0.45, 0)


def _shake(frames: list[Image], index: int, rng: np.random.Generator) -> Image:
    jolt = cv2.getRotationMatrix2D(np.divide(SIZE, 2), rng.normal(0, 0.3), 1.04)
    jolt[:, 2] += rng.normal(0, 5, 2)
    return cv2.warpAffine(frames[index], jolt, SIZE, borderMode=cv2.BORDER_REFLECT)


def _interlace(frames: list[Image], index: int, _: np.random.Generator) -> Image:
    return np.where(np.arange(SIZE[1])[:, None, None] % 2, frames[max(index - 1, 0)], frames[index])


def _inset(frames: list[Image], index: int, _: np.random.Generator) -> Image:
    image = frames[index].copy()
    image[520:700, 940:1260] = cv2.resize(frames[-1 - index], (320, 180), interpolation=cv2.INTER_AREA)
    return image


def _flare_smoke(frames: list[Image], index: int, _: np.random.Generator) -> Image:
    cloud = cv2.resize(np.random.default_rng(0).random((5, 12), np.float32), (2 * SIZE[0], SIZE[1]), None, 0, 0, 2)
    density = 0.7 * cloud[:, 4 * index : 4 * index + SIZE[0], None].clip(0, 1)
    return (frames[index] + density * (np.array([235, 150, 140]) - frames[index])).astype(np.uint8)


TROUBLES: dict[str, Trouble] = {
    "rain": _rain,
    "fog": lambda frames, index, _: cv2.convertScaleAbs(frames[index], alpha=0.3, beta=135),
    "flare smoke": _flare_smoke,
    "dusk": lambda frames, index, rng: (frames[index] * 0.25 + rng.normal(4, 3, frames[0].shape)).clip(0).astype("u1"),
    "wrong white balance": lambda frames, index, _: cv2.transform(frames[index], np.diag([1.35, 1, 0.6])),
    "out of focus": lambda frames, index, _: cv2.GaussianBlur(frames[index], (0, 0), 2.5),
    "a shaking camera": _shake,
    "interlacing": _interlace,
    "an inset of other play": _inset,
    "squeezed to 4:3": lambda frames, index, _: cv2.resize(frames[index], (960, 720), interpolation=cv2.INTER_AREA),
    "upside down": lambda frames, index, _: frames[index][::-1, ::-1],
}


def troubled_figures(folder: Path) -> dict[str, dict[str, float]]:
    """Each trouble on another of the clips."""
    figures, clips = {}, sorted(measures.TV_TRAIN.glob("*.mp4"))
    for clip, (name, trouble) in zip(clips, TROUBLES.items(), strict=True):
        with av.open(clip) as container:
            frames = [
                f.to_ndarray(format="rgb24", width=SIZE[0], height=SIZE[1])
                for f in islice(container.decode(video=0), COUNT)
            ]
        rng = np.random.default_rng(0)
        plain = _run(frames, folder / f"{clip.stem}-plain.mp4")
        troubled = _run([trouble(frames, index, rng) for index in range(COUNT)], folder / f"{clip.stem}-troubled.mp4")
        recall, precision = _agreement(plain, troubled)
        says_so = bool(troubled.match.warnings) or troubled.match.verdicts["camera"].grade != "good"
        figures[name] = {"recall": recall, "precision": precision, "says so": says_so}
        figures[name]["silently wrong"] = min(recall, precision) < MOST_LOST and not says_so
    return figures


def _run(images: list[Image], video: Path) -> pitchmap.Result:
    frames = ((index / FRAME_RATE, np.ascontiguousarray(image)) for index, image in enumerate(images))
    write_video(video, frames, images[0].shape[1::-1], FRAME_RATE, quality=22)
    return pitchmap.run(video, video.with_suffix(""), overwrite=True)


def _agreement(plain: pitchmap.Result, troubled: pitchmap.Result) -> tuple[float, float]:
    """In percent."""
    wanted, given = (one.positions[one.positions.track_id != BALL_TRACK] for one in (plain, troubled))
    matched = 0
    for frame in range(COUNT):
        apart = cdist(wanted.xy[wanted.frame == frame], given.xy[given.frame == frame])
        matched += (apart[linear_sum_assignment(np.minimum(apart, 2 * WITHIN_M))] < WITHIN_M).sum()
    return 100 * matched / len(wanted), 100 * matched / len(given) if len(given) else 100
