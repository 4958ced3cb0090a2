"""Clips, one after another, as one MP4."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pitchmap.core.arrays import Image
from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.outputs.clips.clip import Clip
from pitchmap.outputs.clips.painter import ClipPainter
from pitchmap.outputs.targets import output_file
from pitchmap.result.footage import footage_of
from pitchmap.result.result import Result
from pitchmap.video.decoding import HALF_TICK_S
from pitchmap.video.encoding import write_video
from pitchmap.video.footage import Inputs
from pitchmap.video.picture import even_working_size
from pitchmap.video.seeking import Seeker
from pitchmap.video.sound import has_sound, sound_of

Progress = Callable[[float], object]  # told the share that is done, from 0 to 1
LONGEST_FRAME_S = 1.0  # a longer step is a gap in the recording


def write_reel(
    result: Result,
    clips: Sequence[Clip],
    to: PathName,
    progress: Progress | None = None,
    *,
    source: Inputs | None = None,
    overwrite: bool = False,
) -> None:
    """Write an MP4 of about 720p, with the source's sound. If `progress` raises, nothing is written.

    `source` says where the video is, if it has moved since the run.
    """
    if Path(to).suffix.lower() != ".mp4":
        raise PitchmapError(f"the video is an MP4, so {to} should end in .mp4")
    writer = ReelWriter(result, source)
    with output_file(to, overwrite, [result]) as path:
        writer.write(clips, path, progress)


@dataclass(frozen=True)
class _Part:
    """Frames of a clip that follow each other in one file."""

    clip: Clip
    file: int
    frames: range  # as the result counts them
    start: float
    seconds: float


class ReelWriter:
    """It finds each file's key frames once, for any number of reels."""

    def __init__(self, result: Result, source: Inputs | None) -> None:
        self.result, self.sources = result, footage_of(result, source)
        self.seekers = [Seeker(opened) for opened in self.sources]
        self.size = even_working_size(result.size)
        self.painter = ClipPainter(result, self.size)
        self.has_sound = any(map(has_sound, self.sources))

    def write(self, clips: Sequence[Clip], path: Path, progress: Progress | None) -> None:
        if not clips:
            raise PitchmapError("there is no clip to write")
        parts = [part for clip in clips for part in self._parts(clip)]
        sound = (samples for part in parts for samples in self._sound(part)) if self.has_sound else None
        write_video(path, self._pictures(parts, progress), self.size, self.result.source.frame_rate, sound=sound)

    def _parts(self, clip: Clip) -> Iterator[_Part]:
        self.painter.check(clip)
        times, records = self.result.cameras.time, self.result.match.sources
        if clip.end <= times[0] or clip.start >= self.result.cameras.end:
            raise PitchmapError(f"a clip is outside the video, which ends at {minutes(self.result.cameras.end)}")
        first = min(int(np.searchsorted(times, clip.start - HALF_TICK_S)), len(times) - 1)
        end = max(int(np.searchsorted(times, clip.end - HALF_TICK_S)), first + 1)
        for file, record in enumerate(records):
            frames = np.arange(max(first, record.first_frame), min(end, record.first_frame + record.frames))
            for run in np.split(frames, np.flatnonzero(np.diff(times[frames]) > LONGEST_FRAME_S) + 1):
                if len(run):
                    seconds = float(np.ptp(times[run])) + 1 / record.frame_rate
                    yield _Part(clip, file, range(run[0], run[-1] + 1), float(times[run[0]]), seconds)

    def _pictures(self, parts: Sequence[_Part], progress: Progress | None) -> Iterator[tuple[float, Image]]:
        done, total, reel_s = 0, sum(len(part.frames) for part in parts), 0.0
        for part in parts:
            decoded = self.seekers[part.file].frames_from(
                part.frames.start - self.result.match.sources[part.file].first_frame
            )
            for number in part.frames:
                if (frame := next(decoded, None)) is None:
                    raise PitchmapError(f"{self.sources[part.file].path} ends before this result does")
                time = reel_s + float(self.result.cameras.time[number]) - part.start
                yield time, self.painter.paint(part.clip, number, frame.image(self.size))
                done += 1
                if progress:
                    progress(done / total)
            reel_s += part.seconds

    def _sound(self, part: _Part) -> Iterator[np.ndarray]:
        start = part.start - self.result.match.sources[part.file].start
        return sound_of(self.sources[part.file], start, part.seconds, self.seekers[part.file].has_one_clock)
