"""Networks on a Triton server."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
from tritonclient.grpc import InferenceServerClient, InferInput
from tritonclient.utils import InferenceServerException

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import Unavailable
from pitchmap.inference.network import INPUT_NAME, output_name

DEADLINE_S = 30.0
# The last is its answer for a model that has not been loaded yet.
OUTAGES = {f"StatusCode.{code}" for code in ("UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED", "NOT_FOUND")}
CHANNEL = [
    ("grpc.max_send_message_length", -1),
    ("grpc.max_receive_message_length", -1),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.enable_http_proxy", 0),
]


class TritonNetwork:
    def __init__(self, address: str, name: str) -> None:
        self._client, self._name = InferenceServerClient(address, channel_args=CHANNEL), name

    @property
    def input_size(self) -> tuple[int, int]:
        height, width, _ = self._config.input[0].dims
        return width, height

    def is_ready(self) -> bool:
        try:
            return bool(self._client.is_model_ready(self._name, client_timeout=1.0))
        except InferenceServerException:
            return False

    def __call__(self, images: Image) -> list[Floats]:
        most = self._config.max_batch_size
        parts = [self._infer(images[first : first + most]) for first in range(0, len(images), most)]
        return parts[0] if len(parts) == 1 else [np.concatenate(outputs) for outputs in zip(*parts, strict=True)]

    @cached_property
    def _config(self) -> Any:
        with _outages():
            return self._client.get_model_config(self._name, client_timeout=DEADLINE_S).config

    def _infer(self, images: Image) -> list[Floats]:
        tensor = InferInput(INPUT_NAME, images.shape, "UINT8").set_data_from_numpy(images)
        with _outages():
            answer = self._client.infer(self._name, [tensor], client_timeout=DEADLINE_S)
        return [answer.as_numpy(output_name(index)) for index in range(len(self._config.output))]


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except InferenceServerException as error:
        raise (Unavailable if error.status() in OUTAGES else RuntimeError)(f"Triton: {error.message()}") from error
