"""Video for the browser: the file itself if it can play that, or else short H.264 chunks made as they are asked for."""

import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, islice
from pathlib import Path

import numpy as np

from pitchmap.result.result import Result
from pitchmap.video.decoding import Frame, decoded, open_container, video_stream
from pitchmap.video.encoding import write_video
from pitchmap.video.picture import even_working_size
from pitchmap.video.source import Source
from pitchmap.video.spans import HALF_TICK_S, key_frame_index

CHUNK_FRAMES, CHUNKS_KEPT = 25, 240
BROWSERS_PLAY = {"h264", "vp9", "av1"}


class Playback:
    def __init__(self, result: Result, sources: list[Source]) -> None:
        self._times, self._records, self._sources = result.cameras.time, result.match.sources, sources
        self._size, self._lock = even_working_size(result.size), threading.Lock()
        self._shown_s = np.diff(self._times, append=result.cameras.end).tolist()
        self._next, self._frames = -1, iter(list[Frame]())
        self._keys = cache(self._find_keys)
        self.chunk = lru_cache(CHUNKS_KEPT)(self._chunk)

    def playable_file(self) -> Path | None:
        """Only where the browser's clock will be the result's."""
        source = self._sources[0]
        if len(self._sources) > 1 or source.path.is_dir() or abs(source.first_stamp) > HALF_TICK_S:
            return None
        with open_container(source.path) as container:
            stream = video_stream(container, source.path)
            first = next(container.decode(stream))
            plain = first.format.name in ("yuv420p", "yuvj420p") and not first.interlaced_frame
            known = stream.codec_context.codec.canonical_name in BROWSERS_PLAY
            return (
                source.path
                if plain and known and (container.format.name.startswith("mov") or source.path.suffix == ".webm")
                else None
            )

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
                1 / self._shown_s[first + len(times) - 1],
            )
            self._next = first + CHUNK_FRAMES
        return content.getvalue()

    def _frames_from(self, first: int) -> Iterator[Frame]:
        return chain.from_iterable(
            islice(
                self._file_from(index, max(first - record.first_frame, 0)),
                record.first_frame + record.frames - max(first, record.first_frame),
            )
            for index, record in enumerate(self._records)
            if first < record.first_frame + record.frames
        )

    def _file_from(self, index: int, frame: int) -> Iterator[Frame]:
        source = self._sources[index]
        if frame < CHUNK_FRAMES:
            yield from islice(source.frames(threads=0), frame, None)
            return
        numbers, times = self._keys(index)
        key = max(int(np.searchsorted(numbers, frame, side="right")) - 1, 0)
        if times:
            yield from islice(source.frames(times[key], threads=0), frame - numbers[key], None)
            return
        # Its timestamps cannot be sought by, so packets are counted instead.
        with open_container(source.path) as container:
            packets = islice(container.demux(video_stream(container, source.path, threads=0)), numbers[key], None)
            yield from (Frame(0.0, picture) for picture in islice(decoded(packets), frame - numbers[key], None))

    def _find_keys(self, index: int) -> tuple[list[int], list[float]]:
        """The key frames' numbers and, if they can be sought by, their times."""
        source = self._sources[index]
        if found := key_frame_index(source):
            return np.searchsorted(found.times, found.keys - HALF_TICK_S).tolist(), found.keys.tolist()
        with open_container(source.path) as container:
            packets = container.demux(video_stream(container, source.path))
            return [number for number, packet in enumerate(packets) if packet.is_keyframe or not number], []
