"""A live run in one process."""

import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch, one_core_per_thread
from pitchmap.evidence.gather import Observed, Origin, gather, in_segments
from pitchmap.evidence.observer import Observer
from pitchmap.evidence.store import EvidenceStore
from pitchmap.inference.network import model_hashes
from pitchmap.inference.networks import Networks
from pitchmap.pipeline.batch import collect
from pitchmap.pipeline.carrying import finish_run
from pitchmap.pipeline.guidance import read_guidance
from pitchmap.pipeline.live_state import LiveState
from pitchmap.pipeline.solver import Solver
from pitchmap.result.folder import save
from pitchmap.result.names import EVIDENCE_FOLDER
from pitchmap.result.result import Result
from pitchmap.result.workspace import workspace
from pitchmap.state.live import LiveFrame
from pitchmap.video.cadence import Cadence
from pitchmap.video.stream import Stream


def run_live(
    stream: Stream,
    out: PathName,
    settings: Settings | None = None,
    *,
    on_frame: Callable[[LiveFrame], object] = lambda _: None,
    overwrite: bool = False,
) -> Result:
    """Report provisional game state until the stream ends, then write the result folder."""
    stopwatch, settings = Stopwatch(), settings or Settings()
    if settings.detections:
        raise PitchmapError("a file of detections needs a video: a stream drops frames, so their numbers differ")
    source, guidance = stream.follow(settings), read_guidance(settings, stream.source.size)
    state = LiveState(source, settings, guidance)

    def reported(observed: Iterator[Observed]) -> Iterator[Observed]:
        for observation, times in observed:
            state.push(observation)
            for frame in state.release():
                on_frame(frame)
            yield observation, times
        for frame in state.release(ended=True):
            on_frame(frame)

    with workspace(Path(out), uuid.uuid4().hex, overwrite) as work, one_core_per_thread() as threads:
        evidence, models = EvidenceStore(work / EVIDENCE_FOLDER), model_hashes(settings.models)
        solver = Solver(evidence, [source], settings, guidance, models, stopwatch)
        observer = Observer(Networks.for_settings(settings, threads), settings, stopwatch)
        cadence = Cadence(source.frame_rate, source.frame_rate)  # the stream has left out the other frames
        collect(in_segments(reported(gather(stream.looks(), source, Origin(), cadence, observer, threads))), solver)
        save(solver.result(), work)
        return finish_run(work)
