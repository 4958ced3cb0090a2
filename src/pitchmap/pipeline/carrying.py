"""Which corrections a new result takes over from the one before. The others are set aside, never lost."""

import json
import logging
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from pitchmap.analysis.corrected import with_corrections
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import write_whole
from pitchmap.core.memory import release_memory
from pitchmap.core.settings import Settings
from pitchmap.pipeline.guidance import require_usable_guidance
from pitchmap.pipeline.resolving import solved_again
from pitchmap.pipeline.stages import Stages
from pitchmap.result.corrections import (
    Correction,
    MarkLandmarks,
    TieRoster,
    corrections_json,
    guidance_after,
    parse_corrections,
    with_kits,
)
from pitchmap.result.folder import DAMAGE, load_parts, save
from pitchmap.result.match import Match, SourceRecord
from pitchmap.result.names import CORRECTIONS_FILE, MATCH_FILE
from pitchmap.result.result import Result
from pitchmap.result.workspace import publish
from pitchmap.state.guidance import Guidance
from pitchmap.state.identities import TeamRecord, kit_colours

log = logging.getLogger(__name__)

Reasons = dict[int, str]  # for setting corrections aside, by their place in the list


def finish_run(work: Path, stages: Stages | None = None) -> Result:
    """The result in a workspace takes its folder's place, with the corrections that still hold."""
    release_memory()
    folder, new = work.parent, load_parts(work)[0]
    corrections, reasons = _inherited(folder, new.match)
    settings = new.match.settings
    given = {name for name in ("team_a", "landmarks") if getattr(settings, name) is not None}
    reasons = overruled(corrections, given) | unusable(corrections, new, settings, new.match.guidance) | reasons
    kept = set_aside(folder, corrections, reasons)
    if guidance_after(new.match.guidance, kept) != new.match.guided_by:
        save(solved_again(new, work, settings, new.match.guidance, kept, stages), work)
        new = load_parts(work)[0]
    publish(work, kept)
    return with_corrections(replace(new, folder=folder.absolute()), kept)


def overruled(corrections: Sequence[Correction], given: Collection[str]) -> Reasons:
    """The later word wins, and the settings that are `given` now are later than any correction."""
    setting_of = {"team a": "team_a", "landmarks": "landmarks"}
    return {
        place: "it has been given anew" for place, one in enumerate(corrections) if setting_of.get(one.action) in given
    }


def unusable(corrections: Sequence[Correction], result: Result, settings: Settings, guidance: Guidance) -> Reasons:
    """Those that name a team that the roster does not have, or landmarks that these settings refuse."""
    reasons = {}
    for place, correction in enumerate(corrections):
        if isinstance(correction, MarkLandmarks) and correction.value.frame >= len(result.cameras):
            reasons[place] = f"its frame {correction.value.frame} is not in the result"
        elif isinstance(correction, MarkLandmarks | TieRoster):
            try:
                require_usable_guidance(guidance_after(guidance, [correction]), result.size, settings)
            except PitchmapError as error:
                reasons[place] = str(error)
    return reasons


def set_aside(folder: Path, corrections: Sequence[Correction], reasons: Reasons) -> list[Correction]:
    """Returns the others."""
    if reasons:
        path = _keep(folder, corrections_json([corrections[place] for place in sorted(reasons)]))
        for reason in dict.fromkeys(reasons.values()):
            names = dict.fromkeys(_named(corrections[place]) for place in sorted(reasons) if reasons[place] == reason)
            log.warning("corrections set aside in %s: %s (%s)", path, ", ".join(names), reason)
    return [correction for place, correction in enumerate(corrections) if place not in reasons]


def _inherited(folder: Path, new: Match) -> tuple[list[Correction], Reasons]:
    """They belong to one recording: in another, their times and boxes would land on strangers."""
    if not (folder / CORRECTIONS_FILE).exists():
        return [], {}
    content = (folder / CORRECTIONS_FILE).read_bytes()
    try:
        corrections = parse_corrections(content, CORRECTIONS_FILE)
    except PitchmapError as error:
        log.warning("%s, and is set aside as %s", error, _keep(folder, content))
        return [], {}
    try:
        old = json.loads((folder / MATCH_FILE).read_bytes())
        pairs = zip(map(SourceRecord.model_validate, old["sources"]), new.sources, strict=False)
        if all(before.is_same_file(now) for before, now in pairs):
            return with_kits(corrections, kit_colours([*map(TeamRecord.model_validate, old["teams"])])), {}
        reason = "they were made on another recording"
    except DAMAGE:
        reason = "the result that they were made on is damaged"
    return corrections, dict.fromkeys(range(len(corrections)), reason)


def _named(correction: Correction) -> str:
    return f"team a {correction.value!r}" if isinstance(correction, TieRoster) else correction.action


def _keep(folder: Path, content: bytes) -> Path:
    path = folder / f"corrections-until-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
    write_whole(path, content)
    return path
