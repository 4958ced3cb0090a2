"""Athletes too small for the working size, found on tiles that are cut from the source's own pixels."""

from dataclasses import replace
from itertools import product
from typing import Protocol

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.detector.detections import Detections
from pitchmap.detector.large import SURE_SCORE, TALL_PX
from pitchmap.geometry.boxes import centres, extents, overlaps
from pitchmap.video.picture import Picture

# Heights at the working size, of the athlete at the lower quartile. Television's is 24 or more.
SMALL_PX, TINY_PX, WANTED_PX = 20, 13, 16
LEAST_SMALL = 3
SHARPER = 1.15  # times the working size, or the other way round, from which a source's own pixels differ from it
MOST_ENLARGED, MOST_ACROSS = 2.5, 4  # times the source's own pixels; tiles
SHARED = 0.08  # of a tile, with its neighbour: more than the tallest athlete that is taken from it
FAINT_SCORE = 0.25
SQUAT, TALLEST_FROM_ABOVE_PX = 0.65, 50


class Look(Protocol):
    def __call__(self, image: Image, *, thorough: bool = ...) -> Detections: ...


def is_from_afar(found: Detections, picture: Picture) -> bool:
    """Whether the athletes are small, or as wide as they are tall, as from above."""
    size = extents(found.box[~found.is_ball & (found.score > FAINT_SCORE)])
    is_squat = (size[:, 0] > SQUAT * size[:, 1]) & (size[:, 1] < TALLEST_FROM_ABOVE_PX)
    return _small_px(found, picture) < SMALL_PX or bool(len(size) >= LEAST_SMALL and is_squat.mean() >= 0.5)


def second_look(found: Detections, picture: Picture, look: Look) -> Detections | None:
    """At the source's own pixels, if the athletes `found` in the working picture are small. Only the tiniest gain by
    being enlarged: so do stains and shadows.
    """
    small_px, sharpness = _small_px(found, picture), picture.size[0] / picture.working.shape[1]
    if small_px >= SMALL_PX:
        return None
    most = min(int(MOST_ENLARGED * sharpness + SHARED), MOST_ACROSS)
    if most > 1 and (sharpness > SHARPER or small_px < TINY_PX):
        return on_tiles(picture, int(np.clip(np.ceil(WANTED_PX / small_px), 2, most)), look)
    return _at_its_own_size(picture, look) if sharpness < 1 / SHARPER and small_px >= TINY_PX else None


def _small_px(found: Detections, picture: Picture) -> float:
    """Infinite for a close-up, and where nobody is found."""
    athletes = found[~found.is_ball]
    height, is_sure = extents(athletes.box)[:, 1], athletes.score > SURE_SCORE
    if height[is_sure].max(initial=0) > TALL_PX:
        return np.inf
    if is_sure.sum() >= LEAST_SMALL:
        return float(np.quantile(height[is_sure], 0.25))
    # In a very large picture they may be mere specks.
    specks = (athletes.score > FAINT_SCORE) & (height < TINY_PX)
    return WANTED_PX / MOST_ACROSS if picture.has_more_detail and specks.sum() >= LEAST_SMALL else np.inf


def _at_its_own_size(picture: Picture, look: Look) -> Detections:
    """In the corner of a canvas of the working size, and in a mirror too, where few false alarms come again."""
    canvas, (height, width) = np.zeros_like(picture.working), picture.detail.shape[:2]
    canvas[:height, :width] = picture.detail
    found = look(canvas, thorough=True)
    is_in_picture = np.all(centres(found.box) < np.array([width, height]), axis=1)
    return replace(found, box=found.box * canvas.shape[1] / width)[is_in_picture]


def on_tiles(picture: Picture, across: int, look: Look) -> Detections:
    """In the working picture's pixels. Each tile is of its size, which the network is already compiled for."""
    size, image = np.array(picture.working.shape[1::-1]), picture.sharpest
    zoom, step = across - SHARED * (across - 1), np.rint(size * (1 - SHARED)).astype(int)
    whole = size + step * (across - 1)
    method = cv2.INTER_AREA if image.shape[1] > 2 * whole[0] else cv2.INTER_LINEAR
    enlarged, parts = cv2.resize(image, whole.tolist(), interpolation=method), []
    for place in map(np.array, product(range(across), repeat=2)):
        left, top = corner = place * step
        found = look(np.ascontiguousarray(enlarged[top : top + size[1], left : left + size[0]]))
        # Neighbours part in the middle of what they share, give or take a box's jitter.
        margin, middle = (size - step) / 2 - zoom, centres(found.box)
        is_own = ((middle >= margin * (place > 0)) & (middle <= size - margin * (place < across - 1))).all(axis=1)
        parts.append(replace(found, box=(found.box + np.tile(corner, 2)) * np.tile(size / whole, 2))[is_own])
    return Detections.concatenate(parts)


def with_small_athletes(found: Detections, tiled: Detections, most_overlap: float) -> Detections:
    """What both looks find is surer, and its box is their mean. What only one finds is half as sure, if the other
    could have: the first look misses the smallest, and a tile's edge cuts the tallest.
    """
    athletes, tiled = found[~found.is_ball], tiled.without_repeats(most_overlap)
    balls, tiled = tiled[tiled.is_ball], tiled[~tiled.is_ball]
    if not len(athletes) or not len(tiled):
        return Detections.concatenate([athletes, tiled, balls])
    shared = overlaps(tiled.box, athletes.box)
    nearest = shared.argmax(axis=1)
    is_paired = (shared.max(axis=1) > 0.3) & (shared.argmax(axis=0)[nearest] == np.arange(len(tiled)))
    first_score, say = athletes.score[nearest] * is_paired, _say_of_the_first_look(tiled)
    pull = (say * first_score / (say * first_score + (1 - say) * tiled.score))[:, None]
    box = tiled.box + pull * (athletes.box[nearest] - tiled.box)
    both = replace(tiled, box=box, score=tiled.score + say * (first_score - tiled.score))
    alone = athletes[~np.isin(np.arange(len(athletes)), nearest[is_paired])]
    alone = replace(alone, score=alone.score * _say_of_the_first_look(alone))
    return Detections.concatenate([Detections.concatenate([both, alone]).without_repeats(most_overlap), balls])


def _say_of_the_first_look(found: Detections) -> Floats:
    return np.interp(extents(found.box)[:, 1], (8, WANTED_PX, 40, 60), (0, 0.5, 0.5, 0.99))
