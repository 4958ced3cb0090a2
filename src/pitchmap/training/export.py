"""Trained networks to ONNX and INT8, and back from ONNX for more training."""

import io
import logging
import sys
import warnings
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn

from pitchmap.core.arrays import Image
from pitchmap.core.errors import PitchmapError
from pitchmap.inference.network import ANY_SIZE, ModelFiles
from pitchmap.inference.openvino_network import openvino
from pitchmap.inference.static_shapes import with_static_shapes

HALF = ".half"


def export_float(model: nn.Module, example: Image, path: Path) -> None:
    """Weights keep their names and batch norms stay apart, so the file is also a checkpoint."""
    exported = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            model.eval(),
            (torch.from_numpy(example),),
            exported,  # type: ignore[arg-type]
            input_names=["image"],
            dynamic_axes={"image": {0: "batch"}},
            do_constant_folding=False,
            opset_version=17,
            dynamo=False,
        )
    graph = onnx.load_from_string(exported.getvalue())
    if path.stem not in ANY_SIZE:
        graph = with_static_shapes(graph)
    for weight in graph.graph.initializer:
        if len(weight.dims) > 1 and weight.data_type == onnx.TensorProto.FLOAT:
            name = weight.name
            weight.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weight).astype(np.float16), name + HALF))
            graph.graph.node.insert(0, helper.make_node("Cast", [name + HALF], [name], to=onnx.TensorProto.FLOAT))
    onnx.checker.check_model(graph)
    onnx.save(graph, path)


def load_weights(model: nn.Module, path: Path) -> None:
    if not path.is_file():
        raise PitchmapError(f"{path} does not exist")
    graph = onnx.load(path).graph
    stored = {weight.name.removesuffix(HALF): numpy_helper.to_array(weight) for weight in graph.initializer}
    # The exporter stores equal tensors once.
    stored |= {n.output[0]: stored[n.input[0]] for n in graph.node if n.op_type == "Identity" and n.input[0] in stored}
    state = model.state_dict()
    if any(name not in stored for name in state if not name.endswith("num_batches_tracked")):
        raise PitchmapError(f"{path} is another network, or of another preset")
    model.load_state_dict(
        {k: v if k.endswith("num_batches_tracked") else torch.tensor(stored[k]) for k, v in state.items()}
    )


def export_int8(files: ModelFiles, examples: Iterable[Image], float_layers: list[str]) -> None:
    """Quantise on batches of training pictures. Layers whose names match `float_layers` stay in floating point."""
    import nncf  # after openvino_network, which switches its usage reports off

    batches = list(examples)
    model = openvino.Core().read_model(files.float_model)
    model.reshape(list(batches[0].shape))
    nncf.set_log_level(logging.WARNING)
    with redirect_stdout(sys.stderr):
        quantised = nncf.quantize(
            model,
            nncf.Dataset(batches),
            subset_size=len(batches),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.Scope(patterns=float_layers),
            # Without VNNI, 8-bit products can saturate.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )
    openvino.save_model(quantised, files.int8_model, compress_to_fp16=False)
