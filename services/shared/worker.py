"""The loop that every service runs: take a message, store its output, and only then acknowledge it."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from redis import RedisError
from redis.exceptions import LockError

from pitchmap.core.errors import PitchmapError, Unavailable
from pitchmap.inference.triton_network import Triton
from pitchmap.v1.ingest_pb2 import JOB_STATE_FAILED
from pitchmap.v1.streams_pb2 import Work
from services.shared.folder import JobFolder
from services.shared.isolation import Children, Steps, is_disk_full
from services.shared.jobs import MODEL_FIELD, JobRecord, Jobs
from services.shared.logs import current_job
from services.shared.metrics import Meter
from services.shared.settings import ServiceSettings
from services.shared.streams import Inbox, Message

log = logging.getLogger(__name__)

OUTAGE_PAUSE_S = 1.0


class JobEnded(Exception):
    pass


class Stopping(Exception):
    pass


@dataclass
class Task:
    """One attempt at one message."""

    worker: Worker
    work: Work
    busy_s: float = 0.0
    step: str = ""  # the one in hand
    began: float = field(default_factory=time.monotonic)

    @property
    def jobs(self) -> Jobs:
        return self.worker.jobs

    @cached_property
    def folder(self) -> JobFolder:
        return self.jobs.folder(self.job())

    def job(self) -> JobRecord:
        record = self.jobs.get(self.work.job_id)
        if record is None or record.ended:
            raise JobEnded
        return record

    def steps(self, function: Steps, *arguments: object, patience_s: float | None = None) -> Iterator[Any]:
        """What `function(folder, *arguments)` yields in the child process."""
        patience_s = patience_s or self.worker.settings.stall_s
        with closing(self.worker.children.steps(function, (self.folder, *arguments), patience_s)) as items:
            asked = time.perf_counter()
            for item in items:
                self.busy_s += time.perf_counter() - asked
                yield item
                asked = time.perf_counter()
            self.busy_s += time.perf_counter() - asked

    def commit(self, step: str, send: tuple[str, Work] | None = None, **fields: object) -> bool:
        committed = self.jobs.commit(self.work.job_id, step, send, **fields)
        self.worker.waiting_for = None
        if committed:
            self.worker.meter.record("work", self.busy_s)
            self.jobs.count(self.work.job_id, f"seconds:{self.worker.name}", self.busy_s)
            log.info("%s done in %.2f s", step, self.busy_s)
        self.busy_s = 0.0
        return committed

    def pass_on(self, stream: str, function: Steps) -> None:
        """For a stage that is a function of one segment, and yields last the hashes of the networks that it ran."""
        self.step = step = f"{self.worker.name}:{self.work.index}"
        if not self.jobs.is_done(self.work.job_id, step):
            settings, work = self.worker.settings, self.work
            *_, hashes = self.steps(function, work, Triton(settings.triton, settings.replica))
            served = {f"{MODEL_FIELD}{name}:{digest}": 1 for name, digest in hashes.items()}
            self.commit(step, (stream, Work(job_id=work.job_id, index=work.index, input=work.input)), **served)

    @contextmanager
    def leasing(self) -> Iterator[None]:
        """The job is this worker's alone, until it lets go or falls silent."""
        lease = self.jobs.redis.lock(f"lease:{self.work.job_id}", self.worker.settings.reclaim_s, thread_local=False)
        while not lease.acquire(blocking=False):
            self.wait(0.02)
        self.worker.leases.add(lease)
        try:
            yield
        finally:
            self.worker.leases.remove(lease)
            with suppress(RedisError):
                lease.release()

    def wait(self, seconds: float) -> None:
        if self.worker.stopping.wait(seconds):
            raise Stopping


