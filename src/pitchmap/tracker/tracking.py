"""Collecting tracked frames into raw tracks."""

import numpy as np

from pitchmap.core.arrays import Bools, Ints
from pitchmap.state.athletes import Athletes
from pitchmap.state.tracklets import RawTracks

FRAMES_PER_PART = 256  # many small tables would take several times their content in memory


class TrackCollector:
    def __init__(self) -> None:
        self._parts, self._recent = list[Athletes](), [Athletes.none()]
        self._tracks = [np.zeros(0, int)]

    def add(self, athletes: Athletes, track: Ints) -> None:
        self._recent.append(athletes)
        self._tracks.append(track)
        if len(self._recent) > FRAMES_PER_PART:
            self._parts.append(Athletes.concatenate(self._recent))
            self._recent = [Athletes.none()]

    def finish(self, has_camera: Bools, step_s: float) -> RawTracks:
        """Without the frames that have lost their camera since. Each part is let go as it is copied."""
        parts, self._parts = [*self._parts, Athletes.concatenate(self._recent)], []
        kept = has_camera[np.concatenate([part.frame for part in parts])]
        for index, part in enumerate(parts):
            parts[index] = part[has_camera[part.frame]]
        track = np.unique(np.concatenate(self._tracks)[kept], return_inverse=True)[1]
        return RawTracks(Athletes.concatenate(parts), track, step_s)
