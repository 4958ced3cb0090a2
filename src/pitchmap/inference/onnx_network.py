"""The float networks, through ONNX Runtime."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import onnx
import onnxruntime

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import PitchmapError
from pitchmap.inference.cuda import cuda_fault
from pitchmap.inference.network import INPUT_NAME
from pitchmap.inference.onnx_graph import servable

onnxruntime.disable_telemetry_events()

CUDA = "CUDAExecutionProvider"


class OnnxNetwork:
    """On the CPU, each call runs on one core."""

    def __init__(self, model: Path, any_size: bool, provider: str, half: bool) -> None:
        if provider not in onnxruntime.get_available_providers():
            raise PitchmapError(
                "this ONNX Runtime has no CUDA: uninstall onnxruntime, and install pitchmap's gpu extra"
            )
        if provider == CUDA:
            onnxruntime.preload_dlls()
        _, height, width, _ = onnx.load(model).graph.input[0].type.tensor_type.shape.dim
        self.input_size = width.dim_value, height.dim_value
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        graph = servable(model, any_size, half).SerializeToString()
        tuning = {"cudnn_conv_algo_search": "HEURISTIC"} if provider == CUDA else {}
        self._provider = provider
        with self._explaining():
            self._session = onnxruntime.InferenceSession(graph, options, providers=[(provider, tuning)])
            # Otherwise it goes on with the CPU after a failure, many times slower and without a word.
            self._session.disable_fallback()
            if self._session.get_providers()[0] != provider:
                raise RuntimeError("it could not be started")

    def __call__(self, images: Image) -> list[Floats]:
        with self._explaining():
            return self._session.run(None, {INPUT_NAME: images})

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # its errors have no common class
            if self._provider != CUDA:
                raise
            cause = cuda_fault(getattr(onnxruntime, "cuda_version", "")) or " ".join(str(error).split())
            raise PitchmapError(f"CUDA failed: {cause}. --device cpu needs no GPU") from error
