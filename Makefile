PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Playing needs only the kiosk. Everything else also needs the test and CAD tools.
PLAYABLE := $(VENV)/playable
READY := $(VENV)/ready
COMPATIBILITY := tests/compatibility
# One more worker than two cores, since a page test often only waits.
PYTEST := $(BIN)/pytest --numprocesses=3 --dist=worksteal
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --editable

.PHONY: run camera voice test system-test long-test lint browser-lint wheel-test goldens languages pictures bench soak stories duels fairness kills clean

run: $(PLAYABLE)
	$(BIN)/dice-tower

# Lets the simulator use a webcam or a video: `make camera run`.
camera: $(PLAYABLE)
	$(INSTALL) '.[camera]'

# Lets the simulator use a Piper voice: `make voice run`.
voice: $(PLAYABLE)
	$(INSTALL) '.[voice]'

test: $(READY)
	$(PYTEST) -m "not system"

# The pages in real browsers, the installer, the real lgpio, and the two builds' designs.
system-test: $(READY)
	$(PYTEST) -m system

# Both, with four times the random play, and every page in Firefox too.
long-test: $(READY)
	LONG=1 $(PYTEST)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The pages use nothing that their oldest browsers lack. Needs Node.js 18.18 or newer.
browser-lint: $(COMPATIBILITY)/node_modules/ready
	node --test-reporter=spec $(COMPATIBILITY)/check.js

# Installs the built wheel, and the last commit by its git URL, and plays a duel on each.
# Then tries `make run` in a fresh clone.
wheel-test: $(READY)
	bash .ci/install-test $(BIN)/python

# Redraws the golden images. Look at what changed before you commit it.
goldens: $(READY)
	$(BIN)/pytest tests/screen/test_goldens.py --update-goldens

# Brings each translations/CODE.po up to date, and compiles it. NEW=nl starts another.
languages: $(READY)
	$(BIN)/python -m translations $(NEW)

pictures: $(READY)
	$(BIN)/python -m docs.pictures
	$(BIN)/python -m docs.page_pictures

bench: $(READY)
	$(BIN)/python -m benchmarks
	$(BIN)/python -m benchmarks.pages

soak: $(READY)
	$(BIN)/python -m benchmarks.years

stories: $(READY)
	$(BIN)/python -m benchmarks.stories

duels: $(READY)
	$(BIN)/python -m benchmarks.duels

fairness: $(READY)
	$(BIN)/python -m benchmarks.fairness

kills: $(READY)
	$(BIN)/python -m tests.faults.kills 1000

-include docs/targets.mk systemd/targets.mk schematics/targets.mk training/targets.mk tests/arm/targets.mk \
    benchmarks/listening/targets.mk

clean:
	rm -rf $(VENV) build dist .*_cache $(COMPATIBILITY)/node_modules

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(PLAYABLE): pyproject.toml | $(BIN)/pip
	$(INSTALL) .
	touch $@

$(READY): pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[camera,dev,schematics]'
	touch $@ $(PLAYABLE)

$(COMPATIBILITY)/node_modules/ready: $(COMPATIBILITY)/package-lock.json
	npm ci --prefix $(COMPATIBILITY) --ignore-scripts --no-audit --no-fund
	touch $@
