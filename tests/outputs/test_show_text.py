import io
import re
import unicodedata
from xml.etree import ElementTree

import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st
from rich.table import Table
from rich.text import Text

from earwitness.workbench.charts import framed, to_svg
from scoring.command import BaseCommand
from scoring.outputs.text import printable

# Clears the screen, sets the window's title, and writes over the line, in both forms of escape code.
CODES = "a\x1b[2J\x1b]0;title\x07\x9b31m\x08\rb"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def control_characters(text):
    return {each for each in text if unicodedata.category(each) == "Cc"} - {"\n"}


@given(st.text(st.characters(exclude_categories=(), exclude_characters="<&>")))
def test_any_text_becomes_valid_xml_of_the_same_length(text):
    ElementTree.fromstring(f"<text>{printable(text)}</text>".encode())
    assert len(printable(text)) == len(text)


def test_ordinary_text_is_left_alone():
    text = "Müller\t日本語 \U0001f3a7 می\u200cشنوم\r\nnext\n"
    assert printable(text) == text


def test_a_command_keeps_its_own_colours_and_passes_on_no_other_code(monkeypatch):
    class Command(BaseCommand):
        def handle(self, **options):
            table = Table("Name", "Next", box=None)
            table.add_row(CODES, "x")
            table.add_row("plain", "y")
            self.console.print(table)
            self.console.print(Text(CODES, style="red"), soft_wrap=True)
            self.stdout.write(CODES)
            self.stderr.write(CODES)

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    call_command(Command(), stdout=(terminal := Terminal()), stderr=terminal)
    assert "\x1b[31m" in terminal.getvalue()
    shown = re.sub(r"\x1b\[[\d;]*m", "", terminal.getvalue())
    assert (control_characters(shown), shown.count("title")) == (set(), 4)
    first, second = shown.splitlines()[1:3]
    assert first.index("x") == second.index("y")


def test_a_refusal_that_quotes_a_name_cannot_drive_the_terminal(installation):
    refusal = installation.run("restore", "backup\x1b[2J.zip", check=False).stderr
    assert ("backup\ufffd[2J.zip" in refusal, control_characters(refusal)) == (True, set())


@pytest.mark.filterwarnings("ignore:Glyph")
def test_a_chart_with_escape_codes_in_a_name_is_valid_xml():
    figure, axes = framed(2, 2)
    axes.set_title(CODES + "--\uffff")
    assert "title" in "".join(ElementTree.fromstring(to_svg(figure)).itertext())
