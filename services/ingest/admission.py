"""Checking a new job against the limits, and making room for it."""

import hashlib
import time
import uuid
from pathlib import Path

from grpc import StatusCode

from pitchmap.core.errors import PitchmapError
from pitchmap.core.settings import PATH_SETTINGS, Settings
from pitchmap.core.spreadsheets import LARGEST_FILE
from pitchmap.remote.connection import Refused
from pitchmap.storage.addresses import S3Address
from pitchmap.storage.store import Bucket
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.images import require_usable
from pitchmap.video.source import Source
from services.ingest.segments import require_resolution
from services.ingest.uploads import SENT_FILES, sent_guidance
from services.shared.folder import GivenInput, Plan
from services.shared.jobs import Admission, JobRecord, Jobs
from services.shared.settings import IngestSettings
from services.shared.stage_messages import values_of
from services.shared.streams import UPLOADS

GB = 10**9
WORKING_ROOM = GB  # for segments in flight
LONGEST_NAME, MOST_INPUTS, MOST_FRAMES_PER_S = 200, 100, 60


def admit(request: api.CreateJobRequest, jobs: Jobs, limits: IngestSettings) -> JobRecord:
    plan = _plan(request, limits)
    job = _record(request, plan)
    if known := jobs.get(job.id):
        return _the_same(known, job)
    # Its files come first, in a folder that no other attempt has, so that a job never lacks them.
    folder = jobs.folder(job)
    folder.save_request(request)
    folder.save_plan(plan)
    first_stream = UPLOADS if job.state == api.JOB_STATE_QUEUED else None
    outcome, room = jobs.create(job, limits.max_jobs, limits.max_disk_gb * GB, first_stream)
    if outcome == Admission.CREATED:
        return job
    if outcome == Admission.KNOWN:
        known = jobs.get(job.id)
        if not known or known.folder != job.folder:  # else it is this one, sent twice by Redis's client
            folder.delete()
        return _the_same(known, job) if known else admit(request, jobs, limits)
    folder.delete()
    raise Refused(
        StatusCode.RESOURCE_EXHAUSTED,
        f"this server already has its limit of {limits.max_jobs} unfinished jobs"
        if outcome == Admission.TOO_MANY_JOBS
        else f"the job needs {job.disk_bytes / GB:.1f} GB of disk, and {max(room, 0) / GB:.1f} are left: "
        "delete finished jobs",
    )


def _the_same(known: JobRecord, job: JobRecord) -> JobRecord:
    if (known.name, known.upload_bytes) != (job.name, job.upload_bytes):
        raise Refused(StatusCode.ALREADY_EXISTS, "that request_id was used for another job")
    return known


def _record(request: api.CreateJobRequest, plan: Plan) -> JobRecord:
    job_id, now = hashlib.sha256((request.request_id or uuid.uuid4().hex).encode()).hexdigest()[:16], time.time()
    size, live = sum(sum(given.sizes) for given in plan.inputs if not given.address), request.HasField("live")
    return JobRecord(
        id=job_id,
        name=plan.names[0],
        folder=f"{job_id}-{uuid.uuid4().hex[:8]}",
        state=api.JOB_STATE_RUNNING if live else api.JOB_STATE_UPLOADING if size else api.JOB_STATE_QUEUED,
        live=live,
        upload_bytes=size,
        disk_bytes=size + WORKING_ROOM,
        created=now,
        updated=now,
    )


def _plan(request: api.CreateJobRequest, limits: IngestSettings) -> Plan:
    values = values_of(request.settings, "settings")
    if paths := PATH_SETTINGS & set(values):
        raise PitchmapError(f"{min(paths)}: a job cannot name a file on the server")
    if any(len(getattr(request, name)) > LARGEST_FILE for name in SENT_FILES):
        raise PitchmapError("the landmarks and the roster must be small CSV files")
    settings = Settings.checked(values)
    if request.HasField("live") == bool(request.inputs) or len(request.inputs) > MOST_INPUTS:
        raise PitchmapError(f"a job has either a live input or up to {MOST_INPUTS} uploaded ones")
    if request.inputs:
        inputs = [_given(given, limits) for given in request.inputs]
        _require_sizes([size for given in inputs for size in given.sizes], limits)
        return Plan(settings=settings, inputs=inputs)
    live, name = request.live, request.live.name[:LONGEST_NAME] or "the stream"
    size = live.width, live.height
    require_usable(size, name)
    require_resolution(size, name, limits)
    if not 1 <= live.frame_rate <= 2 * MOST_FRAMES_PER_S:
        raise PitchmapError(f"a live frame_rate is from 1 to {2 * MOST_FRAMES_PER_S}")
    return Plan(
        settings=settings,
        inputs=[GivenInput(name=name)],
        sources=[Source(Path(), size, live.frame_rate)],
        guidance=sent_guidance(request, settings, size),
    )


def _given(given: api.Input, limits: IngestSettings) -> GivenInput:
    name = given.name[:LONGEST_NAME]
    if not given.HasField("video_address"):
        sizes = [*given.frames.image_bytes] or [given.video_bytes]
        return GivenInput(name=name or "the upload", sizes=sizes, is_frames=given.HasField("frames"))
    address = S3Address.of(given.video_address)
    is_a_jobs = limits.store and limits.store._replace(key=f"{limits.store.key}/jobs".lstrip("/")).holds(address)
    if is_a_jobs or not any(allowed.holds(address) for allowed in limits.allowed_buckets):
        raise Refused(StatusCode.PERMISSION_DENIED, f"{address} is not in a bucket that this server allows")
    stored = Bucket(address._replace(key=""), limits.s3).describe(address.key) if address.key else None
    if stored is None:
        raise PitchmapError(f"{address} does not exist")
    return GivenInput(name=name or str(address), sizes=[stored.size], address=address, version=stored.version)


def _require_sizes(sizes: list[int], limits: IngestSettings) -> None:
    if not all(sizes):
        raise PitchmapError("a file to upload is empty, or its size is missing")
    if sum(sizes) > limits.max_upload_gb * GB:
        raise PitchmapError(f"the upload is {sum(sizes) / GB:.3g} GB; this server takes up to {limits.max_upload_gb:g}")
    if len(sizes) > limits.max_hours * 3600 * MOST_FRAMES_PER_S:
        raise PitchmapError(f"that is more frames than fit in this server's limit of {limits.max_hours:g} hours")
