import io
import json

import pytest
from django.core.management import call_command

from listen.studies.options import Setup
from listen.studies.sliders import create_study
from tests.support.sweeps import RESEARCHER, SLIDERS


@pytest.fixture
def run(db):
    """Runs a command, and returns what it printed; parsed, under --json."""

    def run(*arguments):
        printed = io.StringIO()
        call_command(*map(str, arguments), stdout=printed)
        return json.loads(printed.getvalue()) if "--json" in arguments else printed.getvalue()

    return run


@pytest.fixture
def new_study(batch):
    """Of all six candidates, unless some are named."""

    def new_study(*names, simulated=False, **setup):
        names, setup = list(names or SLIDERS), Setup(**{"seed": 1} | setup)
        return create_study([batch], actor=RESEARCHER, names=names, simulated=simulated, setup=setup)

    return new_study


@pytest.fixture
def write(tmp_path):
    def write(text, name="file.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write
