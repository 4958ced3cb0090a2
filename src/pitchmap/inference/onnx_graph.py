"""A float model as ONNX Runtime and Triton serve it."""

import tempfile
import warnings
from pathlib import Path

import onnx
import onnxruntime
from onnxruntime.transformers.float16 import convert_float_to_float16
from onnxruntime.transformers.onnx_model import OnnxModel

from pitchmap.inference.network import output_name
from pitchmap.inference.static_shapes import with_static_shapes


def servable(path: Path, any_size: bool, half: bool) -> onnx.ModelProto:
    """With outputs named by their order. `half` computes in FP16, and still returns FP32."""
    model = onnx.load(path) if any_size else with_static_shapes(onnx.load(path))
    if any_size:
        for tensor in (*model.graph.input, *model.graph.output):
            for axis, dimension in enumerate(tensor.type.tensor_type.shape.dim):
                if axis in ((1, 2) if tensor in model.graph.input else (2, 3)):
                    dimension.dim_param = f"{tensor.name}_{axis}"
    for index, output in enumerate(model.graph.output):
        model.graph.node.append(onnx.helper.make_node("Identity", [output.name], [output_name(index)]))
        output.name = output_name(index)
    if not half:
        return model
    with warnings.catch_warnings(action="ignore"):  # one for each weight too small for FP16
        halved = convert_float_to_float16(_folded(model), keep_io_types=True)
    OnnxModel(halved).topological_sort()
    return halved


def _folded(model: onnx.ModelProto) -> onnx.ModelProto:
    """Batch norms must join their convolutions before rounding, and TensorRT wants constant scales for Resize."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    with tempfile.TemporaryDirectory() as folder:
        options.optimized_model_filepath = str(Path(folder, "folded.onnx"))
        onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
        return onnx.load(options.optimized_model_filepath)
