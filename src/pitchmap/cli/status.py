"""A deployment's jobs and services, as two tables."""

from collections.abc import Sequence

from pitchmap.remote.messages import state_name
from pitchmap.v1.ingest_pb2 import GetStatusResponse, Job, Percentiles

MOST_JOBS = 20


def status_tables(status: GetStatusResponse, jobs: Sequence[Job]) -> str:
    lines = [
        f"{'service':<12}{'replicas':>9}{'backlog':>9}{'busy':>6}{'wait p50':>10}{'p95':>8}{'work p50':>10}{'p95':>8}"
    ]
    for service in status.services:
        counts = f"{service.name:<12}{service.replicas:>9}{service.backlog:>9}{service.busy:>6.0%}"
        lines.append(counts + _seconds(service.queue_wait) + _seconds(service.work))
    cause = f"Outage: {'; '.join(status.outages)}" if status.outages else f"Bottleneck: {status.bottleneck or 'none'}"
    return "\n".join([*lines, cause, "", jobs_table(jobs[-MOST_JOBS:])])


def jobs_table(jobs: Sequence[Job]) -> str:
    lines = [f"{'job':<18}{'state':<11}{'frames':>15}  name"]
    for job in jobs:
        frames = f"{job.frames_done}/{job.frames_expected or '?'}"
        text = job.name + (f": {job.error}" if job.error else "")
        # Other people named these, and a terminal obeys control characters.
        lines.append(f"{job.id:<18}{state_name(job.state):<11}{frames:>15}  {''.join(filter(str.isprintable, text))}")
    return "\n".join(lines)


def _seconds(times: Percentiles) -> str:
    return f"{times.p50_seconds:>9.2f}s{times.p95_seconds:>7.2f}s" if times.ByteSize() else f"{'-':>10}{'-':>8}"
