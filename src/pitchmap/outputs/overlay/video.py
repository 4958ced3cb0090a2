"""The minimap video."""

from collections.abc import Iterator
from itertools import zip_longest
from os import PathLike
from pathlib import Path

from pitchmap.core.arrays import Image
from pitchmap.core.errors import PitchmapError
from pitchmap.core.progress import with_progress
from pitchmap.outputs.overlay.painter import Painter
from pitchmap.outputs.targets import output_file
from pitchmap.result.footage import footage_of
from pitchmap.result.result import Result
from pitchmap.video.decoding import HALF_TICK_S
from pitchmap.video.encoding import write_video
from pitchmap.video.footage import Inputs
from pitchmap.video.picture import even_working_size
from pitchmap.video.spans import key_frame_index, rest_of


def render(
    result: Result,
    to: str | PathLike[str],
    *,
    source: Inputs | None = None,
    lines: bool = True,
    overwrite: bool = False,
    progress: bool = False,
) -> None:
    """Write an MP4 of about 720p. `source` says where the video is, if it has moved since the run."""
    sources = footage_of(result, source)
    if Path(to).exists() and any(Path(to).samefile(opened.path) for opened in sources):
        raise PitchmapError(f"{to} is the source video: choose another name")
    if Path(to).suffix.lower() != ".mp4":
        raise PitchmapError(f"the rendered video is an MP4, so {to} should end in .mp4")
    size = even_working_size(result.size)
    painter = Painter(result, size, lines)

    def painted() -> Iterator[tuple[float, Image]]:
        for opened, record in zip(sources, result.match.sources, strict=True):
            span = rest_of(opened, key_frame_index(opened) if opened.start else None)
            numbers = range(record.first_frame + len(span.earlier), record.first_frame + record.frames)
            for index, frame in zip_longest(numbers, span.frames(opened, threads=0)):
                if index is None or frame is None:
                    raise PitchmapError(f"{opened.path} is not the video that this result was made from")
                if times[index] >= start - HALF_TICK_S:
                    yield float(times[index]) - start, painter.paint(index, frame.image(size))

    times, start = result.cameras.time, result.match.settings.start
    with output_file(to, overwrite, [result]) as path:
        frames = with_progress(painted(), int((times >= start).sum()), "rendering", progress)
        write_video(path, frames, size, result.source.frame_rate)
