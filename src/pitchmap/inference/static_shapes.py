"""A graph in which only the batch is dynamic.

PyTorch exports each reshape as arithmetic on shapes, with empty slices and computed bounds, which TensorRT may refuse.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

TRIAL_BATCHES = 2, 3  # what is the same for both does not depend on the batch


@dataclass
class _Trace:
    """What is known of each tensor for one size of batch, without any picture."""

    types: dict[str, onnx.TypeProto] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)  # of those that follow from shapes and constants alone

    def shape(self, name: str) -> list[int]:
        return [dimension.dim_value for dimension in self.types[name].tensor_type.shape.dim]


def with_static_shapes(model: onnx.ModelProto) -> onnx.ModelProto:
    """It gives the same outputs, for pictures of the size that it was exported at. Weights stay as they are."""
    if all(node.op_type != "Shape" for node in model.graph.node):
        return model
    one, other = (_traced(model, batch) for batch in TRIAL_BATCHES)
    static = onnx.ModelProto()
    static.CopyFrom(model)
    nodes = []
    for node in static.graph.node:
        if all(name in one.values and np.array_equal(one.values[name], other.values[name]) for name in node.output):
            nodes += [_constant(name, one.values[name]) for name in node.output]
            continue
        if node.op_type == "Reshape" and node.output[0] not in one.values:
            shape = np.where(
                np.equal(one.shape(node.output[0]), other.shape(node.output[0])), one.shape(node.output[0]), -1
            )
            node.input[1] = f"{node.output[0]}.shape"
            nodes.append(_constant(node.input[1], shape.astype(np.int64)))
        nodes.append(node)
    kept = _needed(nodes, {output.name for output in static.graph.output})
    static.graph.ClearField("node")
    static.graph.node.extend(kept)
    for output in static.graph.output:
        output.type.tensor_type.shape.dim[0].dim_param = static.graph.input[0].type.tensor_type.shape.dim[0].dim_param
    return static


def _traced(model: onnx.ModelProto, batch: int) -> _Trace:
    image, opset = model.graph.input[0], model.opset_import[0].version
    trace = _Trace(
        {one.name: helper.make_tensor_type_proto(one.data_type, one.dims) for one in model.graph.initializer}
    )
    sides = [dimension.dim_value for dimension in image.type.tensor_type.shape.dim[1:]]
    trace.types[image.name] = helper.make_tensor_type_proto(image.type.tensor_type.elem_type, [batch, *sides])
    for node in model.graph.node:
        inputs = [name for name in node.input if name]
        known = {name: trace.values[name] for name in inputs if name in trace.values}
        if node.op_type == "Shape":
            known = {inputs[0]: np.broadcast_to(0, trace.shape(inputs[0]))}
        if set(known) == set(inputs):
            for name, value in zip(node.output, ReferenceEvaluator(node, {"": opset}).run(None, known), strict=True):
                tensor = numpy_helper.from_array(np.asarray(value))
                trace.values[name], trace.types[name] = (
                    value,
                    helper.make_tensor_type_proto(tensor.data_type, tensor.dims),
                )
        else:
            trace.types |= onnx.shape_inference.infer_node_outputs(
                onnx.defs.get_schema(node.op_type, opset),
                node,
                {name: trace.types[name] for name in inputs},
                {name: numpy_helper.from_array(np.asarray(value)) for name, value in known.items()},
            )
    return trace


def _constant(name: str, value: Any) -> onnx.NodeProto:
    return helper.make_node("Constant", [], [name], value=numpy_helper.from_array(np.asarray(value)))


def _needed(nodes: list[onnx.NodeProto], wanted: set[str]) -> list[onnx.NodeProto]:
    kept = []
    for node in reversed(nodes):
        if wanted & set(node.output):
            wanted |= set(node.input)
            kept.append(node)
    return kept[::-1]
