"""Before the first service starts: Redis's password, and Triton's model repository."""

import argparse
import os
import secrets
import shutil
import sys
from pathlib import Path

import onnx
from google.protobuf import text_format
from tritonclient.grpc.model_config_pb2 import ModelConfig

from pitchmap.core.errors import PitchmapError
from pitchmap.core.files import whole_file
from pitchmap.detector.decode import SIZE_MULTIPLE
from pitchmap.inference.network import ANY_SIZE, INPUT_NAME, MODEL_NAMES, ModelFiles
from pitchmap.inference.onnx_graph import servable
from pitchmap.video.images import MOST_ELONGATED
from pitchmap.video.picture import working_size

CONFIGS = Path(__file__).parents[1] / "triton_models"
PASSWORD_FILE, REDIS_AUTH_FILE = "redis-password", "redis-auth.conf"


def make_password(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o700)
    if not (folder / PASSWORD_FILE).exists():
        with whole_file(folder / PASSWORD_FILE) as file:
            file.write(secrets.token_hex(32).encode())
    (folder / REDIS_AUTH_FILE).write_text(f"requirepass {(folder / PASSWORD_FILE).read_text()}\n")


def fill_repository(repository: Path, own_models: Path | None) -> None:
    for name in MODEL_NAMES:
        folder, file = repository / name, ModelFiles.find(name, own_models).float_model
        shutil.copytree(CONFIGS / name, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        config = text_format.Parse((folder / "config.pbtxt").read_text(), ModelConfig())
        model = servable(file, name == ANY_SIZE, half=False)
        for tensor, declared in zip(
            [*model.graph.input, *model.graph.output], [*config.input, *config.output], strict=True
        ):
            dims = [dimension.dim_value or -1 for dimension in tensor.type.tensor_type.shape.dim[1:]]
            if dims != declared.dims:
                raise PitchmapError(f"{file} has a {tensor.name} of {dims}: put that in triton_models/{name}'s configs")
        (folder / "1").mkdir(exist_ok=True)
        onnx.save(model, folder / "1" / "model.onnx")
        onnx.save(servable(file, name == ANY_SIZE, half=True), folder / "half.onnx")
        (folder / "shapes.txt").write_text(_engine_shapes(config))


def _engine_shapes(config: ModelConfig) -> str:
    """trtexec's options for the smallest, the usual and the largest input."""
    most, (height, width, _) = config.max_batch_size, config.input[0].dims
    shapes = {"min": (1, height, width), "opt": (max(most // 8, 1), height, width), "max": (most, height, width)}
    if config.name == ANY_SIZE:
        longest, shortest = (side + -side % SIZE_MULTIPLE for side in working_size((MOST_ELONGATED, 1)))
        shapes = {
            "min": (1, shortest, shortest),
            "opt": (1, *working_size((16, 9))[::-1]),
            "max": (most, longest, longest),
        }
    return "".join(f"--{kind}Shapes={INPUT_NAME}:{n}x{h}x{w}x3\n" for kind, (n, h, w) in shapes.items())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("secrets", type=Path)
    parser.add_argument("repository", type=Path)
    options, models = parser.parse_args(), os.environ.get("PITCHMAP_MODELS")
    make_password(options.secrets)
    try:
        fill_repository(options.repository, Path(models) if models else None)
    except PitchmapError as error:
        sys.exit(str(error))
