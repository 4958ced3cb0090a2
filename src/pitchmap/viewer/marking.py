"""One picture of a whole club video, in which landmarks from any of its frames can be marked."""

import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from pitchmap.core.errors import PitchmapError
from pitchmap.result.names import EVIDENCE_FOLDER
from pitchmap.result.result import Result
from pitchmap.state.guidance import Marks
from pitchmap.video.cadence import Cadence

if TYPE_CHECKING:
    from pitchmap.mosaic.solve import MosaicView

Pixels = Mapping[str, tuple[float, float]]


class MosaicForMarks:
    """It takes seconds, so it is made once, and only when it is asked for."""

    def __init__(self, raw: Result) -> None:
        self._raw, self._making = raw, threading.Lock()
        self._made: list[MosaicView | None] = []

    def view(self) -> MosaicView | None:
        with self._making:
            self._made = self._made or [self._make()]
        return self._made[0]

    def saved_pixels(self) -> Pixels:
        """Of the landmarks that the result has."""
        view, marks = self.view(), self._raw.match.guided_by.marks
        if not view or not marks:
            return {}
        return {name: view.from_frame(marks.frame_of(name), *pixel) for name, pixel in marks.points.items()}

    def marks(self, pixels: Pixels) -> Marks:
        view, points, frames = self.view(), {}, {}
        for name, pixel in pixels.items():
            if not view or not (place := view.to_frame(*pixel)):
                raise PitchmapError(f"the {name} is marked where the video shows nothing")
            frames[name], points[name] = int(place[0]), place[1:]
        return Marks(frame=min(frames.values(), default=0), points=points, frames=frames)

    def _make(self) -> MosaicView | None:
        from pitchmap.evidence.store import EvidenceStore
        from pitchmap.mosaic.solve import mosaic_view
        from pitchmap.pipeline.ground_choice import has_snapshots

        raw = self._raw
        step_s = Cadence(raw.source.frame_rate, raw.match.settings.looks_per_s).step_s
        evidence = EvidenceStore(raw.folder / EVIDENCE_FOLDER) if raw.folder else None
        if not evidence or evidence.snapshots < 2 or not has_snapshots(evidence, step_s):
            return None
        left, top, width, height = raw.source.window or (0, 0, *raw.size)
        return mosaic_view(evidence, (width, height), np.array([left, top], float))
