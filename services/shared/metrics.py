"""What the services measure: for Prometheus, and in Redis for `pitchmap status`."""

import json
import time
from collections.abc import Iterable
from typing import Any

import numpy as np
from prometheus_client import Counter, Gauge, Histogram

from pitchmap.v1.ingest_pb2 import GetStatusResponse, Percentiles, ServiceStatus
from services.shared.streams import STREAM_OF, backlog

BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
QUEUE_WAIT = Histogram(
    "pitchmap_queue_wait_seconds", "From a message's sending to its taking", ["service"], buckets=BUCKETS
)
WORK = Histogram(
    "pitchmap_work_seconds", "Work on one segment, or on one job in postprocess", ["service"], buckets=BUCKETS
)
FRAMES = Counter("pitchmap_frames", "Source frames that have passed the tracker")
FAILURES = Counter("pitchmap_failures", "Attempts that failed", ["service", "cause"])
# Only ingest sets these. Without a label, every other service would report a zero.
BACKLOG = Gauge("pitchmap_backlog", "Messages waiting or being worked on", ["service"])
REPLICAS = Gauge("pitchmap_replicas", "Workers that are alive", ["service"])
JOBS = Gauge("pitchmap_jobs", "Stored jobs", ["state"])
DISK_SHARE = Gauge("pitchmap_disk_share", "Of the limit on disk use", ["store"])
READY = Gauge("pitchmap_ready", "Whether this replica reaches Redis, the store and its networks")
CAUSES = "input", "crash", "outage"
SAMPLES, BUSY_WINDOW_S = 500, 30.0
OUTAGES, OUTAGE_S = "outages", 3.0  # how long one is named after its last report


class Meter:
    def __init__(self, redis: Any, service: str) -> None:
        self._redis, self._service = redis, service
        self._histograms = {"wait": QUEUE_WAIT.labels(service), "work": WORK.labels(service)}
        self.failures = {cause: FAILURES.labels(service, cause) for cause in CAUSES}

    def record(self, kind: str, seconds: float) -> None:
        self._histograms[kind].observe(seconds)
        key = f"{kind}:{self._service}"
        self._redis.pipeline().lpush(key, json.dumps([time.time(), seconds])).ltrim(key, 0, SAMPLES - 1).execute()

    def announce(self, consumer: str, for_s: float, outages: Iterable[str] = ()) -> None:
        """That this replica is alive, and what it is waiting for."""
        key, now, calls = f"replicas:{self._service}", time.time(), self._redis.pipeline()
        for outage in outages:
            calls.zadd(OUTAGES, {outage: now + OUTAGE_S})
        calls.zadd(key, {consumer: now + for_s}).zremrangebyscore(key, 0, now).zremrangebyscore(OUTAGES, 0, now)
        calls.execute()


def deployment_status(redis: Any) -> GetStatusResponse:
    services = [_service_status(redis, name) for name in STREAM_OF]
    if outages := redis.zrangebyscore(OUTAGES, time.time(), "+inf"):
        return GetStatusResponse(services=services, outages=sorted(outage.decode() for outage in outages))
    # Ingest holds a message for as long as its job has frames, so only its work says whether it lags.
    waited_for = [service for service in services if service.backlog]
    worst = max(waited_for, key=lambda service: (not service.replicas, service.busy), default=None)
    return GetStatusResponse(services=services, bottleneck=worst.name if worst else "")


def replica_count(redis: Any, service: str) -> int:
    return redis.zcount(f"replicas:{service}", time.time(), "+inf")


def _service_status(redis: Any, name: str) -> ServiceStatus:
    now = time.time()
    wait, work = (
        np.reshape([*map(json.loads, redis.lrange(f"{kind}:{name}", 0, -1))], (-1, 2)) for kind in ("wait", "work")
    )
    replicas = replica_count(redis, name)
    recent = np.clip(work[:, 0] - (now - BUSY_WINDOW_S), 0, work[:, 1]).sum()
    return ServiceStatus(
        name=name,
        replicas=replicas,
        backlog=backlog(redis, name),
        queue_wait=_percentiles(wait[:, 1]),
        work=_percentiles(work[:, 1]),
        busy=min(recent / BUSY_WINDOW_S / max(replicas, 1), 1),
    )


def _percentiles(seconds: Any) -> Percentiles | None:
    return Percentiles(p50_seconds=np.median(seconds), p95_seconds=np.percentile(seconds, 95)) if len(seconds) else None
