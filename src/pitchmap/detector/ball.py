"""The ball network: a look at full resolution, and at the picture before, wherever the ball may be."""

import cv2
import numpy as np
from scipy.special import expit

from pitchmap.core.arrays import Bools, Floats, Image
from pitchmap.core.thresholds import EvidenceThresholds
from pitchmap.detector.detections import Detections
from pitchmap.detector.specks import moved_specks
from pitchmap.geometry.boxes import centres, extents, feet, intersections
from pitchmap.inference.network import Network
from pitchmap.state.positions import BALL_PER_ATHLETE
from pitchmap.video.picture import Picture, source_px

WINDOW_PX, STRIDE = 64, 4  # at 1080p
FIRST_PLACES, MOST_PLACES, LATER_SPECKS = 8, 32, 14
SURELY_A_BALL = 0.9  # among the first places, so that the others need no look
REACH_PX = 22  # from a window's middle; nearer its edge, the network sees too little around a ball
ONE_PLACE_PX = 12


def cut_windows(
    picture: Picture, before: Picture | None, to_before: Floats | None, around: Floats, side: int = WINDOW_PX
) -> Image:
    """(n, 2 side, side, 3): around each of the source's pixels, this picture above the same ground in the one before.

    `to_before` is the background's homography in working pixels. Without it, this picture stands for both.
    """
    unit_px, to_detail = source_px(picture.detail.shape[1::-1]), picture.detail.shape[1] / picture.size[0]
    now = then = around * to_detail
    earlier = picture
    if before is not None and to_before is not None and len(around):
        to_working, earlier = picture.to_working / to_detail, before
        then = cv2.perspectiveTransform(now[None] * to_working, to_before)[0] / to_working
    windows = np.empty((len(around), 2, side, side, 3), np.uint8)
    for half, (image, middles) in enumerate(((picture.detail, now), (earlier.detail, then))):
        placings = np.tile(np.eye(2, 3) * unit_px, (len(middles), 1, 1))
        placings[:, :, 2] = middles - (side - 1) / 2 * unit_px - 0.5
        for window, placing in zip(windows[:, half], placings, strict=True):
            cv2.warpAffine(
                image, placing, (side, side), window, cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR, cv2.BORDER_REPLICATE
            )
    return windows.reshape(-1, 2 * side, side, 3)


def ball_places(picture: Picture, before: Picture | None, to_before: Floats | None, found: Detections) -> Floats:
    """Where to look, the likeliest first.

    At what the detector takes for a ball, however faintly; at small things that have moved; and on the athletes.
    """
    athletes = found[~found.is_ball & (found.score > 0.5)]
    seen = centres(found.box[found.is_ball]).astype(float)
    moved: Floats = np.zeros((0, 2))
    if before is not None and to_before is not None:
        trunks = np.tile(centres(athletes.box), 2) + np.tile(extents(athletes.box), 2) * (-0.25, -0.5, 0.25, 0.3)
        moved = moved_specks(picture, before, to_before, trunks)
    may_be_a_limb = intersections(np.hstack([moved, moved + 1]), found.box[~found.is_ball]).any(axis=1)
    half = FIRST_PLACES // 2
    likeliest = [seen[:half], moved[~may_be_a_limb][:half], seen[half:]]
    places = np.vstack([*likeliest, moved[:LATER_SPECKS], _on_athletes(athletes, picture)])
    return places[_first_of_each_place(places, picture)][:MOST_PLACES]


def _on_athletes(athletes: Detections, picture: Picture) -> Floats:
    """A goalkeeper's hands, and then feet: first those in the middle, where the camera points."""
    middle_first = np.argsort(np.linalg.norm(centres(athletes.box) - np.divide(picture.size, 2), axis=1))
    at_feet = feet(athletes.box) - extents(athletes.box) * (0, 0.1)
    goalkeeper = athletes.box[athletes.role_hint[:, 1] > 0.5][:1]
    hands = [centres(goalkeeper) + extents(goalkeeper) * (side, -0.05) for side in (-0.35, 0.35)]
    return np.vstack([*hands, at_feet[middle_first]])


def with_true_balls(
    found: Detections,
    picture: Picture,
    before: Picture | None,
    to_before: Floats | None,
    network: Network,
    thresholds: EvidenceThresholds,
) -> Detections:
    """The detector's athletes, and the ball network's balls in place of the detector's."""
    athletes, places = found[~found.is_ball], ball_places(picture, before, to_before, found)
    if not len(places):
        return athletes
    outputs = network(cut_windows(picture, before, to_before, places[:FIRST_PLACES]))
    if len(places) > FIRST_PLACES and read_windows(outputs[0])[1].max() < SURELY_A_BALL:
        outputs += network(cut_windows(picture, before, to_before, places[FIRST_PLACES:]))
    offset, score = read_windows(np.concatenate(outputs))
    centre = places[: len(offset)] + offset * source_px(picture.size)
    order = np.argsort(-score, kind="stable")
    order = order[_first_of_each_place(centre[order], picture)]
    order = order[
        (score[order] >= thresholds.least_score) & ((centre[order] > 0) & (centre[order] < picture.size)).all(axis=1)
    ]
    centre, radius = centre[order], _radii(centre[order], athletes, picture)
    box = np.clip(np.hstack([centre - radius, centre + radius]), 0, picture.size * 2).astype(np.float32)
    return Detections.concatenate([athletes, Detections(box, score[order], np.ones(len(box), bool))])


def read_windows(output: Floats) -> tuple[Floats, Floats]:
    """Each window's likeliest ball: how far it is from the middle, and its score."""
    cells = (np.arange(output.shape[-1]) + 0.5) * STRIDE - WINDOW_PX / 2
    within_reach = np.hypot(cells[:, None], cells) <= REACH_PX
    logits = np.where(within_reach, output[:, 0], -np.inf).reshape(len(output), -1)
    row, column = np.divmod(logits.argmax(axis=1), len(cells))
    offset = np.column_stack([cells[column], cells[row]]) + output[np.arange(len(output)), 1:, row, column] * STRIDE
    return offset, expit(logits.max(axis=1)).astype(np.float32)


def _first_of_each_place(centre: Floats, picture: Picture) -> Bools:
    close = np.linalg.norm(centre[:, None] - centre, axis=2) < ONE_PLACE_PX * source_px(picture.size)
    return ~np.triu(close, 1).any(axis=0)


def _radii(centre: Floats, athletes: Detections, picture: Picture) -> Floats:
    """(n, 1), by the athlete whose feet are most nearly level with each ball."""
    box = athletes.box[athletes.score > 0.5]
    if not len(box):
        return np.full((len(centre), 1), ONE_PLACE_PX / 2 * source_px(picture.size))
    return BALL_PER_ATHLETE / 2 * extents(box)[np.abs(box[:, 3] - centre[:, 1:]).argmin(axis=1), 1:]
