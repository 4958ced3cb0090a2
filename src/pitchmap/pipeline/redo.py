"""Changing a finished result: corrections, and the later stages done again from its evidence."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from pitchmap.analysis.corrected import editor_of, load, with_corrections
from pitchmap.calibration.landmarks import read_marks
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.settings import AFTER_THE_EVIDENCE, Settings
from pitchmap.pipeline.carrying import overruled, set_aside, unusable
from pitchmap.pipeline.guidance import require_usable_guidance
from pitchmap.pipeline.resolving import replace_result, solved_again
from pitchmap.pipeline.stages import NEED_PICTURES, StagesOfSequence, for_sequence
from pitchmap.result.corrections import Correction, guidance_after, with_kits
from pitchmap.result.folder import load_parts
from pitchmap.result.match import Match
from pitchmap.result.names import MATCH_FILE
from pitchmap.result.replacing import alone_in, store_corrections
from pitchmap.result.requests import Request, apply_requests, read_requests
from pitchmap.result.result import Result
from pitchmap.result.splits import is_split_result, result_folders
from pitchmap.state.guidance import Guidance
from pitchmap.state.identities import kit_colours
from pitchmap.teams.roster import read_roster
from pitchmap.video.soccernet import sequence_name

REVISABLE = AFTER_THE_EVIDENCE | {"layout", "pitch_length", "pitch_width", "markings", "thresholds"}


def correct(folder: PathName, requests: Sequence[Request] | PathName) -> Result:
    """Add corrections, from a list or a file. If one is wrong, none is made."""
    requests = read_requests(Path(requests)) if isinstance(requests, str | PathLike) else requests
    with _opened(Path(folder)) as (raw, earlier):
        stale = unusable(earlier, raw, raw.match.settings, raw.match.guidance)
        editor = editor_of(raw, set_aside(Path(folder), earlier, stale))
        apply_requests(editor, requests)
        return _store(Path(folder), raw, editor.corrections) or editor.finished()


def undo(folder: PathName) -> Result:
    """Take back the last correction."""
    with _opened(Path(folder)) as (raw, corrections):
        if not corrections:
            raise PitchmapError(f"{folder} has no correction to undo")
        stale = unusable(corrections[:-1], raw, raw.match.settings, raw.match.guidance)
        kept = set_aside(Path(folder), corrections[:-1], stale)
        return _store(Path(folder), raw, kept) or with_corrections(raw, kept)


def revise(folder: Path, raw: Result, kept: Sequence[Correction], added: Sequence[Correction]) -> None:
    """Put these in the place of the stored corrections, for a caller who has the result open and is `alone_in` it."""
    stale = unusable(kept, raw, raw.match.settings, raw.match.guidance)
    _store(folder, raw, [*set_aside(folder, kept, stale), *added])


def redo(folder: PathName, *, stages: StagesOfSequence | None = None, **changes: object) -> Any:
    """Solve cameras, tracks and teams again, without the video. `changes` are settings.

    Returns the result or, for a split's folder, the results by name.
    """
    if is_split_result(Path(folder)):
        return {one.name: _redo(one, stages, changes) for one in result_folders(Path(folder))}
    return _redo(Path(folder), stages, changes)


def _redo(folder: Path, stages: StagesOfSequence | None, changes: Mapping[str, object]) -> Result:
    with _opened(folder) as (raw, corrections):
        raw.match.require_video("a redo")
        settings = _changed_settings(raw.match, changes)
        guidance = _changed_guidance(raw.match, settings, changes)
        own = None if stages is None else for_sequence(stages, sequence_name(Path(raw.source.path)))
        if own and (heavy := [name for name in own.names if name in NEED_PICTURES]):
            raise PitchmapError(f"the {heavy[0]} stage looks at the pictures, so it needs a new run")
        reasons = overruled(corrections, changes) | unusable(corrections, raw, settings, guidance)
        kept = [correction for place, correction in enumerate(corrections) if place not in reasons]
        new = solved_again(raw, folder, settings, guidance, kept, own)
        replace_result(folder, new, set_aside(folder, corrections, reasons))
        return load(folder)


@contextmanager
def _opened(folder: Path) -> Iterator[tuple[Result, list[Correction]]]:
    """The raw result and its corrections, which nobody else can change meanwhile."""
    if not (folder / MATCH_FILE).is_file():
        load(folder)  # it says why there is no result, before a lock file is left in someone's folder
    with alone_in(folder):
        raw, corrections = load_parts(folder)
        yield raw, with_kits(corrections, kit_colours(raw.match.teams))


def _store(folder: Path, raw: Result, corrections: list[Correction]) -> Result | None:
    """The new result, if they change how the evidence is read."""
    match = raw.match
    if (guidance := guidance_after(match.guidance, corrections)) == match.guided_by:
        store_corrections(folder, corrections)
        return None
    require_usable_guidance(guidance, raw.size, match.settings)
    replace_result(folder, solved_again(raw, folder, match.settings, match.guidance, corrections, None), corrections)
    return load(folder)


def _changed_settings(match: Match, changes: Mapping[str, object]) -> Settings:
    old, new = match.settings, match.settings.changed(changes)
    fixed = [name for name in changes if name not in REVISABLE and getattr(new, name) != getattr(old, name)]
    if fixed or new.thresholds.evidence != old.thresholds.evidence:
        raise PitchmapError(f"changing {[*fixed, 'the evidence thresholds'][0]} needs a new run")
    new.require_files(len(match.sources))
    return new


def _changed_guidance(match: Match, settings: Settings, changes: Collection[str]) -> Guidance:
    """Only the files that are named now are read: those read before may have moved since."""
    marks, roster = match.guidance.marks, match.guidance.roster
    if "landmarks" in changes or (settings.landmarks and not marks):
        marks = read_marks(settings.landmarks, match.size) if settings.landmarks else None
    if "roster" in changes:
        roster = read_roster(settings.roster) if settings.roster else []
    guidance = Guidance(marks=marks, roster=roster, team_a=settings.team_a)
    require_usable_guidance(guidance, match.size, settings, settings.landmarks)
    return guidance
