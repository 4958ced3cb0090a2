"""Videos, folders of frames and SoccerNet sequences, behind one interface."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer

from pitchmap.arrays import Image
from pitchmap.errors import PitchmapError
from pitchmap.geometry.camera import Size
from pitchmap.ingest.picture import Picture, detail_size
from pitchmap.ingest.soccernet import FRAMES_FOLDER, LABELS_FILE, image_id_prefix

log = logging.getLogger(__name__)

# FFmpeg would also "play" text files, and playlists that name other files or addresses.
VIDEO_FORMATS = "mov,matroska,avi,mpegts,mpeg,flv,mxf,asf,ogg,dv,ivf,nut,m4v,h264,hevc,yuv4mpegpipe"
IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff"}
FOLDER_FRAME_RATE = 25.0
LEAST_FRAME_S = 1e-3
SMALLEST_SIDE, LARGEST_SIDE, MOST_ELONGATED = 64, 8192, 8


@dataclass(frozen=True, eq=False)
class Frame:
    index: int  # from 0
    time: float  # seconds from the first frame
    decoded: av.VideoFrame

    def image(self, size: Size) -> Image:
        """Upright RGB pixels at the given size."""
        turns = round(self.decoded.rotation / 90) % 4
        width, height = size[::-1] if turns % 2 else size
        pixels = self.decoded.to_ndarray(format="rgb24", width=width, height=height, interpolation="AREA", threads=1)
        return np.ascontiguousarray(np.rot90(pixels, turns))

    def picture(self, size: Size) -> Picture:
        return Picture.of(self.image(detail_size(size)), size)


@dataclass(frozen=True)
class Source:
    path: Path  # a video file, or the folder that holds the frames
    size: Size  # upright, with square pixels
    frame_rate: float
    expected_frames: int  # an estimate: containers miscount
    image_id_prefix: str

    def frames(self) -> Iterator[Frame]:
        if not self.path.is_dir():
            return _video_frames(self.path, self.frame_rate)
        return (Frame(i, i / self.frame_rate, _still(file)) for i, file in enumerate(frame_files(self.path)))


def open_source(path: Path, frame_rate: float | None = None) -> Source:
    """Check that the input can be read. `frame_rate` is for folders of frames."""
    path = path.absolute()
    if not path.is_dir():
        return _open_video(path)
    folder = path / FRAMES_FOLDER if (path / FRAMES_FOLDER).is_dir() else path
    files = frame_files(folder)
    if files:
        first = _still(files[0])
        prefix = image_id_prefix(folder.parent if folder.name == FRAMES_FOLDER else folder)
        return Source(folder, _checked_size(first, 1, folder), frame_rate or FOLDER_FRAME_RATE, len(files), prefix)
    videos = sorted(path.glob("*.mp4"))
    if (path / LABELS_FILE).exists() and len(videos) == 1:
        return _open_video(videos[0])
    raise PitchmapError(f"{folder} holds no frames (JPEG, PNG, WebP, BMP or TIFF); for a video, name the file")


def frame_files(folder: Path) -> list[Path]:
    """The folder's images in counting order, so that 2.jpg comes before 10.jpg."""
    files = (f for f in folder.iterdir() if f.suffix.lower() in IMAGE_SUFFIXES and not f.name.startswith("."))
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(20), file.name.lower()))


def decode_image(path: Path) -> Image:
    _require_content(path)
    image = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR_RGB)
    if image is None:
        raise PitchmapError(f"{path} is not an image that can be read")
    return image


def read_image(path: Path) -> Image:
    """A whole frame, within the limits on size."""
    image = decode_image(path)
    _require_usable((image.shape[1], image.shape[0]), path)
    return image


def _require_content(path: Path) -> None:
    if not path.is_file():
        raise PitchmapError(f"{path} {'is not a file' if path.exists() else 'does not exist'}")
    if not path.stat().st_size:
        raise PitchmapError(f"{path} is empty")


def _require_usable(size: Size, path: Path) -> None:
    if min(size) < SMALLEST_SIDE or max(size) > min(LARGEST_SIDE, MOST_ELONGATED * min(size)):
        raise PitchmapError(
            f"{path} is {size[0]}x{size[1]}; each side must be {SMALLEST_SIDE} to {LARGEST_SIDE} pixels "
            f"and at most {MOST_ELONGATED} times the other"
        )


def _checked_size(frame: av.VideoFrame, pixel_aspect: Fraction | int, path: Path) -> Size:
    size = round(frame.width * pixel_aspect), frame.height
    _require_usable(size, path)
    return size[::-1] if round(frame.rotation / 90) % 2 else size


def _container(path: Path) -> InputContainer:
    options = {"format_whitelist": VIDEO_FORMATS, "protocol_whitelist": "file"}
    return av.open(f"file:{path}", container_options=options, metadata_errors="replace")


def _still(path: Path) -> av.VideoFrame:
    return av.VideoFrame.from_numpy_buffer(read_image(path), format="rgb24")


def _open_video(path: Path) -> Source:
    _require_content(path)
    try:
        with _container(path) as container:
            stream = _video_stream(container, path)
            rate = float(stream.guessed_rate or FOLDER_FRAME_RATE)
            pixel_aspect = stream.sample_aspect_ratio or 1
            expected = stream.frames or round((container.duration or 0) / av.time_base * rate)
        first = next(_video_frames(path, rate), None)
    except av.FFmpegError as error:
        if isinstance(error, PermissionError):
            raise
        raise PitchmapError(f"{path} is not a video that can be read, or is damaged") from error
    if first is None:
        raise PitchmapError(f"{path} holds no frame that can be decoded")
    return Source(path, _checked_size(first.decoded, pixel_aspect, path), rate, expected, image_id_prefix(path.parent))


def _video_stream(container: InputContainer, path: Path) -> av.VideoStream:
    stream = container.streams.best("video")
    if not isinstance(stream, av.VideoStream):
        raise PitchmapError(f"{path} has no video stream")
    return stream


def _video_frames(path: Path, frame_rate: float) -> Iterator[Frame]:
    """Time starts at zero and only runs forward, also where a joined recording restarts its clock."""
    time, clock_offset = -1 / frame_rate, None
    with _container(path) as container:
        # AVI stores no presentation times, and FFmpeg's guesses come out of order where there are B-frames.
        stamped = container.format.name != "avi"
        for index, frame in enumerate(_decoded(container, path)):
            expected = time + 1 / frame_rate
            if not stamped or frame.time is None:
                time = expected
            else:
                if clock_offset is None or frame.time + clock_offset < time + LEAST_FRAME_S:
                    clock_offset = expected - frame.time
                time = frame.time + clock_offset
            yield Frame(index, time, frame)


def _decoded(container: InputContainer, path: Path) -> Iterator[av.VideoFrame]:
    stream = _video_stream(container, path)
    stream.thread_type = "AUTO"
    count, damaged_at = 0, []
    try:
        for packet in container.demux(stream):
            if packet.is_corrupt:
                damaged_at.append(count)
            try:
                for frame in packet.decode():
                    count += 1
                    yield frame
            except av.InvalidDataError:
                damaged_at.append(count)
    except (av.InvalidDataError, av.EOFError):
        damaged_at.append(count)
    if damaged_at and count:
        log.warning("%s is damaged near frame %d: what cannot be decoded is left out", path.name, damaged_at[0])
