"""Triton's backend for the CPU. It runs inside Triton's own Python, which is 3.12 with NumPy 1."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

import triton_python_backend_utils as triton

sys.path.append(os.environ["PITCHMAP_PACKAGES"])  # after Triton's own, so that its NumPy stays

from pitchmap.inference.network import ModelFiles, output_name
from pitchmap.inference.openvino_network import OpenVinoNetwork

SHAPES_KEPT = 8


class TritonPythonModel:
    def initialize(self, arguments: dict[str, str]) -> None:
        config = json.loads(arguments["model_config"])
        files = ModelFiles.at(Path(arguments["model_repository"], arguments["model_version"]), "model")
        threads = max(int(os.environ["PITCHMAP_CORES"]) // config["instance_group"][0]["count"], 1)
        batch = int(config["parameters"]["batch"]["string_value"])
        self._pool = ThreadPoolExecutor(threads)
        # Each is compiled for one shape, and videos of several shapes take turns.
        self._network = lru_cache(SHAPES_KEPT)(lambda shape: OpenVinoNetwork.fastest(files, threads, batch))

    def execute(self, requests: list[Any]) -> list[Any]:
        """Requests run side by side, each on one core, and exactly as they would alone."""
        inputs = [request.inputs()[0].as_numpy() for request in requests]
        networks = [self._network(images.shape[1:]) for images in inputs]
        return [
            triton.InferenceResponse([triton.Tensor(output_name(index), one) for index, one in enumerate(outputs)])
            for outputs in self._pool.map(OpenVinoNetwork.__call__, networks, inputs)
        ]
