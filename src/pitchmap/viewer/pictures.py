"""An identity's best pictures, side by side."""

from collections.abc import Sequence

import cv2
import numpy as np

from pitchmap.core.arrays import Floats, Image, Ints
from pitchmap.geometry.boxes import centres, extents, overlaps
from pitchmap.geometry.camera import PAN
from pitchmap.result.editor import Editor
from pitchmap.viewer.playback import Playback

PICTURES, CANDIDATES, PICTURE_SIZE, HEIGHTS_SHOWN = 4, 12, (120, 168), 1.3
BACKGROUND, LEAST_CHOICE, CHEAP_FRAMES = 24, 50, 10


def strip(editor: Editor, playback: Playback, rows: Ints) -> Image:
    """One from each quarter of these rows."""
    width, height = PICTURE_SIZE
    pictures = np.full((height, PICTURES * width, 3), BACKGROUND, np.uint8)
    for place, part in enumerate(np.array_split(rows, PICTURES)):
        row = _clearest(editor, _quick_to_decode(editor, playback, part)) if len(part) else None
        if row is not None and (frame := playback.frame(int(editor.positions.frame[row]))):
            crop = _crop(frame.image(editor.raw.size), editor.positions.box[row])
            pictures[:, place * width : (place + 1) * width - 2] = crop[:, :-2]
    return pictures


def jpeg(image: Image) -> bytes:
    return cv2.imencode(".jpg", image[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, 90))[1].tobytes()


def _quick_to_decode(editor: Editor, playback: Playback, rows: Ints) -> Ints:
    """Those nearest after a key frame, as long as that leaves a choice."""
    cost = playback.frames_since_key[editor.positions.frame[rows]]
    if not playback.playable_file or len(rows) <= LEAST_CHOICE:
        return rows
    return rows[cost <= max(np.partition(cost, LEAST_CHOICE)[LEAST_CHOICE], CHEAP_FRAMES)]


def _clearest(editor: Editor, rows: Ints) -> int:
    """Large, surely detected, alone, and with the number on the back toward the camera."""
    seen = editor.positions[rows]
    away = np.radians(seen.facing) - editor.raw.cameras.parameters[seen.frame, PAN]
    back = np.nan_to_num(-np.sin(away)).clip(min=0)
    worth = np.nan_to_num(extents(seen.box)[:, 1]) * (seen.score + 0.01) * (1 + back)
    best: Sequence[int] = np.argsort(-worth)[:CANDIDATES].tolist()
    return int(rows[max(best, key=lambda one: worth[one] * (1 - _hidden(editor, int(rows[one]))))])


def _hidden(editor: Editor, row: int) -> float:
    frame, track_id = int(editor.positions.frame[row]), editor.positions.track_id[row]
    present = editor.in_frames(frame, frame + 1)
    others = present.box[present.track_id != track_id]
    return min(3 * float(np.nansum(overlaps(editor.positions.box[[row]], others))), 1.0)


def _crop(image: Image, box: Floats) -> Image:
    scale = PICTURE_SIZE[1] / (HEIGHTS_SHOWN * max(extents(box)[1], 1))
    across, down = np.divide(PICTURE_SIZE, 2) - scale * centres(box)
    return cv2.warpAffine(image, np.array([[scale, 0, across], [0, scale, down]]), PICTURE_SIZE, flags=cv2.INTER_CUBIC)
