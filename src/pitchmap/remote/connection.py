"""A gRPC channel whose calls have deadlines, and outlast an outage."""

import logging
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import grpc

from pitchmap.core.errors import PitchmapError, Unavailable
from pitchmap.v1.ingest_pb2_grpc import IngestServiceStub

log = logging.getLogger(__name__)

CALL_S, STREAM_S, RETRY_S, FIRST_CONTACT_S = 30.0, 600.0, 0.5, 5.0
PASSING = grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED
LARGEST_MESSAGE = 2**25
LOOPBACK = r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$"
CHANNEL = [
    ("grpc.max_receive_message_length", LARGEST_MESSAGE),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
]


class Refused(PitchmapError):
    def __init__(self, code: grpc.StatusCode, message: str) -> None:
        super().__init__(message)
        self.code = code


class Connection:
    def __init__(self, address: str, token: str | None, tls: bool | Path, patience_s: float) -> None:
        roots = tls.read_bytes() if isinstance(tls, Path) else None
        # A proxy that the environment names cannot reach this machine's loopback.
        options = CHANNEL + [("grpc.enable_http_proxy", 0)] * bool(re.match(LOOPBACK, address))
        self.channel = (
            grpc.secure_channel(address, grpc.ssl_channel_credentials(roots), options)
            if tls
            else grpc.insecure_channel(address, options)
        )
        self.address, self._stub, self._patience_s = address, IngestServiceStub(self.channel), patience_s
        self._metadata = [("authorization", f"Bearer {token}")] if token else []
        self._has_answered = False

    def once(self, method: str, request: object, deadline_s: float = CALL_S) -> Any:
        return getattr(self._stub, method)(request, timeout=deadline_s, metadata=self._metadata)

    def call(self, method: str, request: object) -> Any:
        """Every call of the API can be repeated safely."""
        (answer,) = self.resuming(lambda: iter([self.once(method, request)]))
        return answer

    def stream(self, method: str, request: Callable[[], object]) -> Iterator[Any]:
        """`request` is asked again after each break, and must say where to go on."""
        return self.resuming(lambda: self.once(method, request(), STREAM_S))

    def resuming[Answer](self, attempt: Callable[[], Iterator[Answer]]) -> Iterator[Answer]:
        down_since = None
        while True:
            started = time.monotonic()
            try:
                for answer in attempt():
                    self._has_answered, down_since = True, None
                    yield answer
                return
            except grpc.RpcError as error:
                if error.code() not in PASSING:
                    raise Refused(error.code(), f"{self.address}: {error.details()}") from None
                if time.monotonic() - started >= STREAM_S:
                    continue
                if down_since is None and self._has_answered:
                    log.warning("lost %s; trying again", self.address)
                down_since = down_since or time.monotonic()
                if time.monotonic() - down_since > (self._patience_s if self._has_answered else FIRST_CONTACT_S):
                    raise Unavailable(f"{self.address} does not answer: {error.details()}") from None
                time.sleep(RETRY_S)
