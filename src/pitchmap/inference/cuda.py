"""Why CUDA does not work on this machine. It is asked only after a failure, so it never refuses what would run."""

import subprocess

LEAST_DRIVER = {12: 525, 13: 580}  # by CUDA's major version
LEAST_CAPABILITY = {12: 5.0, 13: 7.5}
CUDA_12_BUILD = 'pip install "onnxruntime-gpu[cuda,cudnn]<1.27"'


def cuda_fault(built_for: str) -> str | None:
    """`built_for` is the CUDA version of this ONNX Runtime, such as 13.0."""
    try:
        query = "nvidia-smi", "--query-gpu=driver_version,compute_cap", "--format=csv,noheader"
        listed = subprocess.run(query, capture_output=True, text=True, check=True, timeout=30).stdout
        driver, capability = listed.splitlines()[0].split(", ")
        driver_major, has_capability = int(driver.split(".")[0]), float(capability)
    except OSError, subprocess.SubprocessError, ValueError, IndexError:
        return "nvidia-smi finds no NVIDIA GPU: install its driver"
    major = int(built_for.split(".")[0] or 0)
    if has_capability < LEAST_CAPABILITY.get(major, 0):
        needs, remedy = (
            f"compute capability {LEAST_CAPABILITY[major]}, and this GPU's is {capability}",
            "use a newer GPU",
        )
    elif driver_major < LEAST_DRIVER.get(major, 0):
        needs, remedy = f"driver {LEAST_DRIVER[major]} or later, not {driver}", "update the driver"
    else:
        return None
    suits_12 = driver_major >= LEAST_DRIVER[12] and has_capability >= LEAST_CAPABILITY[12]
    remedy += f", or take the build for CUDA 12 with {CUDA_12_BUILD}" * suits_12
    return f"this ONNX Runtime is built for CUDA {major}, which needs {needs}: {remedy}"
