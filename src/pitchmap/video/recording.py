"""A live run's own copy of the frames that it analyses. A kill loses none that has been kept."""

import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import islice, pairwise
from pathlib import Path
from typing import Self

import av

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import new_file
from pitchmap.video.cadence import Look
from pitchmap.video.decoding import open_container
from pitchmap.video.encoding import AT_ONCE, PictureTrack
from pitchmap.video.picture import WORKING_AREA, detail_size, even_size
from pitchmap.video.source import Source

PART = "video-{}.nut"  # one for each start of the run, named by its first frame's number
DIGITS, KEY_FRAME_EVERY_S = 9, 2.0


class Recording:
    def __init__(self, folder: Path, source: Source, first_frame: int = 0) -> None:
        self._size = even_size(detail_size(source.size, WORKING_AREA))  # 1080p would cost a fifth of a core
        self._open = ExitStack()
        path = folder / PART.format(str(first_frame).zfill(DIGITS))
        for left_over in (part for part in parts_of_recording(folder) if part > path):
            left_over.unlink()
        self._file = self._open.enter_context(path.open("wb", 0))
        container = av.open(self._file, "w", format="nut", container_options={"flush_packets": "1"})
        self._track = PictureTrack(self._open.enter_context(container), self._size, source.frame_rate, AT_ONCE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    def keeping(self, looks: Iterable[Look]) -> Iterator[Look]:
        """Each is in the file before it is passed on."""
        key_time = -KEY_FRAME_EVERY_S
        for look in looks:
            is_key = look.frame.time >= key_time + KEY_FRAME_EVERY_S
            key_time = look.frame.time if is_key else key_time
            self._track.write(look.frame.time, look.frame.upright(self._size), is_key)
            yield look

    def sync(self) -> None:
        """So that it survives a power cut too."""
        os.fsync(self._file.fileno())


def parts_of_recording(folder: Path) -> list[Path]:
    return sorted(folder.glob(PART.format("[0-9]" * DIGITS)))


def join_recording(folder: Path, frames: int, to: Path) -> None:
    """One MP4 of exactly this many frames. A killed run's part has some more, which it had not stored evidence of."""
    parts, written = parts_of_recording(folder), 0
    firsts = [int(part.stem[-DIGITS:]) for part in parts]
    with (
        new_file(to, overwrite=True) as path,
        av.open(f"file:{path}", "w", format="mp4", container_options={"movflags": "+faststart"}) as joined,
    ):
        joined.metadata["comment"] = uuid.uuid4().hex  # a stream is like no other recording, whatever it shows
        for part, (first, end) in zip(parts, pairwise([*firsts, frames]), strict=True):
            with suppress(av.InvalidDataError, av.EOFError), open_container(part) as container:
                video = container.streams.video[0]
                copy = joined.streams.video[0] if written else joined.add_stream_from_template(video)
                for packet in islice((one for one in container.demux(video) if one.size), max(end - first, 0)):
                    # From zero, so that a player's clock is the result's.
                    packet.pts = packet.dts = packet.pts if written else 0
                    packet.stream, written = copy, written + 1
                    joined.mux(packet)
        if written < frames:
            raise PitchmapError(f"the video that was kept in {folder} is damaged")
