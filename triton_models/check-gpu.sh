#!/usr/bin/env bash
# Says why this host cannot run this Triton image, which would otherwise only fail and start again.
set -euo pipefail
refuse() { echo "pitchmap: $1" >&2; exit 1; }
without_gpu="or run without a GPU (docs/deployment.md)"

gpus=$(nvidia-smi --query-gpu=driver_version,compute_cap --format=csv,noheader 2>&1) ||
  refuse "no NVIDIA GPU is visible: install its driver and the container toolkit, $without_gpu"
IFS=', ' read -r driver capability <<< "$gpus"
cuda=${CUDA_VERSION:-0}
cuda=${cuda%%.*}

[ "${capability/./}" -ge 75 ] ||
  refuse "this GPU's compute capability is $capability, and TensorRT needs 7.5 or more: use a newer one, $without_gpu"
# On data-centre GPUs the image brings a newer driver of its own, and says so here.
[ "${_CUDA_COMPAT_STATUS:-}" != "CUDA Driver OK" ] || exit 0
if [ "$cuda" -ge 13 ] && [ "${driver%%.*}" -lt 580 ]; then
  refuse "this Triton has CUDA $cuda, which needs driver 580 or later, not $driver: update it, or set TRITON_TAG=25.06-py3 for CUDA 12"
elif [ "${driver%%.*}" -lt 525 ]; then
  refuse "CUDA 12 needs driver 525 or later, not $driver: update it, $without_gpu"
fi
