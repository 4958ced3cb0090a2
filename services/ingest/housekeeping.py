"""Retention, trimming the streams, and the gauges that describe the whole deployment."""

import logging
import time

from redis import RedisError

from pitchmap.core.errors import Unavailable
from pitchmap.remote.messages import state_name
from pitchmap.v1 import ingest_pb2 as api
from services.ingest.admission import GB
from services.ingest.segments import mark_all_sent
from services.shared import metrics
from services.shared.folder import JOBS
from services.shared.jobs import JobRecord, Jobs
from services.shared.settings import IngestSettings
from services.shared.streams import STREAM_OF, backlog, trim

log = logging.getLogger(__name__)

EVERY_S, STRAY_AFTER_S = 2.0, 60.0
LATE_S = 900.0  # a worker that was cut off may write to a job for a while after its end
SWEEP, SWEEP_EVERY_S = "sweep", 600


def keep_house(limits: IngestSettings, jobs: Jobs) -> None:
    while True:
        time.sleep(EVERY_S)
        try:
            records = jobs.all()
            trim(jobs.redis)
            _set_gauges(records, limits, jobs)
            for job in records:
                _expire(job, limits, jobs)
            if jobs.redis.set(SWEEP, 1, nx=True, ex=SWEEP_EVERY_S):  # one replica does it
                remove_strays(limits.retention_hours * 3600, jobs)
        except (RedisError, OSError, Unavailable) as error:
            log.warning("housekeeping must wait: %s", error)


def _expire(job: JobRecord, limits: IngestSettings, jobs: Jobs) -> None:
    idle_hours = (time.time() - job.updated) / 3600
    if job.ended and idle_hours > limits.retention_hours:
        jobs.delete(job)
        log.info("expired", extra={"job": job.id})
    elif job.ended and (not job.tidied or job.tidied < job.updated + LATE_S < time.time()):
        jobs.tidy(job.id)
    elif idle_hours > limits.abandoned_hours and job.state == api.JOB_STATE_UPLOADING:
        jobs.end(job.id, api.JOB_STATE_FAILED, f"the upload stood still for {limits.abandoned_hours:g} hours")
    elif idle_hours > limits.abandoned_hours and job.live:
        mark_all_sent(jobs, job.id)


def remove_strays(retention_s: float, jobs: Jobs) -> None:
    """Left by a death between Redis and the store. They wait out the retention, in case it is Redis that lost them."""
    for prefix in set(jobs.store.folders(JOBS)) - {jobs.folder(job).prefix for job in jobs.all()}:
        newest = max((file.modified for file in jobs.store.contents(prefix).values()), default=None)
        if newest and time.time() - newest > max(retention_s, STRAY_AFTER_S):
            jobs.store.clear(prefix)


def _set_gauges(records: list[JobRecord], limits: IngestSettings, jobs: Jobs) -> None:
    for service in STREAM_OF:
        metrics.BACKLOG.labels(service).set(backlog(jobs.redis, service))
        metrics.REPLICAS.labels(service).set(metrics.replica_count(jobs.redis, service))
    for state in api.JobState.values()[1:]:
        metrics.JOBS.labels(state_name(state)).set(sum(job.state == state for job in records))
    metrics.DISK_SHARE.labels("s3" if limits.store else "folder").set(
        sum(job.disk_bytes for job in records) / (limits.max_disk_gb * GB)
    )
