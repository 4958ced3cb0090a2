"""A whole run in one process: footage in, a result folder out."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import PathName
from pitchmap.core.progress import progress_bar
from pitchmap.core.settings import Settings
from pitchmap.core.timing import Stopwatch, one_core_per_thread
from pitchmap.detector.mot import MotDetector
from pitchmap.evidence.gather import Origin
from pitchmap.evidence.observer import FrameStages
from pitchmap.evidence.segments import Segment
from pitchmap.evidence.sharing import Gatherer
from pitchmap.evidence.store import EvidenceStore, Timeline
from pitchmap.inference.network import model_hashes
from pitchmap.inference.networks import shipped_networks
from pitchmap.pipeline.carrying import finish_run
from pitchmap.pipeline.guidance import read_guidance
from pitchmap.pipeline.solver import Solver
from pitchmap.pipeline.stages import NEED_PICTURES, Stages, StagesOfSequence, for_sequence
from pitchmap.result.folder import save
from pitchmap.result.names import EVIDENCE_FOLDER
from pitchmap.result.result import Result
from pitchmap.result.workspace import recipe, workspace
from pitchmap.video.footage import Inputs, open_footage
from pitchmap.video.source import Source
from pitchmap.video.window import with_window

LONG_S = 600.0
NEEDED_AT_THE_END = "sklearn.cluster", "pandas"  # Arrow imports pandas, where it is installed


def run(
    source: Inputs,
    out: PathName,
    settings: Settings | None = None,
    *,
    overwrite: bool = False,
    progress: bool = False,
    stages: StagesOfSequence | None = None,
) -> Result:
    """Analyse a video, a folder of frames, a SoccerNet sequence, or the files of one match. A stopped run goes on."""
    stopwatch, settings = Stopwatch(), settings or Settings()
    sources, models = open_footage(source, settings), model_hashes(settings.models)
    guidance, own = read_guidance(settings, sources[0].size), for_sequence(stages, sources[0].sequence)
    from_file = _detections_file(settings, own, sources[0])
    # Boxes and cameras from elsewhere are for the whole picture.
    sources = sources if from_file or own.detector or own.cameras else with_window(sources)
    # Nothing tells whether a program's own stage is still the same one.
    maker = uuid.uuid4().hex if NEED_PICTURES & set(own.names) else [models, from_file and from_file.checksum]
    with workspace(Path(out), recipe(sources, settings, maker), overwrite) as work, one_core_per_thread() as cores:
        evidence = EvidenceStore(work / EVIDENCE_FOLDER)
        solver = Solver(evidence, sources, settings, guidance, models, stopwatch, stages=own)
        frame_stages = FrameStages(own.detector or from_file, own.reid, own.numbers)
        gatherer = Gatherer(settings, cores, stopwatch, own.networks, frame_stages)
        collect(_segments(sources, evidence.timeline, gatherer, progress), solver)
        del gatherer
        free_networks(evidence)
        save(solver.result(), work)
        return finish_run(work, own)


def collect(segments: Iterator[Segment], solver: Solver, has_time: Callable[[], bool] = lambda: True) -> None:
    """Store the evidence, while the cheap stages follow it on a thread of their own whenever the run `has_time`."""
    with ThreadPoolExecutor(1) as behind:
        following = behind.submit(import_ahead)
        for segment in segments:
            solver.evidence.append(segment, solver.sources[segment.input].frame_rate)
            if following.done() and has_time():
                following.result()
                following = behind.submit(solver.advance)
        following.result()


def free_networks(evidence: EvidenceStore) -> None:
    """The last steps of a long video need their memory."""
    if evidence.timeline.last_time > LONG_S:
        shipped_networks.cache_clear()


def import_ahead() -> None:
    """These take a second, in which the other cores would stand idle after the last frame."""
    for module in filter(find_spec, NEEDED_AT_THE_END):
        import_module(module)


def _detections_file(settings: Settings, own: Stages, source: Source) -> MotDetector | None:
    path = settings.detections
    if path and own.detector:
        raise PitchmapError("give either a file of detections or a detector, not both")
    if path and path.is_dir():
        choices = path / f"{source.sequence}.txt", path / source.sequence / "det" / "det.txt"
        path = next(filter(Path.exists, choices), choices[0])
    return MotDetector(path) if path else None


def _segments(sources: Sequence[Source], stored: Timeline, gatherer: Gatherer, progress: bool) -> Iterator[Segment]:
    """Each must be stored before the next is asked for."""
    resumed = len(stored.starts) - 1
    with progress_bar("analysing", sum(source.frames_to_analyse for source in sources), progress) as bar:
        skipped = round(sources[0].start * sources[0].frame_rate)
        bar.n = bar.last_print_n = bar.initial = max(stored.frames - skipped, 0)
        for index in range(max(resumed, 0), len(sources)):
            origin = Origin(stored.frames, stored.start_of(index, sources[index].frame_rate))
            done_until = stored.last_time - origin.time if index == resumed else None
            for segment in gatherer.segments(sources[index], index, origin, done_until):
                yield segment
                bar.update(stored.frames - skipped - bar.n)
