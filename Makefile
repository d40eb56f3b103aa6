# Each target sets up what it needs in .venv. Only Python 3.11+ is required.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint

run: .venv/demo.installed
	@$(BIN)/mastermind auto

test: .venv/dev.installed
	$(BIN)/pytest -q -n 2 --dist loadgroup

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/%.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	@echo "Installing into .venv; this happens once."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e '.[$*]'
	@touch $@
