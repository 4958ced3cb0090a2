"""Which frames are analysed. It depends on their times alone, so any stretch of a video can be worked on alone."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, pairwise

from pitchmap.core.clock import steps_in
from pitchmap.video.decoding import Frame

KEY_FRAME_S = 0.64  # between runs of the pitch network
SEARCH_S, SNAPSHOT_S = KEY_FRAME_S / 2, 2 * KEY_FRAME_S
LONGEST_GLANCE_STEP_S = 0.17  # after longer, a sprinter has left the part that is looked at


class Due(IntEnum):
    """What an analysed frame is due for. Each includes those before it."""

    GLANCE = 0  # flow, and a look at where the athletes and the ball just were
    SEARCH = 1  # of the whole picture, and its paint
    PITCH_NETWORK = 2  # a key frame: nothing in it depends on what was found before
    SNAPSHOT = 3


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
        """One frame of each slot is analysed."""
        return int((time + 0.5 / self.frame_rate) // self.step_s)

    @property
    def looks_per_key_frame(self) -> int:
        return steps_in(KEY_FRAME_S, self.step_s)

    def search(self, time: float) -> int:
        """The number of the latest."""
        return 2 * self.slot(time) // self.looks_per_key_frame

    def due(self, time: float, time_before: float) -> Due:
        due = Due(sum(self.search(time) // every != self.search(time_before) // every for every in (1, 2, 4)))
        return max(due, Due.SEARCH) if time - time_before > LONGEST_GLANCE_STEP_S else due

    def is_key_frame(self, time: float, time_before: float) -> bool:
        return self.due(time, time_before) >= Due.PITCH_NETWORK

    def batched[Item](
        self, items: Iterable[Item], time_of: Callable[[Item], float], seconds: float
    ) -> Iterator[list[Item]]:
        """Each batch lasts at least so long, and the next starts with a key frame, so it can be worked on alone."""
        batch: list[Item] = []
        for item in items:
            time = time_of(item)
            if batch and time - time_of(batch[0]) >= seconds and self.is_key_frame(time, time_of(batch[-1])):
                yield batch
                batch = []
            batch.append(item)
        if batch:
            yield batch

    def looks(
        self, frames: Iterable[Frame], after: float = -1.0, start: float = 0.0, undecoded: Sequence[float] = ()
    ) -> Iterator[Look]:
        """At the first of each slot's frames later than `after`, and at the last of all.

        The look before those comes first, with no times. Frames before `start` and `undecoded` ones are only counted.
        """
        last_slot, times, before, counted = -1, list[float](), [], bisect_right(undecoded, after)
        for frame, following in pairwise(chain(frames, [None])):
            assert frame is not None
            slot = self.slot(frame.time)
            if frame.time <= after:
                before, last_slot = [Look(frame, [])], slot
                continue
            passed = bisect_left(undecoded, frame.time)
            times += [*undecoded[counted:passed], frame.time]
            counted = passed
            if frame.time >= start and (slot != last_slot or following is None):
                yield from (*before, Look(frame, times))
                last_slot, times, before = slot, [], []
