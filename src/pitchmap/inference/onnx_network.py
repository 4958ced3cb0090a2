"""The float networks, through ONNX Runtime."""

from pathlib import Path

import onnx
import onnxruntime

from pitchmap.arrays import Floats, Image
from pitchmap.inference.network import INPUT_NAME
from pitchmap.inference.onnx_graph import servable

onnxruntime.disable_telemetry_events()


class OnnxNetwork:
    """On the CPU, each call runs on one core."""

    def __init__(self, model: Path, any_size: bool, provider: str = "CPUExecutionProvider", half: bool = False) -> None:
        _, height, width, _ = onnx.load(model).graph.input[0].type.tensor_type.shape.dim
        self.input_size = width.dim_value, height.dim_value
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        graph = servable(model, any_size, half).SerializeToString()
        self._session = onnxruntime.InferenceSession(graph, options, providers=[provider])

    def __call__(self, images: Image) -> list[Floats]:
        return self._session.run(None, {INPUT_NAME: images})
