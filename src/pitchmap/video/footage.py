"""The files of one match, and the part of them that is analysed."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np

from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.settings import Settings
from pitchmap.storage.addresses import is_in_a_bucket
from pitchmap.video.source import Source, open_source

Inputs = PathName | Sequence[PathName]
SAME_SHAPE = 0.01


def each_input(inputs: Inputs) -> list[PathName]:
    return [inputs] if isinstance(inputs, str | PathLike) else [*inputs]


def open_footage(inputs: Inputs, settings: Settings) -> list[Source]:
    """All at the first one's size. `start` is in the first, and `end` in the last."""
    if any(map(is_in_a_bucket, each_input(inputs))):
        raise PitchmapError("only a deployment reads from a bucket: pass --server, and name no file on disk with it")
    paths = [path if isinstance(path, Path) else Path(path) for path in each_input(inputs)]  # a stored one stays so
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
    settings.require_files(len(sources))
    parts = [
        replace(
            source,
            size=first.size,
            own_size=source.size,
            start=0.0 if index else settings.start,
            end=settings.end if index == last else None,
        )
        for index, source in enumerate(sources)
    ]
    for part in parts:
        part.require_within_limit(min(part.expected_frames / part.frame_rate, part.end or np.inf))
    return parts
