"""A service's life: its RPCs, health, metrics and worker, until SIGTERM."""

import logging
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from prometheus_client import start_http_server
from pydantic import ValidationError
from redis import RedisError

from pitchmap.core.errors import Unavailable
from pitchmap.inference.triton_network import Triton
from pitchmap.remote.connection import LARGEST_MESSAGE
from services.shared.jobs import Jobs
from services.shared.logs import log_as_json
from services.shared.metrics import READY
from services.shared.rpc import Guard
from services.shared.settings import IngestSettings, ServiceSettings
from services.shared.streams import connect
from services.shared.worker import Task, Worker

log = logging.getLogger(__name__)

MOST_CALLS = 128
SERVER = [
    ("grpc.max_receive_message_length", LARGEST_MESSAGE),
    ("grpc.so_reuseport", 0),  # or a second deployment would silently share the port
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
]

CHECK_EVERY_S = 2.0
MARKER = "pitchmap.txt"  # asking for it shows that the store answers


@dataclass(frozen=True)
class Service:
    name: str
    handle: Callable[[Task], None]
    add_rpcs: Callable[[grpc.Server, Any, Jobs], object]  # given the settings
    networks: tuple[str, ...] = ()
    lanes: Callable[[Any], int] = lambda _: 1
    settings: type[ServiceSettings] = ServiceSettings


def serve(service: Service) -> None:
    log_as_json(service.name)
    try:
        settings = service.settings()  # type: ignore[call-arg]
    except ValidationError as error:
        for problem in error.errors():
            log.error("%s", ": ".join([*(f"PITCHMAP_{str(name).upper()}" for name in problem["loc"]), problem["msg"]]))
        sys.exit(2)
    jobs, checks = Jobs(connect(settings), settings.open_store(), settings.s3), health.HealthServicer()
    names = "", f"pitchmap.v1.{service.name.title()}Service"
    checks.set("", health_pb2.HealthCheckResponse.NOT_SERVING)
    server = _server(settings)
    service.add_rpcs(server, settings, jobs)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection([names[1], health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    start_http_server(settings.metrics_port, str(settings.metrics_listen))
    worker = Worker(service.name, service.handle, service.lanes(settings), settings, jobs)

    def stop(*_: object) -> None:
        worker.stopping.set()
        threading.Thread(target=checks.enter_graceful_shutdown).start()

    def keep_beating() -> None:
        while True:
            with suppress(RedisError):
                worker.beat()
            time.sleep(min(settings.reclaim_s / 4, 1))

    def keep_checking() -> None:
        """On a thread of its own, since a server that does not answer must not silence the heartbeat."""
        while True:
            ready = _is_ready(service, worker)
            READY.set(ready)
            for name in names:
                checks.set(name, "SERVING" if ready else "NOT_SERVING")
            time.sleep(CHECK_EVERY_S)

    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, stop)
    server.start()
    for task in (keep_beating, keep_checking):
        threading.Thread(target=task, daemon=True).start()
    log.info("listening on port %d", settings.port)
    worker.run()
    server.stop(grace=min(settings.grace_s, 2)).wait()
    log.info("stopped")


def _is_ready(service: Service, worker: Worker) -> bool:
    try:
        for name in service.networks:
            Triton(worker.settings.triton).network(name).require_ready()
        if not worker.jobs.store.describe(MARKER):
            worker.jobs.store.write(MARKER, b"pitchmap keeps its jobs here\n")
        worker.note_check(None)
        return bool(worker.jobs.redis.ping())
    except (Unavailable, OSError) as outage:
        worker.note_check(outage if isinstance(outage, Unavailable) else Unavailable("the store cannot be written"))
        log.warning("not ready: %s", outage)
    except RedisError:
        pass
    return False


def _server(settings: ServiceSettings) -> grpc.Server:
    token, credentials = None, None
    if isinstance(settings, IngestSettings):
        token = settings.token.get_secret_value() if settings.token else None
        if settings.tls_key and settings.tls_certificate:
            credentials = grpc.ssl_server_credentials(
                [(settings.tls_key.read_bytes(), settings.tls_certificate.read_bytes())]
            )
    server = grpc.server(ThreadPoolExecutor(MOST_CALLS), None, [Guard(token)], SERVER, MOST_CALLS)
    host = f"[{settings.listen}]" if isinstance(settings.listen, IPv6Address) else settings.listen
    if credentials:
        server.add_secure_port(f"{host}:{settings.port}", credentials)
    else:
        server.add_insecure_port(f"{host}:{settings.port}")
    return server
