"""Each job's record in Redis. Every step of a job is recorded once, together with the message that follows from it."""

import time
from contextlib import suppress
from enum import IntEnum
from itertools import chain
from typing import Any

from pydantic import BaseModel

from pitchmap.core.errors import Unavailable
from pitchmap.remote.messages import ENDED
from pitchmap.storage.store import S3Access, Store
from pitchmap.v1.ingest_pb2 import JOB_STATE_UPLOADING, Job, JobState, LiveProgress
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.streams import for_live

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
TIDIED = "if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], unpack(ARGV)) end"
RECEIVED = """
local received = redis.call('HGET', KEYS[1], 'received_bytes')
if received and tonumber(received) < tonumber(ARGV[1]) then
  redis.call('HSET', KEYS[1], 'received_bytes', ARGV[1], 'updated', ARGV[2])
end
"""
# The limits are checked in the same step that takes the room, so that replicas cannot both take the last of it.
CREATE = f"""
local record, all_jobs, stream = unpack(KEYS)
local id, created, needed, most_jobs, most_bytes, free_bytes, work = unpack(ARGV)
if redis.call('EXISTS', record) == 1 then return {{1, 0}} end
local unfinished, taken, awaited = 0, 0, 0
for _, other in ipairs(redis.call('ZRANGE', all_jobs, 0, -1)) do
  local job = redis.call('HMGET', 'job:' .. other, 'state', 'disk_bytes', 'upload_bytes', 'received_bytes')
  taken = taken + job[2]
  if tonumber(job[1]) < {min(ENDED)} then unfinished, awaited = unfinished + 1, awaited + job[3] - job[4] end
end
if unfinished >= tonumber(most_jobs) then return {{2, 0}} end
local room = math.min(most_bytes - taken, free_bytes - awaited)
if tonumber(needed) > room then return {{3, room}} end
redis.call('HSET', record, unpack(ARGV, 8))
redis.call('ZADD', all_jobs, created, id)
if stream then redis.call('XADD', stream, '*', 'work', work) end
return {{0, 0}}
"""
MODEL_FIELD = "model:"


class Admission(IntEnum):
    CREATED = 0
    KNOWN = 1
    TOO_MANY_JOBS = 2
    NO_ROOM = 3


class JobRecord(BaseModel):
    id: str
    name: str
    folder: str = ""  # its own in the store: a job that is deleted and sent again has the same id
    result: str = "result"  # the folder within that, written by the attempt that was recorded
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
    live_frames: int = 0
    all_sent: bool = False
    tracked: int = 0  # segments, and one more once the tracker has finished
    tidied: float = 0
    created: float
    updated: float

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    def message(self) -> Job:
        job = Job(**self.model_dump(include=set(Job.DESCRIPTOR.fields_by_name) - {"live"}))
        if self.live:
            job.live.CopyFrom(
                LiveProgress(
                    pieces=self.segments, frames=self.live_frames, last_time=self.last_time, ended=self.all_sent
                )
            )
        job.create_time.FromMilliseconds(round(self.created * 1000))
        return job


class Jobs:
    def __init__(self, redis: Any, store: Store, s3: S3Access) -> None:
        self.redis, self.store, self._s3 = redis, store, s3
        self._create, self._commit, self._count, self._received, self._tidied = map(
            redis.register_script, (CREATE, COMMIT, COUNT, RECEIVED, TIDIED)
        )

    def folder(self, job: JobRecord) -> JobFolder:
        return JobFolder(self.store, self._s3, job.folder or job.id)

    def create(self, job: JobRecord, most_jobs: int, most_bytes: float, stream: str | None) -> tuple[Admission, int]:
        """With the room that is left, if it is too little. The job's first message goes to `stream`."""
        limits = most_jobs, most_bytes, min(self.store.free_bytes(), 2.0**62)
        values = job.id, job.created, job.disk_bytes, *limits, Work(job_id=job.id).SerializeToString()
        keys = [f"job:{job.id}", ALL_JOBS, *([stream] if stream else [])]
        outcome, room = self._create(keys, [*values, *chain(*_stored(job.model_dump()).items())])
        return Admission(outcome), room

    def note_received(self, job_id: str, received_bytes: int) -> None:
        """It never falls, though a cut call may end after the one that took its place."""
        self._received([f"job:{job_id}"], [received_bytes, time.time()])

    def get(self, job_id: str) -> JobRecord | None:
        return _record(self.redis.hgetall(f"job:{job_id}"))

    def all(self) -> list[JobRecord]:
        with self.redis.pipeline() as transaction:
            for job_id in self.redis.zrange(ALL_JOBS, 0, -1):
                transaction.hgetall(b"job:" + job_id)
            return [record for record in map(_record, transaction.execute()) if record]

    def commit(self, job_id: str, step: str = "", send: tuple[str, Work] | None = None, **fields: object) -> bool:
        """False, and nothing happens, if the job has ended or the step is already done."""
        keys = [f"job:{job_id}", f"steps:{job_id}"]
        if send:
            keys.append(for_live(send[0]) if self.redis.hget(keys[0], "live") == b"1" else send[0])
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
        """An ended job keeps only its result and its game state. Any number of callers find the same size for those."""
        with suppress(Unavailable):  # the housekeeping comes back to it
            if job := self.get(job_id):
                kept = self.folder(job).keep_only(job.result)
                self._tidied([f"job:{job_id}"], ["disk_bytes", kept, "tidied", time.time()])

    def delete(self, job: JobRecord) -> None:
        self.redis.pipeline().delete(f"job:{job.id}", f"steps:{job.id}").zrem(ALL_JOBS, job.id).execute()
        with suppress(Unavailable):  # the housekeeping removes strays
            self.folder(job).delete()

    def models(self, job_id: str) -> dict[str, str]:
        """The hashes of the networks that worked on it, joined by + where Triton changed one on the way."""
        fields = sorted(name.decode() for name in self.redis.hkeys(f"job:{job_id}"))
        served = [name.split(":")[1:] for name in fields if name.startswith(MODEL_FIELD)]
        return {name: "+".join(digest for own, digest in served if own == name) for name, _ in served}

    def count(self, job_id: str, name: str, amount: float) -> float:
        """Adds to one of the job's totals, and returns it."""
        return float(self._count([f"job:{job_id}"], [name, amount]) or 0)


def _stored(fields: dict[str, object]) -> dict[str, object]:
    return {name: int(value) if isinstance(value, bool) else value for name, value in fields.items()}


def _record(stored: dict[bytes, bytes]) -> JobRecord | None:
    return (
        JobRecord.model_validate({name.decode(): value.decode() for name, value in stored.items()}) if stored else None
    )
