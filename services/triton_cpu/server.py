"""Setting that Triton up."""

import os
import shutil
from pathlib import Path

import cv2

import pitchmap
from pitchmap.core.files import checksum

PYTHON_VERSION = "3.12"  # of Triton's own environment
BACKEND = "pitchmap"  # as the configs name it


def command(environment: Path, backends: Path, repository: Path, **options: object) -> tuple[list[str], dict[str, str]]:
    """With the variables that it needs. `environment` holds Triton's Python and NVIDIA's wheel."""
    packages = environment / "lib" / f"python{PYTHON_VERSION}" / "site-packages"
    server = packages / "pytriton" / "tritonserver"
    shutil.rmtree(backends, ignore_errors=True)  # a program that is still running cannot be written over
    for part in (server / "backends" / "python", server / "python_backend_stubs" / PYTHON_VERSION):
        shutil.copytree(part, backends / "python", dirs_exist_ok=True)
    (backends / BACKEND).mkdir()
    shutil.copyfile(Path(__file__).with_name("backend.py"), backends / BACKEND / "model.py")
    options |= {
        "model_repository": repository,
        "model_config_name": "cpu",
        "backend_directory": backends,
        "exit_timeout_secs": 3,
        "backend_config": f"python,shm-region-prefix-name={_memory_prefix(backends)}",
    }
    variables = {
        "LD_LIBRARY_PATH": f"{environment / 'lib'}:{packages / 'nvidia_pytriton.libs'}",
        # Its Python ignores PYTHONPATH, and takes the environment of the first python3 on the PATH.
        "PATH": f"{environment / 'bin'}:{os.defpath}",
        "PITCHMAP_PACKAGES": str(Path(pitchmap.__file__).parents[1]),
        "PITCHMAP_CORES": str(cv2.getNumberOfCPUs()),  # it heeds a container's limit
    }
    flags = (f"--{name.replace('_', '-')}={value}" for name, value in options.items())
    return [str(server / "bin" / "tritonserver"), *flags], variables


def free_memory(backends: Path) -> None:
    """A killed Triton leaves its shared memory behind."""
    for region in Path("/dev/shm").glob(f"{_memory_prefix(backends)}*"):
        region.unlink(missing_ok=True)


def _memory_prefix(backends: Path) -> str:
    return f"pitchmap-{checksum(bytes(backends))[:12]}-"
