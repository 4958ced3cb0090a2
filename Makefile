PYTHON ?= python3
CONDA ?= micromamba
RUN_BIN := .venv/bin
TEST_BIN := .venv-test/bin
# Its declared dependencies would add a second OpenCV, and GS-HOTA needs none of them.
EVALUATOR := --no-deps sn-trackeval==0.4.0

# The shell gets the path from the environment, so that quotes, spaces and $ in it stay text.
override VIDEO := $(value VIDEO)
export VIDEO

.PHONY: chromium run test lint acceptance bench stages protos up-local smoke

run: .venv/installed
	@set -e; video="$$VIDEO"; \
	if [ -z "$$video" ]; then \
		video=results/sample-input/video.mp4; name=sample; \
		[ -f "$$video" ] || $(RUN_BIN)/pitchmap sample --out results/sample-input --overwrite; \
	else \
		case "$$video" in "~/"*) video="$$HOME/$${video#??}";; esac; \
		name=$$(basename -- "$$video"); name=$${name%.*}; \
	fi; \
	out="results/$$name"; count=1; \
	while [ -e "$$out/match.json" ]; do count=$$((count + 1)); out="results/$$name-$$count"; done; \
	$(RUN_BIN)/pitchmap run --out "$$out" -- "$$video"; \
	$(RUN_BIN)/pitchmap render "$$out" --to "$$out/minimap.mp4"

test: lint .tools/installed chromium
	$(TEST_BIN)/pytest

lint: .venv-test/installed
	$(TEST_BIN)/ruff check .
	$(TEST_BIN)/ruff format --check .
	$(TEST_BIN)/mypy
	$(TEST_BIN)/buf lint protos

protos: .venv-test/installed
	$(TEST_BIN)/python -m grpc_tools.protoc -Iprotos --python_out=src --pyi_out=src protos/pitchmap/v1/*.proto
	$(TEST_BIN)/python -m grpc_tools.protoc -Iprotos --grpc_python_out=src protos/pitchmap/v1/ingest.proto protos/pitchmap/v1/stages.proto

up-local: .venv/services .tools/installed
	@exec $(RUN_BIN)/python -m services.local --scale $(SCALE)

smoke: .venv/installed
	$(RUN_BIN)/pip install --quiet docker
	$(RUN_BIN)/python -m services.smoke

acceptance: .venv/services .tools/installed
	PYTHONPATH=. $(RUN_BIN)/python benchmarks/acceptance.py

bench: .venv-test/installed .tools/installed chromium
	PYTHONPATH=. $(TEST_BIN)/python benchmarks/bench.py $(if $(QUICK),--quick)

chromium:
	@command -v chromium >/dev/null || command -v google-chrome >/dev/null \
		|| (apt-get update --quiet && apt-get install --quiet --yes --no-install-recommends chromium) \
		|| { echo "The viewer's tests need Chromium" >&2; exit 1; }

# `trackers` too would add a second OpenCV, so it is installed bare, after what it needs.
stages: .venv/installed
	$(RUN_BIN)/pip install --quiet supervision==0.34.4 rich
	$(RUN_BIN)/pip install --quiet --no-deps trackers==2.6.1
	$(RUN_BIN)/python benchmarks/stages.py

.venv/installed: pyproject.toml
	@echo "Installing pitchmap into .venv" >&2
	@$(PYTHON) -m venv .venv
	@$(RUN_BIN)/pip install --quiet --editable .
	@$(RUN_BIN)/pip install --quiet $(EVALUATOR)
	@touch $@

.venv/services: .venv/installed
	$(RUN_BIN)/pip install --quiet --editable ".[services]" psutil
	@touch $@

# Triton's wheel needs NumPy 1, and so its own environment.
.tools/installed:
	@command -v $(CONDA) >/dev/null || { echo "This needs $(CONDA), or CONDA=conda, to install Redis and Prometheus" >&2; exit 1; }
	rm -rf .tools
	$(CONDA) create --quiet --yes --prefix $(CURDIR)/.tools/programs --channel conda-forge redis-server prometheus grpcurl docker-compose
	$(PYTHON) -m venv .tools/triton
	.tools/triton/bin/pip install --quiet --no-deps nvidia-pytriton==0.7.0
	.tools/triton/bin/pip install --quiet --no-warn-conflicts "numpy<2" onnxruntime
	@touch $@

.venv-test/installed: pyproject.toml
	$(PYTHON) -m venv .venv-test
	$(TEST_BIN)/pip install --quiet uv
	$(TEST_BIN)/uv pip install --quiet --python $(TEST_BIN)/python --editable ".[analysis,train,services,dev]"
	$(TEST_BIN)/uv pip install --quiet --python $(TEST_BIN)/python $(EVALUATOR)
	@touch $@
