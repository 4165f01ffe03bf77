PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: book test record catalogs bench lock

book: $(READY)
	$(BIN)/knn-course build

test: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/pytest --nbval -n auto

record: $(READY)
	$(BIN)/python -m knn_course.publish.recording $(PAGES)

catalogs: $(READY)
	$(BIN)/python -m knn_course.publish.catalogs

bench: $(READY)
	$(BIN)/python -m pip install --quiet --constraint requirements.txt -e ".[bench]"
	$(BIN)/python benchmarks/run.py $(ONLY)

# Needs uv, which can resolve for every platform and Python version at once.
lock:
	uv pip compile pyproject.toml --quiet --extra notebooks --extra book --extra dev --universal \
		--python-version 3.11 --no-annotate --custom-compile-command "make lock" -o requirements.txt

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps -e .
	touch $@
