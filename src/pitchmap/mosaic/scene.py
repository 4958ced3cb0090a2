"""The lines and the people of a whole video, in its mosaic's pixels."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy.spatial import KDTree

from pitchmap.core.arrays import Bools, Floats, Image
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.boxes import feet
from pitchmap.geometry.camera import Size
from pitchmap.mosaic.lines import Lines, find_lines
from pitchmap.mosaic.links import grid_of, is_within
from pitchmap.mosaic.stitch import Mosaic

SNAPSHOTS_FOR_LINES, SNAPSHOTS_FOR_PEOPLE = 5, 80
CELL_PX, COVER_PX = 5, 12
SURE_SCORE = 0.45
SAME_SPOT, STANDING_SHARE = 0.2, 0.15  # of a person's height; of the snapshots


@dataclass(frozen=True, eq=False)
class Scene:
    lines: Lines
    feet: Floats  # (n, 2)
    heads: Floats
    say: Floats  # how surely each person is in the match that is filmed
    cover: Bools  # which of its coarse cells were seen

    @classmethod
    def of(cls, mosaic: Mosaic, evidence: EvidenceStore, scale: float) -> Scene:
        """`scale` takes the source's pixels to the snapshots'."""
        painted = sorted({*mosaic.anchors, *some_of(mosaic, SNAPSHOTS_FOR_LINES)})
        lines = []
        for index in painted:
            own = find_lines(evidence[index].snapshot.image(), evidence[index].people * scale)
            pixel, ahead = (mosaic.from_snapshot(index, own.pixel + step * own.direction) for step in (0, 1))
            lines.append(
                replace(own, pixel=pixel, angle=np.angle((ahead - pixel) @ (1, 1j)))[is_within(pixel, mosaic.size)]
            )
        people = []
        for index in some_of(mosaic, SNAPSHOTS_FOR_PEOPLE):
            found = evidence[index].detections
            box = found.box[~found.is_ball & (found.score > SURE_SCORE)] * scale
            box = box[is_within(box[:, :2] - 2, mosaic.picture_size) & is_within(box[:, 2:] + 2, mosaic.picture_size)]
            ends = np.stack([feet(box), np.column_stack([feet(box)[:, 0], box[:, 1]])], axis=1)
            people.append(mosaic.from_snapshot(index, ends))
        whole = np.concatenate(people)
        feet_px, heads = whole[np.isfinite(whole).all(axis=(1, 2))].swapaxes(0, 1)
        columns, rows = (-(-side // COVER_PX) for side in mosaic.size)
        cells = grid_of((columns * COVER_PX, rows * COVER_PX), columns, rows)
        cover = np.any([is_within(mosaic.to_snapshot(index, cells), mosaic.picture_size) for index in painted], axis=0)
        return cls(
            _thinned(Lines.concatenate(lines)),
            feet_px,
            heads,
            _say(feet_px, heads, len(people)),
            cover.reshape(columns, rows),
        )

    @classmethod
    def without_people(cls, lines: Lines, size: Size) -> Scene:
        """Of one whole picture."""
        return cls(
            lines, np.zeros((0, 2)), np.zeros((0, 2)), np.zeros(0), np.ones(np.floor_divide(size, COVER_PX), bool)
        )

    def covers(self, pixels: Floats) -> Bools:
        inside = is_within(pixels / COVER_PX, self.cover.shape)
        column, row = np.moveaxis(np.where(inside[..., None], pixels / COVER_PX, 0).astype(int), -1, 0)
        return inside & self.cover[column, row]


def picture_of(mosaic: Mosaic, evidence: EvidenceStore) -> Image:
    """Each pixel comes from the anchor that has it nearest to its middle."""
    pixels = grid_of(mosaic.size, *mosaic.size).reshape(*mosaic.size, 2).swapaxes(0, 1)
    picture, off_centre = np.zeros((*pixels.shape[:2], 3), np.uint8), np.ones(pixels.shape[:2])
    for index in mosaic.anchors:
        own = np.nan_to_num(mosaic.to_snapshot(index, pixels), nan=-1e4).astype(np.float32)
        own_off_centre = np.abs(2 * own / mosaic.picture_size - 1).max(axis=2)
        warped = cv2.remap(evidence[index].snapshot.image(), own[..., 0] - 0.5, own[..., 1] - 0.5, cv2.INTER_LINEAR)
        np.copyto(picture, warped, where=(own_off_centre < off_centre)[..., None])
        off_centre = np.minimum(off_centre, own_off_centre)
    return picture


def some_of(mosaic: Mosaic, count: int) -> list[int]:
    every = [*mosaic.links]
    return [every[place] for place in np.unique(np.linspace(0, len(every) - 1, count).astype(int))]


def _say(feet_px: Floats, heads: Floats, snapshots: int) -> Floats:
    """The next match looks smaller, and spectators are found on one spot again and again."""
    height = np.linalg.norm(feet_px - heads, axis=1)
    times_there = KDTree(feet_px).query_ball_point(feet_px, SAME_SPOT * height, return_length=True)
    is_standing = (times_there > 2 + STANDING_SHARE * snapshots) | (times_there >= snapshots)
    return (height**2 + 1) * np.where(is_standing, 0.01, 1)


def _thinned(lines: Lines) -> Lines:
    """What was seen many times counts once."""
    cell = np.column_stack([lines.pixel // CELL_PX, np.abs(lines.direction[:, 0]) > 0.7])
    return lines[np.unique(cell, axis=0, return_index=True)[1]]
