"""Athletes too small for the working size, found on tiles that are cut from the source's own pixels."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.detector.detections import Detections
from pitchmap.detector.large import SURE_SCORE, TALL_PX
from pitchmap.geometry.boxes import centres, extents, overlaps
from pitchmap.video.picture import Picture

# At the working size, of the athlete at the lower quartile. Television's is 24 or more.
SMALL_PX, WANTED_PX = 17, 16
LEAST_SMALL = 3
MOST_ENLARGED, MOST_ACROSS = 2.5, 4  # times the source's own pixels; tiles
SHARED = 0.08  # of a tile, with its neighbour: more than the tallest athlete that is taken from it
FAINT_SCORE = 0.25


def tiles_across(found: Detections, picture: Picture) -> int:
    """And as many down. One is the working picture itself, in which `found` was found."""
    athletes = found[~found.is_ball]
    height, is_sure = extents(athletes.box)[:, 1], athletes.score > SURE_SCORE
    most = min(int(MOST_ENLARGED * picture.size[0] / picture.working.shape[1] + SHARED), MOST_ACROSS)
    if height[is_sure].max(initial=0) > TALL_PX:
        return 1
    if is_sure.sum() < LEAST_SMALL:
        # In a very large picture they may be mere specks.
        specks = (athletes.score > FAINT_SCORE) & (height < SMALL_PX)
        return most if picture.has_more_detail and specks.sum() >= LEAST_SMALL else 1
    small_px = np.quantile(height[is_sure], 0.25)
    return max(min(max(int(np.ceil(WANTED_PX / small_px)), 2), most), 1) if small_px < SMALL_PX else 1


def on_tiles(picture: Picture, across: int, look: Callable[[Image], Detections]) -> Detections:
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
    athletes, tiled = found[~found.is_ball], _without_repeats(tiled, most_overlap)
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
    return Detections.concatenate([_without_repeats(Detections.concatenate([both, alone]), most_overlap), balls])


def _say_of_the_first_look(found: Detections) -> Floats:
    return np.interp(extents(found.box)[:, 1], (8, SMALL_PX, 40, 60), (0, 0.5, 0.5, 0.99))


def _without_repeats(found: Detections, most_overlap: float) -> Detections:
    """The surest first."""
    found = found[np.argsort(-found.score, kind="stable")]
    is_alike = (overlaps(found.box, found.box) > most_overlap) & (found.is_ball[:, None] == found.is_ball)
    return found[~np.triu(is_alike, 1).any(axis=0)]
