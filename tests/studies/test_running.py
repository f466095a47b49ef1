import pytest

from listen.models import Listener, Presentation, Session, Study
from listen.results.eligibility import standings
from listen.sessions.answer import start_session
from listen.studies.manage import (
    add_links,
    add_listener,
    close_study,
    erase_listener,
    exclude_session,
    offer_retake,
)
from scoring.inputs.errors import InputError
from tests.studies.helpers import at_once
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER


def test_listeners_who_arrive_together_get_different_numbers(transactional_db):
    study = Study.objects.create(kind="pairs")

    def arrive(barrier):
        barrier.wait()
        return add_listener(Study.objects.get()).number, add_listener(
            Study.objects.get(), external_id="007"
        ).pk

    numbers, known = zip(*at_once(arrive, threads=5), strict=True)
    assert (len(set(numbers)), len(set(known)), study.listeners.count()) == (5, 1, 6)


def test_links_add_to_the_plan_unless_they_are_spares_or_it_is_met(study):
    add_links(study, ["Ada", "Ben"])
    add_links(study, ["Cy"], spare=True)
    assert (study.planned_listeners, study.listeners.count()) == (3, 4)
    listen(study, listeners=3)
    add_links(study, ["late"])
    assert Study.objects.get().planned_listeners == 3


@pytest.mark.parametrize(
    "vacate",
    [
        lambda session: exclude_session(session, actor=RESEARCHER, reason="x"),
        lambda session: erase_listener(session.listener),
    ],
)
@pytest.mark.parametrize(("finished", "planned"), [(5, 5), (4, 24)])
def test_a_vacated_place_is_only_refilled_and_a_met_plan_never_grows(study, vacate, finished, planned):
    add_links(study, [""] * 4)
    vacate(listen(study, listeners=finished)[0])
    add_links(study, [""] * 20)
    assert Study.objects.get().planned_listeners == planned


def test_a_met_plan_stays_met_when_an_exclusion_gets_others_screened_out(study):
    add_links(study, [""])
    first, second = listen(study, listeners=2)
    exclude_session(first, actor=RESEARCHER, reason="x")
    Session.objects.filter(pk=second.pk).update(void_reason="high_anchor")
    add_links(study, [""] * 20)
    assert Study.objects.get().planned_listeners == 2


def test_a_plan_cannot_be_cut_down_to_the_listeners_who_have_finished(study):
    [unused] = add_links(study, [""])
    listen(study)
    erase_listener(unused)
    assert Study.objects.get().planned_listeners == 2


def test_an_excluded_session_is_kept_with_its_reason_and_replaced_by_the_next(study):
    first, second = listen(study, listeners=2)
    with pytest.raises(InputError, match="reason"):
        exclude_session(first, actor=RESEARCHER, reason=" ")
    exclude_session(first, actor=RESEARCHER, reason="On a bus")
    exclude_session(first, actor=RESEARCHER, reason="Rewritten")
    assert standings(study) == {first.pk: "excluded", second.pk: "counted"}
    assert (first.excluded_reason, first.excluded_by, first.presentations.count()) == (
        "On a bus",
        "researcher",
        27,
    )


def test_only_a_void_session_gets_a_retake_and_only_one(study):
    listener = study.listeners.get()
    [void] = listen(study, rating=inattentive)
    retake = offer_retake(listener)
    assert start_session(listener) == retake
    assert [pk for pk, _ in retake.plan] != [pk for pk, _ in void.plan]
    with pytest.raises(InputError, match="nothing to retake"):
        offer_retake(listener)
    listen(study, listeners=listener)
    assert standings(study) == {void.pk: "void", retake.pk: "counted"}


def test_erasing_removes_one_listener_whole(study):
    first, second = listen(study, listeners=2)
    erase_listener(first.listener)
    assert list(Listener.objects.all()) == [second.listener]
    assert set(Presentation.objects.values_list("session", flat=True)) == {second.pk}


def test_erasing_an_unused_link_gives_up_its_place_unless_a_spare_takes_it(study):
    ada, ben = add_links(study, ["Ada", "Ben"])
    add_links(study, ["Cy"], spare=True)
    erase_listener(ada)
    assert Study.objects.get().planned_listeners == 3
    erase_listener(ben)
    assert Study.objects.get().planned_listeners == 2


def test_a_closed_study_keeps_its_closing_time_and_takes_nobody(study):
    close_study(study)
    closed = study.closed
    close_study(study)
    assert study.closed == closed is not None
    with pytest.raises(InputError, match="is closed"):
        add_links(study, [""])
