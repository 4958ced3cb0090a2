"""Decoding a video file, from its start or from a key frame."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, dropwhile, groupby
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from av.codec.hwaccel import HWAccel
from av.container import InputContainer
from av.filter import Graph
from av.sidedata.sidedata import SideDataContainer

from pitchmap.core.arrays import Image
from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.camera import Size
from pitchmap.storage.paths import StoredPath
from pitchmap.video.images import LARGEST_SIDE
from pitchmap.video.picture import Picture, detail_size

# FFmpeg would also "play" text files, and playlists that name other files or addresses.
VIDEO_FORMATS = "mov,matroska,avi,mpegts,mpeg,flv,mxf,asf,ogg,dv,ivf,nut,m4v,h264,hevc,yuv4mpegpipe"
LEAST_FRAME_S = 1e-3
HALF_TICK_S = LEAST_FRAME_S / 2  # keeps a comparison of times clear of rounding
LONGEST_BROADCAST_STEP_S = 15.0  # a broadcast's clock may be set anew at any splice
SEEK_MARGIN_S = 2.0  # containers seek by decoding time, and MPEG-TS only roughly
PROGRESSIVE = 1  # of FFmpeg's field orders

Packets = Iterable["av.Packet[av.VideoStream]"]
IsSpare = Callable[[float], bool]  # from the container's time of a frame: whether nobody will look at it


@dataclass(frozen=True, eq=False)
class Frame:
    time: float  # seconds from the first frame
    decoded: av.VideoFrame

    def image(self, size: Size) -> Image:
        """Upright RGB pixels at the given size."""
        (a, b), (c, d) = _display_matrix(self.decoded)
        is_on_its_side = abs(b) > abs(a)
        width, height = size[::-1] if is_on_its_side else size
        pixels = self.decoded.to_ndarray(format="rgb24", width=width, height=height, interpolation="AREA", threads=1)
        pixels, across, down = (pixels.swapaxes(0, 1), c, b) if is_on_its_side else (pixels, a, d)
        return np.ascontiguousarray(pixels[:: -1 if down < 0 else 1, :: -1 if across < 0 else 1])

    def upright(self, size: Size) -> av.VideoFrame:
        """For an encoder, which can scale it: as it was decoded, unless it must be turned."""
        (a, b), (c, d) = _display_matrix(self.decoded)
        is_upright = a > 0 and d > 0 and b == c == 0
        return self.decoded if is_upright else av.VideoFrame.from_ndarray(self.image(size), "rgb24")

    def picture(self, size: Size) -> Picture:
        return Picture.from_source(lambda area: self.image(detail_size(size, area)), size, size[0] * size[1])


def _display_matrix(frame: av.VideoFrame) -> list[list[int]]:
    """A player shows the pixel (x, y) at (x, y) times this: it may flip as well as turn."""
    # `frame.side_data` would tie the frame into a cycle, and keep its pixels until the next collection.
    matrix = SideDataContainer(frame).get("DISPLAYMATRIX")  # type: ignore[call-arg]
    return [[1, 0], [0, 1]] if matrix is None else np.frombuffer(bytes(matrix), np.int32).reshape(3, 3)[:2, :2].tolist()


def open_container(path: Path | BinaryIO, on_gpu: bool = False) -> InputContainer:
    """FFmpeg leaves to the CPU what an NVIDIA GPU cannot decode."""
    options = {"format_whitelist": VIDEO_FORMATS, "protocol_whitelist": "file"}
    file = path.open("rb") if isinstance(path, StoredPath) else path
    return av.open(file, "r", container_options=options, hwaccel=HWAccel("cuda") if on_gpu else None)


def video_stream(container: InputContainer, name: object, threads: int = 1) -> av.VideoStream:
    """Threads cost a fifth more CPU time, so they pay only where cores would otherwise stand idle."""
    stream = container.streams.best("video")
    if not isinstance(stream, av.VideoStream):
        raise PitchmapError(f"{name} has no video stream")
    stream.codec_context.thread_type, stream.codec_context.thread_count = "AUTO", threads
    stream.codec_context.options = {"max_pixels": str(LARGEST_SIDE**2)}
    return stream


def video_frames(
    path: Path | BinaryIO,
    frame_rate: float,
    threads: int = 1,
    warnings: list[str] | None = None,
    is_spare: IsSpare | None = None,
    on_gpu: bool = False,
) -> Iterator[Frame]:
    with open_container(path, on_gpu) as container:
        # AVI stores no presentation times, and FFmpeg's guesses come out of order where there are B-frames.
        stamped = container.format.name != "avi"
        longest_step_s = LONGEST_BROADCAST_STEP_S if container.format.name in ("mpegts", "mpeg") else np.inf
        frames = decoded(_sparing(container.demux(video_stream(container, path, threads)), is_spare), warnings)
        yield from on_one_clock(frames, frame_rate, stamped, longest_step_s)


def video_frames_from(
    path: Path,
    first_stamp: float,
    key: float,
    threads: int = 1,
    warnings: list[str] | None = None,
    is_spare: IsSpare | None = None,
    on_gpu: bool = False,
) -> Iterator[Frame]:
    """From the first key frame at or after a time. Only for a file whose clock never restarts."""
    stamp = first_stamp + key - HALF_TICK_S
    with open_container(path, on_gpu) as container:
        stream = video_stream(container, path, threads)
        assert stream.time_base is not None
        tick = float(stream.time_base)
        if key > SEEK_MARGIN_S:
            container.seek(int((stamp - SEEK_MARGIN_S) / tick), stream=stream)
        packets = dropwhile(lambda p: not p.is_keyframe or (p.pts or 0) * tick < stamp, container.demux(stream))
        for frame in decoded(_sparing(packets, is_spare), warnings):
            if frame.time is not None and frame.time >= stamp:
                yield Frame(frame.time - first_stamp, frame)


def _sparing(packets: Packets, is_spare: IsSpare | None) -> Packets:
    """The decoder passes over a spare frame, unless another refers to it.

    Only H.264 says for certain that none does, and deinterlacing needs a frame's neighbours.
    """
    for packet in packets:
        assert packet.stream is not None
        codec = packet.stream.codec_context
        if is_spare and codec.name == "h264" and codec.field_order == PROGRESSIVE:
            is_unwanted = packet.pts is not None and is_spare(packet.pts * float(packet.time_base))
            codec.skip_frame = "NONREF" if is_unwanted else "DEFAULT"
        yield packet


def on_one_clock(
    frames: Iterable[av.VideoFrame], frame_rate: float, stamped: bool = True, longest_step_s: float = np.inf
) -> Iterator[Frame]:
    """Time starts at zero and only runs forward, also where a joined recording restarts its clock."""
    time, clock_offset = -1 / frame_rate, None
    for frame in frames:
        expected = time + 1 / frame_rate
        if not stamped or frame.time is None:
            time = expected
        else:
            if clock_offset is None or not LEAST_FRAME_S <= frame.time + clock_offset - time <= longest_step_s:
                clock_offset = expected - frame.time
            time = frame.time + clock_offset
        yield Frame(time, frame)


def decoded(packets: Packets, warnings: list[str] | None = None) -> Iterator[av.VideoFrame]:
    """Deinterlaced. What cannot be decoded is left out, with a warning."""
    frames = _decoded(packets, [] if warnings is None else warnings)
    for (interlaced, *_), alike in groupby(frames, lambda f: (f.interlaced_frame, f.width, f.height, f.format.name)):
        yield from (_deinterlaced if interlaced else iter)(alike)


def _decoded(packets: Packets, warnings: list[str]) -> Iterator[av.VideoFrame]:
    def damaged() -> None:
        if not warnings:
            warnings.append(f"is damaged near {minutes(max(time, 0))}: what cannot be decoded is left out")

    time = 0.0
    try:
        for packet in packets:
            if packet.is_corrupt:
                damaged()
            try:
                for frame in packet.decode():
                    assert packet.stream is not None
                    time = (frame.time or 0) - (packet.stream.start_time or 0) * float(packet.stream.time_base or 0)
                    if frame.is_corrupt:
                        damaged()
                    yield frame
            except av.InvalidDataError:
                damaged()
    except av.InvalidDataError, av.EOFError:
        damaged()


def _deinterlaced(frames: Iterator[av.VideoFrame]) -> Iterator[av.VideoFrame]:
    """A frame for each frame, at its first field's time."""
    first, graph = next(frames), Graph()
    graph.threads = 1
    entry = graph.add_buffer(width=first.width, height=first.height, format=first.format, time_base=first.time_base)
    graph.link_nodes(entry, graph.add("bwdif", "mode=send_frame"), graph.add("buffersink")).configure()
    for frame in chain([first], frames, [None]):
        graph.vpush(frame)
        with suppress(av.BlockingIOError, av.EOFError):
            while True:
                yield graph.vpull()
