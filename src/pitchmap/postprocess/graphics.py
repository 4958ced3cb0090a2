"""Crests, mascots and watermarks that the detector takes for athletes."""

import numpy as np

from pitchmap.core.arrays import Bools, group_rows
from pitchmap.geometry.boxes import centres, extents
from pitchmap.state.cameras import CameraPath
from pitchmap.state.tracklets import RawTracks

STUCK_SHARE = 0.04  # of its height: a runner whom the camera follows bobs and strides by more
LEAST_STUCK_S, CARRIED_M = 0.8, 1.5


def on_the_screen(raw: RawTracks, cameras: CameraPath) -> Bools:
    """For each sighting. What keeps its box while the ground moves under it is a graphic throughout its shot."""
    athletes, reach = raw.athletes, max(round(LEAST_STUCK_S / raw.step_s), 3)
    is_graphic, shot = np.zeros(len(athletes), bool), cameras.shot[athletes.frame]
    slack = STUCK_SHARE * extents(athletes.box)[:, 1]
    for rows in (rows for rows in group_rows(raw.track).values() if len(rows) > reach):
        strayed = np.ptp(np.lib.stride_tricks.sliding_window_view(athletes.box[rows], reach + 1, axis=0), axis=2)
        carried = np.linalg.norm(athletes.xy[rows[reach:]] - athletes.xy[rows[:-reach]], axis=1)
        for row in rows[:-reach][(strayed.max(axis=1) < slack[rows[:-reach]]) & (carried > CARRIED_M)]:
            if not is_graphic[row]:
                own = slice(*np.searchsorted(shot, (shot[row], shot[row] + 1)))
                off = np.abs(centres(athletes.box[own]) - centres(athletes.box[row])).max(axis=1)
                is_graphic[own] |= off < 3 * slack[row]
    return is_graphic
