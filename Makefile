PYTHON ?= python3
BIN := .venv/bin
# The tests start many processes, so let them share compiled code.
PYTEST := OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest

.PHONY: run test lint bench bench-tiny cards

run: .venv/app-ready
	$(BIN)/poker-trainer $(ARGS)

test: .venv/dev-ready
	$(PYTEST) -n 3 --dist worksteal $(ARGS)

lint: .venv/dev-ready node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/dev-ready
	$(PYTEST) tests/benchmarks -s $(ARGS)

bench-tiny: .venv/dev-ready
	BENCH_TINY=1 $(PYTEST) tests/benchmarks -n 2 $(ARGS)

cards: .venv/dev-ready
	$(BIN)/python -m tests.support.usual_cards

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

.venv/app-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

.venv/dev-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@ .venv/app-ready

node_modules/.ready: package.json
	npm install --silent
	touch $@
