"""The minimap video."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from pitchmap.arrays import Image
from pitchmap.errors import PitchmapError
from pitchmap.files import new_file
from pitchmap.ingest.picture import working_size
from pitchmap.ingest.source import open_source
from pitchmap.overlay.painter import Painter
from pitchmap.progress import with_progress
from pitchmap.result.folder import Result
from pitchmap.video_writer import write_video


def render(
    result: Result,
    to: str | PathLike[str],
    *,
    source: str | PathLike[str] | None = None,
    lines: bool = True,
    overwrite: bool = False,
    progress: bool = False,
) -> None:
    """Write an MP4 of about 720p. `source` says where the video is, if it has moved since the run."""
    if source is None and not Path(result.source.path).exists():
        raise PitchmapError(f"{result.source.path} is no longer there: say where it is with --source")
    opened = open_source(Path(source or result.source.path), result.source.frame_rate)
    if Path(to).exists() and Path(to).samefile(opened.path):
        raise PitchmapError(f"{to} is the source video: choose another name")
    if Path(to).suffix.lower() != ".mp4":
        raise PitchmapError(f"the rendered video is an MP4, so {to} should end in .mp4")
    another_video = PitchmapError(f"{opened.path} is not the video that this result was made from")
    if opened.size != result.size:
        raise another_video
    width, height = working_size(result.size)
    size = width + width % 2, height + height % 2
    painter = Painter(result, size, lines)

    def painted() -> Iterator[tuple[float, Image]]:
        left = len(result.cameras)
        for index, frame in enumerate(with_progress(opened.frames(), left, "rendering", progress)):
            if not left:
                raise another_video
            left -= 1
            yield frame.time, painter.paint(index, frame.image(size))
        if left:
            raise another_video

    with new_file(to, overwrite) as path:
        write_video(path, painted(), size, opened.frame_rate)
