"""H.264 in MP4, which browsers and players open."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import VideoReformatter

from pitchmap.core.arrays import Image
from pitchmap.geometry.camera import Size
from pitchmap.video.sound import SAMPLE_RATE, Samples

TICK = Fraction(1, 90_000)
BT709 = 1
WHOLE = "+faststart", {"preset": "superfast"}
FRAGMENT = "frag_keyframe+empty_moov+default_base_moof", {"preset": "ultrafast", "tune": "zerolatency"}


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
        rate = Fraction(frame_rate).limit_denominator(1001)
        stream = container.add_stream("libx264", rate, speed | {"crf": str(quality)})
        assert isinstance(stream, av.VideoStream)
        stream.codec_context.width, stream.codec_context.height = size
        stream.codec_context.pix_fmt, stream.codec_context.time_base = "yuv420p", TICK
        stream.codec_context.colorspace = BT709
        track = sound and _SoundTrack(container, sound)

        def mux(packets: "list[av.Packet[av.VideoStream]]") -> None:
            for packet in packets:
                # It counts for the last frame alone, which must not reach into the next fragment.
                packet.duration = int(0.98 / frame_rate / TICK)
            container.mux(packets)

        convert = VideoReformatter().reformat  # kept, since setting one up costs more than using it
        for time, image in frames:
            frame = convert(av.VideoFrame.from_ndarray(image, "rgb24"), format="yuv420p", dst_colorspace="ITU709")
            frame.pts, frame.time_base = round(time / TICK), TICK
            mux(stream.encode(frame))
            if track:
                track.write_until(time)
        mux(stream.encode())
        if track:
            track.finish()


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
