"""Networks on the CPU, through OpenVINO."""

import platform
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import PitchmapError
from pitchmap.inference.network import ModelFiles

# OpenVINO and NNCF report usage whenever this module can be imported, and use a silent stub otherwise.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as openvino  # noqa: E402

# The bindings set up their NumPy types on first use, and deadlock if two threads get there together.
openvino.Tensor(np.zeros(1, np.uint8), shared_memory=True).data.copy()

SHAPES_KEPT = 4  # a video's whole pictures, their shrunk copies, its sheets of cells, and one more
INT8_IS_SOUND = platform.machine().lower() in ("x86_64", "amd64")  # it is reported to give nonsense on Apple's M4


class OpenVinoNetwork:
    """Each call runs on one core, so that `threads` callers work on different frames side by side."""

    def __init__(self, model: Path, threads: int = 1, batch: int = 1) -> None:
        self._core = openvino.Core()
        try:
            self._model = self._core.read_model(model)
        except RuntimeError as error:
            raise PitchmapError(f"{model} is not a model that can be read") from error
        _, height, width, _ = self._model.input().get_partial_shape().get_max_shape()
        self.input_size = width, height
        self._config = {
            "NUM_STREAMS": threads,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 would round coordinates, on some processors only
        }
        self._batch = batch
        self._compiled: dict[tuple[int, ...], tuple[Any, threading.local]] = {}
        self._compiling = threading.Lock()

    @classmethod
    def fastest(cls, files: ModelFiles, threads: int = 1, batch: int = 1) -> "OpenVinoNetwork":
        quantised = INT8_IS_SOUND and files.int8_model.is_file()
        return cls(files.int8_model if quantised else files.float_model, threads, batch)

    def compiled(self) -> "OpenVinoNetwork":
        """For its usual input, now rather than at the first call."""
        self._request((self._batch, *self.input_size[::-1], 3))
        return self

    def __call__(self, images: Image) -> list[Floats]:
        count = len(images)
        if count % self._batch:
            images = np.concatenate([images, np.zeros((-count % self._batch, *images.shape[1:]), np.uint8)])
        request = self._request((self._batch, *images.shape[1:]))
        parts = [
            request.infer(images[first : first + self._batch], share_inputs=True).to_tuple()
            for first in range(0, count, self._batch)
        ]
        return [
            (outputs[0] if len(parts) == 1 else np.concatenate(outputs))[:count] for outputs in zip(*parts, strict=True)
        ]

    def _request(self, shape: tuple[int, ...]) -> Any:
        with self._compiling:
            if shape not in self._compiled:
                self._model.reshape(list(shape))
                kept = [*self._compiled.items()][1 - SHAPES_KEPT :]
                compiled = self._core.compile_model(self._model, "CPU", self._config)
                self._compiled = dict([*kept, (shape, (compiled, threading.local()))])
            compiled, per_thread = self._compiled[shape]
        if not hasattr(per_thread, "request"):
            per_thread.request = compiled.create_infer_request()
        return per_thread.request
