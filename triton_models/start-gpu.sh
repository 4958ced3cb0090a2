#!/usr/bin/env bash
# Builds each model's TensorRT engine unless it is cached, then starts Triton.
# Usage: start-gpu.sh REPOSITORY CACHE [tritonserver options]
set -euo pipefail
repository=$1 cache=$2
shift 2
bash "$(dirname "$0")/check-gpu.sh"
PATH=$PATH:/usr/src/tensorrt/bin

# An engine works only on the GPU model and TensorRT version that built it.
gpu=$(nvidia-smi --query-gpu=name,compute_cap --format=csv,noheader)
tensorrt="${TRT_VERSION:-} $(sha256sum < "$(command -v trtexec)")"

for model in "$repository"/*/; do
  key=$({ echo "$gpu $tensorrt"; cat "$model/half.onnx" "$model/shapes.txt"; } | sha256sum | cut -c1-16)
  engine=$cache/$(basename "$model")-$key.plan
  if [ ! -s "$engine" ]; then
    echo "Building $engine" >&2
    mapfile -t shapes < "$model/shapes.txt"
    trtexec --onnx="$model/half.onnx" --stronglyTyped --skipInference "${shapes[@]}" --saveEngine="$engine.part"
    mv "$engine.part" "$engine"
  fi
  cp "$engine" "$model/1/model.plan"
done
exec tritonserver --model-repository="$repository" "$@"
