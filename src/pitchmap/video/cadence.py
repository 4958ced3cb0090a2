"""Which frames are analysed. It depends on their times alone, so any stretch of a video can be worked on alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, pairwise

from pitchmap.core.clock import steps_in
from pitchmap.video.decoding import Frame

KEY_FRAME_S = 0.64  # between runs of the pitch network
SNAPSHOT_S = 2 * KEY_FRAME_S


class Due(IntEnum):
    """What a frame is due for, beyond what every analysed frame gets."""

    NOTHING = 0
    PITCH_NETWORK = 1
    SNAPSHOT = 2  # and the pitch network


@dataclass(frozen=True, eq=False)
class Look:
    """A frame to analyse."""

    frame: Frame
    times: list[float]  # of the frames since the look before, its own last; none if it only precedes the first look


@dataclass(frozen=True)
class Cadence:
    frame_rate: float
    analysis_rate: float

    @property
    def step_s(self) -> float:
        return max(round(self.frame_rate / self.analysis_rate), 1) / self.frame_rate

    def slot(self, time: float) -> int:
        """The first frame of each slot is analysed."""
        return int((time + 0.5 / self.frame_rate) // self.step_s)

    def due(self, time: float, time_before: float) -> Due:
        spacing = steps_in(KEY_FRAME_S, self.step_s)
        return Due(sum(self.slot(time) // every != self.slot(time_before) // every for every in (spacing, 2 * spacing)))

    def looks(
        self, frames: Iterable[Frame], after: float = -1.0, start: float = 0.0, earlier: Sequence[float] = ()
    ) -> Iterator[Look]:
        """At the frames later than `after`, the last among them; the look before those comes first, with no times.

        Frames before `start` are only counted, as are the `earlier` ones, which were never decoded.
        """
        last_slot, times, before = -1, [*earlier], []
        for frame, following in pairwise(chain(frames, [None])):
            assert frame is not None
            slot = self.slot(frame.time)
            if frame.time <= after:
                before, last_slot = [Look(frame, [])], slot
                continue
            times.append(frame.time)
            if frame.time >= start and (slot != last_slot or following is None):
                yield from (*before, Look(frame, times))
                last_slot, times, before = slot, [], []
