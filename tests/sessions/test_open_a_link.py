import pytest
from django.urls import reverse

from listen.models import Listener, Presentation, Session
from listen.studies.manage import add_listener, close_study, erase_listener
from tests.support.listening import Taker, let_time_pass, path_of, small_study, tone, trial

pytestmark = pytest.mark.django_db


def test_a_link_preview_starts_nothing(client):
    study = small_study(open_token="open")
    for path in (path_of(study.listeners.get()), "/join/open/"):
        assert client.get(path).status_code == client.head(path).status_code == 200
        assert client.get(f"{path}start").status_code == 405
    assert (Listener.objects.count(), Session.objects.count()) == (1, 0)


def test_the_first_page_says_how_long_it_takes_and_shows_consent_as_text():
    study = small_study(minutes=7, consent="I <b>agree</b>.\n\nAsk me anything.")
    page = Taker.of(study).page().text
    assert "About 7 minutes" in page
    assert "<p>I &lt;b&gt;agree&lt;/b&gt;.</p>" in page


def test_a_personal_link_resumes_on_another_device():
    study = small_study()
    Taker.of(study).answer()
    phone = Taker.of(study)
    assert "answered 1 of 3" in phone.page().text
    assert (phone.trial["step"], Session.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"closed": "2020-01-01T00:00Z"}, "has closed"),
        ({"simulated": True}, "simulated listeners"),
        ({"kind": "imported"}, "has closed"),
    ],
)
def test_a_study_that_takes_no_listeners_says_so(fields, words):
    study = small_study(open_token="open", **fields)
    for taker in (Taker(path_of(study.listeners.get())), Taker("/join/open/")):
        assert words in taker.page().text
        assert taker.start().status_code == 410
    assert (Listener.objects.count(), Session.objects.count()) == (1, 0)


def test_closing_stops_the_audio_but_not_the_thanks():
    study = small_study(completion_code="C0DE")
    done, late = Taker.of(study), Taker(path_of(add_listener(study)))
    done.finish()
    late.start()
    close_study(study)
    assert "C0DE" in done.page().text
    assert "C0DE" not in late.page().text
    for url in (late.trial["clips"][0]["url"], f"{late.home}sample"):
        assert late.client.get(url).status_code == 404


def test_a_bad_link_and_an_erased_listener_get_a_calm_page(client):
    taker = Taker.of(study := small_study())
    erase_listener(study.listeners.get())
    for response in (taker.page(), client.get("/listen/nobody/"), client.get("/join/nothing/")):
        assert response.status_code == 404
        assert "does not open a test" in response.text
    assert taker.answer().status_code == 404


def test_only_the_current_and_the_next_trial_can_be_fetched():
    taker = Taker.of(small_study(*[trial()] * 4))
    taker.answer()
    places = [(attempt, step, slot) for attempt in (1, 2) for step in range(5) for slot in range(3)]
    urls = [f"{taker.home}audio/{attempt}/{step}/{slot}" for attempt, step, slot in places]
    served = [url for url in urls if taker.client.get(url).status_code == 200]
    assert served == [clip["url"] for clip in taker.trial["clips"]] + taker.state["next"]
    assert len(served) == 4


def test_a_link_reaches_its_own_session_and_no_other():
    theirs = Taker.of(study := small_study(trial(a=tone(100), b=tone(200)), trial()))
    mine = Taker(path_of(add_listener(study)))
    first_clip = theirs.trial["clips"][0]["url"]
    assert mine.client.get(first_clip.replace(theirs.home, mine.home)).status_code == 404
    mine.start()
    let_time_pass()
    their_session = study.listeners.first().sessions.get()
    reply = mine.send(mine.body() | {"session": their_session.pk, "listener": their_session.listener_id})
    assert Presentation.objects.get().session.listener.number == 2
    assert their_session.listener.token not in reply.text + mine.page().text


def test_a_listener_cannot_fetch_a_clip_by_its_hash():
    taker = Taker.of(study := small_study())
    response = taker.client.get(reverse("clip", args=[study.trials.first().stimuli.first().clip_id]))
    assert response.status_code == 302
    assert response.url.startswith(reverse("login"))
