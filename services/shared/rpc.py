"""What surrounds every RPC: the token check, and status codes for errors."""

import hmac
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import grpc
from redis import RedisError

from pitchmap.core.errors import PitchmapError, Unavailable
from pitchmap.remote.connection import Refused
from services.shared.isolation import is_disk_full

log = logging.getLogger(__name__)

HEALTH = "/grpc.health.v1.Health/"
KINDS = "unary_unary", "unary_stream", "stream_unary", "stream_stream"


class Guard(grpc.ServerInterceptor):
    def __init__(self, token: str | None) -> None:
        self._expected = token and f"Bearer {token}".encode()

    def intercept_service(self, continuation: Callable[..., Any], handler_call_details: grpc.HandlerCallDetails) -> Any:
        handler = continuation(handler_call_details)
        if handler is None or handler_call_details.method.startswith(HEALTH):
            return handler
        kind = next(kind for kind in KINDS if getattr(handler, kind))
        behaviour = getattr(handler, kind)

        def answer(request: object, context: grpc.ServicerContext) -> Any:
            with self._guarding(context):
                return behaviour(request, context)

        def answers(request: object, context: grpc.ServicerContext) -> Iterator[Any]:
            with self._guarding(context):
                yield from behaviour(request, context)

        return handler._replace(**{kind: answers if handler.response_streaming else answer})

    @contextmanager
    def _guarding(self, context: grpc.ServicerContext) -> Iterator[None]:
        given = str(dict(context.invocation_metadata()).get("authorization", "")).encode()
        if self._expected and not hmac.compare_digest(given, self._expected):
            context.abort(grpc.StatusCode.UNAUTHENTICATED, "the token is missing or wrong: set PITCHMAP_TOKEN")
        try:
            yield
        except grpc.RpcError:
            raise  # the caller has gone
        except Exception as error:
            context.abort(*_status(error))


def _status(error: Exception) -> tuple[grpc.StatusCode, str]:
    if isinstance(error, Refused):
        return error.code, str(error)
    if isinstance(error, Unavailable | RedisError):
        return grpc.StatusCode.UNAVAILABLE, "Redis is not answering" if isinstance(error, RedisError) else str(error)
    if isinstance(error, PitchmapError):
        return grpc.StatusCode.INVALID_ARGUMENT, str(error)
    if is_disk_full(error):
        return grpc.StatusCode.RESOURCE_EXHAUSTED, "the server's disk is full"
    log.error("a call failed", exc_info=error)
    return grpc.StatusCode.INTERNAL, "the server failed; its log has the cause"
