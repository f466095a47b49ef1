import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from listen.models import Response, Session
from listen.sessions.playback import encode
from tests.support.listening import Taker, decoded, small_study, tone, trial

STEP = 2**-23  # of a 24-bit sample
HEADER_BYTES = 44

pytestmark = pytest.mark.django_db


def a_and_b(taker):
    """The current trial's clips, with the swap undone."""
    order = Session.objects.get().plan[taker.trial["step"]][1]
    return [decoded(wav) for wav in taker.audio()[:2]][:: -1 if order[0] else 1]


@given(
    arrays(np.float32, st.tuples(st.integers(1, 9), st.integers(1, 2)), elements=st.floats(-2, 2, width=32))
)
def test_encoding_keeps_24_bits_and_never_wraps_around(samples):
    np.testing.assert_allclose(decoded(encode(samples, 8000))[0], samples.clip(-1, 1), rtol=0, atol=STEP)


def test_a_clip_is_served_cut_and_at_its_gain_and_at_gain_one_exactly():
    a, b = tone(440), tone(660)
    (served_a, _), (served_b, _) = a_and_b(Taker.of(small_study(trial(a=a, b=b, gains=[0.37], seconds=0.4))))
    np.testing.assert_allclose(served_a, 0.37 * soundfile.read(a.path)[0][:8820], rtol=0, atol=STEP)
    np.testing.assert_array_equal(served_b, soundfile.read(b.path)[0][:8820])


def test_clips_of_other_lengths_rates_and_channels_play_whole_in_one_format():
    narrow, wide = tone(440, seconds=1.5, rate=16000, channels=1), tone(660, rate=48000)
    (a, a_rate), (b, b_rate) = a_and_b(Taker.of(small_study(trial(a=narrow, b=wide, seconds=None))))
    assert (a.shape, a_rate, b.shape, b_rate) == ((72000, 2), 48000, (48000, 2), 48000)
    ideal = 0.2 * np.sin(2 * np.pi * 440 * np.arange(72000) / 48000)
    np.testing.assert_allclose(a[500:-500], np.column_stack([ideal, ideal])[500:-500], atol=1e-4)
    assert b.max() == pytest.approx(0.2, abs=1e-3)  # both are halved, to leave room for resampling


@pytest.mark.parametrize("expected", [0, 1])
def test_x_is_the_expected_clip_and_its_size_does_not_say_which(expected):
    taker = Taker.of(small_study(trial("abx", a=tone(440, seconds=1.5), expected=expected, seconds=None)))
    files = taker.audio()
    assert [len(decoded(wav)[0]) for wav in files] == [33075] * 3
    taker.answer(files.index(files[2]))
    assert Response.objects.get().value == expected


def test_a_silent_control_looks_like_any_clip():
    gains = {"zero": 1, "test": 0.5, "broken": 0}
    taker = Taker.of(small_study(*(trial("damage", role, gains=[gain]) for role, gain in gains.items())))
    looks, peaks = set(), set()
    while taker.trial:
        response = taker.client.get(taker.trial["clips"][0]["url"], headers={"Accept-Encoding": "gzip, br"})
        wav = response.getvalue()
        looks.add((response.serialize_headers(), len(wav), wav[:HEADER_BYTES]))
        peaks.add(round(decoded(wav)[0].max(), 2))
        taker.answer()
    assert (len(looks), peaks) == (1, {0, 0.2, 0.4})
    assert set(response["Cache-Control"].split(", ")) == {"no-store", "no-transform"}
    assert not {"ETag", "Last-Modified", "Content-Encoding", "Content-Disposition"} & set(response.headers)


def test_the_volume_sample_is_never_a_broken_clip():
    taker = Taker.of(small_study(trial("damage", "broken", gains=[0]), trial("damage", "zero")))
    assert decoded(taker.client.get(f"{taker.home}sample").getvalue())[0].max() == pytest.approx(
        0.4, abs=0.01
    )
