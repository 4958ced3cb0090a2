"""Streams and job records, in a database of the real Redis that no service reads."""

import errno
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import wait_for

from pitchmap.remote.connection import Refused
from pitchmap.storage.store import Folder, S3Access
from pitchmap.v1 import ingest_pb2 as api
from pitchmap.v1.streams_pb2 import Work
from services.ingest.admission import admit
from services.ingest.housekeeping import remove_strays
from services.shared.jobs import MODEL_FIELD, Jobs
from services.shared.metrics import deployment_status
from services.shared.settings import IngestSettings
from services.shared.streams import CROPS, MEASUREMENTS, SEGMENTS, Inbox, backlog, trim
from services.shared.worker import Worker


@pytest.fixture
def jobs(redis, tmp_path):
    options = {key: redis.get_connection_kwargs()[key] for key in ("host", "port", "password", "protocol")}
    spare = type(redis)(**options, db=1)
    spare.flushdb()
    return Jobs(spare, Folder(tmp_path), S3Access())


def admitted(jobs, live=False, **request):
    given = {"live": {"width": 640, "height": 360, "frame_rate": 5}} if live else {"inputs": [{"video_bytes": 10}]}
    return admit(api.CreateJobRequest(**given, **request), jobs, IngestSettings.model_construct(max_jobs=3))


def test_only_what_every_group_has_acknowledged_is_trimmed(jobs):
    features, camera = (Inbox(jobs.redis, name, 60) for name in ("features", "camera"))
    features.open()
    for _ in range(3):
        jobs.redis.xadd(CROPS, {"work": b""})
        features.acknowledge(features.take())
    lengths, (first, second) = [], (camera.take(), camera.take())
    for message in (second, first, camera.take()):
        camera.acknowledge(message)
        trim(jobs.redis)
        lengths.append(jobs.redis.xlen(CROPS))
    assert lengths == [3, 1, 0]


def test_a_live_jobs_segments_go_before_those_of_uploads(jobs):
    upload, live, inbox = admitted(jobs), admitted(jobs, live=True), Inbox(jobs.redis, "detector", 60)
    inbox.open()
    for job, index in ((upload, 0), (upload, 1), (live, 0), (live, 1)):
        jobs.commit(job.id, send=(SEGMENTS, Work(job_id=job.id, index=index)))
    assert backlog(jobs.redis, "detector") == 4
    taken = [inbox.take().work for _ in range(4)]
    assert [(work.job_id, work.index) for work in taken] == [(live.id, 0), (live.id, 1), (upload.id, 0), (upload.id, 1)]


def test_replicas_that_admit_at_once_keep_to_the_limit_and_make_one_job_of_one_request(jobs):
    def attempt(request_id):
        try:
            return admitted(jobs, request_id=request_id).folder
        except Refused:
            return None

    with ThreadPoolExecutor(8) as pool:
        assert len({*pool.map(attempt, ["same"] * 8)}) == 1
        assert sum(map(bool, pool.map(attempt, "abcdefgh"))) == 2
    assert sorted(jobs.store.folders("jobs")) == sorted(jobs.folder(job).prefix for job in jobs.all())


def test_tidying_from_several_places_counts_what_is_kept(jobs):
    job = admitted(jobs)
    folder = jobs.folder(job)
    for index in range(40):
        folder.write_part("crops", index, bytes(1000))
        folder.write_states(index, bytes(10))
    for result in ("result-recorded", "result-of-a-late-worker"):
        folder.write_result(result, "match.json", bytes(7))
    jobs.commit(job.id, state=api.JOB_STATE_SUCCEEDED, result="result-recorded")

    def tidy(_):
        jobs.tidy(job.id)
        return jobs.get(job.id).disk_bytes

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(tidy, range(8))) == {407}
    assert sum(file.size for file in jobs.store.contents(folder.prefix).values()) == 407


def test_only_old_files_without_a_job_are_strays(jobs, tmp_path):
    job = admitted(jobs)
    jobs.store.write("jobs/old/work/a", b"")
    for path in tmp_path.rglob("*"):
        os.utime(path, (time.time() - 7200,) * 2)
    jobs.store.write("jobs/new/work/a", b"")
    remove_strays(3600, jobs)
    assert set(jobs.store.folders("jobs")) == {"jobs/new", jobs.folder(job).prefix}


def test_status_names_a_full_disk_and_no_bottleneck(jobs):
    def write(task):
        raise OSError(errno.ENOSPC, "No space left on device")

    job, worker = admitted(jobs), Worker("tracker", write, 1, IngestSettings.model_construct(), jobs)
    jobs.commit(job.id, send=(MEASUREMENTS, Work(job_id=job.id)))
    with ThreadPoolExecutor(1) as pool:
        pool.submit(worker.run)
        try:
            wait_for(lambda: worker.waiting_for)
            worker.beat()
            status = deployment_status(jobs.redis)
        finally:
            worker.stopping.set()
    assert (status.outages, status.bottleneck, jobs.get(job.id).ended) == (["the disk is full"], "", False)


def test_a_result_names_every_model_that_triton_served_it(jobs):
    job = admitted(jobs)
    for served in ("detector:new", "pitch:same", "detector:old", "pitch:same"):
        jobs.commit(job.id, **{MODEL_FIELD + served: 1})
    assert jobs.models(job.id) == {"detector": "new+old", "pitch": "same"}
