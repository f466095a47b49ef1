import io
import subprocess
import sys

import pytest
from django.core.management import get_commands

from earwitness.cli import COMMANDS, main
from tests.support.processes import Installation


def test_help_lists_every_command_of_ours():
    ours = {name for name, app in get_commands().items() if app in ("earwitness", "listen", "scoring")}

    assert {name for group in COMMANDS.values() for name in group} == ours


def test_help_loads_nothing_slow():
    script = "import sys; from earwitness.cli import main; main(); print(*sys.modules)"

    printed = subprocess.check_output([sys.executable, "-c", script, "--help"], text=True)

    assert printed.startswith("usage: earwitness")
    assert {"django", "numpy"}.isdisjoint(printed.split())


def test_an_unknown_command_gets_a_suggestion(tmp_path):
    done = Installation(tmp_path).run("scor", check=False)

    assert done.returncode == 2
    assert "Did you mean 'score'?" in done.stderr


@pytest.mark.parametrize(
    ("in_the_way", "message"),
    [
        ("home", "The data folder {} cannot be used"),
        ("home/earwitness.sqlite3", "The database in {} cannot be used"),
    ],
)
def test_a_data_folder_that_cannot_be_used_gets_a_message(tmp_path, in_the_way, message):
    (tmp_path / in_the_way).parent.mkdir(exist_ok=True)
    (tmp_path / in_the_way).write_text("Something else entirely.")

    done = Installation(tmp_path / "home").run("doctor", check=False)

    assert done.returncode == 2
    assert done.stderr.startswith(message.format(tmp_path / "home"))


def test_a_name_that_the_terminal_cannot_show_is_escaped(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "argv", ["earwitness"])
    monkeypatch.setitem(COMMANDS, "Été", {})

    main()

    assert b"\\xc9t\\xe9" in terminal.buffer.getvalue()
