"""The six networks, in one of the runtimes."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pitchmap.core.errors import require_extra
from pitchmap.core.settings import Settings
from pitchmap.inference.batching import Batching
from pitchmap.inference.network import ANY_SIZE, CROP_BATCH, MODEL_NAMES, ModelFiles, Network


@dataclass(frozen=True)
class Networks:
    detector: Network
    pitch: Network
    athlete: Network
    jersey: Network
    ball: Network
    small: Network  # the detector for small athletes, and those seen from above

    @classmethod
    def for_settings(cls, settings: Settings, threads: int) -> Networks:
        if settings.device == "cpu":
            return cls.on_cpu(threads, settings.models) if settings.models else shipped_networks(threads)
        require_extra("gpu", "onnxruntime")
        return cls.in_onnx_runtime(settings.models, "CUDAExecutionProvider", half=True).batching()

    def batching(self) -> Networks:
        return Networks(*map(Batching, vars(self).values()))

    @classmethod
    def on_cpu(cls, threads: int, own_models: Path | None = None) -> Networks:
        from pitchmap.inference.openvino_network import OpenVinoNetwork  # the services never load it

        def load(name: str, batch: int) -> Network:
            network = OpenVinoNetwork.fastest(ModelFiles.find(name, own_models), threads, batch)
            return network if name in ANY_SIZE else network.compiled()  # their shapes are not known yet

        with ThreadPoolExecutor(threads) as pool:
            return cls(*pool.map(load, MODEL_NAMES, (1, 1, CROP_BATCH, CROP_BATCH, CROP_BATCH, 1)))

    @classmethod
    def in_onnx_runtime(
        cls, own_models: Path | None = None, provider: str = "CPUExecutionProvider", half: bool = False
    ) -> Networks:
        """The float models, as Triton serves them."""
        from pitchmap.inference.onnx_network import OnnxNetwork

        return cls(
            *(
                OnnxNetwork(ModelFiles.find(name, own_models).float_model, name in ANY_SIZE, provider, half)
                for name in MODEL_NAMES
            )
        )


@lru_cache(1)
def shipped_networks(threads: int) -> Networks:
    """On the CPU, and kept for the next run: compiling them costs as much as a second of video."""
    return Networks.on_cpu(threads)
