"""A source's frames from any one of them on, without decoding those before."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

import numpy as np

from pitchmap.video.decoding import HALF_TICK_S, Frame, decoded, open_container, video_stream
from pitchmap.video.source import Source
from pitchmap.video.spans import key_frame_index

NEAR_THE_START = 25  # frames that cost less to decode than the key frames do to find


class Seeker:
    def __init__(self, source: Source) -> None:
        self.source = source

    @property
    def has_one_clock(self) -> bool:
        """Whether its timestamps can be sought by."""
        return bool(self._keys[1])

    def frames_from(self, frame: int) -> Iterator[Frame]:
        """By a frame's number. Their times are not to be relied on."""
        if frame < NEAR_THE_START:
            yield from islice(self.source.frames(threads=0), frame, None)
            return
        numbers, times = self._keys
        key = max(int(np.searchsorted(numbers, frame, side="right")) - 1, 0)
        if times:
            yield from islice(self.source.frames(times[key], threads=0), frame - numbers[key], None)
            return
        # Packets are counted instead.
        with open_container(self.source.path) as container:
            packets = islice(container.demux(video_stream(container, self.source.path, threads=0)), numbers[key], None)
            yield from (Frame(0.0, picture) for picture in islice(decoded(packets), frame - numbers[key], None))

    @cached_property
    def _keys(self) -> tuple[list[int], list[float]]:
        """The key frames' numbers and, if they can be sought by, their times."""
        if found := key_frame_index(self.source):
            return np.searchsorted(found.times, found.keys - HALF_TICK_S).tolist(), found.keys.tolist()
        with open_container(self.source.path) as container:
            packets = container.demux(video_stream(container, self.source.path))
            return [number for number, packet in enumerate(packets) if packet.is_keyframe or not number], []
