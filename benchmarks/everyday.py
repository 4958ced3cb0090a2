"""One clip as people's cameras and editors really save it, and how far that moves the positions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from pathlib import Path

import av
import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

import pitchmap
from pitchmap.core.arrays import group_rows
from pitchmap.video.source import open_source

OPTIONS = {
    "libx264": {"preset": "superfast", "crf": "20"},
    "libx265": {"preset": "ultrafast", "crf": "20", "x265-params": "log-level=none"},
    "libvpx-vp9": {"deadline": "realtime", "cpu-used": "8", "crf": "24", "b": "0"},
    "libsvtav1": {"preset": "12", "crf": "26"},
}
SOURCE_RATE, SAME_ATHLETE_M = 25, 3.0


@dataclass(frozen=True)
class Kind:
    codec: str = "libx264"
    size: tuple[int, int] | None = None
    rate: int = SOURCE_RATE
    pixels: str = "yuv420p"
    turned: bool = False
    interlaced: bool = False
    uneven: bool = False
    options: dict[str, str] = field(default_factory=dict)


KINDS = {
    "Match à domicile (1).mov": Kind(),
    "no timestamps.avi": Kind(),
    "broadcast.ts": Kind(),
    "hevc 10-bit.mkv": Kind("libx265", pixels="yuv420p10le"),
    "vp9.mkv": Kind("libvpx-vp9"),
    "av1.mp4": Kind("libsvtav1"),
    "rotated.mp4": Kind(turned=True),
    "interlaced.ts": Kind(interlaced=True, options={"flags": "+ildct+ilme", "x264-params": "tff=1"}),
    "non-square pixels.mp4": Kind(size=(1440, 1080)),
    "odd size.mkv": Kind(size=(1277, 719), pixels="yuv444p"),
    "variable rate.mp4": Kind(uneven=True),
    "24 fps.mp4": Kind(rate=24),
    "60 fps.mp4": Kind(rate=60),
    "360p.mp4": Kind(size=(640, 360)),
    "4K.mp4": Kind(size=(3840, 2160)),
}


def save_as(kind: Kind, images: Iterable[np.ndarray], path: Path) -> Path:
    """From 16:9 images at 25 a second."""
    rng, last, stream = np.random.default_rng(0), None, None
    with av.open(path, "w") as container:
        for index, image in enumerate(images):
            image = cv2.resize(image, kind.size, interpolation=cv2.INTER_AREA) if kind.size else image.copy()
            if kind.interlaced:
                # The second field comes from a later moment, so moving edges comb.
                image, last = (image if last is None else last).copy(), image
                image[1::2] = last[1::2]
                if not index:
                    continue
                index -= 1
            image = np.ascontiguousarray(np.rot90(image, -kind.turned))
            stream = stream or _add_stream(container, kind, image)
            first, end = (round(step * kind.rate / SOURCE_RATE) for step in (index, index + 1))
            for stamp in range(first, end) if not (kind.uneven and index and rng.random() < 0.3) else ():
                frame = av.VideoFrame.from_ndarray(image, "rgb24")
                frame.pts = stamp
                container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def _add_stream(container: av.container.OutputContainer, kind: Kind, image: np.ndarray) -> av.VideoStream:
    stream = container.add_stream(kind.codec, kind.rate, OPTIONS[kind.codec] | kind.options)
    stream.codec_context.height, stream.codec_context.width, stream.codec_context.pix_fmt = (
        *image.shape[:2],
        kind.pixels,
    )
    if kind.turned:
        stream.set_display_rotation(90)
    elif abs(stream.codec_context.width / stream.codec_context.height - 16 / 9) > 0.1:
        stream.codec_context.sample_aspect_ratio = Fraction(
            16 * stream.codec_context.height, 9 * stream.codec_context.width
        )
    return stream


def images_of(video: Path, count: int | None = None) -> Iterable[np.ndarray]:
    source = open_source(video)
    return (frame.image(source.size) for frame in islice(source.frames(), count))


def position_gap(original: pitchmap.Result, other: pitchmap.Result) -> tuple[float, float]:
    """Mean metres between the same athletes at the same times, and the share of the original's that were found."""
    ours, theirs = (result.positions[result.positions.track_id > 0] for result in (original, other))
    rows_of, gaps, expected = group_rows(theirs.frame), [], 0
    for frame, rows in group_rows(ours.frame).items():
        apart_s = np.abs(other.cameras.time - original.cameras.time[frame])
        if apart_s.min() < 0.021:
            distance = np.linalg.norm(ours.xy[rows, None] - theirs.xy[rows_of.get(apart_s.argmin(), [])], axis=2)
            gaps += distance[linear_sum_assignment(np.minimum(distance, SAME_ATHLETE_M))].tolist()
            expected += len(rows)
    found = [gap for gap in gaps if gap < SAME_ATHLETE_M]
    return float(np.mean(found)), len(found) / expected


def everyday_figures(video: Path, folder: Path, frames: int = 125) -> dict[str, float]:
    original, gaps, found = (
        pitchmap.run(video, folder / "original", pitchmap.Settings(end=frames / SOURCE_RATE)),
        {},
        {},
    )
    for name, kind in KINDS.items():
        result = pitchmap.run(save_as(kind, images_of(video, frames), folder / name), folder / f"{name}.result")
        gaps[name], found[name] = position_gap(original, result)
    figures = {f"{name}, m": gap for name, gap in gaps.items()} | {
        "least percent of the positions found": 100 * min(found.values())
    }
    return figures | {"gap at 360p, m": gaps.pop("360p.mp4"), "worst gap but at 360p, m": max(gaps.values())}
