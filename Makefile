# Each target sets up what it needs in .venv. Only Python 3.11+ is required.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

QUICK := solo board bot_guesses channel_games duels daily points coaching preferences new_mode
TEMPLATE := data/locale/mastermind.pot
EXTRACT := $(BIN)/pybabel -q extract bot --no-default-keywords --omit-header --no-wrap \
	-k say -k phrase -k plural:1,2 -k term:1c,2 -k locale_str \
	--add-comments Translators: --add-location file --sort-by-file

.PHONY: run test quick lint words untranslated

run: .venv/demo.installed
	@$(BIN)/mastermind auto

test: .venv/dev.installed
	$(BIN)/pytest -q -n 2 --dist loadgroup

quick: .venv/dev.installed
	$(BIN)/pytest -q -n 2 $(QUICK:%=tests/cogs/test_%.py) tests/test_docs.py

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@$(EXTRACT) -o .venv/fresh.pot
	@diff $(TEMPLATE) .venv/fresh.pot || { echo "$(TEMPLATE) is stale: run make words."; exit 1; }

words: .venv/dev.installed
	$(EXTRACT) -o $(TEMPLATE)
	for catalog in data/locale/*.po; do $(BIN)/pybabel -q update -i $(TEMPLATE) -o $$catalog \
		-l $$(basename $$catalog .po) --no-wrap -N --ignore-obsolete --ignore-pot-creation-date; done

untranslated: words
	@$(BIN)/python scripts/untranslated.py

.venv/%.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	@echo "Installing into .venv; this happens once."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e '.[$*]'
	@touch $@
