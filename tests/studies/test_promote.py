import pytest
from django.core.management import CommandError
from django_tasks_db.models import DBTaskResult

from listen.models import Sentinel, Study
from listen.studies import promotion
from listen.studies.dealing import plan_for
from listen.studies.manage import add_listener, close_study, describe, erase_listener, offer_retake
from listen.studies.promotion import promote
from scoring.actor import Actor
from scoring.concepts.policy import sign_off
from scoring.inputs.errors import InputError
from scoring.models import Batch
from scoring.synth import sliders
from tests.studies.helpers import at_once, run, run_json, scored
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER

TWO_GOOD = {"first": sliders.honest(7), "second": sliders.honest(6)}


def low_scorers(sentinel):
    conditions = sentinel.study.conditions.filter(low_scorer=True)
    return set(conditions.values_list("candidate__batch", "candidate__name"))


def test_the_best_candidate_gets_twelve_trials_and_the_same_link_each_time(batch):
    made = run_json("promote", batch.pk)
    assert (made["promoted"], made["trials"]) == (["strong"], 12)
    assert run_json("promote", batch.pk, "--candidates", "strong") == made
    again = run("promote", batch.pk)
    assert again.startswith("Already promoted: strong.")
    assert made["link"] in again
    sentinel = Sentinel.objects.get()
    assert low_scorers(sentinel) == {(batch.pk, "no-op"), (batch.pk, "reversed")}
    trials = sentinel.study.trials.in_bulk()
    roles = [trials[pk].role for pk, _ in plan_for(sentinel.study.listeners.get(), 1)]
    assert (roles[:10], sorted(roles[10:])) == (["test"] * 10, ["broken", "zero"])


def test_another_set_is_another_sentinel_in_whatever_order_it_is_named(batch):
    both = promote(batch, actor=RESEARCHER, names=["strong", "gentle"])
    assert promote(batch, actor=RESEARCHER, names=["gentle", "strong"]) == both
    assert promote(batch, actor=RESEARCHER) != both


def test_racing_requests_make_one_sentinel_and_one_webhook_call(
    transactional_db, batch, monkeypatch, settings
):
    settings.WEBHOOK_URL = "http://127.0.0.1/never-called"  # it is only queued, and no worker runs
    create = promotion._create
    barriers = []

    def create_once_all_have_found_none(*arguments, **options):
        barriers[0].wait()
        return create(*arguments, **options)

    def request(barrier):
        barriers.append(barrier)
        return promote(Batch.objects.get(), actor=RESEARCHER).pk

    monkeypatch.setattr(promotion, "_create", create_once_all_have_found_none)
    assert at_once(request, threads=4) == [Sentinel.objects.get().pk] * 4
    study = Study.objects.get()
    assert (study.trials.count(), study.listeners.count()) == (12, 1)
    [message] = DBTaskResult.objects.get().args_kwargs["args"]
    assert (message["event"], message["url"]) == ("sentinel", f"{settings.PUBLIC_URL}/studies/{study.pk}/")


def test_only_passed_and_unrefuted_candidates_are_promoted(batch):
    with pytest.raises(CommandError, match=r"collapse is vetoed \(.*G2"):
        run("promote", batch.pk, "--candidates", "strong", "collapse")
    batch.candidates.get(name="strong").confirmations.create(status="refuted", checks=[])
    with pytest.raises(CommandError, match="strong was refuted"):
        run("promote", batch.pk, "--candidates", "strong")
    assert not Study.objects.exists()
    assert run_json("promote", batch.pk)["promoted"] == ["steady"]


def test_a_batch_where_nothing_passed_is_refused(db, tmp_path):
    with pytest.raises(InputError, match="no candidate that passed"):
        promote(scored(tmp_path, {"weak": sliders.honest(0.1)}), actor=RESEARCHER)


def test_a_tokens_captions_need_signing_off_first(db, tmp_path):
    token = Actor("loop", is_token=True)
    batch = scored(tmp_path, TWO_GOOD, actor=token)
    with pytest.raises(InputError, match="sign-off"):
        promote(batch, actor=token)
    sign_off(batch, actor=RESEARCHER)
    assert promote(batch, actor=token).study.created_by == "loop"


def test_low_scorers_are_borrowed_from_an_earlier_batch_of_the_revision(batch, tmp_path):
    sentinel = promote(scored(tmp_path, TWO_GOOD), actor=RESEARCHER)
    assert low_scorers(sentinel) == {(batch.pk, "no-op"), (batch.pk, "reversed")}
    assert sentinel.discriminates
    assert sentinel.study.notes == [f"The low scorers are borrowed from batch {batch.pk}."]


def test_with_none_to_borrow_the_lowest_serve_and_the_sentinel_says_so(db, tmp_path):
    batch = scored(tmp_path, TWO_GOOD)
    sentinel = promote(batch, actor=RESEARCHER)
    assert (low_scorers(sentinel), sentinel.discriminates) == ({(batch.pk, "second")}, False)
    assert "discrimination went unmeasured" in sentinel.study.notes[0]
    assert promote(batch, actor=RESEARCHER, names=list(TWO_GOOD)).study.trial_count == 12


def test_people_always_get_a_link_that_works(batch):
    simulated = promote(batch, actor=RESEARCHER, simulated=True)
    study = promote(batch, actor=RESEARCHER).study
    assert study != simulated.study
    erase_listener(study.listeners.get())
    assert describe(promote(batch, actor=RESEARCHER).study)["link"] == study.listeners.get().link


def test_promoting_again_offers_no_link_that_is_used_up(batch):
    def said():
        return " ".join(run("promote", batch.pk).split())

    study = promote(batch, actor=RESEARCHER).study
    [void] = listen(study, rating=inattentive)
    assert said().endswith("offer a retake or add a link.")
    offer_retake(void.listener)
    assert void.listener.link in said()
    close_study(study)
    assert said().endswith("closed without a valid session.")
    Study.objects.update(closed=None)
    listen(study, listeners=void.listener)
    assert said().endswith(f"is answered. Run: earwitness verdicts {study.pk}")


def test_after_a_void_session_a_sentinel_leads_to_its_study_and_then_to_a_new_link(batch, researcher_client):
    study = promote(batch, actor=RESEARCHER).study
    [void] = listen(study, rating=inattentive)
    assert researcher_client.get(f"/sentinels/{study.pk}/").url == f"/studies/{study.pk}/"
    link = add_listener(study).link
    assert (
        researcher_client.get(f"/sentinels/{study.pk}/").url == run_json("promote", batch.pk)["link"] == link
    )
    assert void.listener.link not in run("promote", batch.pk)
