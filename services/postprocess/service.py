"""Makes a job's result folder from its whole evidence, exactly as an embedded run does."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import PATH_SETTINGS
from pitchmap.core.timing import Stopwatch
from pitchmap.evidence.store import EvidenceStore
from pitchmap.inference.network import model_hashes
from pitchmap.pipeline.solver import Solver
from pitchmap.result.folder import save
from pitchmap.result.names import EVIDENCE_FOLDER
from pitchmap.v1.ingest_pb2 import JOB_STATE_SUCCEEDED
from pitchmap.v1.stages_pb2_grpc import add_PostprocessServiceServicer_to_server
from services.postprocess.rpcs import Rpcs
from services.shared.folder import JobFolder
from services.shared.serve import Service
from services.shared.streams import STREAM_OF
from services.shared.worker import Task

LANES = 4  # so that a clip does not wait behind a whole match
PATIENCE_PER_FRAME_S = 0.05


def write_result(folder: JobFolder, models: Path | None, started: float, seconds: dict[str, float]) -> Iterator[None]:
    plan, evidence, stopwatch = folder.plan, EvidenceStore(folder.result / EVIDENCE_FOLDER), Stopwatch(started)
    if not len(evidence):
        raise PitchmapError(f"no frame of {plan.names[0]} arrived")
    stopwatch.seconds |= seconds
    sources = []
    for index, (source, name) in enumerate(zip(plan.sources, plan.names, strict=True)):
        damage = folder.part("damage", index)
        sources.append(replace(source, name=name, warnings=[damage.read_text()] if damage.exists() else []))
    settings = plan.settings.model_copy(update=dict.fromkeys(PATH_SETTINGS))
    result = Solver(evidence, sources, settings, plan.guidance, model_hashes(models), stopwatch).result()
    records = [
        record.model_copy(update={"path": name}) for record, name in zip(result.match.sources, plan.names, strict=True)
    ]
    save(result.with_match(sources=records), folder.result)
    yield


def finish(task: Task) -> None:
    job, settings = task.job(), task.worker.settings
    seconds = {name: task.jobs.count(job.id, f"seconds:{name}", 0) for name in STREAM_OF}
    patience_s = settings.stall_s + PATIENCE_PER_FRAME_S * job.frames_done
    for _ in task.steps(write_result, settings.models, job.created, seconds, patience_s=patience_s):
        pass
    if task.commit("postprocess", state=JOB_STATE_SUCCEEDED, frames_expected=job.frames_done):
        task.jobs.tidy(job.id)


SERVICE = Service(
    "postprocess",
    finish,
    lambda server, *_: add_PostprocessServiceServicer_to_server(Rpcs(), server),
    lanes=lambda _: LANES,
)
