import pytest

from listen.models import Sentinel
from listen.studies.promotion import promote
from listen.studies.sliders import create_study
from scoring.batches.confirming import confirm
from scoring.concepts.history import history
from scoring.models import Batch, Clip
from tests.overview.reading import add_copies, names, press, raise_alarm, read, reworded, score, words
from tests.support.renders import PLUS
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def show(researcher_client):
    return lambda batch, **query: read(researcher_client, f"/batches/{batch.pk}/", **query)


def charts(client, page):
    return {image["src"].rsplit("/")[-1]: client.get(image["src"]) for image in page.select("img.chart")}


def test_the_leaderboard_ranks_the_passed_and_explains_each_veto(batch, show):
    page = show(batch)
    assert names(page)[:3] == ["strong", "steady", "gentle"]
    for name, row in zip(names(page), page.select(".board tbody"), strict=True):
        gates = batch.candidates.get(name=name).result.gates
        assert [mark["aria-label"] for mark in row.select(".mark")] == [f"{g.name} {g.state}" for g in gates]
        vetoes = [f"{gate.name} {gate.reason}" for gate in gates if gate.state == "fail"]
        assert [words(line) for line in row.select(".why p")] == vetoes
        assert bool(vetoes) == (name in ("no-op", "reversed", "collapse"))


def test_the_charts_show_each_seed_and_each_candidate(batch, show, researcher_client):
    drawn = {name: chart.text for name, chart in charts(researcher_client, show(batch)).items()}
    assert set(drawn) == {
        f"{name}.svg" for name in ["along", "level", "song", "reach_minus", "reach_plus", "null", "pairing"]
    }
    assert all(name in drawn["reach_plus.svg"] for name in [*batch.spec.names, "different songs"])
    assert all(f">seed {seed}<" in drawn["along.svg"] for seed in batch.spec.seeds.compare)
    assert all(f">{name}<" in drawn["null.svg"] for name in batch.spec.names)
    assert f"beats the null, {max(0.25, batch.overall.null.e95):.2f}" in drawn["null.svg"]
    assert [name for name in batch.spec.names if f">{name}" in drawn["pairing.svg"]] == ["strong", "gentle"]


def test_any_candidate_can_be_opened_and_a_stale_link_opens_the_best(batch, show):
    collapse = batch.candidates.get(name="collapse")
    assert words(show(batch, candidate=collapse.pk).select_one("#candidate h2")) == "collapse vetoed"
    for stale in ("0", "9" * 30, "²", "\0"):
        assert (
            words(show(batch, candidate=stale, q=stale, page=stale).select_one("#candidate h2"))[:6]
            == "strong"
        )


def test_a_long_leaderboard_is_paged_filtered_and_searched(batch, show, researcher_client):
    add_copies(batch, 30)
    assert [len(names(show(batch, page=number))) for number in (1, 2)] == [25, 11]
    assert set(names(show(batch, status="vetoed"))) == {"no-op", "reversed", "collapse"}
    assert names(show(batch, q="COPY-29")) == ["copy-29"]
    assert ">copy-0<" not in researcher_client.get(f"/batches/{batch.pk}/charts/null.svg").text


def test_every_attempt_to_confirm_is_shown_and_only_success_makes_a_winner(db, renders, show):
    batch = score(renders)
    strong = batch.candidates.get(name="strong")
    (renders / "confirm-strong-long").rename(renders / "later")
    confirm(strong, actor=RESEARCHER)
    page = show(batch)
    assert "winner" not in words(page.main)
    assert "confirm-strong-long" in words(page.select_one("#confirmation"))

    (renders / "later").rename(renders / "confirm-strong-long")
    confirm(strong, actor=RESEARCHER)
    page = show(batch)
    assert words(page.select_one(".outcome h2")) == "strong is the winner"
    assert [words(badge) for badge in page.select(".attempt .badge")] == ["confirmed", "incomplete"]
    assert {"Seed 21 (holdout)", "Long render"} < {words(each) for each in page.select("#ladder option")}


