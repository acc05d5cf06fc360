PYTHON ?= python3
HOST := 127.0.0.1
PORT := 8000

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
BENCHMARKS := card_bots catan_bots gwent_bots gwent_balance replay engines \
	serving.throughput serving.latency serving.growth serving.memory

.PHONY: run test test-postgresql lint bench soak

run: .venv/.installed
	@$(BIN)/tabletop serve --host $(HOST) --port $(PORT)

# The tests start the project a hundred times, and it should be compiled only once.
test test-postgresql: export PYTHONDONTWRITEBYTECODE :=
test: .venv/.installed-dev
	$(BIN)/pytest $(IN_PARALLEL) $(ARGS)

test-postgresql: .venv/.installed-dev
	$(BIN)/python -m tests.on_postgresql $(IN_PARALLEL) $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-dev
	@$(INSTALL) --requirement requirements-bench.txt
	@if command -v npm >/dev/null; then npm install --silent --prefix .venv/peers boardgame.io@0.50.2; fi
	@missed=0; for name in $(BENCHMARKS); do \
		echo "== $$name"; $(BIN)/python -m benchmarks.$$name || missed=1; \
	done; exit $$missed

soak: .venv/.installed-dev
	$(BIN)/python -m tests.soak --kills 1000

.venv/.installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tabletop needs Python 3.11 or newer: make run PYTHON=python3.12")'
	@echo "Installing into .venv. This takes a minute, the first time."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(INSTALL) --requirement requirements.txt
	@$(INSTALL) --no-deps --editable .
	@touch $@

.venv/.installed-dev: .venv/.installed requirements-dev.txt
	@$(INSTALL) --requirement requirements-dev.txt
	@touch $@
