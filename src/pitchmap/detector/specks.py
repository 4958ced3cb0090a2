"""Small things that have moved against the background: a fast ball is a faint streak, which the detector misses."""

import cv2
import numpy as np

from pitchmap.core.arrays import Floats
from pitchmap.video.picture import Picture, working_size

MOST_SPECKS = 24
LEAST_CONTRAST = 5  # grey levels
NEIGHBOURHOOD = np.ones((3, 3), np.uint8)
APART = np.ones((9, 9), np.uint8)


def moved_specks(picture: Picture, before: Picture, to_before: Floats, left_out: Floats) -> Floats:
    """(n, 2) in the source's pixels, the clearest first, and none within the boxes `left_out`."""
    now, size = picture.shrunk[0], picture.shrunk[0].shape[::-1]
    shrink = working_size(picture.size)[0] / size[0]
    to_working = np.array([[shrink, 0, shrink / 2], [0, shrink, shrink / 2], [0, 0, 1]])
    mapping = np.linalg.inv(to_working) @ to_before @ to_working
    # Brighter than anything that was near, so that an edge which is a little out of line does not count.
    brightest_then = cv2.dilate(before.shrunk[0], NEIGHBOURHOOD)
    then = cv2.warpPerspective(
        brightest_then, mapping, size, None, cv2.WARP_INVERSE_MAP | cv2.INTER_NEAREST, borderValue=(255,)
    )
    brighter = cv2.subtract(now, then)
    # Boards and crowds change all over; a ball changes one spot.
    speck = cv2.addWeighted(cv2.blur(brighter, (3, 3)), 1, cv2.blur(brighter, (21, 21)), -3, 0)
    scale = size[0] / picture.size[0]
    for left, top, right, bottom in np.rint(left_out * scale).astype(int).clip(0):
        speck[top:bottom, left:right] = 0
    place = np.flatnonzero((speck >= LEAST_CONTRAST) & (speck == cv2.dilate(speck, APART)))
    row, column = np.divmod(place[np.argsort(255 - speck.ravel()[place], kind="stable")[:MOST_SPECKS]], size[0])
    return (np.column_stack([column, row]) + 0.5) / scale
