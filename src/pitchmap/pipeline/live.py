"""A live run in one process. A killed one goes on, or is finished from its evidence."""

import logging
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pitchmap.core.clock import minutes
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch, one_core_per_thread
from pitchmap.evidence.gather import Observed, Origin, gather, in_segments
from pitchmap.evidence.observer import Observer
from pitchmap.evidence.segments import Segment
from pitchmap.evidence.store import EvidenceStore
from pitchmap.inference.networks import Networks
from pitchmap.pipeline.batch import collect, free_networks, import_ahead
from pitchmap.pipeline.carrying import finish_run
from pitchmap.pipeline.live_notes import LiveNotes, stopped_at
from pitchmap.pipeline.live_state import LiveState
from pitchmap.pipeline.solver import Solver
from pitchmap.result.folder import save
from pitchmap.result.names import EVIDENCE_FOLDER, UNFINISHED_FOLDER
from pitchmap.result.result import Result
from pitchmap.result.workspace import LIVE_RECIPE, holds_live_run, workspace
from pitchmap.state.live import LiveFrame
from pitchmap.video.cadence import Cadence
from pitchmap.video.recording import Recording, parts_of_recording
from pitchmap.video.stream import Stream, black_frame

log = logging.getLogger(__name__)

LONGEST_STOP_S = 30 * 60  # after a longer one, the stream shows another match
MOST_WAITING = 2  # looks: each is a step of delay when the processor cannot keep up

OnFrame = Callable[[LiveFrame], object]


def run_live(
    stream: Stream,
    out: PathName,
    settings: Settings | None = None,
    *,
    on_frame: OnFrame = lambda _: None,
    overwrite: bool = False,
) -> Result:
    """Report provisional game state until the stream ends, then write the result folder, with the video in it.

    If a run of the same stream was killed there a short while ago, it goes on, after a gap.
    """
    stopwatch, settings, out = Stopwatch(), settings or Settings(), Path(out)
    if settings.detections:
        raise PitchmapError("a file of detections needs a video: a stream drops frames, so their numbers differ")
    notes = LiveNotes.of(stream, settings)
    if holds_live_run(out) and not _can_go_on(out, notes):
        finish_live(out)
        raise PitchmapError(
            f"{out} held an earlier live run, which is now finished: choose another folder for this one"
        )
    with workspace(out, LIVE_RECIPE, overwrite) as work, one_core_per_thread() as threads:
        evidence = EvidenceStore(work / EVIDENCE_FOLDER)
        if len(evidence):
            earlier = LiveNotes.read(work)
            notes = notes.model_copy(update={"video": earlier.video})
            stream.go_on_from(evidence.timeline.last_time, stopped_at(work), earlier.gaps)
            log.warning("going on with the live run that stopped at %s", minutes(evidence.timeline.last_time))
        import_ahead()  # live state needs them at once, and scikit-learn fails beside a half-imported pandas
        solver = notes.solver(evidence, stopwatch)
        observer = partial(Observer, Networks.for_settings(settings, threads), settings, stopwatch)
        observer().warm_up(stream.source.picture(black_frame(0)))
        state, source = LiveState(stream.source, settings, notes.guidance), stream.source
        cadence = Cadence(source.frame_rate, source.frame_rate)  # the stream has left out the other frames
        with Recording(work, source, evidence.timeline.frames) as recording:
            looks = recording.keeping(stream.looks())
            observed = gather(looks, source, Origin(evidence.timeline.frames), cadence, observer, threads, MOST_WAITING)
            segments = in_segments(_reported(observed, state, on_frame), cadence)
            collect(_safely(segments, recording, stream, notes, work), solver, has_time=lambda: stream.keeps_up)
        del observer
        free_networks(evidence)
        return _finish(work, notes.model_copy(update={"gaps": stream.gaps}), solver)


def finish_live(out: PathName) -> Result:
    """Write the result of a live run that was killed, from the evidence and the video that it had stored."""
    if not holds_live_run(Path(out)):
        raise PitchmapError(f"{out} holds no unfinished live run")
    # That run had leave to replace whatever result is there.
    with workspace(Path(out), LIVE_RECIPE, overwrite=True) as work, one_core_per_thread():
        notes = LiveNotes.read(work)
        return _finish(work, notes, notes.solver(EvidenceStore(work / EVIDENCE_FOLDER), Stopwatch()))


def _can_go_on(out: Path, notes: LiveNotes) -> bool:
    work = out / UNFINISHED_FOLDER
    return time.time() - stopped_at(work) < LONGEST_STOP_S and LiveNotes.read(work).recipe == notes.recipe


def _reported(observed: Iterator[Observed], state: LiveState, on_frame: OnFrame) -> Iterator[Observed]:
    for observation, times in observed:
        state.push(observation)
        for frame in state.release():
            on_frame(frame)
        yield observation, times


def _safely(
    segments: Iterator[Segment], recording: Recording, stream: Stream, notes: LiveNotes, work: Path
) -> Iterator[Segment]:
    """All that finishing a segment takes is on disk before the segment is."""
    for segment in segments:
        recording.sync()
        notes.model_copy(update={"gaps": [*stream.gaps]}).write(work)
        yield segment


def _finish(work: Path, notes: LiveNotes, solver: Solver) -> Result:
    if frames := solver.evidence.timeline.frames:
        solver.sources = [notes.with_its_video(work, frames)]
    save(solver.result(), work)
    result = finish_run(work)
    for part in parts_of_recording(work) if work.with_name(notes.video).exists() else ():
        part.unlink()
    return result
