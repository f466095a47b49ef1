import io
import json

import pytest
from django.core.management import call_command


@pytest.fixture(autouse=True)
def own_clip_store(db, settings, tmp_path):
    settings.CLIPS_ROOT = tmp_path / "clips"
    settings.CLIPS_ROOT.mkdir()


@pytest.fixture
def run():
    """A command's output: parsed, if it was asked for JSON."""

    def run(*arguments):
        out = io.StringIO()
        call_command(*map(str, arguments), stdout=out)
        return json.loads(out.getvalue()) if "--json" in arguments else out.getvalue()

    return run
