"""All that follows the evidence, for every way of running: what the user told us in, a result out."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise

import numpy as np

from pitchmap import __version__
from pitchmap.arrays import group_rows
from pitchmap.camera.landmarks import Landmarks, fit_landmarks, read_marks
from pitchmap.camera.path import OwnCameras
from pitchmap.clock import minutes
from pitchmap.errors import PitchmapError
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.camera import Size
from pitchmap.geometry.pitch import Pitch
from pitchmap.ingest.source import Source
from pitchmap.postprocess.game_state import GameState, postprocess
from pitchmap.reconstruct import Reconstruction
from pitchmap.result.folder import Result
from pitchmap.result.match import Guidance, Match, PitchRecord, Quality, ShotRecord, SourceRecord
from pitchmap.settings import Settings
from pitchmap.teams.periods import Schedule
from pitchmap.teams.roster import named_first, read_roster
from pitchmap.timing import Stopwatch
from pitchmap.tracker.deepsort import DeepSort
from pitchmap.tracker.tracking import Tracker

NO_FOOTBALL = "no football pitch was recognised, so there are no positions"
UNTIED = "too few numbers were read to tie the roster to the kits: name the team that starts left with --team-a"
MISSING_END_S = 1.0


def read_guidance(settings: Settings, size: Size) -> Guidance:
    """A bad file is refused here, before any work."""
    marks = read_marks(settings.landmarks, size) if settings.landmarks else None
    roster = read_roster(settings.roster) if settings.roster else []
    if marks:
        fit_landmarks(marks, size, settings.pitch, settings.landmarks)
    if settings.team_a is not None:
        named_first(roster, settings.team_a)
    return Guidance(marks=marks, roster=roster, team_a=settings.team_a)


def landmarks_of(guidance: Guidance, size: Size, pitch: Pitch) -> Landmarks | None:
    return fit_landmarks(guidance.marks, size, pitch) if guidance.marks else None


@dataclass
class Conclusion:
    evidence: EvidenceStore
    sources: Sequence[Source]
    settings: Settings
    guidance: Guidance
    models: dict[str, str]
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    assumed: Pitch | None = None  # when the evidence was measured, if the settings then differed
    cameras: OwnCameras | None = None
    tracker: Callable[[], Tracker] = DeepSort

    def __post_init__(self) -> None:
        settings, self._size, self._assumed = self.settings, self.sources[0].size, self.assumed or self.settings.pitch
        cameras = self.cameras or landmarks_of(self.guidance, self._size, settings.pitch)
        given = None if settings.measures_pitch else settings.pitch
        self._reconstruction = Reconstruction(
            self.evidence, self._size, self._assumed, given, self.stopwatch, cameras, self.tracker
        )
        self.advance = self._reconstruction.advance

    def result(self) -> Result:
        if len(self.evidence.timeline.starts) < len(self.sources):
            raise PitchmapError(f"{self.sources[len(self.evidence.timeline.starts)].path} has no frame to analyse")
        cameras, raw = self._reconstruction.finish()
        with self.stopwatch.timing("postprocess"):
            state = postprocess(
                raw,
                cameras,
                self._size,
                self._reconstruction.pitch,
                self._schedule(cameras.end),
                self.guidance.roster,
                self.guidance.team_a,
            )
        quality = Quality(
            camera_share=round(float(cameras.known[self.evidence[0].frame :].mean()), 4),
            raw_tracks=len(np.unique(raw.track)),
            seconds=round(time.time() - self.stopwatch.started, 2),
            stage_seconds={stage: round(seconds, 2) for stage, seconds in self.stopwatch.seconds.items()},
        )
        return Result(self._match(state, quality), state.positions, cameras)

    def _schedule(self, end: float) -> Schedule:
        starts, first = self.evidence.timeline.starts, self.evidence[0].time
        given = [(starts[p.file - 1] + p.start, min(starts[p.file - 1] + p.end, end)) for p in self.settings.periods]
        if any(start >= end for start, _ in given) or any(before[1] > after[0] for before, after in pairwise(given)):
            raise PitchmapError(
                f"the periods must follow each other, and start before the video ends at {minutes(end)}"
            )
        return Schedule(first, end, starts[1:], given)

    def _match(self, state: GameState, quality: Quality) -> Match:
        known, timeline, periods = state.cameras.known, self.evidence.timeline, state.periods
        for index, given in enumerate(self.settings.periods):
            if given.clock is not None:
                periods[index] = periods[index].model_copy(update={"clock": given.clock})
        counts = np.diff([*timeline.first_frames, timeline.frames]).tolist()
        sources = [
            SourceRecord(
                path=str(source.path),
                width=source.size[0],
                height=source.size[1],
                frame_rate=source.frame_rate,
                frames=frames,
                image_id_prefix=source.image_id_prefix,
                first_frame=first_frame,
                start=start,
                file_bytes=sum(file.stat().st_size for file in source.files()) if source.path.exists() else None,
            )
            for source, frames, first_frame, start in zip(
                self.sources, counts, timeline.first_frames, timeline.starts, strict=True
            )
        ]
        shots = [
            ShotRecord(
                first_frame=int(frames[0]), last_frame=int(frames[-1]), frames_with_camera=int(known[frames].sum())
            )
            for frames in group_rows(state.cameras.shot).values()
        ]
        return Match(
            pitchmap_version=__version__,
            sources=sources,
            pitch=PitchRecord(**asdict(state.pitch)),
            assumed_pitch=PitchRecord(**asdict(self._assumed)),
            periods=periods,
            teams=state.teams,
            identities=state.identities,
            shots=shots,
            models=self.models,
            settings=self.settings,
            quality=quality,
            guidance=self.guidance,
            guided_by=self.guidance,
            warnings=self._warnings(state, sources),
        )

    def _warnings(self, state: GameState, records: list[SourceRecord]) -> list[str]:
        warnings = []
        for source, record in zip(self.sources, records, strict=True):
            name, length = (
                source.name or source.path.name,
                state.cameras.time[record.first_frame + record.frames - 1] - record.start,
            )
            warnings += [f"{name} {warning}" for warning in source.warnings]
            if not source.warnings and length + MISSING_END_S < min(source.stated_s, source.end or np.inf):
                warnings.append(f"{name} is cut short: it ends at {minutes(length)}, not at {minutes(source.stated_s)}")
        if not state.cameras.known.any():
            return [*warnings, NO_FOOTBALL]
        return warnings + [UNTIED] * (bool(self.guidance.roster) and not any(team.title for team in state.teams))