class Worker:
    def __init__(
        self, name: str, handle: Callable[[Task], None], lanes: int, settings: ServiceSettings, jobs: Jobs
    ) -> None:
        """`lanes` messages are worked on at once."""
        self.name, self.settings, self.jobs = name, settings, jobs
        self.stopping, self.meter, self.children = threading.Event(), Meter(jobs.redis, name), Children(name)
        self._handle, self._free_lanes = handle, threading.Semaphore(lanes)
        self._inbox = Inbox(jobs.redis, name, settings.reclaim_s)
        self.leases: set[Any] = set()
        self._held: dict[Message, threading.Thread] = {}
        self.waiting_for: str | None = None  # the outage that its work last met
        self._missing: str | None = None  # the one that its last check met
        self._missing_at = -math.inf

    def run(self) -> None:
        """Until `stopping` is set. Work in hand then has a while to finish, and the rest goes back."""
        is_open = False
        while not self.stopping.is_set():
            if not self._free_lanes.acquire(timeout=0.2):
                continue
            message = None
            try:
                if not is_open:
                    self._inbox.open()
                is_open, message = True, self._inbox.take()
            except RedisError as error:
                is_open = False
                self._sit_out(error)
            if message is None or any((message.stream, message.id) == (held.stream, held.id) for held in [*self._held]):
                self._free_lanes.release()
            else:
                self._held[message] = threading.Thread(target=self._attend, args=(message,), daemon=True)
                self._held[message].start()
        deadline = time.monotonic() + self.settings.grace_s
        for thread in [*self._held.values()]:
            thread.join(max(deadline - time.monotonic(), 0))
        unfinished, self._held = [*self._held], {}
        with suppress(RedisError):
            self._inbox.give_up(unfinished)
            self.meter.announce(self._inbox.consumer, 0)
        self.children.close()

    def beat(self) -> None:
        """Tells the others that this worker and its messages are not to be taken over."""
        self._inbox.hold([*self._held])
        for lease in [*self.leases]:
            with suppress(LockError):
                lease.reacquire()
        if not self.stopping.is_set():
            outages = filter(None, (self._missing, self.waiting_for))
            self.meter.announce(self._inbox.consumer, self.settings.reclaim_s, outages)

    def note_check(self, outage: Unavailable | None) -> None:
        """Of the store and Triton, which is made apart from the work."""
        self._missing = _cause(outage) if outage else None
        if outage:
            self._missing_at = time.monotonic()

    def _attend(self, message: Message) -> None:
        current_job.set(message.work.job_id)
        with suppress(RedisError):
            self.meter.record("wait", message.age_s)
        while True:
            try:
                if self._attempt(Task(self, message.work), message):
                    self._inbox.acknowledge(message)
                    self.waiting_for = None
                    break
            except Stopping:
                return
            except (RedisError, Unavailable) as error:
                self.waiting_for = _cause(error) if isinstance(error, Unavailable) else None
                self._sit_out(error)
            if self.stopping.is_set():
                return
        self._held.pop(message, None)
        self._free_lanes.release()

    def _attempt(self, task: Task, message: Message) -> bool:
        """Whether the message is finished with. Outages pass through, and spend no attempt."""
        try:
            task.job()
            self._handle(task)
        except JobEnded:
            pass
        except RedisError, Unavailable, Stopping:
            raise
        except Exception as error:
            if is_disk_full(error):
                raise Unavailable("the disk is full") from error
            if self._missing_at > task.began and not isinstance(error, PitchmapError):
                # A frozen server makes the work look hung, and one that is starting may deny what it holds.
                raise Unavailable(f"{self._missing or 'an outage has just ended'}: {error}") from error
            return not self.stopping.is_set() and self._settle(task, message, error)
        return True

    def _settle(self, task: Task, message: Message, error: Exception) -> bool:
        job_id, cause = task.work.job_id, str(error)
        record = self.jobs.get(job_id)
        if record is None or record.ended:
            return True
        if self.jobs.is_done(job_id, task.step):
            return False  # another worker got there first, and its input is gone
        self.meter.failures["input" if isinstance(error, PitchmapError) else "crash"].inc()
        if not isinstance(error, PitchmapError):
            attempts = self.jobs.count(job_id, f"attempts:{self.name}:{message.id.decode()}", 1)
            log.warning("attempt %d failed: %s", attempts, error)
            if attempts < self.settings.attempts:
                return False
            cause = f"{self.name} failed {attempts:.0f} times on segment {task.work.index} of {record.name}: {error}"
        log.error("the job failed: %s", cause)
        with suppress(OSError):  # its files may be what is broken
            cause = self.jobs.folder(record).with_users_names(cause)
        self.jobs.end(job_id, JOB_STATE_FAILED, cause)
        return True

    def _sit_out(self, outage: Exception) -> None:
        self.meter.failures["outage"].inc()
        log.warning("waiting: %s", outage)
        self.stopping.wait(OUTAGE_PAUSE_S)


def _cause(outage: Unavailable) -> str:
    """Without the details, which name addresses and differ from one replica to the next."""
    return str(outage).partition(":")[0]
