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
from pitchmap.inference.network import ANY_SIZE, INPUT_NAME, MODEL_NAMES, ModelFiles, model_hashes
from pitchmap.inference.onnx_graph import servable
from pitchmap.inference.triton_network import HASH_PARAMETER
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


def fill_repository(repository: Path, own_models: Path | None, on_gpu: bool = True) -> None:
    """Each config gets its model's hash, so that a result records what Triton really served."""
    hashes = model_hashes(own_models)
    for name in MODEL_NAMES:
        folder, files = repository / name, ModelFiles.find(name, own_models)
        config = text_format.Parse((CONFIGS / name / "config.pbtxt").read_text(), ModelConfig())
        _require_declared_shapes(files.float_model, config)
        shutil.rmtree(folder, ignore_errors=True)
        for part in ("1", "configs"):
            (folder / part).mkdir(parents=True)
        stamp = f'parameters {{ key: "{HASH_PARAMETER}" value {{ string_value: "{hashes[name]}" }} }}\n'
        for file in ("config.pbtxt", "configs/cpu.pbtxt"):
            (folder / file).write_text((CONFIGS / name / file).read_text() + stamp)
        if on_gpu:
            onnx.save(servable(files.float_model, name in ANY_SIZE, half=True), folder / "half.onnx")
            (folder / "shapes.txt").write_text(_engine_shapes(config))
            continue
        for path in filter(Path.exists, (files.float_model, files.int8_model, files.int8_model.with_suffix(".bin"))):
            shutil.copyfile(path, folder / "1" / path.name.replace(name, "model", 1))


def fill_repository_or_exit(repository: Path, on_gpu: bool) -> None:
    models = os.environ.get("PITCHMAP_MODELS")
    try:
        fill_repository(repository, Path(models) if models else None, on_gpu)
    except PitchmapError as error:
        sys.exit(str(error))


def _require_declared_shapes(file: Path, config: ModelConfig) -> None:
    graph = servable(file, config.name in ANY_SIZE, half=False).graph
    for tensor, declared in zip([*graph.input, *graph.output], [*config.input, *config.output], strict=True):
        dims = [dimension.dim_value or -1 for dimension in tensor.type.tensor_type.shape.dim[1:]]
        if dims != declared.dims:
            raise PitchmapError(
                f"{file} has a {tensor.name} of {dims}: put that in triton_models/{config.name}'s configs"
            )


def _engine_shapes(config: ModelConfig) -> str:
    """trtexec's options for the smallest, the usual and the largest input."""
    most, (height, width, _) = config.max_batch_size, config.input[0].dims
    shapes = {"min": (1, height, width), "opt": (max(most // 8, 1), height, width), "max": (most, height, width)}
    if config.name in ANY_SIZE:
        longest = working_size((MOST_ELONGATED, 1))[0]
        longest += -longest % SIZE_MULTIPLE
        shapes = {
            "min": (1, SIZE_MULTIPLE, SIZE_MULTIPLE),
            "opt": (1, *working_size((16, 9))[::-1]),
            "max": (most, longest, longest),
        }
    return "".join(f"--{kind}Shapes={INPUT_NAME}:{n}x{h}x{w}x3\n" for kind, (n, h, w) in shapes.items())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--secrets", type=Path, help="the folder for Redis's password")
    parser.add_argument("--repository", type=Path, help="the folder for the models, as a GPU serves them")
    options = parser.parse_args()
    if options.secrets:
        make_password(options.secrets)
    if options.repository:
        fill_repository_or_exit(options.repository, on_gpu=True)
