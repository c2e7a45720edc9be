PYTHON ?= python3
BIN := .venv/bin
# Where the project is published, such as https://github.com/OWNER/REPOSITORY. See docs/downloads.md.
SOURCE ?=
# Many container images set this, and each process that a test starts would then compile afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site links test test-slow test-all lint bench emulate soak manual hardware release

play: .venv/.base
	$(BIN)/levmod play

site: .venv/.base node_modules
	$(BIN)/python -m levmod_web.one_file dist/levmod.html --source "$(SOURCE)"

links: .venv/.base
	$(BIN)/python scripts/links.py "$(SOURCE)"

test: .venv/.dev micropython
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

# The slow tests need a system tool, such as a browser or KiCad, and skip where it is missing.
test-slow: .venv/.dev micropython
	$(BIN)/pytest -n auto --dist worksteal -m slow

test-all: test test-slow

lint: .venv/.hardware
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=hardware $(BIN)/lint-imports

# UF2=FILE names CircuitPython's download for a Pico, without which the firmware is left out.
bench: .venv/.dev micropython
	$(BIN)/python bench/solver.py
	$(BIN)/python bench/words.py
	$(BIN)/python bench/site.py
	$(BIN)/python bench/lists.py
	$(BIN)/python bench/bridge.py
	$(BIN)/python bench/traces.py
	$(if $(UF2),$(BIN)/python bench/firmware.py "$(UF2)")

# CIRCUITPYTHON=DIR names a folder of CircuitPython's downloads. ONLY="pico_w and uart" picks cases,
# and FIRMWARE=ZIP boots another release's levmod.zip. See docs/emulator.md.
emulate: .venv/.dev node_modules
	CIRCUITPYTHON="$(CIRCUITPYTHON)" FIRMWARE="$(FIRMWARE)" \
		$(BIN)/pytest tests/emulator/on_circuitpython.py -n auto -k "$(ONLY)"

soak: .venv/.dev micropython
	LEVMOD_SOAK=full $(BIN)/pytest -m soak -s

manual: .venv/.base
	$(BIN)/levmod manual -o docs/manual.pdf
	$(BIN)/levmod manual -o docs/manual-letter.pdf --paper letter

hardware: .venv/.hardware
	$(BIN)/python hardware/generate.py

# CIRCUITPYTHON=DIR names a folder of CircuitPython's downloads, to put inside the UF2s.
release: .venv/.dev node_modules
	rm -rf dist
	$(BIN)/python scripts/release.py dist $(if $(CIRCUITPYTHON),"$(CIRCUITPYTHON)") --source "$(SOURCE)"

.venv/.base: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "levmod needs Python 3.11 or later; try make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: .venv/.base
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/circuitpython_setboard raspberry_pi_pico
	touch $@

.venv/.hardware: .venv/.dev
	$(BIN)/pip install --quiet --editable '.[dev,hardware]'
	touch $@

# Without Node.js the tests on MicroPython and of the site skip, and say so.
.PHONY: micropython
micropython: $(if $(shell command -v npm),node_modules)

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
