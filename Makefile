PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
RUN_BIN := .venv/$(BIN)
TEST_BIN := .venv-test/$(BIN)
# The tests compare pitchmap's scores with it. Its declared dependencies would add a second OpenCV.
EVALUATOR := --no-deps sn-trackeval==0.4.0
FETCH := scripts/fetch_tools.py
LIBRARIES := .tools/libraries/installed .tools/spadl/installed

# The shell gets the path from the environment, so that quotes, spaces and $ in it stay text.
override VIDEO := $(value VIDEO)
export VIDEO
# The tests start Python hundreds of times, and each start would compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: browser run test test-first-half test-second-half quick lint acceptance bench stages libraries protos up-local smoke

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

test:
	$(MAKE) --jobs=2 test-first-half test-second-half

# Two halves that take about as long. All that reads the real clips' results is in the first, so they are made once.
DEPLOYMENT := $(if $(filter Linux-x86_64,$(shell uname -s)-$(shell uname -m)),tests/deployment)
FIRST_HALF := $(DEPLOYMENT) $(patsubst %,tests/test_%.py,real_footage libraries scale training training_data install off_screen)
# The halves have a core each, where a library's idle threads would only spin.
test-first-half test-second-half: export OMP_NUM_THREADS = 1
test-first-half: lint .tools/linter/installed .tools/installed $(LIBRARIES)
	PATH="$(CURDIR)/.tools/linter/bin:$(CURDIR)/.tools/linter/Library/bin:$$PATH" actionlint .github/workflows/test.yml
	$(TEST_BIN)/pytest $(FIRST_HALF)

test-second-half: .tools/installed browser
	$(TEST_BIN)/pytest $(addprefix --ignore=,$(FIRST_HALF))

quick: lint
	$(TEST_BIN)/pytest -m quick

lint: .venv-test/installed
	$(TEST_BIN)/ruff check .
	$(TEST_BIN)/ruff format --check .
	$(TEST_BIN)/mypy
	$(TEST_BIN)/lint-imports --no-cache
	$(TEST_BIN)/buf lint protos

protos: .venv-test/installed
	$(TEST_BIN)/python -m grpc_tools.protoc -Iprotos --python_out=src --pyi_out=src protos/pitchmap/v1/*.proto
	$(TEST_BIN)/python -m grpc_tools.protoc -Iprotos --grpc_python_out=src protos/pitchmap/v1/ingest.proto protos/pitchmap/v1/stages.proto

up-local: .venv/services .tools/installed
	@exec setpriv --pdeathsig TERM $(RUN_BIN)/python -m services.local --scale $(SCALE)

smoke: .venv/installed
	$(RUN_BIN)/pip install --quiet docker
	$(RUN_BIN)/python -m services.smoke

acceptance: .venv-test/installed .tools/installed .tools/cluster/installed
	PYTHONPATH=.:tests $(TEST_BIN)/python benchmarks/acceptance.py

bench: .venv-test/installed .tools/installed browser
	PYTHONPATH=. $(TEST_BIN)/python benchmarks/bench.py $(if $(QUICK),--quick)

browser: .venv-test/installed .tools/gecko/installed
	$(TEST_BIN)/python $(FETCH) browser

# `trackers` too would add a second OpenCV, so it is installed bare, after what it needs.
stages: .venv/installed
	$(RUN_BIN)/pip install --quiet supervision==0.34.5 rich
	$(RUN_BIN)/pip install --quiet --no-deps trackers==2.6.1
	$(RUN_BIN)/python benchmarks/stages.py

libraries: $(LIBRARIES)
	$(TEST_BIN)/pytest tests/test_libraries.py

# These libraries pin older packages, so they get environments of their own.
# floodlight pins an lxml with no build for this Python, so it is installed bare, after what it needs.
.tools/libraries/installed: .venv-test/installed
	$(TEST_BIN)/uv venv --quiet --clear --python .venv-test .tools/libraries
	$(TEST_BIN)/uv pip install --quiet --python .tools/libraries --editable ".[analysis]" databallpy==0.8.1 unravelsports==1.2.1 h5py iso8601
	$(TEST_BIN)/uv pip install --quiet --python .tools/libraries --no-deps floodlight==1.2.0
	@touch $@

# Its pandera cannot import multimethod 2.
.tools/spadl/installed: .venv-test/installed .tools/fetcher/installed
	.tools/fetcher/$(BIN)/python $(FETCH) spadl
	$(TEST_BIN)/uv pip install --quiet --python .tools/spadl socceraction==1.5.3 "multimethod<2"
	@touch $@

.venv/installed: pyproject.toml
	@echo "Installing pitchmap into .venv" >&2
	@$(PYTHON) -m venv .venv
	@$(RUN_BIN)/pip install --quiet --editable .
	@touch $@

.venv/services: .venv/installed
	$(RUN_BIN)/pip install --quiet --editable ".[services]"
	@touch $@

.tools/fetcher/installed:
	$(PYTHON) -m venv .tools/fetcher
	.tools/fetcher/$(BIN)/pip install --quiet "py-rattler>=0.30"
	@touch $@

.tools/installed: .tools/fetcher/installed $(FETCH)
	.tools/fetcher/$(BIN)/python $(FETCH) deployment
	@touch $@

.tools/cluster/installed: .tools/fetcher/installed
	.tools/fetcher/$(BIN)/python $(FETCH) cluster
	@touch $@

.tools/gecko/installed: .tools/fetcher/installed
	.tools/fetcher/$(BIN)/python $(FETCH) gecko
	@touch $@

.tools/linter/installed: .tools/fetcher/installed
	.tools/fetcher/$(BIN)/python $(FETCH) linter
	@touch $@

.venv-test/installed: pyproject.toml
	$(PYTHON) -m venv .venv-test
	$(TEST_BIN)/pip install --quiet uv
	$(TEST_BIN)/uv pip install --quiet --python .venv-test --editable ".[analysis,train,services,dev]"
	$(TEST_BIN)/uv pip install --quiet --python .venv-test $(EVALUATOR)
	@touch $@
