PYTHON ?= python3
BIN := .venv/bin
PAGES := services/gateway/vampir_gateway/pages/index.html
WEB_SOURCES := $(shell find web/src web/public web/tools -type f) web/index.html web/vite.config.ts
PROTOCOL = $(BIN)/python ops/protocol_schema.py $(1) | web/node_modules/.bin/json2ts --additionalProperties=false \
	--bannerComment '// Generated from the pydantic contracts by `make protocol`. Do not edit.'

MARKED = not slow

.PHONY: run test test-all test-programs quick vitest screenshots chaos bench scenes figures themes balance check format protocol wheel lock node-version

run: $(PAGES) .venv/.installed
	$(BIN)/vampir serve $(ARGS)

test:
	$(MAKE) --jobs=3 test-programs .venv/.installed web/node_modules/.installed
	$(MAKE) --jobs=2 check vitest $(PAGES)
	$(BIN)/pytest --numprocesses=3 --dist=worksteal -m "$(MARKED)" $(ARGS)

# Before a release.
test-all: MARKED =
test-all: test

test-programs:
	ops/install-test-programs

# For every commit. tests/quick.py chooses the tests.
quick: check vitest
	$(BIN)/pytest -p tests.quick --numprocesses=2 --dist=worksteal $(ARGS)

vitest: .venv/.installed web/node_modules/.installed
	cd web && npm test

screenshots: .venv/.installed $(PAGES)
	ops/install-test-programs
	rm -rf build/screenshots
	$(BIN)/pytest tests/browser/shots_*.py $(ARGS)

# FAULTS=n sets its length, and SEED=n its order. REPLICAS=1 runs one NATS and one Redis.
chaos: .venv/.installed
	ops/install-test-programs
	ops/fetch-newer-nats build/programs
	@PATH="$(abspath build/programs):$$PATH" $(BIN)/python -m tests.chaos

bench: .venv/.installed
	ops/install-test-programs
	PATH="$(abspath $(BIN)):$$PATH" node bench/compare.mjs $(ARGS)

scenes: .venv/.installed $(PAGES)
	ops/install-test-programs
	$(BIN)/python -m bench.scenes $(ARGS)

# Simulates the recommended decks whose recipes have changed. ARGS may list seat counts, or be --all.
figures: .venv/.installed
	nice $(BIN)/python -m vampir_werewolf.planner.survey $(ARGS)

# Tunes the themed decks that ARGS names, in about a minute each.
themes: .venv/.installed
	nice $(BIN)/python -m vampir_werewolf.planner.tuning $(ARGS)

# Has bots play the tower defence, and prints the tables of its balance page.
balance: .venv/.installed
	@nice $(BIN)/python -m vampir_defence.balance $(ARGS)

check: .venv/.installed web/node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(call PROTOCOL) | diff web/src/protocol.ts -
	$(call PROTOCOL,defence) | diff web/src/games/defence/protocol.ts -
	$(BIN)/python ops/protocol_constants.py --check
	cd web && npm run check

format: .venv/.installed web/node_modules/.installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	cd web && npm run format

protocol: .venv/.installed web/node_modules/.installed
	$(call PROTOCOL) > web/src/protocol.ts
	$(call PROTOCOL,defence) > web/src/games/defence/protocol.ts
	$(BIN)/python ops/protocol_constants.py

wheel: .venv/.installed web/node_modules/.installed
	$(BIN)/hatchling build --target wheel

# Needs uv. Its own uv.lock would tie every install to one package index.
lock:
	uv pip compile --quiet pyproject.toml --group dev --universal --python-version 3.11 \
		--generate-hashes --no-header --no-annotate --output-file requirements.lock

.venv/.installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

node-version:
	@command -v node >/dev/null || { echo "Building the pages needs Node.js, which is not on PATH." >&2; exit 1; }
	@node ops/check-node.cjs

web/node_modules/.installed: web/package-lock.json | node-version
	cd web && npm ci
	touch $@

$(PAGES): web/node_modules/.installed $(WEB_SOURCES)
	cd web && npm run build
