"""Videos, folders of frames and SoccerNet sequences, behind one interface."""

import uuid
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

import av
import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.core.clock import read_time
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.camera import Size, Window
from pitchmap.video.decoding import HALF_TICK_S, Frame, open_container, video_frames, video_frames_from, video_stream
from pitchmap.video.fingerprint import fingerprint
from pitchmap.video.images import frame_files, read_image, require_content, require_usable
from pitchmap.video.picture import Picture, detail_size
from pitchmap.video.soccernet import FRAMES_FOLDER, LABELS_FILE, NO_SEQUENCE, image_id_prefix, sequence_name

FOLDER_FRAME_RATE = 25.0
LONGEST_FILE_S = 12 * 3600
TS_PACKETS = 188, 192, 204


@dataclass(frozen=True)
class Source:
    path: Path  # a video file, or the folder that holds the frames
    size: Size  # upright, with square pixels
    frame_rate: float
    expected_frames: int = 0  # an estimate: containers miscount
    image_id_prefix: str = NO_SEQUENCE
    first_stamp: float = 0.0  # the container's time of the first frame
    name: str = ""  # for warnings, where it is not the path's
    own_size: Size | None = None  # where it is analysed at another file's size
    stated_s: float = 0.0  # the video's length, where the container states it
    fingerprint: str = field(default_factory=lambda: uuid.uuid4().hex)  # a stream is like no other recording
    start: float = 0.0  # of the part to analyse
    end: float | None = None
    window: Window | None = None  # the part of the picture that shows the match, if not all of it does
    on_gpu: bool = False  # where it is decoded
    warnings: list[str] = field(default_factory=list, compare=False)  # about damage, as decoding meets it

    def frames(self, key: float = 0.0, threads: int = 1, spare: Sequence[float] = ()) -> Iterator[Frame]:
        """From the start, or from one of the times that `key_frame_index` gives; without those at the `spare` times."""
        if self.path.is_dir():
            first, files = round(key * self.frame_rate), _listed_once(self) if key else self.files()
            timed = ((index / self.frame_rate, file) for index, file in enumerate(files[first:], first))
            return (Frame(time, _still(file)) for time, file in timed if not _is_among(spare, time))

        def is_spare(stamp: float) -> bool:
            return _is_among(spare, stamp - self.first_stamp)

        frames = (
            video_frames_from(self.path, self.first_stamp, key, threads, self.warnings, is_spare, self.on_gpu)
            if key
            else video_frames(self.path, self.frame_rate, threads, self.warnings, is_spare, self.on_gpu)
        )
        return (frame for frame in frames if not _is_among(spare, frame.time))

    @property
    def view_size(self) -> Size:
        """What the stages see. They work in its pixels."""
        return self.window[2:] if self.window else self.size

    def picture(self, frame: Frame) -> Picture:
        if not self.window:
            return frame.picture(self.size)
        return Picture.from_source(partial(self._in_window, frame), self.view_size, self.size[0] * self.size[1])

    def _in_window(self, frame: Frame, most_area: int) -> Image:
        assert self.window
        size = detail_size(self.size, most_area)
        left, top, width, height = (round(side * size[0] / self.size[0]) for side in self.window)
        return np.ascontiguousarray(frame.image(size)[top : top + height, left : left + width])

    def require_within_limit(self, seconds: float) -> None:
        """A file's clock can claim any length, and later stages keep something for every second."""
        if seconds > LONGEST_FILE_S:
            raise PitchmapError(
                f"{self.path} runs to {seconds / 3600:,.0f} hours; the limit is {LONGEST_FILE_S // 3600}"
            )

    @property
    def sequence(self) -> str:
        return sequence_name(self.path)

    @property
    def frames_to_analyse(self) -> int:
        """An estimate."""
        last = min(self.expected_frames, (self.end or np.inf) * self.frame_rate)
        return max(round(last - self.start * self.frame_rate), 0)

    @property
    def file_bytes(self) -> int | None:
        """None for a stream."""
        return sum(file.stat().st_size for file in self.files()) if self.path.exists() else None

    def files(self) -> list[Path]:
        return frame_files(self.path) if self.path.is_dir() else [self.path]


def _is_among(times: Sequence[float], time: float) -> bool:
    place = bisect_left(times, time - HALF_TICK_S)
    return place < len(times) and times[place] < time + HALF_TICK_S


@lru_cache(16)
def _listed_once(source: Source) -> list[Path]:
    """A worker comes back to a folder for every two seconds of it."""
    return source.files()


def open_source(path: Path, frame_rate: float | None = None) -> Source:
    """Check that the input can be read. `frame_rate` is for folders of frames."""
    path = path.absolute()
    if not path.is_dir():
        return _open_video(path)
    folder = path / FRAMES_FOLDER if (path / FRAMES_FOLDER).is_dir() else path
    files = frame_files(folder)
    if files:
        size = upright_size(_still(files[0]), 1, folder)
        prefix = image_id_prefix(folder.parent if folder.name == FRAMES_FOLDER else folder)
        return Source(folder, size, frame_rate or FOLDER_FRAME_RATE, len(files), prefix, fingerprint=fingerprint(files))
    videos = sorted(path.glob("*.mp4"))
    if (path / LABELS_FILE).exists() and len(videos) == 1:
        return _open_video(videos[0])
    raise PitchmapError(f"{folder} holds no frames (JPEG, PNG, WebP, BMP or TIFF); for a video, name the file")


def upright_size(frame: av.VideoFrame, pixel_aspect: float, name: object) -> Size:
    size = round(frame.width * pixel_aspect), frame.height
    require_usable(size, name)
    return size[::-1] if round(frame.rotation / 90) % 2 else size


def _seconds(text: str) -> float:
    with suppress(PitchmapError):
        return read_time(text)
    return 0.0


def _still(path: Path) -> av.VideoFrame:
    return av.VideoFrame.from_numpy_buffer(read_image(path), format="rgb24")


def _open_video(path: Path) -> Source:
    require_content(path)
    try:
        with open_container(path) as container:
            stream = video_stream(container, path)
            if (codec := stream.codec_context).width:
                require_usable((codec.width, codec.height), path)
            rate = float(stream.guessed_rate or FOLDER_FRAME_RATE)
            pixel_aspect = float(stream.sample_aspect_ratio or 1)
            expected = stream.frames or round((container.duration or 0) / av.time_base * rate)
            hours_minutes_seconds = stream.metadata.get("DURATION", "0")  # Matroska's
            stated_s = float((stream.duration or 0) * (stream.time_base or 0)) or _seconds(hours_minutes_seconds)
            size_bytes, is_transport_stream = path.stat().st_size, container.format.name == "mpegts"
        first = next(video_frames(path, rate), None)
    except av.FFmpegError as error:
        if isinstance(error, PermissionError):
            raise
        raise PitchmapError(f"{path} is not a video that can be read, or is damaged") from error
    if first is None:
        raise PitchmapError(f"{path} holds no frame that can be decoded")
    size = upright_size(first.decoded, pixel_aspect, path)
    # Such a file states no length, and its decoder may not miss the end.
    warnings = ["is cut short in the middle of a packet"] * (
        is_transport_stream and all(size_bytes % n for n in TS_PACKETS)
    )
    return Source(
        path,
        size,
        rate,
        0 if is_transport_stream and expected > LONGEST_FILE_S * rate else expected,  # its clock restarts
        image_id_prefix(path.parent),
        first.decoded.time or 0.0,
        stated_s=0.0 if is_transport_stream else stated_s,
        fingerprint=fingerprint([path]),
        warnings=warnings,
    )
