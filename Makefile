PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test lint benchmark windows

demo: .venv/engine
	$(BIN)/autograder grade examples/war_typical

test: .venv/dev
	$(BIN)/pytest -n auto --dist loadgroup

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	cd autograder/export/templates/web && npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings .

benchmark: .venv/dev
	$(BIN)/pip install --quiet check50
	$(BIN)/python -m benchmarks.one_submission
	$(BIN)/python -m benchmarks.whole_class
	$(BIN)/python -m benchmarks.wrong_programs
	$(BIN)/python -m benchmarks.runaways

windows: .venv/engine
	.ci/windows

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/engine: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q autograder
	touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q autograder
	touch $@ .venv/engine
