# The first of these that is Python 3.11 or 3.12; `make PYTHON=...` names another.
PYTHON ?= $(shell for p in python3 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info[:2] not in ((3, 11), (3, 12)))' 2>/dev/null \
	&& echo $$p && break; done)
BIN := .venv/bin
# The tests start many processes, which would each compile Dagster and spaCy anew.
unexport PYTHONDONTWRITEBYTECODE

# uv installs in a tenth of pip's time, but does not read pip's settings, so pip is the fallback.
install = $(BIN)/uv pip install -q $(2) --python $(BIN)/python -c requirements.lock -e '$(1)' \
	|| $(BIN)/pip install -q -c requirements.lock -e '$(1)'

.PHONY: demo example test pytest test-slow test-llm lint lock

demo: .venv/installed
	$(BIN)/synthosp build --out outputs/demo

# Five patients whose notes a model wrote, replayed from its stored answers.
example: .venv/installed
	$(BIN)/synthosp build --config examples/llm/synthosp.toml --out outputs/example

test: .venv/installed-dev
	@$(MAKE) --no-print-directory -j 2 lint pytest

pytest: .venv/installed-dev
	$(BIN)/pytest -q -n 2 --dist loadfile --no-loadscope-reorder -m "not slow"

# Not part of `make test`, which must stay under five minutes. Run it before a release.
test-slow: .venv/installed-dev
	$(BIN)/pytest -q -n 2 -m slow

# Not part of `make test`: it needs a server, as in make test-llm URL=http://127.0.0.1:8080/v1 MODEL=name
test-llm: .venv/installed
	@test -n "$(URL)" || { echo "give the server: make test-llm URL=... MODEL=..."; exit 1; }
	$(BIN)/python benchmarks/live_llm.py '$(URL)' '$(or $(MODEL),local)'

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: $(BIN)/uv
	$(BIN)/uv pip compile -q pyproject.toml --extra dev --python-version 3.11 \
		--no-header --no-annotate -o requirements.lock

$(BIN)/uv:
	@test -n "$(PYTHON)" || { echo "synthosp needs Python 3.11 or 3.12 on the PATH"; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check uv

.venv/installed: pyproject.toml requirements.lock | $(BIN)/uv
	$(call install,.,--compile-bytecode)
	touch $@

.venv/installed-dev: pyproject.toml requirements.lock | $(BIN)/uv
	$(call install,.[dev])
	touch $@ .venv/installed
