"""A survey as a batch: its command, upload, page, exports, draft and study."""

import csv
import io
import re
from collections import Counter

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError
from django.urls import reverse

from earwitness.jobs.worker import Worker
from listen.models import Stimulus
from listen.studies.sliders import create_study
from scoring.models import Batch, Concept
from tests.api.helpers import zip_of
from tests.support.sweeps import RESEARCHER
from tests.surveys.conftest import PATTERN, remove

pytestmark = pytest.mark.django_db


def test_the_command_stores_one_batch_that_freezes_nothing_and_cannot_be_promoted(run, takes):
    printed = run("survey", takes, "--pattern", PATTERN, "--json")
    last = printed["candidates"][-1]
    assert (last["name"], last["rank"], set(last["effect"]), set(last["reach"])) == (
        "wild", 3, {"plus", "minus"}, {"plus", "minus"},
    )  # fmt: skip
    assert printed["sweep"] == "takes"
    assert "--plus Fast" in run("survey", takes, "--pattern", PATTERN)
    assert (Batch.objects.get().pk, Concept.objects.count()) == (printed["batch"], 0)
    with pytest.raises(CommandError, match="is a survey"):
        run("promote", printed["batch"])


def test_the_draft_keeps_the_settings_and_plans_what_scoring_needs(run, takes, tmp_path):
    draft = tmp_path / "draft.yaml"
    options = ["--measure", "timbre", "--may-move", "onset,envelope", "--plus", "Bright", "--minus", "Dull"]
    run("survey", takes, "--pattern", PATTERN, *options, "--draft", draft)
    kinds = Counter((each["kind"], each["variant"]) for each in run("plan", draft, "--json")["missing"])
    assert {kind for kind, _ in kinds} == {"onboard-pos", "onboard-neg", "null", "ladder"}
    assert [variant for kind, variant in kinds if kind == "ladder"] == ["relabelled"]
    assert 'axis: {"measure": "timbre", "may_move": ["onset", "envelope"]}' in draft.read_text()
    with pytest.raises(CommandError, match="was not written"):
        run("survey", takes, "--pattern", PATTERN, *options, "--draft", draft)


def test_an_upload_with_no_pattern_is_offered_one_and_then_has_its_page_and_files(researcher_client, takes):
    files = {f"wrap/{path.relative_to(takes)}": path.read_bytes() for path in takes.rglob("*.wav")}
    job = researcher_client.post(reverse("survey"), {"zip": zip_of(files, "outer/")}).url
    Worker().drain()
    assert f"Try the pattern {PATTERN}" in researcher_client.get(job).text
    again = researcher_client.post(job, {"pattern": PATTERN, "plus": "Bright", "may_move": ["chroma"]}).url
    Worker().drain()
    page = researcher_client.get(again, follow=True).text
    assert "ranks first" in page
    assert "Toward Bright" in page
    assert re.search(
        r"it moves [\d.]+ before identity falls to 0.5, at scale [-+]0.\d+. By [-+]3 it has moved", page
    )
    assert not re.search(r"--[a-z]", BeautifulSoup(page, "html.parser").main.get_text())

    def fetch(view, *name):
        return researcher_client.get(reverse(view, args=[Batch.objects.get().pk, *name])).text

    assert f'clips: "{PATTERN}"' in fetch("survey-draft")
    assert "different songs" in fetch("batch-chart", "plus")
    assert "no gate vetoed anything" in fetch("batch-export", "report.html")
    rows = list(csv.DictReader(io.StringIO(fetch("batch-export", "scores.csv"))))
    assert [(row["rank"], row["songs"]) for row in rows] == [("1", "4"), ("2", "4"), ("3", "4")]


def test_a_slip_in_an_uploads_settings_is_refused_at_once(researcher_client):
    sent = {"zip": zip_of({"a.wav": b""}), "pattern": "{song}/{scale}.wav"}
    assert "is not known" in researcher_client.post(reverse("survey"), sent).text


def test_a_study_plays_each_variant_near_its_reach_even_on_one_side_of_one_song(run, takes):
    remove(takes, "song_[fpr]*")
    remove(takes, "*/*/alpha_+*")
    batch = run("survey", takes, "--pattern", PATTERN, "--intended", "centroid=1", "--json")["batch"]
    study = create_study([Batch.objects.get(pk=batch)], actor=RESEARCHER)
    tested = Stimulus.objects.filter(trial__role="test", trial__seed="jazz", trial__side="minus", index=0)
    assert {name.removeprefix("song_jazz/") for name in tested.values_list("name", flat=True)} == {
        "steady/alpha_-3.wav",
        "relabelled/alpha_-13.2.wav",
        "wild/alpha_-1.wav",
    }
    assert any("no labels" in note for note in study.notes)
