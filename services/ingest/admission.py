"""Checking a new job against the limits, and making room for it."""

import hashlib
import shutil
import threading
import time
import uuid
from pathlib import Path

from google.protobuf.json_format import MessageToDict
from grpc import StatusCode

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import write_whole
from pitchmap.core.settings import PATH_SETTINGS, Settings
from pitchmap.core.spreadsheets import LARGEST_FILE
from pitchmap.pipeline.guidance import read_guidance
from pitchmap.remote.bundle import Bundle
from pitchmap.remote.connection import Refused
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.video.images import require_usable
from pitchmap.video.source import Source
from services.ingest.segments import require_resolution
from services.shared.folder import JobFolder, Plan
from services.shared.jobs import JobRecord, Jobs
from services.shared.settings import IngestSettings

GB = 10**9
WORKING_ROOM = GB  # for segments in flight and the result
LONGEST_NAME, MOST_INPUTS, MOST_FRAMES_PER_S = 200, 100, 60
REQUEST_FILE, SENT_FILES = "request.pb", ("landmarks", "roster")

_admitting = threading.Lock()


def admit(request: api.CreateJobRequest, jobs: Jobs, limits: IngestSettings) -> JobRecord:
    job_id = hashlib.sha256((request.request_id or uuid.uuid4().hex).encode()).hexdigest()[:16]
    folder, now = jobs.folder(job_id), time.time()
    plan, size = _plan(request, folder, limits), _upload_size(request, limits)
    with _admitting:
        if known := jobs.get(job_id):
            if (known.name, known.upload_bytes) != (plan.names[0], size):
                raise Refused(StatusCode.ALREADY_EXISTS, "that request_id was used for another job")
            return known
        _require_room(size + WORKING_ROOM, jobs, limits)
        folder.create()
        for name in SENT_FILES:
            if getattr(request, name):
                write_whole(getattr(plan.settings, name), getattr(request, name))
        write_whole(folder.work / REQUEST_FILE, request.SerializeToString())
        try:
            if plan.sources:
                plan.guidance = read_guidance(plan.settings, plan.sources[0].size)
        except PitchmapError as error:
            folder.delete()
            raise PitchmapError(str(error).replace(f"{folder.work}/", "")) from None
        folder.save_plan(plan)
        record = JobRecord(
            id=job_id, name=plan.names[0], upload_bytes=size, disk_bytes=size + WORKING_ROOM, created=now, updated=now
        )
        if request.HasField("live"):
            record.live, record.state = True, api.JOB_STATE_RUNNING
        jobs.create(record)
    return record


def upload_bundle(folder: JobFolder) -> Bundle:
    paths, sizes = list[Path](), list[int]()
    for index, given in enumerate(api.CreateJobRequest.FromString((folder.work / REQUEST_FILE).read_bytes()).inputs):
        sizes += (own := _sizes(given))
        if given.HasField("frames"):
            folder.input(index).mkdir(exist_ok=True)
            # The decoder goes by content, so one suffix serves every kind of image.
            paths += [folder.input(index) / f"{frame}.jpg" for frame in range(len(own))]
        else:
            paths.append(folder.input(index))
    return Bundle(paths, sizes)


def _sizes(given: api.Input) -> list[int]:
    return [*given.frames.image_bytes] or [given.video_bytes]


def _plan(request: api.CreateJobRequest, folder: JobFolder, limits: IngestSettings) -> Plan:
    try:
        values = MessageToDict(request.settings)
    except ValueError as error:
        raise PitchmapError(f"settings: {error}") from None
    if paths := PATH_SETTINGS & set(values):
        raise PitchmapError(f"{min(paths)}: a job cannot name a file on the server")
    sent = {name: folder.work / f"{name}.csv" for name in SENT_FILES if getattr(request, name)}
    if any(len(getattr(request, name)) > LARGEST_FILE for name in sent):
        raise PitchmapError("the landmarks and the roster must be small CSV files")
    settings = Settings.checked(values | sent)
    if request.HasField("live") == bool(request.inputs) or len(request.inputs) > MOST_INPUTS:
        raise PitchmapError(f"a job has either a live input or up to {MOST_INPUTS} uploaded ones")
    if request.inputs:
        return Plan(settings=settings, names=[given.name[:LONGEST_NAME] or "the upload" for given in request.inputs])
    live, name = request.live, request.live.name[:LONGEST_NAME] or "the stream"
    require_usable((live.width, live.height), name)
    require_resolution((live.width, live.height), name, limits)
    if not 1 <= live.frame_rate <= 2 * MOST_FRAMES_PER_S:
        raise PitchmapError(f"a live frame_rate is from 1 to {2 * MOST_FRAMES_PER_S}")
    return Plan(
        settings=settings, names=[name], sources=[Source(folder.input(0), (live.width, live.height), live.frame_rate)]
    )


def _upload_size(request: api.CreateJobRequest, limits: IngestSettings) -> int:
    sizes = [size for given in request.inputs for size in _sizes(given)]
    if not all(sizes):
        raise PitchmapError("a file to upload is empty, or its size is missing")
    if sum(sizes) > limits.max_upload_gb * GB:
        raise PitchmapError(f"the upload is {sum(sizes) / GB:.3g} GB; this server takes up to {limits.max_upload_gb:g}")
    if len(sizes) > limits.max_hours * 3600 * MOST_FRAMES_PER_S:
        raise PitchmapError(f"that is more frames than fit in this server's limit of {limits.max_hours:g} hours")
    return sum(sizes)


def _require_room(needed: int, jobs: Jobs, limits: IngestSettings) -> None:
    records = jobs.all()
    if sum(not record.ended for record in records) >= limits.max_jobs:
        raise Refused(
            StatusCode.RESOURCE_EXHAUSTED, f"this server already has its limit of {limits.max_jobs} unfinished jobs"
        )
    awaited = sum(record.upload_bytes - record.received_bytes for record in records if not record.ended)
    free = min(
        limits.max_disk_gb * GB - sum(r.disk_bytes for r in records), shutil.disk_usage(limits.data).free - awaited
    )
    if needed > free:
        raise Refused(
            StatusCode.RESOURCE_EXHAUSTED,
            f"the job needs {needed / GB:.1f} GB of disk, and {max(free, 0) / GB:.1f} are left: delete finished jobs",
        )
