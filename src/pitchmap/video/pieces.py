"""Short videos of analysed frames alone, for input that cannot be cut at its own key frames."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np

from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.camera import Size
from pitchmap.video.cadence import Look
from pitchmap.video.decoding import Frame, video_frames
from pitchmap.video.picture import detail_size

NOMINAL_RATE = 25  # a piece's own timestamps are not used
EXACT = "utvideo", "gbrp", {"pred": "left"}
COMPACT = "libx264", "yuv420p", {"preset": "ultrafast", "crf": "16", "tune": "zerolatency"}


@dataclass(frozen=True)
class Piece:
    picture_times: list[float]  # the first picture repeats the last of the piece before, if there is one
    frame_times: list[float]  # of the frames that it stands for

    def looks(self, video: Path | BinaryIO) -> Iterator[Look]:
        ends = np.searchsorted(self.frame_times, self.picture_times, side="right").tolist()
        frames = video_frames(video, NOMINAL_RATE)
        for time, (first, end) in zip(self.picture_times, pairwise([0, *ends]), strict=True):
            try:
                frame = next(frames)
            except (StopIteration, av.FFmpegError) as error:
                raise PitchmapError(f"the piece of video at {time:.2f} s cannot be decoded") from error
            yield Look(Frame(time, frame.decoded), self.frame_times[first:end])


def in_pieces(batches: Iterable[list[Look]]) -> Iterator[list[Look]]:
    """Each but the first opens with the last look of the one before."""
    opening: list[Look] = []
    for looks in batches:
        if looks[-1].times:
            yield [*opening, *looks]
        opening = [Look(looks[-1].frame, [])]


def encode_piece(looks: Sequence[Look], size: Size, exact: bool) -> tuple[Piece, bytes]:
    """`exact` keeps every pixel that the stages see, in twenty times the space."""
    codec, pixel_format, options = EXACT if exact else COMPACT
    width, height = detail_size(size)
    content = BytesIO()
    with av.open(content, "w", format="nut") as container:
        stream = container.add_stream(codec, NOMINAL_RATE, options)
        assert isinstance(stream, av.VideoStream)
        stream.codec_context.width, stream.codec_context.height = (
            (width, height) if exact else (width + width % 2, height + height % 2)
        )
        stream.codec_context.pix_fmt = pixel_format
        for look in looks:
            container.mux(stream.encode(av.VideoFrame.from_numpy_buffer(look.frame.image((width, height)), "rgb24")))
        container.mux(stream.encode())
    return Piece([look.frame.time for look in looks], [t for look in looks for t in look.times]), content.getvalue()
