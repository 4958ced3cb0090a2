"""Each job's record in Redis. Every step of a job is recorded once, together with the message that follows from it."""

import time
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from pitchmap.remote.messages import ENDED
from pitchmap.v1.ingest_pb2 import JOB_STATE_UPLOADING, Job, JobState
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder

ALL_JOBS = "jobs"
COMMIT = f"""
local record, steps, stream = unpack(KEYS)
local state = tonumber(redis.call('HGET', record, 'state'))
if not state or state >= {min(ENDED)} or (ARGV[1] ~= '' and redis.call('SADD', steps, ARGV[1]) == 0) then return 0 end
if stream then redis.call('XADD', stream, '*', 'work', ARGV[2]) end
redis.call('HSET', record, unpack(ARGV, 3))
if tonumber(redis.call('HGET', record, 'state')) >= {min(ENDED)} then redis.call('DEL', steps) end
return 1
"""
COUNT = "if redis.call('EXISTS', KEYS[1]) == 1 then return redis.call('HINCRBYFLOAT', KEYS[1], ARGV[1], ARGV[2]) end"
SET = "if redis.call('EXISTS', KEYS[1]) == 1 then return redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end"


class JobRecord(BaseModel):
    id: str
    name: str
    state: int = JOB_STATE_UPLOADING
    error: str = ""
    live: bool = False
    upload_bytes: int = 0
    received_bytes: int = 0
    disk_bytes: int = 0  # set aside for it, until it has ended
    frames_done: int = 0
    frames_expected: int = 0
    segments: int = 0  # sent so far
    last_time: float = -1  # of a live job's latest picture
    all_sent: bool = False
    tracked: int = 0  # segments, and one more once the tracker has finished
    created: float
    updated: float

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    def message(self) -> Job:
        job = Job(**self.model_dump(include=set(Job.DESCRIPTOR.fields_by_name)))
        job.create_time.FromMilliseconds(round(self.created * 1000))
        return job


class Jobs:
    def __init__(self, redis: Any, data: Path) -> None:
        self.redis, self.root = redis, data.absolute() / "jobs"
        self._commit, self._count, self._set = map(redis.register_script, (COMMIT, COUNT, SET))

    def folder(self, job_id: str) -> JobFolder:
        return JobFolder(self.root / job_id)

    def create(self, record: JobRecord) -> None:
        with self.redis.pipeline() as transaction:
            transaction.hset(f"job:{record.id}", mapping=_stored(record.model_dump()))
            transaction.zadd(ALL_JOBS, {record.id: record.created})
            transaction.execute()

    def get(self, job_id: str) -> JobRecord | None:
        return _record(self.redis.hgetall(f"job:{job_id}"))

    def all(self) -> list[JobRecord]:
        with self.redis.pipeline() as transaction:
            for job_id in self.redis.zrange(ALL_JOBS, 0, -1):
                transaction.hgetall(b"job:" + job_id)
            return [record for record in map(_record, transaction.execute()) if record]

    def commit(self, job_id: str, step: str = "", send: tuple[str, Work] | None = None, **fields: object) -> bool:
        """False, and nothing happens, if the job has ended or the step is already done."""
        keys = [f"job:{job_id}", f"steps:{job_id}", *(send[:1] if send else ())]
        values = chain(*_stored(fields | {"updated": time.time()}).items())
        return bool(self._commit(keys, [step, send[1].SerializeToString() if send else "", *values]))

    def is_done(self, job_id: str, *steps: str) -> bool:
        return all(self.redis.smismember(f"steps:{job_id}", steps))

    def end(self, job_id: str, state: JobState, error: str = "") -> bool:
        ended = self.commit(job_id, state=state, error=error)
        if ended:
            self.tidy(job_id)
        return ended

    def tidy(self, job_id: str) -> None:
        """An ended job keeps only its result and its game state."""
        self._set([f"job:{job_id}"], ["disk_bytes", self.folder(job_id).tidy()])

    def delete(self, job_id: str) -> None:
        self.redis.pipeline().delete(f"job:{job_id}", f"steps:{job_id}").zrem(ALL_JOBS, job_id).execute()
        self.folder(job_id).delete()

    def count(self, job_id: str, name: str, amount: float) -> float:
        """Adds to one of the job's totals, and returns it."""
        return float(self._count([f"job:{job_id}"], [name, amount]) or 0)


def _stored(fields: dict[str, object]) -> dict[str, object]:
    return {name: int(value) if isinstance(value, bool) else value for name, value in fields.items()}


def _record(stored: dict[bytes, bytes]) -> JobRecord | None:
    return (
        JobRecord.model_validate({name.decode(): value.decode() for name, value in stored.items()}) if stored else None
    )
