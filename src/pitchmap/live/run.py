"""A live run in one process."""

import uuid
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from pitchmap.conclude import Conclusion, landmarks_of, read_guidance
from pitchmap.evidence.gather import Observed, gather, in_segments
from pitchmap.evidence.observer import Networks, Observer
from pitchmap.evidence.store import EvidenceStore
from pitchmap.inference.network import model_hashes
from pitchmap.ingest.cadence import Cadence
from pitchmap.ingest.stream import Stream
from pitchmap.live.state import LiveFrame, LiveState
from pitchmap.pipeline import collect
from pitchmap.result.folder import EVIDENCE_FOLDER, Result, load
from pitchmap.result.workspace import workspace
from pitchmap.settings import Settings
from pitchmap.thresholds import using
from pitchmap.timing import Stopwatch, one_core_per_thread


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
    cadence, guidance = Cadence(source.frame_rate, source.frame_rate), read_guidance(settings, source.size)
    state = LiveState(source.size, settings.pitch, cadence.step_s, landmarks_of(guidance, source.size, settings.pitch))

    def reported(observed: Iterator[Observed]) -> Iterator[Observed]:
        for observation, times in observed:
            state.push(observation)
            for frame in state.release():
                on_frame(frame)
            yield observation, times
        for frame in state.release(ended=True):
            on_frame(frame)

    with (
        workspace(Path(out), uuid.uuid4().hex, overwrite) as work,
        using(settings.thresholds),
        one_core_per_thread() as threads,
    ):
        evidence, models = EvidenceStore(work / EVIDENCE_FOLDER), model_hashes(settings.models)
        conclusion = Conclusion(evidence, [source], settings, guidance, models, stopwatch)
        observer = Observer(Networks.for_settings(settings, threads), settings, stopwatch)
        collect(in_segments(reported(gather(stream.looks(), source.size, cadence, observer, threads))), conclusion)
        conclusion.result().save(work)
    return load(out)
