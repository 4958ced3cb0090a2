"""Boxes around athletes and balls."""

from dataclasses import dataclass

import numpy as np

from pitchmap.core.arrays import UNSET, Bools, Floats, Rows
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.boxes import extents, overlaps
from pitchmap.geometry.camera import Size


@dataclass(frozen=True, eq=False)
class Detections(Rows):
    box: Floats  # (n, 4): left, top, right, bottom in the source's pixels
    score: Floats  # (n,)
    is_ball: Bools = UNSET  # (n,)
    role_hint: Floats = UNSET  # (n, 3): chances of player, goalkeeper and referee, from looks alone

    def __post_init__(self) -> None:
        self._fill_unset(is_ball=False, role_hint=np.full(3, 1 / 3, np.float32))
        super().__post_init__()

    @classmethod
    def none(cls) -> Detections:
        return cls(np.zeros((0, 4), np.float32), np.zeros(0, np.float32))

    def without_repeats(self, most_overlap: float) -> Detections:
        """Athletes first and then balls, each with the surest first."""
        found = self[np.lexsort((-self.score, self.is_ball))]
        is_alike = (overlaps(found.box, found.box) > most_overlap) & (found.is_ball[:, None] == found.is_ball)
        return found[~np.triu(is_alike, 1).any(axis=0)]

    def checked(self, size: Size, maker: str) -> Detections:
        """Boxes from elsewhere as the stages need them: inside the picture, and in single precision."""
        if not len(self):
            return Detections.none()
        box, score, role_hint = (np.asarray(part, np.float32) for part in (self.box, self.score, self.role_hint))
        if box.shape[1:] != (4,) or not np.isfinite(box).all() or (extents(box) < 0).any():
            raise PitchmapError(f"{maker} must give boxes as left, top, right and bottom, not with width and height")
        if score.ndim != 1 or not ((score >= 0) & (score <= 1)).all():
            raise PitchmapError(f"{maker} must give each box one score from 0 to 1")
        if role_hint.shape[1:] != (3,) or not np.isfinite(role_hint).all():
            raise PitchmapError(f"{maker} must give each box three chances as its role_hint, or leave that out")
        box = np.clip(box, 0, np.array(size * 2, np.float32))
        return Detections(box, score, np.asarray(self.is_ball, bool), role_hint)[
            (extents(box) > 0).all(axis=1) & (score > 0)
        ]
