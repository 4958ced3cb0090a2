"""Collecting tracked frames into raw tracks. They wait in a temporary file, so a run's memory does not grow."""

import tempfile
import weakref
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pitchmap.core.arrays import Bools, Ints
from pitchmap.state.athletes import Athletes
from pitchmap.state.tracklets import RawTracks

FRAMES_PER_PART = 256


class TrackCollector:
    def __init__(self) -> None:
        self._recent, self._tracks = [Athletes.none()], [np.zeros(0, int)]
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._places: dict[str, list[int]] = defaultdict(list)  # in the file, of each column's parts

    def add(self, athletes: Athletes, track: Ints) -> None:
        self._recent.append(athletes)
        self._tracks.append(track)
        if len(self._recent) > FRAMES_PER_PART:
            self._put_away()

    def finish(self, has_camera: Bools, step_s: float) -> RawTracks:
        """Without the frames that have lost their camera since."""
        self._put_away()
        kept = has_camera[self._column("frame")]
        track = np.unique(self._column("track")[kept], return_inverse=True)[1]
        columns = {name: self._column(name)[kept] for name in self._places if name != "track"}
        return RawTracks(Athletes(**columns), track, step_s)

    def _put_away(self) -> None:
        part = Athletes.concatenate(self._recent).columns() | {"track": np.concatenate(self._tracks)}
        for name, column in part.items():
            self._places[name].append(self._file.tell())
            np.save(self._file, column)
        self._recent, self._tracks = [Athletes.none()], [np.zeros(0, int)]

    def _column(self, name: str) -> NDArray[Any]:
        parts = []
        for place in self._places[name]:
            self._file.seek(place)
            parts.append(np.load(self._file))
        return np.concatenate([part for part in parts if len(part)] or parts[:1])
