import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyloudnorm import Meter

from listen.methods import headphones
from listen.models import Presentation, Session
from tests.support.listening import Taker, decoded, small_study, tone, trial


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
        left, right = np.fft.rfft(headphones.noise(seed, has_tone, -20), axis=0).T  # one bin to the hertz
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
    assert Presentation.objects.answers().count() == 3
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
@pytest.mark.parametrize(("hz", "gain"), [(440, 0.1), (440, 0.002), (22, 0.5), (440, 1)])
def test_the_noise_is_3_lu_under_the_volume_sample_and_never_over_minus_20_lufs(hz, gain):
    taker = Taker.of(small_study(trial(a=tone(hz), gains=[gain], seconds=1), headphone_check=True))
    files = taker.client.get(f"{taker.home}sample").getvalue(), taker.audio()[0]
    sample, noise = (Meter(rate).integrated_loudness(samples) for samples, rate in map(decoded, files))
    assert noise == pytest.approx(min(sample - 3, -20), abs=0.3)


@pytest.mark.django_db
def test_without_the_volume_sample_the_noises_are_reported_missing():
    taker = Taker.of(small_study(trial(a=(lost := tone(124))), headphone_check=True))
    lost.path.unlink()
    assert taker.client.get(taker.trial["clips"][0]["url"]).status_code == 424
