"""H.264 in MP4, which browsers and players open."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO

import av
import numpy as np
from av.container import OutputContainer
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter

from pitchmap.core.arrays import Image
from pitchmap.geometry.camera import Size
from pitchmap.video.sound import SAMPLE_RATE, Samples

TICK = Fraction(1, 90_000)
BT709 = 1
STANDARD_COLOURS: dict[str, Any] = {"dst_colorspace": "ITU709", "dst_color_range": "MPEG"}
AT_ONCE = {"preset": "ultrafast", "tune": "zerolatency"}  # each frame's packet comes before the next frame is given
WHOLE = "+faststart", {"preset": "superfast"}
FRAGMENT = "frag_keyframe+empty_moov+default_base_moof", AT_ONCE


def write_video(
    to: Path | BinaryIO,
    frames: Iterable[tuple[float, Image]],
    size: Size,
    frame_rate: float,
    quality: int = 23,
    sound: Iterator[Samples] | None = None,
) -> None:
    """From times in seconds and RGB images with even sides. Lower `quality` is better.

    An open file gets a fragment that a page can append to others, made as quickly as can be.
    """
    target, flags, speed = (f"file:{to}", *WHOLE) if isinstance(to, Path) else (to, *FRAGMENT)
    with av.open(target, "w", format="mp4", container_options={"movflags": flags}) as container:
        pictures = PictureTrack(container, size, frame_rate, speed | {"crf": str(quality)})
        track = sound and _SoundTrack(container, sound)
        for time, image in frames:
            pictures.write(time, av.VideoFrame.from_ndarray(image, "rgb24"))
            if track:
                track.write_until(time)
        pictures.finish()
        if track:
            track.finish()


class PictureTrack:
    def __init__(self, container: OutputContainer, size: Size, frame_rate: float, options: dict[str, str]) -> None:
        self._container, self._frame_rate = container, frame_rate
        self._stream = container.add_stream("libx264", Fraction(frame_rate).limit_denominator(1001), {**options})
        codec = self._stream.codec_context
        codec.width, codec.height = size
        codec.pix_fmt, codec.time_base, codec.colorspace = "yuv420p", TICK, BT709
        self._convert = VideoReformatter().reformat  # kept, since setting one up costs more than using it

    def write(self, time: float, image: av.VideoFrame, as_key_frame: bool = False) -> None:
        """Of any size and colours."""
        codec = self._stream.codec_context
        frame = self._convert(
            image, codec.width, codec.height, "yuv420p", **STANDARD_COLOURS, interpolation="AREA", threads=1
        )
        frame.pts, frame.time_base = round(time / TICK), TICK
        frame.pict_type = PictureType.I if as_key_frame else PictureType.NONE
        self._mux(self._stream.encode(frame))

    def finish(self) -> None:
        self._mux(self._stream.encode())

    def _mux(self, packets: list[av.Packet[av.VideoStream]]) -> None:
        for packet in packets:
            # It counts for the last frame alone, which must not reach into the next fragment.
            packet.duration = int(0.98 / self._frame_rate / TICK)
        self._container.mux(packets)


class _SoundTrack:
    """AAC, written beside the pictures so that a player need not jump about the file."""

    def __init__(self, container: OutputContainer, sound: Iterator[Samples]) -> None:
        self._container, self._sound, self._written = container, sound, 0
        self._stream = container.add_stream("aac", SAMPLE_RATE, {"aac_coder": "fast"}, layout="stereo")

    def write_until(self, time: float) -> None:
        while self._written <= time * SAMPLE_RATE and (samples := next(self._sound, None)) is not None:
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples), "fltp", "stereo")
            frame.sample_rate, frame.time_base, frame.pts = SAMPLE_RATE, Fraction(1, SAMPLE_RATE), self._written
            self._container.mux(self._stream.encode(frame))
            self._written += frame.samples

    def finish(self) -> None:
        self.write_until(np.inf)
        self._container.mux(self._stream.encode())
