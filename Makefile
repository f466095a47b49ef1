PYTHON ?= python3
BIN := .venv/bin
UV := $(BIN)/uv
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --compile-bytecode --constraints requirements.txt

.PHONY: demo test lint oracle install tools browser pins words

demo: install
	$(BIN)/earwitness demo

# Four workers even on two cores: the browser tests spend most of their time waiting for clips to play.
test: browser
	@$(MAKE) --no-print-directory -j 2 lint oracle
	$(BIN)/pytest -n 4 --dist worksteal -m "not services"

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

# librosa compiles itself on first use. Beside the linters, that keeps no test waiting.
oracle: tools
	$(BIN)/python -m tests.support.oracle

install: .venv/installed

tools: .venv/tools

browser: tools
	@command -v chromium >/dev/null || $(BIN)/playwright install chromium || { \
		echo "The tests need Chromium. Put it on PATH as \`chromium\` (Debian: apt-get install chromium)."; \
		exit 1; }

# For translators. It needs gettext; the compiled catalogues are committed, so nobody else does.
words: install
	$(BIN)/python manage.py makemessages --all --no-location --no-obsolete --no-wrap -i .venv -i tests
	$(BIN)/python manage.py compilemessages -i .venv

pins: $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.15 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file requirements.txt

.venv/installed: pyproject.toml requirements.txt | $(UV)
	$(INSTALL) -e .
	$(BIN)/python -m compileall -q earwitness listen scoring
	touch $@

# Apart from the product, because pesq needs a C compiler and the demo should not.
.venv/tools: .venv/installed
	$(INSTALL) -e ".[cluster,dev,metrics,postgres]"
	touch $@

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15))' || { \
		echo "Earwitness needs Python 3.15 or later. Name one, as in: make PYTHON=python3.15"; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv==0.14.1
