"""A sampled batch, through all that a paired one goes through."""

import csv
import io
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.core.management import CommandError
from playwright.sync_api import expect

from listen.models import Study
from scoring.batches.exports import scores_csv
from scoring.batches.storing import score_and_store
from scoring.models import Batch
from scoring.synth.arrangements import replaying
from scoring.synth.sweeps import write_variant
from tests.api.conftest import _working, secret  # noqa: F401
from tests.api.test_push import push  # noqa: F401
from tests.language_models.conftest import PROMPTS, SMALL, slider
from tests.overview.reading import read, words
from tests.studies.helpers import run, run_json
from tests.support.listeners import listen
from tests.support.renders import PLUS, ZERO
from tests.support.sweeps import RESEARCHER

pytestmark = pytest.mark.django_db


def played(study, **filters):
    return study.trials.filter(block__method="direction", role="test", **filters)


def test_it_freezes_is_confirmed_promoted_and_exported(renders, researcher_client):
    renders.copy(f"strong-seed2/{ZERO}", f"strong-seed1/{ZERO}")  # only the baseline's zero clips are read
    scored = run_json("score", renders.file)
    assert (scored["contract_name"], scored["revision"]) == ("sampled", 1)
    batch = Batch.objects.get()
    assert run_json("confirm", batch.pk, "strong")["status"] == "confirmed"
    assert run_json("promote", batch.pk)["promoted"] == ["strong"]
    assert len({trial.seed for trial in played(Study.objects.get(), condition__name="strong")}) == 6
    steady = next(csv.DictReader(io.StringIO(scores_csv(batch).lstrip("\ufeff"))))
    assert float(steady["score_low"]) < float(steady["score"]) < float(steady["score_high"])
    report = words(read(researcher_client, f"/batches/{batch.pk}/export/report.html"))
    assert "strong is the winner" in report
    assert "with the 10 zero clips of their prompts" in report
    assert "Frozen measurement" in words(read(researcher_client, f"/concepts/{batch.concept_id}/"))

    renders.remove("onboard")
    assert run_json("plan", renders.file)["missing"] == []
    assert run_json("score", renders.set(sweep="later"))["candidates"][1]["rank"] == 1
    with pytest.raises(CommandError, match="host is transformer, but was frozen as lm"):
        run("score", renders.set(host="transformer"))


@pytest.mark.usefixtures("_working")
def test_it_is_pushed_and_confirmed_from_another_machine(small, push):  # noqa: F811
    assert "Interval" in push(small)[0]
    assert '"confirmed"' in push(small, "--confirm", Batch.objects.get().pk, "strong", "--json")[0]


def test_listeners_share_the_seeds_and_are_set_against_the_scores(small):
    batch = score_and_store(small, actor=RESEARCHER)
    run("study", batch.pk, "--candidates", "strong", "re-roll")
    study = Study.objects.get()
    assert (played(study, condition__name="strong").count(), study.subset) == (20, 10)
    listen(study)
    assert "along" in run("compare", study.pk)


@pytest.mark.parametrize(
    ("stand_in", "heard", "why"),
    [
        (slider(4), 10, None),
        (slider(5.5), 0, "Left out of listening: gentle"),
        (slider(20), 0, "along the concept"),
        (lambda take, scale: 0 * take.audio, 0, "outside the gates' limits"),
        (lambda take, scale: replaying(1)(take, scale * 4 / 6), 1, "repeats another seed's song"),
    ],
)
def test_a_study_plays_only_listen_clips_like_the_scored_ones_and_a_sentinel_none(
    renders, stand_in, heard, why
):
    extra = replace(SMALL, compare=(), listen=tuple(range(41, 51)))
    write_variant(renders.folder, "steady", slider(8), extra)
    write_variant(renders.folder, "gentle", stand_in, extra)
    path = renders.set(seeds={"listen": [*extra.listen]}, prompts={"rock": [*PROMPTS["rock"], *extra.listen]})
    batch = score_and_store(path, actor=RESEARCHER)
    assert why is None or why in " ".join(batch.notes)
    run("study", batch.pk, "--candidates", "gentle")
    run("promote", batch.pk, "--candidates", "gentle")
    study, sentinel = Study.objects.order_by("pk")
    assert len({trial.seed for trial in played(study)} - set(SMALL.compare)) == heard
    assert {trial.seed for trial in sentinel.trials.all()} <= {None, *SMALL.compare}


def test_the_page_shows_the_spread_and_plays_the_outlier_first(renders, researcher_page, live_server):
    renders.change(f"strong-seed7/{PLUS}", lambda audio: audio / 4)
    page, batch = researcher_page, score_and_store(renders.file, actor=RESEARCHER)
    page.goto(f"{live_server.url}/batches/{batch.pk}/?candidate={batch.candidates.get(name='strong').pk}")
    clips = page.locator("#outliers tbody tr")
    expect(clips).to_have_count(30)
    expect(clips.first).to_contain_text("level")
    with page.expect_response("**/*.wav"):
        clips.first.get_by_role("button").click()
    expect(page.locator("#clip-caption")).to_have_text("Seed 7, at +1")
    page.wait_for_function("[...document.querySelectorAll('.chart')].filter(i => i.naturalWidth).length == 3")
    page.set_viewport_size({"width": 360, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
