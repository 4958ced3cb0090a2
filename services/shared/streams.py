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
    "camera": CROPS,
    "features": CROPS,
    "tracker": MEASUREMENTS,
    "postprocess": TRACKED,
}
BLOCK_MS, LONG_AGO_MS = 500, 10**9
GONE_AFTER_MS = 3_600_000


def for_live(stream: str) -> str:
    """Live jobs have a twin of each stream, which is read first."""
    return f"live-{stream}"


def streams_of(service: str) -> tuple[str, str]:
    return for_live(STREAM_OF[service]), STREAM_OF[service]


def connect(settings: ServiceSettings) -> Any:
    """Typed as Any: the library's hints cover its blocking and asyncio answers at once."""
    password = settings.redis_password_file.read_text().strip()
    return Redis.from_url(
        settings.redis_url, password=password, socket_timeout=10, retry=Retry(NoBackoff(), 1), protocol=2
    )


@dataclass(frozen=True, eq=False)
class Message:
    stream: str
    id: bytes
    work: Work

    @property
    def age_s(self) -> float:
        return max(time.time() - _parts(self.id)[0] / 1000, 0)


class Inbox:
    def __init__(self, redis: Any, service: str, reclaim_s: float) -> None:
        self._redis, self._group = redis, service
        self._live, self._uploaded = streams_of(service)
        self._reclaim_ms = round(reclaim_s * 1000)
        self.consumer = f"{socket.gethostname()}-{uuid.uuid4().hex[:8]}"

    def open(self) -> None:
        """Every group, so that nothing is trimmed before a service that starts late has read it."""
        for group in STREAM_OF:
            for stream in streams_of(group):
                try:
                    self._redis.xgroup_create(stream, group, "0", mkstream=True)
                except ResponseError as error:
                    if "BUSYGROUP" not in str(error):
                        raise

    def take(self) -> Message | None:
        """A live job's before an upload's, and a dead worker's before a new one."""
        taken = (
            self._reclaim(self._live)
            or self._read([self._live], None)
            or self._reclaim(self._uploaded)
            or self._read([self._live, self._uploaded], BLOCK_MS)
        )
        self.give_up(taken[1:])
        return taken[0] if taken else None

    def hold(self, messages: Iterable[Message], idle_ms: int = 0) -> None:
        for message in messages:
            self._redis.xclaim(message.stream, self._group, self.consumer, 0, [message.id], idle=idle_ms, justid=True)

    def give_up(self, messages: Iterable[Message]) -> None:
        """So that another worker takes them at once."""
        self.hold(messages, LONG_AGO_MS)

    def acknowledge(self, message: Message) -> None:
        self._redis.xack(message.stream, self._group, message.id)

    def _reclaim(self, stream: str) -> list[Message]:
        return _messages(
            stream, self._redis.xautoclaim(stream, self._group, self.consumer, self._reclaim_ms, count=1)[1]
        )

    def _read(self, streams: list[str], block_ms: int | None) -> list[Message]:
        read = self._redis.xreadgroup(self._group, self.consumer, dict.fromkeys(streams, ">"), count=1, block=block_ms)
        return [message for stream, entries in read for message in _messages(stream.decode(), entries)]


def _messages(stream: str, entries: list[Any]) -> list[Message]:
    return [Message(stream, entry_id, Work.FromString(fields[b"work"])) for entry_id, fields in entries]


def backlog(redis: Any, service: str) -> int:
    groups = (group for stream in streams_of(service) for group in redis.xinfo_groups(stream))
    return sum(group["pending"] + (group["lag"] or 0) for group in groups if group["name"] == service.encode())


def trim(redis: Any) -> None:
    """Only what every group has acknowledged; MAXLEN would also drop entries that nobody has."""
    for stream in {stream for service in STREAM_OF for stream in streams_of(service)}:
        needed = []
        for group in redis.xinfo_groups(stream):
            if (stream, group["name"]) == (SEGMENTS, b"camera"):  # left by a release in which it decoded too
                redis.xgroup_destroy(stream, group["name"])
                continue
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
