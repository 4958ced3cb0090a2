PYTHON ?= python3
RUN_BIN := .venv/bin
TEST_BIN := .venv-test/bin
# Its declared dependencies would add a second OpenCV, and GS-HOTA needs none of them.
EVALUATOR := --no-deps sn-trackeval==0.4.0

# The shell gets the path from the environment, so that quotes, spaces and $ in it stay text.
override VIDEO := $(value VIDEO)
export VIDEO

.PHONY: run test lint acceptance stages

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

test: lint
	$(TEST_BIN)/pytest

lint: .venv-test/installed
	$(TEST_BIN)/ruff check .
	$(TEST_BIN)/ruff format --check .
	$(TEST_BIN)/mypy

acceptance: .venv/installed
	$(RUN_BIN)/python benchmarks/acceptance.py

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

.venv-test/installed: pyproject.toml
	$(PYTHON) -m venv .venv-test
	$(TEST_BIN)/pip install --quiet uv
	$(TEST_BIN)/uv pip install --quiet --python $(TEST_BIN)/python --editable ".[train,dev]"
	$(TEST_BIN)/uv pip install --quiet --python $(TEST_BIN)/python $(EVALUATOR)
	@touch $@
