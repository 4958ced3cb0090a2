"""Video for the browser: the file itself if it can play that, or else short H.264 chunks made as they are asked for."""

import threading
from collections.abc import Iterator
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import chain, islice
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Ints
from pitchmap.result.result import Result
from pitchmap.video.decoding import HALF_TICK_S, Frame, decoded, open_container, video_stream
from pitchmap.video.encoding import write_video
from pitchmap.video.picture import even_working_size
from pitchmap.video.seeking import Seeker
from pitchmap.video.source import Source
from pitchmap.viewer.soundtrack import Soundtrack

CHUNK_FRAMES, CHUNKS_KEPT = 25, 240
BROWSERS_PLAY = {"h264", "vp9", "av1"}


class Playback:
    def __init__(self, result: Result, sources: list[Source]) -> None:
        self._times, self._records, self._seekers = result.cameras.time, result.match.sources, [*map(Seeker, sources)]
        self._size, self._lock = even_working_size(result.size), threading.Lock()
        self._shown_s = np.diff(self._times, append=result.cameras.end)
        self._next, self._frames = -1, iter(list[Frame]())
        self.chunk = lru_cache(CHUNKS_KEPT)(self._chunk)
        self.playable_file = _playable_file(sources)
        self.soundtrack = Soundtrack(self._seekers, [record.start for record in self._records], result.cameras.end)

    @cached_property
    def frames_since_key(self) -> Ints:
        """What each frame costs to decode, where the file's own index says so."""
        frames, keys = np.arange(len(self._times)), [0]
        if self.playable_file:
            with open_container(self.playable_file) as container:
                entries = video_stream(container, self.playable_file).index_entries
                keys += [number for number, entry in enumerate(entries) if entry.is_keyframe]
        return frames - np.array(keys)[np.searchsorted(keys, frames, "right") - 1]

    def frame(self, number: int) -> Frame | None:
        if not self.playable_file:
            return next(self._frames_from(number), None)
        # Its own index will do, which saves reading the whole file for its key frames.
        with open_container(self.playable_file) as container:
            stream, time = video_stream(container, self.playable_file), self._times[number]
            container.seek(int(time / float(stream.time_base or 1)), stream=stream)
            pictures = decoded(container.demux(stream))
            return next((Frame(time, one) for one in pictures if (one.time or 0) >= time - HALF_TICK_S), None)

    def _chunk(self, number: int) -> bytes:
        first, content = number * CHUNK_FRAMES, BytesIO()
        times = self._times[first : first + CHUNK_FRAMES]
        with self._lock:
            if first != self._next:
                self._frames = self._frames_from(first)
            self._next = -1  # until this chunk is known to be whole
            images = (frame.image(self._size) for frame in islice(self._frames, len(times)))
            write_video(
                content,
                zip((times - times[0]).tolist(), images, strict=False),
                self._size,
                1 / float(self._shown_s[first + len(times) - 1]),
            )
            self._next = first + CHUNK_FRAMES
        return content.getvalue()

    def _frames_from(self, first: int) -> Iterator[Frame]:
        return chain.from_iterable(
            islice(
                seeker.frames_from(max(first - record.first_frame, 0)),
                record.first_frame + record.frames - max(first, record.first_frame),
            )
            for seeker, record in zip(self._seekers, self._records, strict=True)
            if first < record.first_frame + record.frames
        )


def _playable_file(sources: list[Source]) -> Path | None:
    """Only where the browser's clock will be the result's."""
    source = sources[0]
    if len(sources) > 1 or source.path.is_dir() or abs(source.first_stamp) > HALF_TICK_S:
        return None
    with open_container(source.path) as container:
        stream = video_stream(container, source.path)
        first = next(container.decode(stream))
        plain = first.format.name in ("yuv420p", "yuvj420p") and not first.interlaced_frame
        known = stream.codec_context.codec.canonical_name in BROWSERS_PLAY
        is_for_browsers = container.format.name.startswith("mov") or source.path.suffix == ".webm"
        return source.path if plain and known and is_for_browsers else None
