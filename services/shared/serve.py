"""A service's life: its RPCs, health, metrics and worker, until SIGTERM."""

import logging
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv6Address
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from prometheus_client import start_http_server
from pydantic import ValidationError
from redis import RedisError

from pitchmap.inference.triton_network import TritonNetwork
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

triton_network = cache(TritonNetwork)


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
    jobs, checks = Jobs(connect(settings), settings.data), health.HealthServicer()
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
            try:
                worker.beat()
                ready = all(triton_network(settings.triton, name).is_ready() for name in service.networks)
            except RedisError:
                ready = False
            READY.set(ready)
            for name in names:
                checks.set(name, "SERVING" if ready else "NOT_SERVING")
            time.sleep(min(settings.reclaim_s / 4, 1))

    for signal_number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(signal_number, stop)
    server.start()
    threading.Thread(target=keep_beating, daemon=True).start()
    log.info("listening on port %d", settings.port)
    worker.run()
    server.stop(grace=min(settings.grace_s, 2)).wait()
    log.info("stopped")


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
