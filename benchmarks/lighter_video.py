"""What smaller pictures, and close-ups, save. All versions of the clip are encoded alike."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from costs import command
from everyday import Kind, images_of, save_as

import pitchmap
from pitchmap.geometry.boxes import centres, extents

FILLS = 0.8  # of a close-up's height, its athlete


def with_close_ups(video: Path, result: pitchmap.Result) -> Iterator[np.ndarray]:
    """Its last third shows one athlete, enlarged."""
    frames = len(result.cameras)
    late = result.positions[(result.positions.frame >= 2 * frames // 3) & (result.positions.track_id > 0)]
    own = late[late.track_id == np.bincount(late.track_id, extents(late.box)[:, 1]).argmax()]
    side = np.median(extents(own.box)[:, 1]) / FILLS * np.array([16 / 9, 1])
    for frame, image in enumerate(images_of(video, frames)):
        if frame >= 2 * frames // 3:
            nearest = own.box[np.abs(own.frame - frame).argmin()]
            middle = np.clip(centres(nearest), side / 2, result.size - side / 2).tolist()
            image = cv2.resize(cv2.getRectSubPix(image, side.astype(int).tolist(), middle), image.shape[1::-1])
        yield image


def lighter_figures(video: Path, result: pitchmap.Result, folder: Path) -> dict[str, float]:
    def cpu_seconds(name: str, kind: Kind, images: Iterator[np.ndarray]) -> float:
        return command("run", save_as(kind, images, folder / f"{name}.mp4"), "--out", folder / name)[1]["CPU seconds"]

    frames = len(result.cameras)
    plain = cpu_seconds("plain", Kind(), images_of(video, frames))
    small = cpu_seconds("small", Kind(size=(1280, 720)), images_of(video, frames))
    broadcast = cpu_seconds("close-ups", Kind(), with_close_ups(video, result))
    return {"720p's CPU time over 1080p's": small / plain, "with a third of close-ups, over none": broadcast / plain}
