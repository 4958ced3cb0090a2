"""Stands in for Triton's ONNX Runtime backend, which NVIDIA's wheel lacks. It runs inside Triton's own Python."""

import json
import os
from typing import Any

import numpy as np
import onnxruntime
import triton_python_backend_utils as triton


class TritonPythonModel:
    def initialize(self, arguments: dict[str, str]) -> None:
        instances = json.loads(arguments["model_config"])["instance_group"][0]["count"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = max(len(os.sched_getaffinity(0)) // instances, 1)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        model = f"{arguments['model_repository']}/{arguments['model_version']}/model.onnx"
        self.session = onnxruntime.InferenceSession(model, options)

    def execute(self, requests: list[Any]) -> list[Any]:
        batches = [request.inputs()[0].as_numpy() for request in requests]
        outputs = self.session.run(None, {self.session.get_inputs()[0].name: np.concatenate(batches)})
        names, ends = [output.name for output in self.session.get_outputs()], np.cumsum([*map(len, batches)])
        parts = zip(*(np.split(output, ends[:-1]) for output in outputs), strict=True)
        return [triton.InferenceResponse([*map(triton.Tensor, names, part)]) for part in parts]
