"""Solving a result again from its evidence, and putting it in the old one's place."""

from collections.abc import Sequence
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.core.timing import one_core_per_thread
from pitchmap.evidence.store import EvidenceStore
from pitchmap.pipeline.solver import ABOUT_THE_RESULT, Solver
from pitchmap.pipeline.stages import NEED_PICTURES, Stages
from pitchmap.result.corrections import Correction, guidance_after
from pitchmap.result.folder import evidence_checksums, save
from pitchmap.result.names import EVIDENCE_FOLDER, TABLE_FILES
from pitchmap.result.replacing import replacing, require_no_strangers
from pitchmap.result.result import Result
from pitchmap.state.guidance import Guidance
from pitchmap.video.source import Source


def solved_again(
    raw: Result,
    evidence_in: Path,
    settings: Settings,
    guidance: Guidance,
    corrections: Sequence[Correction],
    stages: Stages | None,
) -> Result:
    """`guidance` is from the settings' files, and the corrections come on top of it."""
    match, evidence = raw.match, _checked_evidence(raw, evidence_in)
    if stages is None and (own := [name for name in match.own_stages if name not in NEED_PICTURES]):
        raise PitchmapError(f"this result was made with a program's own {own[0]}: call pitchmap.redo with its stages")
    sources = [Source(Path(record.path), raw.size, record.frame_rate, window=record.window) for record in match.sources]
    guided = guidance_after(guidance, corrections)
    with one_core_per_thread():
        new = Solver(
            evidence, sources, settings, guided, match.models, assumed=match.assumed_pitch, stages=stages or Stages()
        ).result()
    return new.with_match(
        sources=match.sources,
        guidance=guidance,
        own_stages=[name for name in match.own_stages if name in NEED_PICTURES] + new.match.own_stages,
        quality=new.match.quality.model_copy(update=match.quality.model_dump(include={"seconds", "stage_seconds"})),
        warnings=[text for text in match.warnings if not any(own.startswith(text) for own in ABOUT_THE_RESULT)]
        + new.match.warnings,
    )


def replace_result(folder: Path, new: Result, corrections: Sequence[Correction]) -> None:
    """Keeping the evidence."""
    require_no_strangers(folder)
    with replacing(folder, corrections) as incoming:
        save(new, incoming, evidence_checksums(folder))


def _checked_evidence(raw: Result, folder: Path) -> EvidenceStore:
    noted, present = (
        {name: known for name, known in raw.match.files.items() if name not in TABLE_FILES},
        evidence_checksums(folder),
    )
    if damaged := [name for name in noted if name in present and present[name] != noted[name]]:
        raise PitchmapError(f"{folder / damaged[0]} is damaged: run the video again")
    evidence = EvidenceStore(folder / EVIDENCE_FOLDER)
    if evidence.timeline.frames != len(raw.cameras):
        raise PitchmapError(f"{folder / EVIDENCE_FOLDER} is missing or incomplete: run the video again")
    return evidence
