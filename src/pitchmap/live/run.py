"""A live run in one process."""

import uuid
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from pitchmap.evidence.gather import Observed, gather, in_segments
from pitchmap.evidence.observer import Networks, Observer
from pitchmap.evidence.store import EvidenceStore
from pitchmap.inference.network import model_hashes
from pitchmap.ingest.cadence import Cadence
from pitchmap.ingest.stream import Stream
from pitchmap.live.state import LiveFrame, LiveState
from pitchmap.pipeline import conclude, landmarks_for, one_core_per_thread
from pitchmap.result.folder import EVIDENCE_FOLDER, Result, load
from pitchmap.result.workspace import workspace
from pitchmap.settings import Settings
from pitchmap.timing import Stopwatch


def run_live(
    stream: Stream,
    out: str | PathLike[str],
    settings: Settings | None = None,
    *,
    on_frame: Callable[[LiveFrame], object] = lambda _: None,
    overwrite: bool = False,
) -> Result:
    """Report provisional game state until the stream ends, then write the result folder."""
    stopwatch, settings, source = Stopwatch(), settings or Settings(), stream.source
    cadence, landmarks = Cadence(source.frame_rate, source.frame_rate), landmarks_for(source, settings)
    state = LiveState(source.size, settings.pitch, cadence.step_s, landmarks)

    def reported(observed: Iterator[Observed]) -> Iterator[Observed]:
        for observation, times in observed:
            state.push(observation)
            for frame in state.release():
                on_frame(frame)
            yield observation, times
        for frame in state.release(ended=True):
            on_frame(frame)

    with workspace(Path(out), uuid.uuid4().hex, overwrite) as work, one_core_per_thread() as threads:
        evidence = EvidenceStore(work / EVIDENCE_FOLDER)
        observer = Observer(Networks.on_cpu(threads, settings.models), settings.pitch, stopwatch)
        for segment in in_segments(reported(gather(stream.looks(), source.size, cadence, observer, threads))):
            evidence.append(segment)
        conclude(evidence, source, model_hashes(settings.models), settings, stopwatch).save(work)
    return load(out)
