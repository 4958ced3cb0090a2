"""The heavy stages, for one frame."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pitchmap.camera.fit import Constraints
from pitchmap.camera.flow import Flow, measure_flow
from pitchmap.camera.paint import Paint, find_paint
from pitchmap.camera.sighting import sight
from pitchmap.camera.still import solve_still
from pitchmap.detector.decode import detect
from pitchmap.detector.detections import Detections
from pitchmap.errors import require_extra
from pitchmap.evidence.records import FirstCamera, Observation
from pitchmap.features.appearance import CROP_BATCH, Crops, describe
from pitchmap.geometry.pitch import Pitch
from pitchmap.inference.batching import Batching
from pitchmap.inference.network import ANY_SIZE, MODEL_NAMES, ModelFiles, Network
from pitchmap.ingest.picture import Picture
from pitchmap.settings import Settings
from pitchmap.timing import Stopwatch

Detector = Callable[[Picture], Detections]  # it is called from several threads


@dataclass(frozen=True)
class Networks:
    detector: Network
    pitch: Network
    athlete: Network
    jersey: Network

    @classmethod
    def for_settings(cls, settings: Settings, threads: int) -> "Networks":
        if settings.device == "cpu":
            return cls.on_cpu(threads, settings.models)
        require_extra("gpu", "onnxruntime")
        return cls.in_onnx_runtime(settings.models, "CUDAExecutionProvider", half=True).batching()

    def batching(self) -> "Networks":
        return Networks(*map(Batching, vars(self).values()))

    @classmethod
    def on_cpu(cls, threads: int, own_models: Path | None = None) -> "Networks":
        from pitchmap.inference.openvino_network import OpenVinoNetwork  # the services never load it

        def load(name: str, batch: int) -> Network:
            return OpenVinoNetwork.fastest(ModelFiles.find(name, own_models), threads, batch).compiled()

        with ThreadPoolExecutor(threads) as pool:
            return cls(*pool.map(load, MODEL_NAMES, (1, 1, CROP_BATCH, CROP_BATCH)))

    @classmethod
    def in_onnx_runtime(
        cls, own_models: Path | None = None, provider: str = "CPUExecutionProvider", half: bool = False
    ) -> "Networks":
        """The float models, as Triton serves them."""
        from pitchmap.inference.onnx_network import OnnxNetwork

        return cls(
            *(
                OnnxNetwork(ModelFiles.find(name, own_models).float_model, name == ANY_SIZE, provider, half)
                for name in MODEL_NAMES
            )
        )


@dataclass(frozen=True)
class Observer:
    networks: Networks
    settings: Settings
    stopwatch: Stopwatch
    own_detector: Detector | None = None

    def observe(self, frame: int, time: float, picture: Picture, before: Picture | None, is_key: bool) -> Observation:
        with self.stopwatch.timing("detector"):
            own, thorough = self.own_detector, self.settings.quality == "best"
            found = own(picture) if own else detect(picture, self.networks.detector, thorough)
        with self.stopwatch.timing("features"):
            crops = Crops.of(picture, found, self.networks.athlete.input_size)
            appearance = describe(crops, self.networks.athlete, self.networks.jersey)
        with self.stopwatch.timing("camera"):
            camera_evidence = measure_camera(picture, before, is_key, self.networks.pitch, self.settings.pitch)
        return Observation(frame, time, found, appearance, *camera_evidence)


def measure_camera(
    picture: Picture, before: Picture | None, is_key: bool, network: Network, pitch: Pitch
) -> tuple[Paint, Flow, FirstCamera, Constraints]:
    """The pitch network runs on key frames, and after a cut."""
    paint = find_paint(picture)
    flow = Flow.cut() if before is None else measure_flow(before.shrunk, picture.shrunk)
    sighting = sight(picture.working, network, pitch) if is_key or not len(flow) else None
    if sighting is None:
        return paint, flow, FirstCamera.none(), Constraints(np.zeros((0, 2)), np.zeros((0, 3)), np.zeros(0))
    still = solve_still(sighting, paint, pitch)
    return paint, flow, FirstCamera.of(still, pitch), still.seen
