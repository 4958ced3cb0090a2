"""The Redis streams between the services, each read by one consumer group per service."""

import socket
import time
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from redis import Redis, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from pitchmap.v1.streams_pb2 import Work
from services.shared.settings import ServiceSettings

UPLOADS, SEGMENTS, CROPS, MEASUREMENTS, TRACKED = "uploads", "segments", "crops", "measurements", "tracked"
STREAM_OF = {
    "ingest": UPLOADS,
    "detector": SEGMENTS,
    "camera": SEGMENTS,
    "features": CROPS,
    "tracker": MEASUREMENTS,
    "postprocess": TRACKED,
}
BLOCK_MS, LONG_AGO_MS = 500, 10**9
GONE_AFTER_MS = 3_600_000


def connect(settings: ServiceSettings) -> Any:
    """Typed as Any: the library's hints cover its blocking and asyncio answers at once."""
    password = settings.redis_password_file.read_text().strip()
    return Redis.from_url(
        settings.redis_url, password=password, socket_timeout=10, retry=Retry(NoBackoff(), 1), protocol=2
    )


@dataclass(frozen=True, eq=False)
class Message:
    id: bytes
    work: Work

    @property
    def age_s(self) -> float:
        return max(time.time() - _parts(self.id)[0] / 1000, 0)


class Inbox:
    def __init__(self, redis: Any, service: str, reclaim_s: float) -> None:
        self._redis, self._stream, self._group = redis, STREAM_OF[service], service
        self._reclaim_ms = round(reclaim_s * 1000)
        self.consumer = f"{socket.gethostname()}-{uuid.uuid4().hex[:8]}"

    def open(self) -> None:
        """Every group, so that nothing is trimmed before a service that starts late has read it."""
        for group, stream in STREAM_OF.items():
            try:
                self._redis.xgroup_create(stream, group, "0", mkstream=True)
            except ResponseError as error:
                if "BUSYGROUP" not in str(error):
                    raise

    def take(self) -> Message | None:
        """A dead worker's message, or else a new one."""
        entries = self._redis.xautoclaim(self._stream, self._group, self.consumer, self._reclaim_ms, count=1)[1]
        if not entries:
            read = self._redis.xreadgroup(self._group, self.consumer, {self._stream: ">"}, count=1, block=BLOCK_MS)
            entries = read[0][1] if read else []
        return next((Message(id_, Work.FromString(fields[b"work"])) for id_, fields in entries), None)

    def hold(self, messages: Iterable[Message], idle_ms: int = 0) -> None:
        if ids := [message.id for message in messages]:
            self._redis.xclaim(self._stream, self._group, self.consumer, 0, ids, idle=idle_ms, justid=True)

    def give_up(self, messages: Iterable[Message]) -> None:
        """So that another worker takes them at once."""
        self.hold(messages, LONG_AGO_MS)

    def acknowledge(self, message: Message) -> None:
        self._redis.xack(self._stream, self._group, message.id)


def backlog(redis: Any, service: str) -> int:
    group = next(g for g in redis.xinfo_groups(STREAM_OF[service]) if g["name"] == service.encode())
    return int(group["pending"] + (group["lag"] or 0))


def trim(redis: Any) -> None:
    """Only what every group has acknowledged; MAXLEN would also drop entries that nobody has."""
    for stream in set(STREAM_OF.values()):
        needed = []
        for group in redis.xinfo_groups(stream):
            milliseconds, sequence = _parts(group["last-delivered-id"])
            pending = redis.xpending(stream, group["name"])
            needed += [(milliseconds, sequence + 1), *([_parts(pending["min"])] if pending["pending"] else [])]
            for consumer in redis.xinfo_consumers(stream, group["name"]):
                if not consumer["pending"] and consumer["idle"] > GONE_AFTER_MS:
                    redis.xgroup_delconsumer(stream, group["name"], consumer["name"])
        redis.xtrim(stream, minid="{}-{}".format(*min(needed)), approximate=False)


def _parts(entry_id: bytes) -> tuple[int, int]:
    milliseconds, sequence = entry_id.split(b"-")
    return int(milliseconds), int(sequence)
