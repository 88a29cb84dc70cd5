PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# The tests start many processes, so let them share compiled code.
PYTEST := OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest

.PHONY: run test test-further test-formats lint bench soak benchmarks bench-tiny cards

run: $(VENV)/app-ready
	$(BIN)/poker-trainer $(ARGS)

test: $(VENV)/dev-ready
	$(PYTEST) -n 3 --dist loadgroup $(ARGS)

test-further: $(VENV)/dev-ready
	$(PYTEST) -n 2 -m left_for_bench

test-formats: $(VENV)/app-ready
	$(BIN)/pip install --quiet -c constraints.txt hypothesis playwright 'psycopg[binary]' pytest pytest-xdist
	$(PYTEST) -n 2 -m '' tests/data/test_released_formats.py tests/data/formats/test_backups.py tests/lessons/stored $(ARGS)

lint: $(VENV)/dev-ready node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench:
	$(MAKE) --keep-going $(if $(ARGS),,test-further) benchmarks PART='not soak'

soak:
	$(MAKE) benchmarks PART=soak

# What is timed runs alone, and the rest on two cores. A miss in the first part does not stop the second.
# ARGS may leave one part with nothing to run, for which pytest's status is 5.
benchmarks: $(VENV)/dev-ready
	$(PYTEST) tests/benchmarks -m '$(PART) and timed' -s $(ARGS); timed=$$?; \
	$(PYTEST) tests/benchmarks -m '$(PART) and not timed' -n 2 --dist worksteal -raP $(ARGS); \
	case $$timed$$? in 00 | 05 | 50) ;; *) exit 1 ;; esac

bench-tiny: $(VENV)/dev-ready
	BENCH_TINY=1 $(PYTEST) tests/benchmarks -n 2 $(ARGS)

cards: $(VENV)/dev-ready
	$(BIN)/python -m tests.support.usual_cards

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/app-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

$(VENV)/dev-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@ $(VENV)/app-ready

node_modules/.ready: package.json
	npm install --silent
	touch $@
