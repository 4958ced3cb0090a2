"""Makes a job's result folder from its whole evidence, exactly as an embedded run does."""

import shutil
import tempfile
import uuid
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import grpc

from pitchmap.core.errors import PitchmapError
from pitchmap.core.timing import Stopwatch
from pitchmap.evidence.store import EvidenceStore, segment_path
from pitchmap.pipeline.solver import Solver
from pitchmap.result.folder import save
from pitchmap.result.names import EVIDENCE_FOLDER, parts_in
from pitchmap.v1.ingest_pb2 import JOB_STATE_SUCCEEDED
from pitchmap.v1.stages_pb2_grpc import add_PostprocessServiceServicer_to_server
from services.postprocess.rpcs import Rpcs
from services.shared.folder import JobFolder
from services.shared.jobs import Jobs
from services.shared.serve import Service
from services.shared.settings import ServiceSettings
from services.shared.streams import STREAM_OF
from services.shared.worker import Task

LANES = 4  # so that a clip does not wait behind a whole match
PATIENCE_PER_FRAME_S = 0.05
PITCH_SOLVE_S = 300  # a club camera's pitch is solved in one step, which is no quicker for a short clip


def write_result(
    folder: JobFolder, scratch: Path, name: str, models: dict[str, str], started: float, seconds: dict[str, float]
) -> Iterator[None]:
    """The solver reads the evidence several times and out of order, so it works on a copy on this host."""
    (scratch / EVIDENCE_FOLDER).mkdir()
    for index, content in enumerate(folder.evidence()):
        segment_path(scratch / EVIDENCE_FOLDER, index).write_bytes(content)
        yield
    plan, evidence, stopwatch = folder.plan, EvidenceStore(scratch / EVIDENCE_FOLDER), Stopwatch(started)
    if not len(evidence):
        raise PitchmapError(f"no frame of {plan.names[0]} arrived")
    stopwatch.seconds |= seconds
    sources = [
        replace(source, name=plan.names[index], warnings=folder.damage(index))
        for index, source in enumerate(plan.sources)
    ]
    result = Solver(evidence, sources, plan.settings, plan.guidance, models, stopwatch).result()
    records = [
        record.model_copy(update={"path": own}) for record, own in zip(result.match.sources, plan.names, strict=True)
    ]
    save(result.with_match(sources=records), scratch)
    for part in parts_in(scratch):
        folder.write_result(name, part, (scratch / part).read_bytes())
        yield


def finish(task: Task) -> None:
    job, settings = task.job(), task.worker.settings
    seconds = {name: task.jobs.count(job.id, f"seconds:{name}", 0) for name in STREAM_OF}
    patience_s = settings.stall_s + PITCH_SOLVE_S + PATIENCE_PER_FRAME_S * job.frames_done
    # Each attempt has a folder of its own, so that one that was given up for dead cannot write into the result.
    name = f"result-{uuid.uuid4().hex[:8]}"
    with tempfile.TemporaryDirectory(dir=_scratch(settings)) as scratch:
        arguments = Path(scratch), name, task.jobs.models(job.id), job.created, seconds
        for _ in task.steps(write_result, *arguments, patience_s=patience_s):
            pass
    if task.commit("postprocess", state=JOB_STATE_SUCCEEDED, result=name, frames_expected=job.frames_done):
        task.jobs.tidy(job.id)


def _scratch(settings: ServiceSettings) -> Path:
    return Path(tempfile.gettempdir(), settings.replica)


def start(server: grpc.Server, settings: ServiceSettings, _: Jobs) -> None:
    shutil.rmtree(_scratch(settings), ignore_errors=True)  # what a death left
    _scratch(settings).mkdir(0o700)
    add_PostprocessServiceServicer_to_server(Rpcs(), server)


SERVICE = Service("postprocess", finish, start, lanes=lambda _: LANES)
