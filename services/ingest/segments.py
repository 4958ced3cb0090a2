"""Cutting an upload into segments, and sending them no faster than they are tracked."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import count

from pitchmap.core.errors import PitchmapError
from pitchmap.geometry.camera import Size
from pitchmap.v1.ingest_pb2 import JOB_STATE_RUNNING
from pitchmap.v1.streams_pb2 import Work
from pitchmap.video.footage import open_footage
from pitchmap.video.pieces import encode_piece, in_pieces
from pitchmap.video.spans import key_frame_index, plan_spans, rest_of
from pitchmap.video.window import with_window
from services.ingest.uploads import sent_guidance
from services.shared.folder import JobFolder
from services.shared.jobs import Jobs
from services.shared.settings import IngestSettings
from services.shared.streams import MEASUREMENTS, SEGMENTS
from services.shared.worker import Task

EXACT_PIECE_S = 1.0
EVIDENCE_BYTES_PER_FRAME = 40_000  # it is there twice while the result is written
INDEXING_S_PER_BYTE = 2e-7  # reading the packets of a large file is one step, as is decoding up to the start


def send_segments(task: Task) -> None:
    job, limits = task.job(), task.worker.settings
    assert isinstance(limits, IngestSettings)
    if job.state != JOB_STATE_RUNNING:
        *_, frames = task.steps(open_inputs, limits)
        room = job.disk_bytes + EVIDENCE_BYTES_PER_FRAME * frames
        task.jobs.commit(job.id, state=JOB_STATE_RUNNING, frames_expected=frames, disk_bytes=room)
    plan = task.folder.stored_plan()
    size = sum(sum(given.sizes) for given in plan.inputs)
    patience_s = limits.stall_s + INDEXING_S_PER_BYTE * size + plan.settings.start
    for work in task.steps(cut, job.id, job.segments, limits, patience_s=patience_s):
        if work is not None:
            while work.index - task.job().tracked >= limits.segments_in_flight:
                task.wait(0.1)
            task.commit(f"ingest:{work.index}", (SEGMENTS, work), segments=work.index + 1)
        task.wait(0)
    mark_all_sent(task.jobs, job.id)


def mark_all_sent(jobs: Jobs, job_id: str) -> None:
    jobs.commit(job_id, "all sent", (MEASUREMENTS, Work(job_id=job_id)), all_sent=True)


def open_inputs(folder: JobFolder, limits: IngestSettings) -> Iterator[int]:
    """Yields about how many frames they have."""
    plan = folder.stored_plan()
    plan.parts = folder.uploaded_parts()
    plan.sources = open_footage(folder.inputs(plan), plan.settings)
    for source in plan.sources:
        require_resolution(source.own_size or source.size, source.path, limits)
    _require_duration(sum(source.expected_frames / source.frame_rate for source in plan.sources), limits)
    plan.sources = with_window(plan.sources)
    plan.guidance = sent_guidance(folder.request(), plan.settings, plan.sources[0].size)
    folder.save_plan(plan)
    yield sum(source.frames_to_analyse + round(source.start * source.frame_rate) for source in plan.sources)


def cut(folder: JobFolder, job_id: str, first: int, limits: IngestSettings) -> Iterator[Work | None]:
    """The segments from `first` on. None stands for one that was sent before."""
    plan, indices = folder.plan, count()
    for place, source in enumerate(plan.sources):
        key_frames, cadence = key_frame_index(source), plan.cadence(place)
        if key_frames:
            _require_duration(key_frames.times[-1], limits)
            for span, index in zip(plan_spans(source, key_frames, cadence), indices, strict=False):
                yield Work(job_id=job_id, index=index, input=place, span=asdict(span)) if index >= first else None
            continue
        batches = cadence.batched(
            rest_of(source, None).looks(source, cadence), lambda look: look.frame.time, EXACT_PIECE_S
        )
        for looks, index in zip(in_pieces(batches), indices, strict=False):
            _require_duration(looks[-1].frame.time, limits)
            if index < first:
                yield None
                continue
            piece, video = encode_piece(looks, source.size, exact=True)
            folder.write_part("piece", index, video)
            yield Work(job_id=job_id, index=index, input=place, piece=asdict(piece))
        folder.note_damage(place)


def require_resolution(size: Size, name: object, limits: IngestSettings) -> None:
    if size[0] * size[1] > limits.max_pixels:
        raise PitchmapError(
            f"{name} is {size[0]}x{size[1]}; this server takes up to {limits.max_pixels} pixels a frame"
        )


def _require_duration(seconds: float, limits: IngestSettings) -> None:
    if seconds > limits.max_hours * 3600:
        raise PitchmapError(f"the video is longer than this server's limit of {limits.max_hours:g} hours")
