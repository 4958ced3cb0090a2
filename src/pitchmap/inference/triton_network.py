"""Networks on a Triton server."""

import atexit
import mmap
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from tritonclient.grpc import InferenceServerClient, InferInput
from tritonclient.utils import InferenceServerException

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import Unavailable
from pitchmap.inference.network import INPUT_NAME, output_name

DEADLINE_S, READY_S = 30.0, 3.0
HASH_PARAMETER = "sha256"  # in a model's config
SHARED_MEMORY = Path("/dev/shm")
# The last is its answer for a model that has not been loaded yet.
OUTAGES = {f"StatusCode.{code}" for code in ("UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED", "NOT_FOUND")}
CHANNEL = [
    ("grpc.max_send_message_length", -1),
    ("grpc.max_receive_message_length", -1),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.enable_http_proxy", 0),
    ("grpc.lb_policy_name", "round_robin"),  # where its name stands for several
]


@dataclass(frozen=True)
class Triton:
    address: str
    caller: str | None = None  # a name that no other has. It calls from one thread, and may then use shared memory

    def network(self, name: str) -> TritonNetwork:
        return _network(self, name)

    def hashes(self, names: Iterable[str]) -> dict[str, str]:
        """Of the models that it serves now."""
        return {name: self.network(name).served_hash() for name in names}


@cache
def _network(triton: Triton, name: str) -> TritonNetwork:
    return TritonNetwork(triton.address, name, triton.caller)


atexit.register(_network.cache_clear)  # a client cannot close once gRPC has been unloaded


class TritonNetwork:
    def __init__(self, address: str, name: str, caller: str | None = None) -> None:
        self._client, self._name = InferenceServerClient(address, channel_args=CHANNEL), name
        self._shared = SharedInput(self._client, f"{caller}-{name}") if caller else None

    @property
    def input_size(self) -> tuple[int, int]:
        height, width, _ = self._config.input[0].dims
        return width, height

    def require_ready(self) -> None:
        with _outages():
            if not self._client.is_model_ready(self._name, client_timeout=READY_S):
                raise Unavailable(f"Triton does not serve the {self._name} network")

    def served_hash(self) -> str:
        vars(self).pop("_config", None)  # Triton may have been started again, with other models
        return self._config.parameters[HASH_PARAMETER].string_value or "unknown"

    def __call__(self, images: Image) -> list[Floats]:
        most = self._config.max_batch_size
        parts = [self._infer(images[first : first + most]) for first in range(0, len(images), most)]
        return parts[0] if len(parts) == 1 else [np.concatenate(outputs) for outputs in zip(*parts, strict=True)]

    @cached_property
    def _config(self) -> Any:
        with _outages():
            return self._client.get_model_config(self._name, client_timeout=DEADLINE_S).config

    def _infer(self, images: Image) -> list[Floats]:
        with _outages():
            if self._shared and (tensor := self._shared.holding(images)):
                try:
                    return self._ask(tensor)
                except InferenceServerException as error:
                    self._shared.forget()  # a Triton that has started again no longer knows it
                    if "shared memory" not in error.message():
                        raise
            return self._ask(InferInput(INPUT_NAME, images.shape, "UINT8").set_data_from_numpy(images))

    def _ask(self, tensor: Any) -> list[Floats]:
        answer = self._client.infer(self._name, [tensor], client_timeout=DEADLINE_S)
        return [answer.as_numpy(output_name(index)) for index in range(len(self._config.output))]


class SharedInput:
    """Memory that Triton maps too, if it is on this host. Outputs are small, and come back in its answer."""

    RETRY_AFTER_CALLS = 10_000

    def __init__(self, client: Any, name: str) -> None:
        self._client, self._name = client, name
        self._memory: mmap.mmap | None = None
        self._calls_without = 0

    def holding(self, images: Image) -> Any:
        """None where Triton cannot share it."""
        if self._calls_without:
            self._calls_without -= 1
        elif self._memory is None or len(self._memory) < images.nbytes:
            self._memory = self._register(2 ** images.nbytes.bit_length())
            self._calls_without = 0 if self._memory else self.RETRY_AFTER_CALLS
        if self._memory is None:
            return None
        np.copyto(np.ndarray(images.shape, np.uint8, self._memory), images)
        return InferInput(INPUT_NAME, images.shape, "UINT8").set_shared_memory(self._name, images.nbytes)

    def forget(self) -> None:
        self._memory = None

    def _register(self, size: int) -> mmap.mmap | None:
        """The file has a name only until Triton has opened it, so a worker's death leaves none behind."""
        path = SHARED_MEMORY / f"{self._name}-{os.urandom(8).hex()}"
        try:
            with open(path, "xb+", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                os.posix_fallocate(file.fileno(), 0, size)  # or a full /dev/shm would be a bus error
                self._client.unregister_system_shared_memory(self._name, client_timeout=DEADLINE_S)
                self._client.register_system_shared_memory(self._name, f"/{path.name}", size, client_timeout=DEADLINE_S)
                return mmap.mmap(file.fileno(), size)
        except InferenceServerException as error:
            if error.status() in OUTAGES - {"StatusCode.NOT_FOUND"}:
                raise
        except OSError:
            pass
        finally:
            with suppress(OSError):
                path.unlink()
        return None


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except InferenceServerException as error:
        if error.status() in OUTAGES:
            raise Unavailable(f"Triton does not answer: {error.message()}") from error
        raise RuntimeError(f"Triton: {error.message()}") from error
