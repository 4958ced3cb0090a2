"""Running the detector on a picture and reading boxes from its output."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np
from scipy.special import expit, logit, softmax

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.thresholds import EvidenceThresholds
from pitchmap.detector.detections import Detections
from pitchmap.detector.large import may_hold_large_athletes, shrunk_copies, with_large_athletes
from pitchmap.detector.tiles import is_from_afar, second_look, with_small_athletes
from pitchmap.geometry.boxes import extents, intersections, overlaps
from pitchmap.inference.network import Network
from pitchmap.video.picture import Picture

STRIDE = 4
SIZE_MULTIPLE = 16
FAINTEST_BALL = 0.02  # the ball network has the last word
MOST_PER_KIND = (60, 10)  # athletes, balls
MIRRORED_CHANNELS = [0, 1, 4, 3, 2, 5, 6, 7, 8]  # a box's left and right change places
NEIGHBOURS = np.mgrid[-1:2, -1:2].reshape(2, -1)


def detect(
    picture: Picture,
    network: Network,
    thresholds: EvidenceThresholds,
    thorough: bool = False,
    small: Network | None = None,
) -> Detections:
    """Athletes first, then balls. To be `thorough`, the picture is looked at in a mirror too.

    The `small` network takes over where they are smaller than television shows them, or are seen from above.
    """
    image = picture.working
    look = partial(_look, network=network, thresholds=thresholds, thorough=thorough)
    found = look(image)
    if small and is_from_afar(found, picture):
        look = partial(look, network=small)
        found = look(image)
    if may_hold_large_athletes(found):
        found = with_large_athletes(found, look(shrunk_copies(image)), image.shape)
    if (again := second_look(found, picture, look)) is not None:
        found = with_small_athletes(found, again, thresholds.most_overlap)
        found = found[found.is_ball | (found.score > thresholds.least_score)]
    size = image.shape[1::-1]
    box = np.clip(found.box, 0, size * 2) * np.tile(np.divide(picture.size, size), 2)
    return replace(found, box=box.astype(np.float32))[(box[:, 2:] > box[:, :2]).all(axis=1)]


def _look(image: Image, network: Network, thresholds: EvidenceThresholds, thorough: bool) -> Detections:
    height, width = image.shape[:2]
    if height % SIZE_MULTIPLE or width % SIZE_MULTIPLE:
        image = cv2.copyMakeBorder(image, 0, -height % SIZE_MULTIPLE, 0, -width % SIZE_MULTIPLE, cv2.BORDER_CONSTANT)
    output = network(image[None])[0][0]
    if thorough:
        output = (output + network(cv2.flip(image, 1)[None])[0][0][MIRRORED_CHANNELS, :, ::-1]) / 2
    return read_boxes(output, thresholds)


def read_boxes(output: Floats, thresholds: EvidenceThresholds) -> Detections:
    """From the network's output for one image: athletes first, then balls."""
    return Detections.concatenate([_peaks(output, is_ball, thresholds) for is_ball in (False, True)])


def _peaks(output: Floats, is_ball: bool, thresholds: EvidenceThresholds) -> Detections:
    logits = output[int(is_ball)]
    is_high = logits > np.float32(logit(FAINTEST_BALL if is_ball else thresholds.least_score))
    is_peak = is_high & (logits == cv2.dilate(logits, np.ones((3, 3), np.uint8)))
    row, column = np.divmod(np.flatnonzero(is_peak), logits.shape[1])
    best = np.argsort(-logits[row, column], kind="stable")[: MOST_PER_KIND[is_ball]]
    row, column = row[best], column[best]
    # The cells around a peak each give the box; their weighted mean is steadier than the peak's own.
    rows = np.clip(row[:, None] + NEIGHBOURS[0], 0, logits.shape[0] - 1)
    columns = np.clip(column[:, None] + NEIGHBOURS[1], 0, logits.shape[1] - 1)
    cells = (np.stack([columns, rows, columns, rows]) + 0.5) * STRIDE
    votes = cells + np.exp(output[2:6, rows, columns]) * np.array([-1, -1, 1, 1])[:, None, None]
    weight = expit(logits[rows, columns]) ** 2
    box = ((votes * weight).sum(axis=2) / weight.sum(axis=1)).T
    height, area = extents(box)[:, 1], extents(box).prod(axis=1)
    # A much shorter box inside a better one is that athlete's shirt or legs.
    part_of = (intersections(box, box) > 0.85 * area) & (height < 0.75 * height[:, None])
    repeats = np.triu((overlaps(box, box) > thresholds.most_overlap) | part_of, 1).any(axis=0)
    role_hint = softmax(output[6:, row, column].T, axis=1) if len(row) else np.zeros((0, 3), np.float32)
    return Detections(box, expit(logits[row, column]), np.full(len(row), is_ball), role_hint)[~repeats]
