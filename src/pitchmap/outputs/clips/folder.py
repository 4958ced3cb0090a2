"""A folder with a video of each chosen event, or one of them all."""

import re
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.progress import progress_bar
from pitchmap.outputs.clips.choosing import clips_of, team_named, tracks_named, without_repeats
from pitchmap.outputs.clips.clip import Clip, Drawing
from pitchmap.outputs.clips.reel import ReelWriter
from pitchmap.outputs.targets import output_file
from pitchmap.result.result import Result
from pitchmap.video.footage import Inputs

REEL_FILE, LONGEST_TITLE_IN_NAME = "reel.mp4", 50


def clips(
    result: Result,
    to: PathName,
    *,
    types: str | Collection[str] = (),
    team: str | None = None,
    player: str | int | None = None,
    join: bool = False,
    spotlight: Sequence[str | int] | None = None,
    lines: Sequence[str | int] = (),
    shape: Sequence[str] = (),
    source: Inputs | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> list[Path]:
    """Write the events that `clips_of` chooses into a folder, and return the files.

    `spotlight` names players in place of each event's own, `lines` those to connect, and `shape` teams to outline.
    """
    writer = ReelWriter(result, source)
    chosen = _with_drawings(result, clips_of(result, types, team, player), spotlight, lines, shape)
    if not chosen:
        raise PitchmapError("there is no such event in this match")
    reels = {Path(to, _file_name(number, len(chosen), clip)): [clip] for number, clip in enumerate(chosen, 1)}
    if join:
        reels = {Path(to, REEL_FILE): without_repeats(chosen)}
    with ExitStack() as files, progress_bar("cutting", len(reels), progress, " files") as bar:
        bar.bar_format = "{l_bar}{bar}| {elapsed}<{remaining}"
        # Every name is checked before the work begins.
        paths = [files.enter_context(output_file(path, overwrite, [result])) for path in reels]
        for done, (reel, path) in enumerate(zip(reels.values(), paths, strict=True)):
            writer.write(reel, path, lambda share, done=done: bar.update(done + share - bar.n))  # type: ignore[misc]
    return [*reels]


def _with_drawings(
    result: Result,
    chosen: list[Clip],
    spotlight: Sequence[str | int] | None,
    lines: Sequence[str | int],
    shape: Sequence[str],
) -> list[Clip]:
    drawings = [Drawing("shape", team=team_named(result.match, team)) for team in shape]
    if lines:
        drawings.append(Drawing("lines", [tracks_named(result.match, player)[0] for player in lines]))
    if spotlight:
        drawings.append(Drawing("spotlight", [tracks_named(result.match, player)[0] for player in spotlight]))
    return [replace(clip, drawings=(*(clip.drawings if spotlight is None else ()), *drawings)) for clip in chosen]


def _file_name(number: int, count: int, clip: Clip) -> str:
    """Its title holds names that a user gave, so only letters and digits are kept."""
    words = "-".join(re.findall(r"[^\W_]+", clip.title.lower()))[:LONGEST_TITLE_IN_NAME].strip("-")
    return f"{number:0{max(len(str(count)), 2)}d}-{words}.mp4"
