"""Retention, trimming the streams, and the gauges that describe the whole deployment."""

import logging
import time

from redis import RedisError

from pitchmap.remote.messages import state_name
from pitchmap.v1 import ingest_pb2 as api
from services.ingest.admission import GB
from services.ingest.segments import mark_all_sent
from services.shared import metrics
from services.shared.jobs import JobRecord, Jobs
from services.shared.settings import IngestSettings
from services.shared.streams import STREAM_OF, backlog, trim

log = logging.getLogger(__name__)

EVERY_S, STRAY_AFTER_S = 2.0, 60.0


def keep_house(limits: IngestSettings, jobs: Jobs) -> None:
    while True:
        time.sleep(EVERY_S)
        try:
            records = jobs.all()
            for job in records:
                _expire(job, limits, jobs)
            _remove_strays({job.id for job in records}, limits, jobs)
            trim(jobs.redis)
            _set_gauges(records, limits, jobs)
        except (RedisError, OSError) as error:
            log.warning("housekeeping must wait: %s", error)


def _expire(job: JobRecord, limits: IngestSettings, jobs: Jobs) -> None:
    idle_hours = (time.time() - job.updated) / 3600
    if job.ended and idle_hours > limits.retention_hours:
        jobs.delete(job.id)
        log.info("expired", extra={"job": job.id})
    elif job.ended and jobs.folder(job.id).work.exists():
        jobs.tidy(job.id)
    elif idle_hours > limits.abandoned_hours and job.state == api.JOB_STATE_UPLOADING:
        jobs.end(job.id, api.JOB_STATE_FAILED, f"the upload stood still for {limits.abandoned_hours:g} hours")
    elif idle_hours > limits.abandoned_hours and job.live:
        mark_all_sent(jobs, job.id)


def _remove_strays(known: set[str], limits: IngestSettings, jobs: Jobs) -> None:
    """Left by a death between Redis and the disk. They wait out the retention, in case it is Redis that lost them."""
    for path in jobs.root.glob("*"):
        if path.name not in known and time.time() - path.stat().st_mtime > max(
            limits.retention_hours * 3600, STRAY_AFTER_S
        ):
            jobs.folder(path.name).delete()


def _set_gauges(records: list[JobRecord], limits: IngestSettings, jobs: Jobs) -> None:
    for service in STREAM_OF:
        metrics.BACKLOG.labels(service).set(backlog(jobs.redis, service))
        metrics.REPLICAS.labels(service).set(metrics.replica_count(jobs.redis, service))
    for state in api.JobState.values()[1:]:
        metrics.JOBS.labels(state_name(state)).set(sum(job.state == state for job in records))
    metrics.DISK_SHARE.set(sum(job.disk_bytes for job in records) / (limits.max_disk_gb * GB))
