import pytest

from listen.design.questionnaire import Question
from listen.models import Listener
from listen.results.participants import participants_csv
from listen.studies.manage import erase_listener
from tests.support.listening import Taker, small_study, trial

pytestmark = pytest.mark.django_db

QUESTIONS = [
    Question(name="age", ask="How <old>?", type="number", min=18).model_dump(),
    Question(name="worn", ask="Which kind?", type="choice", choices=["In-ear", "Over-ear"]).model_dump(),
    Question(name="status", ask="Anything else?", type="text", optional=True).model_dump(),
]
GOOD = {"q1": "34", "q2": "1", "q3": "=Müller"}


@pytest.fixture
def study():
    return small_study(trial(), questionnaire=QUESTIONS, completion_code="C0DE", instructions="Sit <still>.")


def send(taker, answers):
    return taker.client.post(f"{taker.home}questionnaire", answers, follow=True)


def test_the_questions_come_between_the_last_trial_and_the_code(study):
    taker = Taker.of(study)
    assert "Sit &lt;still&gt;." in send(taker, GOOD).text
    taker.finish()
    assert "How &lt;old&gt;?" in taker.page().text
    assert "C0DE" not in taker.page().text
    assert "C0DE" in send(taker, GOOD).text
    assert "C0DE" in send(taker, GOOD | {"q1": "99"}).text
    assert Listener.objects.get().questionnaire == {"age": 34, "worn": "Over-ear", "status": "=Müller"}


def test_a_wrong_answer_is_pointed_out_and_the_others_are_kept_in_the_form(study):
    taker = Taker.of(study)
    taker.finish()
    for wrong in ({"q1": "17"}, {"q1": "nan"}, {"q1": ""}, {"q2": "2"}, {"q3": "=Müller\0"}):
        refusal = send(taker, GOOD | wrong)
        assert (refusal.status_code, refusal.text.count('class="errorlist"')) == (400, 1)
        assert "=Müller" in refusal.text
    assert Listener.objects.get().questionnaire is None


def test_the_answers_are_exported_and_erased_with_the_listener(study):
    taker = Taker.of(study)
    taker.finish()
    send(taker, GOOD)
    header, row = "".join(participants_csv(study)).splitlines()
    assert header.endswith(",age,worn,question_status")
    assert row.endswith(",34,Over-ear,'=Müller")
    erase_listener(study.listeners.get())
    assert "".join(participants_csv(study)).splitlines() == [header]
