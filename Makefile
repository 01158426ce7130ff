PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
STUBS := $(VENV)/micropython-stubs

.PHONY: play test test-install test-wheels lint test-board soak soak-games soak-board soak-power bench pictures card hardware

play: $(VENV)/.runtime
	$(BIN)/batbox serve

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto

test-board: $(VENV)/.test
	$(BIN)/python -m tests.board.image
	$(BIN)/pytest -q -n auto --dist loadgroup -m "board and not soak" tests/board

bench: $(VENV)/.test
	$(BIN)/python -m tests.board.image
	$(BIN)/python -m tools.bench $(FIGURES)

test-install: $(VENV)/.test
	$(BIN)/pytest -q -m install tests/test_install.py

test-wheels: $(VENV)/.test
	$(BIN)/pytest -q -m wheels tests/test_wheels.py

# These print their counts, which parallel workers would swallow.
POWER_CUTS := tests/power tests/batbox/flash/test_power_cuts.py
EMULATED_CUTS := tests/board/test_power.py tests/board/test_updates.py

soak: soak-games soak-board soak-power

soak-games: $(VENV)/.test
	$(BIN)/pytest -q -n auto --dist worksteal -m "soak and not board" $(addprefix --ignore=,$(POWER_CUTS))

soak-board: $(VENV)/.test
	$(BIN)/python -m tests.board.image
	$(BIN)/pytest -q -n auto --dist worksteal -m "soak and board" $(addprefix --ignore=,$(EMULATED_CUTS)) tests/board

soak-power: $(VENV)/.test
	$(BIN)/pytest -q -m "soak and not board" $(POWER_CUTS)
	$(BIN)/python -m tests.board.image
	$(BIN)/pytest -q -m "soak and board" $(EMULATED_CUTS)

lint: $(VENV)/.lint $(VENV)/.test $(STUBS)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest -q -m lint tests/test_lint.py

pictures: $(VENV)/.test
	$(BIN)/python -m tools.pictures
	$(BIN)/python -m tools.animation

card: $(VENV)/.test
	$(BIN)/python -m tools.card

hardware: $(VENV)/.hardware
	hardware/install-tools.sh
	$(BIN)/python -m hardware $(STEPS)

# In a folder of their own, or they would stand in for CPython's modules in the laptop's check.
$(STUBS)/.installed: $(VENV)/.runtime
	$(BIN)/pip install -q --upgrade --target $(STUBS) \
		'micropython-rp2-rpi_pico-stubs==1.25.*' 'micropython-stdlib-stubs==1.25.*'
	touch $@

$(VENV)/.runtime: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "batbox needs Python 3.11 or later, and '$(PYTHON)' is older or missing."; \
		echo "Install a newer one and name it: make $(MAKECMDGOALS) PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.hardware: $(VENV)/.%: $(VENV)/.runtime
	$(BIN)/pip install -q -e '.[$*]'
	touch $@
