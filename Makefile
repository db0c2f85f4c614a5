# Every target sets up .venv for itself. To choose its Python: make read PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin
READER := .venv/.reader
DEVELOPER := .venv/.developer
BIOME := DENO_NO_UPDATE_CHECK=1 DENO_TLS_CA_STORE=system,mozilla $(BIN)/deno run --quiet --allow-all npm:@biomejs/biome@2.6.12

.PHONY: read lab pdf test lint chapter bench refresh

read: $(READER)
	$(BIN)/kmeansbook read

lab: $(READER)
	$(BIN)/kmeansbook lab $(if $(NEWER),--newer)

pdf: $(READER)
	$(BIN)/python -m pip install --quiet --editable ".[pdf]"
	$(BIN)/kmeansbook pdf

test: lint
	$(BIN)/kmeansbook build --strict
	$(BIN)/pytest --numprocesses=auto

lint: $(DEVELOPER)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIOME) lint --error-on-warnings
	$(BIN)/mypy

# make chapter N=4, N=textbook or N=nine-tables
chapter: $(DEVELOPER)
	$(BIN)/python scripts/check_chapter.py $(N)

bench: $(DEVELOPER)
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python scripts/bench.py
	$(BIN)/python scripts/bench_groups.py

refresh: $(DEVELOPER)
	$(BIN)/python scripts/refresh.py $(NOTEBOOKS)

$(READER): requirements.txt pyproject.toml
	@$(PYTHON) scripts/check_python.py
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt
	touch $@

$(DEVELOPER): $(READER) requirements-dev.txt
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@
