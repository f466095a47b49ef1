"""Every CSV export, opened by LibreOffice."""

import csv
import subprocess
from contextlib import suppress
from xml.etree import ElementTree

import pytest

from earwitness.workbench.batches.downloads import BATCH_EXPORTS
from listen.results.exports import EXPORTS
from scoring.inputs.errors import InputError
from scoring.outputs.files import write_whole
from tests.support.listeners import listen

pytestmark = pytest.mark.services

NAME = 'Müller 日本語, "a"'
FORMULAS = ["=1+1", "+1+1", "@SUM(1)"]
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


def open_all(folder):
    """Each file's rows of cells."""
    options = "--infilter=CSV:44,34,0"  # commas and quotes, in whatever encoding it finds
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", options, "--convert-to", "fods", *folder.glob("*.csv")]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    return {
        path.stem: [list(row) for row in ElementTree.parse(path).iter(f"{TABLE}table-row")]
        for path in folder.glob("*.fods")
    }


def shown(cell):
    return "".join(cell.itertext()).strip()


def test_names_are_shown_as_written_and_none_is_run(batch, study, tmp_path):
    listen(study, listeners=3)
    study.conditions.update(name=NAME)
    batch.candidates.filter(name="strong").update(name=NAME)
    batch.candidates.filter(name="steady").update(name=FORMULAS[0])
    for listener, formula in zip(study.listeners.all(), FORMULAS, strict=False):
        study.listeners.filter(pk=listener.pk).update(label=formula)
    for exports, subject in (BATCH_EXPORTS, batch), (EXPORTS, study):
        for name in (name for name in exports if name.endswith(".csv")):
            with suppress(InputError):  # it is of another kind of study
                write_whole(tmp_path / name, exports[name](subject))
    (tmp_path / "careless.csv").write_text("=1+1\n")

    sheets = open_all(tmp_path)
    assert shown(sheets.pop("careless")[0][0]) == "2"
    for name, rows in sheets.items():
        with (tmp_path / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            assert file.read(1) == "\ufeff", name  # Excel, unlike LibreOffice, cannot do without it
            assert [shown(cell) for cell in rows[0]] == next(csv.reader(file)), name
        assert not any(cell.get(f"{TABLE}formula") for row in rows for cell in row), name
    for name in ("scores", "metric", "answers", "verdicts"):
        assert NAME in {shown(cell) for row in sheets[name] for cell in row}, name
    assert {row[2].get(f"{OFFICE}value-type") for row in sheets["metric"][1:]} == {"float"}
