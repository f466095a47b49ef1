import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.methods import headphones
from listen.models import Session, Study
from tests.support.listening import Taker, decoded, small_study, trial


def with_headphones(taker):
    """The noise whose two channels differ."""
    return int(np.argmax([np.abs(np.diff(decoded(file)[0])).max() for file in taker.audio()]))


def take_round(taker, *, misses):
    for number in range(6):
        assert taker.trial["count"] == f"Headphone check {number + 1} of 6"
        taker.answer((with_headphones(taker) + (number < misses)) % 3)


@given(st.integers(0, 2**256))
def test_the_tone_is_a_phase_turn_between_564_and_636_hz_and_is_in_neither_ear_alone(seed):
    for has_tone in (True, False):
        left, right = np.fft.rfft(headphones.noise(seed, has_tone, 0.1), axis=0).T  # one bin to the hertz
        turned = np.flatnonzero((right / left).real < 0)
        assert list(turned) == (list(range(564, 637)) if has_tone else [])
        np.testing.assert_allclose(np.abs(left), np.abs(right), atol=1e-3)


@pytest.mark.django_db
@pytest.mark.parametrize("misses", [[0], [1, 0]])
def test_six_right_in_either_round_lead_to_the_trials(misses):
    taker = Taker.of(small_study(headphone_check=True))
    for count in misses:
        take_round(taker, misses=count)
    assert taker.trial["count"] == "Trial 1 of 3"
    assert taker.trial["part"]["news"] == "You passed the headphone check."
    taker.finish()
    assert Study.objects.get().answers.count() == 3
    assert Session.objects.get().void_reason == ""


@pytest.mark.django_db
def test_two_failed_rounds_void_the_session_and_earn_no_completion_code():
    taker = Taker.of(small_study(headphone_check=True, completion_code="C0DE"))
    take_round(taker, misses=1)
    assert taker.trial["part"]["title"] == "Headphone check, second try"
    take_round(taker, misses=1)
    taker.start()
    assert taker.trial is None
    assert Session.objects.get().why_void == "Failed the headphone check twice."
    assert "headphone check did not pass" in taker.page().text
    assert "C0DE" not in taker.page().text


@pytest.mark.django_db
def test_examples_come_first_and_no_size_tells_the_tone():
    taker = Taker.of(small_study(headphone_check=True))
    examples = [
        decoded(taker.client.get(each["url"]).getvalue())[0] for each in taker.trial["part"]["examples"]
    ]
    assert [np.diff(example).any() for example in examples] == [False, True]
    assert len({len(file) for file in taker.audio()}) == 1


@pytest.mark.django_db
def test_the_check_cannot_be_hurried_or_answered_twice():
    taker = Taker.of(small_study(headphone_check=True))
    body = taker.body()
    assert taker.send(body).json()["outcome"] == "early"
    taker.answer()
    assert taker.send(body).json()["outcome"] == "duplicate"
    assert Session.objects.get().position == 1


@pytest.mark.django_db
@pytest.mark.parametrize(("gain", "rms"), [(1, 0.05), (0.1, 0.02 * 0.5**0.5), (0, 0.001)])
def test_the_noise_stays_under_the_clip_that_the_volume_was_set_on(gain, rms):
    noise, _ = decoded(Taker.of(small_study(trial(gains=[gain]), headphone_check=True)).audio()[0])
    assert noise.std() == pytest.approx(rms, rel=0.03)
