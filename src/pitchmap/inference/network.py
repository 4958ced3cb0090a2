"""What a stage knows of a network, and where the trained ones are."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pitchmap.core.arrays import Floats, Image
from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import checksum

SHIPPED_MODELS = Path(__file__).parent.parent / "models"
MODEL_NAMES = ("detector", "pitch", "athlete", "jersey", "ball", "small")
INPUT_NAME = "image"
ANY_SIZE = "detector", "small"  # the networks whose input follows the shape of the video


class Network(Protocol):
    @property
    def input_size(self) -> tuple[int, int]:
        """The width and height that it was trained at."""

    def __call__(self, images: Image) -> list[Floats]:
        """From uint8 (batch, height, width, RGB) to the outputs, batch first. Safe to call from several threads."""


@dataclass(frozen=True)
class ModelFiles:
    float_model: Path  # ONNX
    int8_model: Path  # OpenVINO's format, with its weights beside it; absent where INT8 costs accuracy

    @classmethod
    def at(cls, folder: Path, name: str) -> "ModelFiles":
        return cls(folder / f"{name}.onnx", folder / f"{name}.int8.xml")

    @classmethod
    def find(cls, name: str, own_models: Path | None = None) -> "ModelFiles":
        """The user's own model if their folder has one by this name, or else the shipped one."""
        if own_models is None:
            return cls.at(SHIPPED_MODELS, name)
        if not any(cls.at(own_models, other).float_model.is_file() for other in MODEL_NAMES):
            raise PitchmapError(f"{own_models} holds no model: expected a file such as detector.onnx")
        own = cls.at(own_models, name)
        return own if own.float_model.is_file() else cls.at(SHIPPED_MODELS, name)


def model_hashes(own_models: Path | None) -> dict[str, str]:
    files = {name: ModelFiles.find(name, own_models).float_model for name in MODEL_NAMES}
    return {name: checksum(file.read_bytes()) for name, file in files.items()}


def output_name(index: int) -> str:
    return f"output_{index}"


CROP_BATCH = 4
