PYTHON ?= python3
VENV := .venv
HOST := 127.0.0.1
PORT := 8000

BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
BENCHMARKS := card_bots catan_bots catan_expert gwent_bots gwent_expert gwent_balance calibration \
	replay engines pairing serving.wire serving.lobby serving.throughput serving.latency \
	serving.experts serving.tournament serving.arrivals serving.growth serving.memory

.PHONY: run quick test test-postgresql lint lint-web bench soak

run: $(VENV)/.installed
	@$(BIN)/tabletop serve --host $(HOST) --port $(PORT)

# The tests start the project a hundred times, and it should be compiled only once.
quick test test-postgresql: export PYTHONDONTWRITEBYTECODE :=
test: $(VENV)/.installed-dev
	$(BIN)/pytest $(IN_PARALLEL) $(ARGS)

# Those that need no browser and no server.
quick: $(VENV)/.installed-dev
	$(BIN)/pytest $(IN_PARALLEL) --quick $(ARGS)

test-postgresql: $(VENV)/.installed-dev
	$(BIN)/python -m tests.on_postgresql $(IN_PARALLEL) $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Templates, style sheets and scripts. It needs Node.
lint-web: $(VENV)/.installed-dev
	VENV=$(VENV) .ci/lint-web

bench: $(VENV)/.installed-dev
	@$(INSTALL) --requirement requirements-bench.txt
	@if command -v npm >/dev/null; then npm install --silent --prefix .venv/peers boardgame.io@0.50.2; fi
	@missed=0; for name in $(BENCHMARKS); do \
		echo "== $$name"; $(BIN)/python -m benchmarks.$$name || missed=1; \
	done; exit $$missed

soak: $(VENV)/.installed-dev
	$(BIN)/python -m tests.soak --kills 1000

$(VENV)/.installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tabletop needs Python 3.11 or newer: make run PYTHON=python3.12")'
	@echo "Installing into $(VENV). This takes a minute, the first time."
	@test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@$(INSTALL) --requirement requirements.txt
	@$(INSTALL) --no-deps --editable .
	@touch $@

$(VENV)/.installed-dev: $(VENV)/.installed requirements-dev.txt
	@$(INSTALL) --requirement requirements-dev.txt
	@touch $@
