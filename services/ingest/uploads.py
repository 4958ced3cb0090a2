"""What a user sends: the upload, and the files that come with the request."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from grpc import StatusCode

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import Settings
from pitchmap.geometry.camera import Size
from pitchmap.pipeline.guidance import read_guidance
from pitchmap.remote.connection import Refused
from pitchmap.remote.messages import state_name
from pitchmap.state.guidance import Guidance
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.v1.streams_pb2 import Work
from services.shared.jobs import JobRecord, Jobs
from services.shared.streams import UPLOADS

PART_BYTES = 2**23
SENT_FILES = "landmarks", "roster"


def receive(chunks: Iterable[api.UploadRequest], job: JobRecord, jobs: Jobs) -> None:
    """Chunks of any size are stored as parts of a few megabytes. What has arrived is kept if the call is cut."""
    stored, waiting = job.received_bytes, bytearray()

    def store() -> None:
        nonlocal stored, waiting
        start, content, waiting = stored, bytes(waiting), bytearray()
        now = jobs.get(job.id)
        if now is None or now.folder != job.folder:
            raise Refused(StatusCode.NOT_FOUND, "the job was deleted")
        stored += len(content)
        if now.received_bytes >= stored:
            return  # another call got there first
        if now.ended:
            raise not_now(now)
        jobs.folder(job).write_upload(start, content)
        if stored < job.upload_bytes:
            jobs.note_received(job.id, stored)
        else:
            jobs.commit(
                job.id, "upload", (UPLOADS, Work(job_id=job.id)), received_bytes=stored, state=api.JOB_STATE_QUEUED
            )

    try:
        for chunk in chunks:
            arrived = stored + len(waiting)
            if chunk.job_id != job.id:
                raise PitchmapError("one call uploads to one job")
            if chunk.offset > arrived or chunk.offset + len(chunk.data) > job.upload_bytes:
                raise Refused(StatusCode.OUT_OF_RANGE, f"{arrived} of {job.upload_bytes} bytes have arrived")
            waiting += chunk.data[arrived - chunk.offset :]
            if waiting and (len(waiting) >= PART_BYTES or stored + len(waiting) == job.upload_bytes):
                store()
    finally:
        if waiting:
            store()


def sent_guidance(request: api.CreateJobRequest, settings: Settings, size: Size) -> Guidance:
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, f"{name}.csv") for name in SENT_FILES if getattr(request, name)}
        for name, path in paths.items():
            path.write_bytes(getattr(request, name))
        try:
            return read_guidance(settings.model_copy(update=paths), size)
        except PitchmapError as error:
            raise PitchmapError(str(error).replace(f"{folder}/", "")) from None


def not_now(job: JobRecord) -> Refused:
    return Refused(StatusCode.FAILED_PRECONDITION, job.error or f"the job is {state_name(job.state)}")
