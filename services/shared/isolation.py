"""Running a stage in a child process, so that a decoder's crash or hang can be told from the worker's own death."""

import errno
import importlib
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from multiprocessing.connection import Connection
from typing import Any

from pitchmap.core.errors import PitchmapError, Unavailable
from pitchmap.core.timing import one_core_per_thread
from services.shared.logs import current_job, log_as_json

log = logging.getLogger(__name__)

Steps = Callable[..., Iterator[Any]]  # it yields whenever it has made progress
ITEM, END, ERROR = range(3)
START_S = 120.0


class Crashed(Exception):
    """The work died, hung or met an error that is not the user's."""


class Child:
    def __init__(self, service: str) -> None:
        # A forked copy of gRPC's threads would deadlock.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, service), daemon=True)
        self._process.start()
        self._has_started = False
        theirs.close()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def ask(self, question: object, patience_s: float) -> tuple[int, Any]:
        try:
            if not self._has_started:
                self._has_started = self.pipe.poll(START_S) and self.pipe.recv()
            self.pipe.send(question)
            if not self.pipe.poll(patience_s):
                raise Crashed(f"it made no progress for {patience_s:g} s")
            return self.pipe.recv()
        except EOFError, ConnectionError:
            self._process.join()
            code = self._process.exitcode or 0
            raise Crashed(
                f"it died of {signal.Signals(-code).name}" if code < 0 else f"it exited with {code}"
            ) from None

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


class Children:
    """One is kept between calls, with its imports and connections."""

    def __init__(self, service: str) -> None:
        self._service, self._lock = service, threading.Lock()
        self._spare: Child | None = Child(service)

    def steps(self, function: Steps, arguments: tuple[object, ...], patience_s: float) -> Generator[Any]:
        """The child goes on only when the next item is asked for."""
        with self._lock:
            child, self._spare = self._spare, None
        child, kind = child if child and child.is_alive else Child(self._service), ITEM
        try:
            kind, value = child.ask((current_job.get(), function, arguments), patience_s)
            while kind == ITEM:
                yield value
                kind, value = child.ask(None, patience_s)
            if kind == ERROR:
                raise value
        finally:
            with self._lock:
                if kind != ITEM and self._spare is None:
                    self._spare = child
                else:
                    child.kill()

    def close(self) -> None:
        for process in multiprocessing.active_children():
            process.kill()


def _serve(pipe: Connection[Any, Any], service: str) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)  # the worker decides when its work ends
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    log_as_json(service)
    importlib.import_module(f"services.{service}.service")
    pipe.send(True)
    with one_core_per_thread():
        while True:
            job, function, arguments = pipe.recv()
            current_job.set(job)
            try:
                for item in function(*arguments):
                    pipe.send((ITEM, item))
                    pipe.recv()
                pipe.send((END, None))
            except Exception as error:
                pipe.send((ERROR, _to_report(error)))


def _to_report(error: Exception) -> Exception:
    if isinstance(error, PitchmapError):
        return error
    if is_disk_full(error):
        return Unavailable("the disk is full")
    log.error("the work failed", exc_info=error)
    return Crashed(f"{type(error).__name__}: {error}")


def is_disk_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
