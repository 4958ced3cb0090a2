"""A whole run in one process: footage in, a result folder out."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa

from pitchmap.camera.path import OwnCameras
from pitchmap.conclude import Conclusion, read_guidance
from pitchmap.evidence.observer import Detector, Networks
from pitchmap.evidence.records import Segment
from pitchmap.evidence.sharing import Gatherer
from pitchmap.evidence.store import EvidenceStore, Timeline
from pitchmap.inference.network import model_hashes
from pitchmap.ingest.footage import Inputs, PathName, open_footage
from pitchmap.ingest.source import Source
from pitchmap.progress import progress_bar
from pitchmap.result.folder import EVIDENCE_FOLDER, Result
from pitchmap.result.workspace import recipe, workspace
from pitchmap.revise import with_its_corrections
from pitchmap.settings import Settings
from pitchmap.thresholds import using
from pitchmap.timing import Stopwatch, one_core_per_thread
from pitchmap.tracker.deepsort import DeepSort
from pitchmap.tracker.tracking import Tracker


@dataclass(frozen=True)
class Stages:
    """A program's own stages, in place of pitchmap's."""

    detector: Detector | None = None
    cameras: OwnCameras | None = None
    tracker: Callable[[], Tracker] | None = None
    networks: Networks | None = None


def run(
    source: Inputs,
    out: PathName,
    settings: Settings | None = None,
    *,
    overwrite: bool = False,
    progress: bool = False,
    stages: Stages | None = None,
) -> Result:
    """Analyse a video, a folder of frames, a SoccerNet sequence, or the files of one match. A stopped run goes on."""
    stopwatch, settings, stages = Stopwatch(), settings or Settings(), stages or Stages()
    sources, models = open_footage(source, settings), model_hashes(settings.models)
    # Nothing tells whether a program's own detector is still the same one.
    maker = uuid.uuid4().hex if stages.detector or stages.networks else models
    with using(settings.thresholds):
        guidance = read_guidance(settings, sources[0].size)
        with (
            workspace(Path(out), recipe(sources, settings, maker), overwrite) as work,
            one_core_per_thread() as cores,
        ):
            evidence = EvidenceStore(work / EVIDENCE_FOLDER)
            conclusion = Conclusion(
                evidence,
                sources,
                settings,
                guidance,
                models,
                stopwatch,
                cameras=stages.cameras,
                tracker=stages.tracker or DeepSort,
            )
            gatherer = Gatherer(settings, cores, stopwatch, stages.networks, stages.detector)
            collect(_segments(sources, deepcopy(evidence.timeline), gatherer, progress), conclusion)
            del gatherer  # its networks' memory is needed now
            result, own = conclusion.result(), [name for name, stage in vars(stages).items() if stage]
            replace(result, match=result.match.model_copy(update={"own_stages": own})).save(work)
    return with_its_corrections(out)


def collect(segments: Iterator[Segment], conclusion: Conclusion) -> None:
    """Store the evidence, while the cheap stages follow it on a thread of their own."""
    with ThreadPoolExecutor(1) as behind:
        following = behind.submit(pa.array, [0])  # its first call imports pandas, which would otherwise delay the end
        for segment in segments:
            conclusion.evidence.append(segment, conclusion.sources[segment.input].frame_rate)
            if following.done():
                following.result()
                following = behind.submit(copy_context().run, conclusion.advance)
        following.result()


def _segments(sources: Sequence[Source], done: Timeline, gatherer: Gatherer, progress: bool) -> Iterator[Segment]:
    resumed = len(done.starts) - 1
    with progress_bar("analysing", sum(source.frames_to_analyse for source in sources), progress) as bar:
        counted = done.frames - round(sources[0].start * sources[0].frame_rate)
        bar.n = bar.last_print_n = bar.initial = max(counted, 0)
        for index in range(max(resumed, 0), len(sources)):
            done_until = done.last_time - done.starts[index] if index == resumed else None
            for segment in gatherer.segments(sources[index], index, done_until):
                yield segment
                counted += len(segment.times)
                bar.update(counted - bar.n)
