"""The sound of converted video, as one WAV file of which only the bytes that are asked for are ever made."""

import struct
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from pitchmap.video.seeking import Seeker
from pitchmap.video.sound import SAMPLE_RATE, has_sound, sound_of

SAMPLE_BYTES, LOUDEST, LARGEST_WAV = 2, 2**15 - 1, 2**32 - 100
HEADER = struct.Struct("<4sI4s4sIHHIIHH4sI")


class Soundtrack:
    def __init__(self, seekers: Sequence[Seeker], starts: Sequence[float], end: float) -> None:
        self._seekers, self._edges = seekers, [round(time * SAMPLE_RATE) for time in (*starts, end)]
        length = min(self._edges[-1] * SAMPLE_BYTES, LARGEST_WAV)
        mono_pcm = 16, 1, 1, SAMPLE_RATE, SAMPLE_RATE * SAMPLE_BYTES, SAMPLE_BYTES, 8 * SAMPLE_BYTES
        self._header = HEADER.pack(b"RIFF", length + HEADER.size - 8, b"WAVE", b"fmt ", *mono_pcm, b"data", length)
        self.size = HEADER.size + length

    @cached_property
    def exists(self) -> bool:
        return any(has_sound(seeker.source) for seeker in self._seekers)

    def read(self, start: int, end: int) -> bytes:
        first, last = (max(offset - HEADER.size, 0) for offset in (start, end))
        samples = self._samples(first // SAMPLE_BYTES, -(-last // SAMPLE_BYTES))
        return self._header[start:end] + samples[first % SAMPLE_BYTES :][: last - first]

    def _samples(self, first: int, end: int) -> bytes:
        parts = [np.zeros((2, 0), np.float32)]
        for seeker, (file_first, file_end) in zip(self._seekers, pairwise(self._edges), strict=True):
            own_first, own_end = max(first, file_first), min(end, file_end)
            if own_first < own_end:
                start, seconds = (own_first - file_first) / SAMPLE_RATE, (own_end - own_first) / SAMPLE_RATE
                parts += sound_of(seeker.source, start, seconds, start > 0 and seeker.has_one_clock)
        return (np.hstack(parts).mean(axis=0).clip(-1, 1) * LOUDEST).astype("<i2").tobytes()
