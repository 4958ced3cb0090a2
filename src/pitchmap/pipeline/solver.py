"""All that follows the evidence, for every way of running: what the user told us in, a result out."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from pitchmap.analysis.events import with_events
from pitchmap.analysis.kick_offs import with_periods_from_kick_offs
from pitchmap.analysis.verdicts import verdicts
from pitchmap.camera.setup import Setup
from pitchmap.core.arrays import Bools, group_rows
from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError
from pitchmap.core.memory import release_memory
from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch
from pitchmap.core.version import VERSION
from pitchmap.evidence.store import EvidenceStore
from pitchmap.geometry.layouts import pitch_of
from pitchmap.geometry.pitch import Pitch
from pitchmap.pipeline.guidance import marks_in_view
from pitchmap.pipeline.reconstruction import Reconstruction
from pitchmap.pipeline.stages import Stages
from pitchmap.postprocess.game_state import Postprocessor
from pitchmap.postprocess.numbers import is_mirrored
from pitchmap.result.match import Match, Quality, ShotRecord, SourceRecord
from pitchmap.result.play_by_play import PlayByPlay
from pitchmap.result.result import Result
from pitchmap.state.events import NOT_KNOWN, Phases
from pitchmap.state.game import GameState
from pitchmap.state.guidance import Guidance
from pitchmap.teams.periods import Schedule
from pitchmap.video.cadence import Cadence
from pitchmap.video.source import Source

NO_FOOTBALL = (
    "no football pitch was recognised, so there are no positions: "
    "if there is one, mark its landmarks in `pitchmap view`, or pass --landmarks"
    "; for a small pitch, naming its layout with --pitch may be enough"
)
UNTIED = "too few numbers were read to tie the roster to the kits: name the team that starts left with --team-a"
ONLY_REPLAYS = "all of the football in it is in slow motion, so it is left out as a replay: is the frame rate right?"
MIRRORED = "the picture is mirrored, so no number was read, and left and right are swapped: flip it, and run it again"
ABOUT_THE_RESULT = NO_FOOTBALL, UNTIED, ONLY_REPLAYS, MIRRORED
MISSING_END_S = 1.0


@dataclass
class Solver:
    evidence: EvidenceStore
    sources: Sequence[Source]
    settings: Settings
    guidance: Guidance
    models: dict[str, str]
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    assumed: Pitch | None = None  # when the evidence was measured, if the settings then differed
    stages: Stages = field(default_factory=Stages)

    def __post_init__(self) -> None:
        settings, first = self.settings, self.sources[0]
        self._size, self._assumed = first.view_size, self.assumed or pitch_of(settings)
        setup = Setup(
            self._size,
            self._assumed,
            settings.thresholds.camera,
            Cadence(first.frame_rate, settings.looks_per_s).step_s,
        )
        if self.stages.cameras and first.window:
            raise PitchmapError("this match fills only a window of its picture, so a cameras stage needs a new run")
        cameras = self.stages.cameras or marks_in_view(self.guidance, first)
        self._reconstruction = Reconstruction(
            self.evidence, setup, settings, self.stopwatch, cameras, self.stages.tracker
        )
        self.advance = self._reconstruction.advance

    def result(self) -> Result:
        if len(self.evidence.timeline.starts) < len(self.sources):
            raise PitchmapError(f"{self.sources[len(self.evidence.timeline.starts)].path} has no frame to analyse")
        cameras, replay, raw, balls = self._reconstruction.finish()
        raw_tracks = len(np.unique(raw.track))
        if mirrored := is_mirrored(raw.athletes, raw.step_s):
            raw = replace(raw, athletes=replace(raw.athletes, readable=raw.athletes.readable * 0))
        postprocess = Postprocessor(
            self._size,
            self._reconstruction.pitch,
            self.settings.thresholds,
            self.guidance,
            self.stages.teams,
            layout_is_given=bool(self.settings.layout or self.settings.markings),
        )
        with self.stopwatch.timing("postprocess"):
            known = postprocess.identified(raw, cameras, self._schedule(cameras.end))
            del raw  # a match's positions need its embeddings' memory
            release_memory()
            state = postprocess.followed(known, balls, cameras)
            release_memory()
        quality = Quality(
            camera_share=round(float(cameras.known[self.evidence[0].frame :].mean()), 4),
            raw_tracks=raw_tracks,
            seconds=round(time.time() - self.stopwatch.started, 2),
            stage_seconds={stage: round(seconds, 2) for stage, seconds in self.stopwatch.seconds.items()},
        )
        if window := self.sources[0].window:
            state = state.in_window(window)
        match = self._match(state, quality, replay, mirrored)
        is_replay = np.where(replay | cameras.known, replay, NOT_KNOWN).astype(np.int8)
        phases = replace(Phases.unknown(len(cameras)), replay=is_replay)
        result = Result(match, state.positions, state.cameras, PlayByPlay(phases))
        result = with_events(result) if self.settings.periods else with_periods_from_kick_offs(result)
        release_memory()
        result = result.with_match(verdicts=verdicts(result))
        release_memory()
        return result

    def _schedule(self, end: float) -> Schedule:
        starts, first = self.evidence.timeline.starts, self.evidence[0].time
        given = [(starts[p.file - 1] + p.start, min(starts[p.file - 1] + p.end, end)) for p in self.settings.periods]
        if any(start >= end for start, _ in given) or any(before[1] > after[0] for before, after in pairwise(given)):
            raise PitchmapError(
                f"the periods must follow each other, and start before the video ends at {minutes(end)}"
            )
        clocks = {index: period.clock for index, period in enumerate(self.settings.periods) if period.clock is not None}
        return Schedule(first, end, starts[1:], given, clocks)

    def _match(self, state: GameState, quality: Quality, replay: Bools, mirrored: bool) -> Match:
        known, timeline = state.cameras.known, self.evidence.timeline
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
                file_bytes=source.file_bytes,
                fingerprint=source.fingerprint,
                window=source.window,
            )
            for source, frames, first_frame, start in zip(
                self.sources, counts, timeline.first_frames, timeline.starts, strict=True
            )
        ]
        shots = [
            ShotRecord(
                first_frame=int(frames[0]),
                last_frame=int(frames[-1]),
                frames_with_camera=int(known[frames].sum()),
                replay=bool(replay[frames[0]]),
            )
            for frames in group_rows(state.cameras.shot).values()
        ]
        return Match(
            pitchmap_version=VERSION,
            sources=sources,
            pitch=state.pitch,
            assumed_pitch=self._assumed,
            periods=state.periods,
            teams=state.teams,
            identities=state.identities,
            doubts=state.doubts,
            shots=shots,
            models=self.models,
            settings=self.settings,
            quality=quality,
            guidance=self.guidance,
            guided_by=self.guidance,
            own_stages=self.stages.names,
            warnings=self._warnings(state, sources, replay) + [MIRRORED] * mirrored,
        )

    def _warnings(self, state: GameState, records: list[SourceRecord], replay: Bools) -> list[str]:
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
            return [*warnings, ONLY_REPLAYS if replay.any() else NO_FOOTBALL]
        return warnings + [UNTIED] * (bool(self.guidance.roster) and not any(team.title for team in state.teams))
