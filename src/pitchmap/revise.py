"""Changing a finished result: corrections, and post-processing done again from its evidence."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from pitchmap.conclude import NO_FOOTBALL, UNTIED, Conclusion, read_guidance
from pitchmap.corrections.records import Correction, guidance_after, read_corrections, write_corrections
from pitchmap.corrections.requests import Request, anchored, read_requests
from pitchmap.errors import PitchmapError
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.pitch import Pitch
from pitchmap.ingest.source import Source
from pitchmap.result.folder import EVIDENCE_FOLDER, Result, load_raw, with_corrections
from pitchmap.result.match import Guidance
from pitchmap.result.workspace import alone_in, replace_result
from pitchmap.settings import AFTER_THE_EVIDENCE, Settings
from pitchmap.thresholds import using
from pitchmap.timing import one_core_per_thread

REVISABLE = AFTER_THE_EVIDENCE | {"pitch_length", "pitch_width", "thresholds"}


def correct(folder: str | PathLike[str], requests: Sequence[Request] | str | PathLike[str]) -> Result:
    """Add corrections, from a list or a CSV file. If one is wrong, none is made."""
    folder, raw = Path(folder), load_raw(Path(folder))
    requests = read_requests(Path(requests)) if isinstance(requests, str | PathLike) else requests
    with alone_in(folder):
        earlier = read_corrections(folder)
        return _store(folder, raw, [*earlier, *anchored(raw, earlier, requests)])


def undo(folder: str | PathLike[str]) -> Result:
    """Take back the last correction."""
    folder, raw = Path(folder), load_raw(Path(folder))
    with alone_in(folder):
        if not (corrections := read_corrections(folder)):
            raise PitchmapError(f"{folder} has no correction to undo")
        return _store(folder, raw, corrections[:-1])


def redo(folder: str | PathLike[str], **changes: object) -> Result:
    """Solve cameras, tracks and teams again, without the video. `changes` are settings."""
    folder, raw = Path(folder), load_raw(Path(folder))
    old = raw.match.settings
    settings = Settings.checked(old.model_dump() | changes)
    fixed = [name for name in changes if name not in REVISABLE and getattr(settings, name) != getattr(old, name)]
    if fixed or settings.thresholds.evidence != old.thresholds.evidence:
        raise PitchmapError(f"changing {[*fixed, 'the evidence thresholds'][0]} needs a new run")
    if any(period.file > len(raw.match.sources) for period in settings.periods):
        raise PitchmapError(f"a period is in a later file than the result's {len(raw.match.sources)}")
    stored = raw.match.guidance
    # Files that were read before may have moved since.
    marks, roster = (None if "landmarks" in changes else stored.marks), ([] if "roster" in changes else stored.roster)
    unread = {"landmarks": None if marks else settings.landmarks, "roster": None if roster else settings.roster}
    fresh = read_guidance(settings.model_copy(update=unread | {"team_a": None}), raw.size)
    guidance = Guidance(marks=marks or fresh.marks, roster=roster or fresh.roster, team_a=settings.team_a)
    with alone_in(folder):
        corrections = read_corrections(folder)
        return with_corrections(_redone(folder, raw, settings, guidance, corrections), corrections)


def with_its_corrections(folder: str | PathLike[str]) -> Result:
    """For a result that has just replaced an earlier one of the same video."""
    folder = Path(folder)
    corrections = read_corrections(folder)
    return with_corrections(_up_to_date(folder, load_raw(folder), corrections), corrections)


def _store(folder: Path, raw: Result, corrections: list[Correction]) -> Result:
    raw = _up_to_date(folder, raw, corrections)
    write_corrections(folder, corrections)
    return with_corrections(raw, corrections)


def _up_to_date(folder: Path, raw: Result, corrections: list[Correction]) -> Result:
    if guidance_after(raw.match.guidance, corrections) == raw.match.guided_by:
        return raw
    return _redone(folder, raw, raw.match.settings, raw.match.guidance, corrections)


def _redone(folder: Path, raw: Result, settings: Settings, guidance: Guidance, corrections: list[Correction]) -> Result:
    match, evidence = raw.match, EvidenceStore(folder / EVIDENCE_FOLDER)
    if evidence.timeline.frames != len(raw.cameras):
        raise PitchmapError(f"{folder / EVIDENCE_FOLDER} is missing or incomplete: run the video again")
    if {"cameras", "tracker"} & set(match.own_stages):
        raise PitchmapError(f"{folder} was made with a program's own cameras or tracker: run that program again")
    sources = [Source(Path(record.path), raw.size, record.frame_rate) for record in match.sources]
    assumed = Pitch(match.assumed_pitch.length, match.assumed_pitch.width)
    with using(settings.thresholds), one_core_per_thread():
        new = Conclusion(
            evidence, sources, settings, guidance_after(guidance, corrections), match.models, assumed=assumed
        ).result()
    timing = match.quality.model_dump(include={"seconds", "stage_seconds"})
    kept = {
        "sources": match.sources,
        "guidance": guidance,
        "own_stages": match.own_stages,
        "quality": new.match.quality.model_copy(update=timing),
        "warnings": [warning for warning in match.warnings if warning not in (NO_FOOTBALL, UNTIED)]
        + new.match.warnings,
    }
    replace_result(folder, replace(new, match=new.match.model_copy(update=kept)))
    return load_raw(folder)