def test_a_refuted_candidate_loses_its_badge_its_sentinel_and_its_place_as_the_best(
    renders, show, researcher_client
):
    batch = score(renders)
    promote(batch, actor=RESEARCHER, names=["strong"])
    assert "promoted" in words(show(batch).select_one(".board"))
    renders.change(f"confirm-strong-long/{PLUS}", lambda audio: audio * 0)
    confirm(batch.candidates.get(name="strong"), actor=RESEARCHER)
    page = show(batch)
    assert words(page.select_one(".outcome h2")).startswith("steady leads")
    assert {each["value"] for each in page.select("[name=name]")} == {"steady"}
    assert "promoted" not in words(page.select_one(".board"))
    assert "Nobody has been asked to listen" in words(page.select_one("#studies"))

    for url in ("/", f"/concepts/{batch.concept_id}/"):
        elsewhere = read(researcher_client, url)
        assert "2 of 2 steady" in words(elsewhere.select_one("#batches"))
        assert "Listen now" not in words(elsewhere)
    assert [point.best for point in history(batch.concept)] == ["steady"]
    assert "The ladders of steady" in researcher_client.get(f"/batches/{batch.pk}/export/report.html").text
    assert ">strong<" not in researcher_client.get(f"/batches/{batch.pk}/charts/null.svg").text


@pytest.mark.parametrize(
    ("removed", "said", "drawn"),
    [
        ("onboard", "G0 lacks its evidence", {"level.svg", "song.svg"}),
        (
            "strong-seed?",
            "strong-seed1/slider_zero.wav is missing",
            {"null.svg", "reach_minus.svg", "reach_plus.svg"},
        ),
    ],
)
def test_missing_renders_are_named(renders, show, researcher_client, removed, said, drawn):
    renders.remove(removed)
    batch = score(renders)
    page = show(batch, candidate=batch.candidates.get(name="strong").pk)
    assert said in words(page.main)
    assert {name: r.status_code for name, r in charts(researcher_client, page).items()} == dict.fromkeys(
        drawn, 200
    )
    assert researcher_client.get(f"/batches/{batch.pk}/charts/pairing.svg").status_code == 404
    assert said in researcher_client.get(f"/batches/{batch.pk}/export/report.html").text


def test_a_language_model_batch_can_be_heard_and_has_no_gates(renders, show, researcher_client):
    batch = score(renders, host="lm")
    page = show(batch)
    assert "listening only" in words(page.main)
    assert page.select(".rungs button")
    assert not page.select(".mark, img.chart, [name=name]")
    assert "not gated or scored" in researcher_client.get(f"/batches/{batch.pk}/export/report.html").text


def test_studies_link_to_their_verdicts_and_simulated_ones_are_marked(batch, show):
    study = create_study([batch], actor=RESEARCHER, names=["strong"], simulated=True)
    raise_alarm(batch, simulated=True)
    page = show(batch)
    assert page.select_one("#studies").find("a", href=f"/studies/{study.pk}/ears/")
    assert [bool(item.select(".simulated")) for item in page.select("#studies li")] == [True, True]
    assert "promoted" not in words(page.select_one(".board"))


def test_a_refused_promotion_says_why(renders, researcher_client):
    first, unsigned = reworded(renders)
    page = press(researcher_client, f"/batches/{unsigned.pk}/promote/", name="strong")
    assert "sign-off" in words(page.select_one(".notice.bad"))
    assert page.select_one(".outcome [name=name]").has_attr("disabled")
    assert "Tick" in words(
        press(researcher_client, f"/batches/{first.pk}/promote/").select_one(".notice.bad")
    )
    assert not Sentinel.objects.exists()


def test_deleting_a_batch_frees_its_clips_and_leaves_its_concept_readable(batch, researcher_client):
    assert researcher_client.get(f"/batches/{batch.pk}/delete/").status_code == 405
    assert "Deleted batch" in words(press(researcher_client, f"/batches/{batch.pk}/delete/"))
    assert not Clip.objects.exists()
    assert "No batches" in words(read(researcher_client, f"/concepts/{batch.concept_id}/"))


def test_a_batch_with_an_answered_sentinel_stays(batch, researcher_client):
    raise_alarm(batch)
    page = press(researcher_client, f"/batches/{batch.pk}/delete/")
    assert "sentinel has answers" in words(page.select_one(".notice.bad"))
    assert Batch.objects.exists()
