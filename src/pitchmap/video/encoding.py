"""H.264 in MP4, which browsers and players open."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO

import av
from av.video.reformatter import VideoReformatter

from pitchmap.core.arrays import Image
from pitchmap.geometry.camera import Size

TICK = Fraction(1, 90_000)
BT709 = 1
WHOLE = "+faststart", {"preset": "superfast"}
FRAGMENT = "frag_keyframe+empty_moov+default_base_moof", {"preset": "ultrafast", "tune": "zerolatency"}


def write_video(
    to: Path | BinaryIO, frames: Iterable[tuple[float, Image]], size: Size, frame_rate: float, quality: int = 23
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
        mux(stream.encode())
