"""Athletes just before they are first found, and just after they are lost: at the picture's edge, or behind someone."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from pitchmap.core.arrays import Bools, Floats, Ints
from pitchmap.geometry.boxes import extents, intersections
from pitchmap.geometry.camera import Size
from pitchmap.postprocess.trajectories import standing_at
from pitchmap.state.cameras import CameraPath
from pitchmap.state.positions import Basis, Positions
from pitchmap.tracker.bodies import ADULT_STATURE

PACE_OVER_S, PACE_LASTS_S, STRAYING_M_S = 0.4, 0.8, 1.5
LONGEST_AT_THE_EDGE_S, LONGEST_HIDDEN_S = 0.4, 1.0
LEAST_IN_VIEW, MOST_IN_VIEW, LEAST_COVERED = 0.1, 0.9, 0.6  # of the box
MOST_MEASURED = 2000


def with_unseen_ends(athletes: Positions, cameras: CameraPath, size: Size, step_s: float) -> Positions:
    """`athletes` are in order of frame, and so is what is returned."""
    ends = [end.compact() for end in _unseen_ends(athletes, cameras, size, step_s)]
    return Positions.concatenate([athletes, *ends]).in_frame_order()


def _unseen_ends(athletes: Positions, cameras: CameraPath, size: Size, step_s: float) -> Iterator[Positions]:
    stature = _stature(athletes, cameras, size)
    stint, by_identity = cameras.stint, np.argsort(athletes.track_id, kind="stable")
    is_same = np.diff(athletes.track_id[by_identity]) == 0
    missing = np.where(is_same, np.diff(athletes.frame[by_identity]) - 1, len(cameras))
    # Two ends never meet: a gap that could be bridged has been.
    room = np.concatenate([[len(cameras)], (missing - 1) // 2, [len(cameras)]])
    for rows in np.split(np.arange(len(athletes)), np.flatnonzero(missing) + 1) if len(athletes) else []:
        for onward, most in ((1, room[rows[-1] + 1]), (-1, room[rows[0]])):
            inward = by_identity[rows[::-onward]]
            ago_s = np.abs(cameras.time[athletes.frame[inward]] - cameras.time[athletes.frame[inward[0]]])
            recent = athletes[inward[ago_s <= PACE_OVER_S]]
            if len(frames := _frames_beyond(recent.frame[0], onward, cameras, stint)[:most]):
                yield _carried_on(recent, frames, athletes, cameras, size, step_s, stature)


def _stature(athletes: Positions, cameras: CameraPath, size: Size) -> float:
    """The video's athletes, as a share of an adult's height."""
    few = athletes[:: len(athletes) // MOST_MEASURED + 1]
    shares = extents(few.box)[:, 1] / standing_at(few.frame, few.xy, cameras, size).size_px
    share = float(np.median(shares[np.isfinite(shares)])) if np.isfinite(shares).any() else 1.0
    return share if share < ADULT_STATURE else 1.0


def _frames_beyond(last: int, onward: int, cameras: CameraPath, stint: Ints) -> Ints:
    first, end = np.searchsorted(cameras.time, np.sort(cameras.time[last] + np.array([0, onward * LONGEST_HIDDEN_S])))
    frames = np.arange(first, end)[::onward]
    return frames[(frames != last) & (stint[frames] == stint[last]) & np.isfinite(cameras.parameters[frames, 0])]


def _carried_on(
    recent: Positions, frames: Ints, everyone: Positions, cameras: CameraPath, size: Size, step_s: float, stature: float
) -> Positions:
    """From the first of the `recent` rows, for as long as something explains why the athlete was not found."""
    known_at = cameras.time[recent.frame]
    since_s = np.abs(cameras.time[frames] - known_at[0])
    velocity = (recent.xy[0] - recent.xy[-1]) / max(abs(known_at[0] - known_at[-1]), PACE_OVER_S / 2)
    xy = recent.xy[0] + np.outer(PACE_LASTS_S * -np.expm1(-since_s / PACE_LASTS_S), velocity)
    whole = standing_at(frames, xy, cameras, size).boxes(stature)
    box = np.clip(whole, 0, np.tile(size, 2))
    in_view = extents(box).prod(axis=1) / extents(whole).prod(axis=1)
    not_looked_at = since_s < 0.99 * step_s
    at_the_edge = (in_view < MOST_IN_VIEW) & (since_s <= LONGEST_AT_THE_EDGE_S)
    if frames[0] < recent.frame[0]:  # whoever comes into view is not sought until the next search of the whole picture
        at_the_edge = np.logical_or.accumulate(at_the_edge[::-1])[::-1]
    is_explained = (not_looked_at | at_the_edge | _covered(frames, box, everyone)) & (in_view > LEAST_IN_VIEW)
    carried = replace(
        recent[np.zeros(len(frames), int)],
        frame=frames,
        xy=xy,
        box=box,
        score=np.zeros(len(frames)),
        interpolated=np.ones(len(frames), bool),
        facing=np.full(len(frames), np.nan),
        basis=np.full(len(frames), Basis.FILLED, np.int8),
        error_m=recent.error_m[0] + STRAYING_M_S * since_s,
    )
    return carried[np.logical_and.accumulate(is_explained)]


def _covered(frames: Ints, box: Floats, everyone: Positions) -> Bools:
    """By those who were detected."""
    first, end = (np.searchsorted(everyone.frame, frames, side) for side in ("left", "right"))
    rows = np.minimum(first[:, None] + np.arange((end - first).max(initial=1)), len(everyone) - 1)
    shared = intersections(box[:, None], everyone.box[rows])[:, 0]
    counts = (everyone.frame[rows] == frames[:, None]) & (everyone.basis[rows] == Basis.DETECTED)
    return (shared * counts).sum(axis=1) > LEAST_COVERED * extents(box).prod(axis=1)
