from axe_playwright_python.sync_playwright import Axe
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from playwright.sync_api import expect

from listen.sessions.simulation import attentive, simulate
from listen.studies.promotion import promote
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER

ACCURACY = {"strong": 1, "steady": 0.85, "gentle": 0, "no-op": 0.5, "reversed": 0.2, "collapse": 0.7}


def test_a_researcher_plays_a_disagreement(researcher_page, live_server, new_study):
    study, page = new_study(listeners=5), researcher_page
    listen(study, ACCURACY, listeners=5)
    page.goto(live_server.url + reverse("ears", args=[study.pk]))
    case = page.locator(".case", has_text="gentle")
    expect(case).to_contain_text("passed but reversed")
    played = "audio => audio.play().then(() => audio.duration)"
    assert case.get_by_label("gentle, plus end").evaluate(played) == 1
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()

    page.set_viewport_size({"width": 360, "height": 740})
    verdict = page.locator("#verdicts .badge", has_text="not established").first.bounding_box()
    assert verdict["x"] + verdict["width"] < 340


def test_the_query_count_does_not_grow(new_study, researcher_client):
    def queries(names, listeners):
        study = new_study(*names, listeners=listeners)
        listen(study, 0, listeners=listeners)
        with CaptureQueriesContext(connection) as made:
            assert "passed but reversed" in researcher_client.get(reverse("ears", args=[study.pk])).text
        return len(made)

    listen(new_study("strong"))  # so that both pages have another study to pool with
    assert queries(["strong"], 1) == queries(ACCURACY, 4)


def test_each_state_of_a_study_says_what_it_is(new_study, batch, researcher_client):
    def page(study):
        return researcher_client.get(reverse("ears", args=[study.pk])).text

    study = new_study("strong", listeners=2, simulated=True)
    assert "No session counts yet" in page(study)
    assert "gates agree" not in page(study)
    simulate(study, 1, lambda trial: 1)
    for text in ("Simulated listeners", "Provisional: 1 of 2", "gates agree"):
        assert text in page(study)

    sentinel = promote(batch, actor=RESEARCHER).study
    listen(sentinel)
    assert "6/6" in page(sentinel)
    assert "audible" not in page(sentinel)


def test_damage_plays_the_worst_rated_clip(study, researcher_client):
    worst = study.trials.filter(block__method="damage", role="test", side="minus").last()
    listen(study, rating=lambda trial: "broken" if trial == worst else attentive(trial))
    page = researcher_client.get(reverse("ears", args=[study.pk])).text
    assert all(text in page for text in ("passed but damaged", "rated 1 broken", worst.stimuli.get().clip_id))


def test_names_stay_text_in_the_page_and_the_chart(study, researcher_client):
    listen(study)
    study.conditions.update(name="_<i>$x$</i>")
    assert "<i>" not in researcher_client.get(reverse("ears", args=[study.pk])).text
    assert (
        "<i>" not in researcher_client.get(reverse("study-metrics", args=[study.pk]), {"metric": "gone"}).text
    )
    chart = reverse("metric-chart", args=[study.pk])
    assert "_&lt;i&gt;$x$&lt;/i&gt;" in researcher_client.get(chart, {"metric": "along"}).text
    assert researcher_client.get(chart, {"metric": "gone"}).status_code == 404


def test_a_refuted_candidate_is_shown_as_refuted(study, researcher_client, run):
    study.conditions.get().candidate.confirmations.create(status="refuted", checks=[])
    assert 'class="badge refuted"' in researcher_client.get(reverse("ears", args=[study.pk])).text
    assert "refuted" in run("verdicts", study.pk)
    for form in ("csv", "json", "tex", "html"):
        assert "refuted" in run("export", "verdicts", study.pk, "--format", form).split("</style>")[-1]
