ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
READY := .venv/ready
MODEL := sentence-transformers/all-MiniLM-L6-v2
# Each process starts its own frameworks, so more would need much more memory.
IN_TWO := --numprocesses auto --maxprocesses 2 --dist worksteal

.PHONY: demo test test-all test-fast test-huge lint fuzz parity campaign sweep pairs manifests orders index bench

$(READY): pyproject.toml setup.py $(wildcard kernel/*)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10))' || \
		{ echo 'Python 3.10 or later is needed. Name one: make PYTHON=python3.12' >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --reinstall-package weightport --editable '.[dev]'
	touch $@

demo: $(READY)
	$(BIN)/convert $(MODEL) out/pytorch --to pt --force
	$(BIN)/convert $(MODEL) out/tensorflow --to tf --force
	$(BIN)/convert $(MODEL) out/mindspore.ckpt --to ms --force
	$(BIN)/convert $(MODEL) out/paddle --to pd --force
	$(BIN)/convert $(MODEL) out/oneflow --to of --force

test: $(READY)
	$(BIN)/pytest $(IN_TWO)

test-all: $(READY)
	$(BIN)/pytest $(IN_TWO) -m 'not huge'

test-fast: $(READY)
	$(BIN)/pytest --quiet --numprocesses auto -m 'not (framework or network or slow or exhaustive or huge)'

test-huge: $(READY)
	$(BIN)/pytest -m huge

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

parity: $(READY)
	$(BIN)/python tests/parity.py
	$(BIN)/pytest --quiet tests/test_seq2seq.py -m network -k from_audio

fuzz campaign: $(READY)
	$(BIN)/python tests/$@.py

sweep: $(READY)
	$(BIN)/python tests/sweep.py $(FAMILY)

pairs: $(READY)
	$(BIN)/python tests/pairs.py $(PAIR)

manifests: $(READY)
	$(BIN)/python tests/make_manifests.py $(FAMILY)

orders: $(READY)
	$(BIN)/python tests/make_orders.py $(FAMILY)

index: $(READY)
	$(BIN)/python tests/make_index.py

bench: $(READY)
	$(BIN)/python benchmarks/bench.py $(SUITES)
