"""The files of one match, and the part of them that is analysed."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np

from pitchmap.clock import minutes
from pitchmap.errors import PitchmapError
from pitchmap.ingest.source import Source, open_source
from pitchmap.result.match import Match
from pitchmap.settings import Settings

PathName = str | PathLike[str]
Inputs = PathName | Sequence[PathName]
SAME_SHAPE = 0.01


def open_footage(inputs: Inputs, settings: Settings) -> list[Source]:
    """All at the first one's size. `start` is in the first, and `end` in the last."""
    paths = [Path(path) for path in ([inputs] if isinstance(inputs, str | PathLike) else inputs)]
    sources = [open_source(path, settings.frame_rate) for path in paths]
    if not sources or len({source.path.resolve() for source in sources}) < len(sources):
        raise PitchmapError("name each file of the match once")
    first, last = sources[0], len(sources) - 1
    for source in sources:
        if abs(np.log(np.divide(*source.size) / np.divide(*first.size))) > SAME_SHAPE:
            raise PitchmapError(f"{source.path} and {first.path} are not of one shape, so not of one match")
    if settings.end is not None and not last and settings.end <= settings.start:
        raise PitchmapError("the end must come after the start")
    if settings.start and first.expected_frames and settings.start >= first.expected_frames / first.frame_rate:
        raise PitchmapError(
            f"{first.path} ends at {minutes(first.expected_frames / first.frame_rate)}, before the start"
        )
    if any(period.file > len(sources) for period in settings.periods):
        raise PitchmapError(f"a period is in a later file than the {len(sources)} given")
    return [
        replace(
            source,
            size=first.size,
            start=0.0 if index else settings.start,
            end=settings.end if index == last else None,
        )
        for index, source in enumerate(sources)
    ]


def footage_of(match: Match, moved_to: Inputs | None) -> list[Source]:
    """The files that a result was made from."""
    paths = [Path(record.path) for record in match.sources]
    if moved_to is None and (gone := [path for path in paths if not path.exists()]):
        raise PitchmapError(f"{gone[0]} is no longer there: say where it is with --source")
    sources = open_footage(moved_to or paths, match.settings)
    if len(sources) != len(paths) or sources[0].size != (match.sources[0].width, match.sources[0].height):
        raise PitchmapError(f"{sources[0].path} is not the video that this result was made from, or not all of it")
    return sources
