"""Short videos of analysed frames alone, for input that cannot be cut at its own key frames."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from av.container import OutputContainer

from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.camera import Size
from pitchmap.video.cadence import Look
from pitchmap.video.decoding import Frame, video_frames
from pitchmap.video.encoding import AT_ONCE, PictureTrack
from pitchmap.video.picture import detail_size, even_size

NOMINAL_RATE = 25  # a piece's own timestamps are not used
COMPACT = AT_ONCE | {"crf": "16"}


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
    content = BytesIO()
    with av.open(content, "w", format="nut") as container:
        (_write_exactly if exact else _write_compactly)([look.frame for look in looks], detail_size(size), container)
    return Piece([look.frame.time for look in looks], [t for look in looks for t in look.times]), content.getvalue()


def _write_exactly(frames: list[Frame], size: Size, container: OutputContainer) -> None:
    stream = container.add_stream(
        "utvideo", NOMINAL_RATE, {"pred": "left"}, width=size[0], height=size[1], pix_fmt="gbrp"
    )
    assert isinstance(stream, av.VideoStream)
    for frame in frames:
        container.mux(stream.encode(av.VideoFrame.from_numpy_buffer(frame.image(size), "rgb24")))
    container.mux(stream.encode())


def _write_compactly(frames: list[Frame], size: Size, container: OutputContainer) -> None:
    even = even_size(size)
    track = PictureTrack(container, even, NOMINAL_RATE, COMPACT)
    for number, frame in enumerate(frames):
        track.write(number / NOMINAL_RATE, frame.upright(even))
    track.finish()
