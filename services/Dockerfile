# One image for all six services. Its build context is the repository's root.
FROM python:3.11-slim

WORKDIR /app
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir ".[services]" && rm -r src
COPY services services
COPY triton_models triton_models

# A new volume takes its owner from the folder that it is first mounted on.
RUN useradd --uid 10001 pitchmap && chmod -R a+rX /app \
    && for name in data secrets redis repository engines; do install -d -o 10001 -g 10001 "/var/lib/pitchmap/$name"; done
# A small PNG can otherwise unpack to gigabytes before its size is checked.
ENV OPENCV_IO_MAX_IMAGE_PIXELS=67108864
USER 10001:10001
