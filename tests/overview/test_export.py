import csv
import io
import json
from base64 import b64decode

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError, call_command

from listen.studies.options import Setup
from listen.studies.sliders import create_study
from tests.overview.reading import score, words
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER


def export(*arguments):
    printed = io.StringIO()
    call_command("export", *map(str, arguments), stdout=printed)
    return printed.getvalue()


def test_the_command_and_the_page_give_the_same_scores(batch, researcher_client, tmp_path):
    download = researcher_client.get(f"/batches/{batch.pk}/export/scores.csv")
    assert download["Content-Disposition"] == f'attachment; filename="batch-{batch.pk}-scores.csv"'
    assert export("scores", batch.pk) == download.text
    export("scores", batch.pk, "-o", tmp_path / "scores.JSON")
    assert json.loads((tmp_path / "scores.JSON").read_text())["batch"] == batch.pk
    assert export("metric", batch.pk).startswith("\ufeffrun,side,value")
    assert researcher_client.get(f"/batches/{batch.pk}/export/other.csv").status_code == 404


def test_a_studys_answers_and_verdicts_are_exported(study):
    listen(study)
    assert len(list(csv.DictReader(io.StringIO(export("answers", study.pk))))) == study.trial_count
    assert (
        json.loads(export("verdicts", study.pk, "--format", "json"))["candidates"][0]["verdict"] == "audible"
    )


def test_what_cannot_be_exported_is_refused_with_the_fix(batch, tmp_path):
    for arguments, said in [
        (["answers", 99], "There is no study 99"),
        (["scores", batch.pk, "-o", tmp_path / "scores.xlsx"], "Give --format csv or json"),
        (["report", batch.pk, "--format", "csv"], "Give --format html"),
        (["scores", batch.pk, "-o", tmp_path / "none" / "scores.csv"], "Cannot write .*none"),
    ]:
        with pytest.raises(CommandError, match=said) as refusal:
            export(*arguments)
        assert refusal.value.returncode == 2
    assert not list(tmp_path.iterdir())


def test_the_report_stands_alone_and_tells_what_was_really_done(db, renders):
    batch = score(renders, unit=0.5, axis={"must_not_move": {"width": 3}, "may_move": ["onset", "air"]})
    setup = Setup(listeners=4, as_rendered=True)
    study = create_study([batch], actor=RESEARCHER, names=["strong"], simulated=True, setup=setup)
    listen(study, rating=inattentive)
    listen(study, listeners=2)
    html = export("report", batch.pk)
    report = BeautifulSoup(html, "html.parser")

    assert not report.select("script, link, a, form")
    assert "url(" not in html
    drawings = [b64decode(image["src"].removeprefix("data:image/svg+xml;base64,")) for image in report("img")]
    assert len(drawings) == 7
    assert all(b"<svg" in drawing for drawing in drawings)
    for told in (
        "2 candidate sliders from Dusty to Glossy were rendered for 1 s at 22.05 kHz, on seeds 1, 2, 3",
        "per 0.5 of scale",
        "onset waived",
        "crest 0.4, fill 0.5",
        "width had to stay within 3",
        "No candidate was checked on holdout seeds",
        "2 simulated listeners, of 4 planned",
        "at their own levels",
        "that failed the screening",
        "exact binomial test",
        "Simulated listeners gave these answers",
        "Provisional",
        "22/22",
    ):
        assert told in words(report.main)
    assert study.listeners.first().token not in html
