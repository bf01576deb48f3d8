PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock
CATALOGUE := config/locale/ru/LC_MESSAGES/django.po
NODE := .lint/node_modules/.bin
# A server's workers lower their own priority, and so many tests at once would starve them.
PYTEST := nice -n 19 $(BIN)/pytest --numprocesses auto --maxprocesses 6 --dist worksteal

.PHONY: run test-all test test-slow test-browser test-engines test-hosting lint format bench translations

run: .venv/installed
	@$(BIN)/korchma serve $(ARGS)

# Runs of their own, since Playwright's event loop and Django's ORM cannot share a process.
test-all: test test-engines test-slow test-browser test-hosting

test: .venv/installed-test
	$(PYTEST) --ignore tests/browser --ignore tests/system/hosting -m 'not slow' $(ARGS)

test-slow: .venv/installed-test .venv/installed-cluster
	$(PYTEST) --ignore tests/browser --ignore tests/system/hosting -m slow $(ARGS)

test-browser: .venv/installed-test
	$(PYTEST) tests/browser --ignore tests/browser/engines $(ARGS)

# Mostly they wait for animations, so each engine gets a process, whatever the cores.
test-engines: .venv/installed-test
	$(PYTEST) tests/browser/engines --numprocesses 3 --dist loadgroup $(ARGS)

# Installing, nginx, deploy/, and the site's tests again on a PostgreSQL and a Redis that they start.
test-hosting: .venv/installed-test .venv/installed-cluster
	TEST_CLUSTER=1 $(PYTEST) --ignore tests/browser $(ARGS)

bench: .venv/installed-test .venv/installed-cluster
	@$(BIN)/python -m tests.benchmarks $(ARGS)

lint: .venv/installed-lint .lint/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NODE)/biome ci --config-path .lint/biome.json --error-on-warnings static tests
	$(NODE)/tsc --project .lint

format: .venv/installed-lint .lint/node_modules
	$(BIN)/ruff check --fix --quiet --exit-zero .
	$(BIN)/ruff format .
	$(NODE)/biome check --config-path .lint/biome.json --write static tests

# Needs GNU gettext. Only those who change the wording run it: the compiled file is committed.
translations: .venv/installed
	$(BIN)/korchma makemessages --locale ru --no-location --no-obsolete --ignore tests
	sed -i.old '/POT-Creation-Date/d' $(CATALOGUE) && rm $(CATALOGUE).old
	$(BIN)/korchma compilemessages --locale ru --ignore .venv

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Korchma needs Python 3.11 or later. Try: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing Korchma into .venv"
	@$(INSTALL) -e .
	@touch $@

.venv/installed-%: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing the $* tools into .venv"
	@$(INSTALL) -e '.[$*]'
	@touch $@

.lint/node_modules: .lint/package-lock.json
	cd .lint && npm ci --silent
	@touch $@
