"""MOTChallenge text: a line for each box, with frame from 1, id, left, top, width, height and confidence."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Floats, Ints, Rows, group_rows
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import checksum
from pitchmap.detector.detections import Detections
from pitchmap.geometry.boxes import from_sizes
from pitchmap.video.images import require_content
from pitchmap.video.picture import Picture

NOT_GIVEN = -1


@dataclass(frozen=True, eq=False)
class MotBoxes(Rows):
    frame: Ints  # from 0
    track: Ints
    box: Floats
    confidence: Floats  # labels have 0 for a box to ignore


def read_mot(content: bytes, name: object) -> MotBoxes:
    lines = map(_cells, content.decode("utf-8-sig", "replace").splitlines())
    rows: list[tuple[float, ...]] = []
    for number, cells in enumerate(lines, 1):
        if cells == [""] or (not rows and cells[0].lower().startswith(("frame", "#"))):
            continue
        try:
            frame, track, left, top, width, height, confidence = map(float, [*cells, "1"][:7])
        except ValueError:
            raise PitchmapError(f"{name}, line {number}: expected frame, id, left, top, width and height") from None
        if not (
            1 <= frame < 2**31
            and width >= 0
            and height >= 0
            and np.isfinite(track + left + top + width + height + confidence)
        ):
            raise PitchmapError(f"{name}, line {number}: frames count from 1, and a box needs a width and a height")
        rows.append((frame - 1, track, left, top, width, height, 1 if confidence == NOT_GIVEN else confidence))
    if not rows:
        raise PitchmapError(f"{name} holds no box")
    table = np.array(rows)
    return MotBoxes(table[:, 0].astype(int), table[:, 1].astype(int), from_sizes(table[:, 2:6]), table[:, 6])


def _cells(line: str) -> list[str]:
    """Between semicolons or tabs, a comma is a decimal point."""
    line = line.replace('"', "").strip().rstrip(",;")
    cells = re.split("[;\t]", line.replace(",", ".")) if re.search("[;\t]", line) else re.split(" *, *| +", line)
    return cells[:7]


class MotDetector:
    """Looks each frame's athletes up in a file."""

    def __init__(self, path: Path) -> None:
        require_content(path)
        content = path.read_bytes()
        self.checksum, self._boxes = checksum(content), read_mot(content, path)
        self._rows_in = group_rows(self._boxes.frame)
        if not ((self._boxes.confidence >= 0) & (self._boxes.confidence <= 1)).all():
            raise PitchmapError(f"{path}: confidences must be from 0 to 1")

    def __call__(self, picture: Picture) -> Detections:
        boxes = self._boxes[self._rows_in.get(picture.frame, slice(0))]
        return Detections(boxes.box, boxes.confidence)
