# One image for all six services, and one for Triton on a CPU. The build context is the repository's root.
ARG BASE=python:3.14-slim
FROM $BASE AS installed

WORKDIR /app
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir ".[services]" && rm -r src
COPY services services
COPY triton_models triton_models

# A new volume takes its owner from the folder that it is first mounted on.
RUN useradd --uid 10001 pitchmap && chmod -R a+rX /app \
    && for name in data secrets redis repository engines scratch; do install -d -o 10001 -g 10001 "/var/lib/pitchmap/$name"; done
# A small PNG can otherwise unpack to gigabytes before its size is checked; ONNX Runtime would report its usage.
ENV OPENCV_IO_MAX_IMAGE_PIXELS=67108864 ORT_DISABLE_TELEMETRY=1

FROM installed AS triton-cpu
# NVIDIA's wheel needs an older Python, which this puts in /opt/.tools/triton.
COPY scripts/fetch_tools.py /opt/scripts/
RUN pip install --no-cache-dir py-rattler && python /opt/scripts/fetch_tools.py triton \
    && ln -s .tools/triton /opt/triton && rm -r /root/.cache
USER 10001:10001

FROM installed AS services
USER 10001:10001
