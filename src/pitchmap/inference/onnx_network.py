"""The float networks, through ONNX Runtime."""

from pathlib import Path

import onnx
import onnxruntime

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import PitchmapError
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
        self._session = onnxruntime.InferenceSession(graph, options, providers=[(provider, tuning)])
        if self._session.get_providers()[0] != provider:  # it falls back to the CPU without an error
            raise PitchmapError("CUDA could not be started: check nvidia-smi, or use --device cpu")

    def __call__(self, images: Image) -> list[Floats]:
        return self._session.run(None, {INPUT_NAME: images})
