import tracemalloc
import zlib

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from listen.models import Response, Session, Stimulus
from listen.sessions.flac import Flac
from scoring.models import Clip
from tests.support.listening import Taker, decoded, small_study, tone, trial
from tests.support.store import store_clip

HEADER_BYTES = 42  # up to the end of FLAC's one required block

pytestmark = pytest.mark.django_db


@pytest.fixture
def stored(tmp_path):
    def store(samples, rate=22050, subtype="PCM_16"):
        soundfile.write(path := tmp_path / "clip.wav", samples, rate, subtype)
        return store_clip(path)

    return store


def hiss(seconds=1, rate=22050):
    return np.random.default_rng(0).uniform(-0.4, 0.4, (seconds * rate, 2))


def a_and_b(taker):
    """The current trial's clips, with the swap undone."""
    order = Session.objects.get().plan[taker.trial["step"]][1]
    return [decoded(file) for file in taker.audio()[:2]][:: -1 if order[0] else 1]


def looks(taker):
    """For each trial, what can be seen of its files without decoding them."""
    seen = []
    while taker.trial:
        responses = [taker.client.get(clip["url"]) for clip in taker.trial["clips"]]
        files = [(response.serialize_headers(), response.getvalue()) for response in responses]
        seen.append({(headers, len(file), file[:HEADER_BYTES]) for headers, file in files})
        taker.answer()
    return seen


@given(
    arrays(np.float32, st.tuples(st.integers(1, 9), st.integers(1, 2)), elements=st.floats(-2, 2, width=32)),
    st.sampled_from([0, 1, 2**20 - 24, 2**20 - 23, 3 * 2**20]),
)
def test_a_file_of_any_size_keeps_24_bits_and_never_wraps_around(samples, extra):
    flac = Flac([samples], 8000, samples.shape[1])
    file = flac.open(flac.least_size + extra)
    content = b"".join(iter(lambda: file.read(99_999), b""))
    assert len(content) == flac.least_size + extra
    np.testing.assert_allclose(decoded(content)[0], samples.clip(-1, 1), rtol=0, atol=2**-23)


def test_a_clip_is_served_cut_and_at_its_gain_and_at_gain_one_exactly():
    a, b = tone(440), tone(660)
    (served_a, _), (served_b, _) = a_and_b(Taker.of(small_study(trial(a=a, b=b, gains=[0.37], seconds=0.4))))
    assert np.abs(served_a - 0.37 * soundfile.read(a.path)[0][:8820]).max() < 10 ** (-90 / 20)
    np.testing.assert_array_equal(served_b, soundfile.read(b.path)[0][:8820])


def test_a_16_bit_clip_takes_no_more_than_16_bits_at_any_gain(stored):
    (file,) = Taker.of(small_study(trial("damage", a=stored(hiss()), gains=[0.9], seconds=1))).audio()
    assert len(file) < 22050 * 2 * 2


def test_a_deeper_clip_keeps_its_bits_and_is_not_told_by_its_header(stored):
    deep = stored(hiss(), subtype="PCM_24")
    taker = Taker.of(small_study(trial(a=deep, seconds=None)))
    np.testing.assert_array_equal(a_and_b(taker)[0][0], soundfile.read(deep.path)[0])
    assert len(looks(taker)[0]) == 1


def test_clips_of_other_lengths_rates_and_channels_play_whole_in_one_format():
    narrow, wide = tone(440, seconds=1.5, rate=16000, channels=1), tone(660, rate=48000)
    taker = Taker.of(small_study(trial(a=narrow, b=wide, seconds=None)))
    (a, a_rate), (b, b_rate) = a_and_b(taker)
    assert (a.shape, a_rate, b.shape, b_rate) == ((72000, 2), 48000, (48000, 2), 48000)
    ideal = 0.2 * np.sin(2 * np.pi * 440 * np.arange(72000) / 48000)
    np.testing.assert_allclose(a[500:-500], np.column_stack([ideal, ideal])[500:-500], atol=1e-4)
    assert b.max() == pytest.approx(0.2, abs=1e-3)  # both are halved, to leave room for resampling
    assert len({len(file) for file in taker.audio()}) == 1


@pytest.mark.parametrize("expected", [0, 1])
def test_x_is_the_expected_clip_and_neither_its_size_nor_its_bytes_say_which(expected):
    taker = Taker.of(small_study(trial("abx", a=tone(440, seconds=1.5), expected=expected, seconds=None)))
    files = taker.audio()
    assert (len(set(files)), len({len(file) for file in files})) == (3, 1)
    a, b, x = (decoded(file)[0].tolist() for file in files)
    assert len(a) == len(b) == len(x) == 33075
    taker.answer([a, b].index(x))
    assert Response.objects.get().value == expected


def test_controls_look_like_any_clip_even_one_that_is_hard_to_compress(stored):
    clips = [("zero", tone(440), 1), ("test", stored(hiss()), 1), ("broken", tone(440), 0)]
    taker = Taker.of(
        small_study(*(trial("damage", role, a=clip, gains=[gain]) for role, clip, gain in clips))
    )
    assert len(set.union(*looks(taker))) == 1


def test_a_silent_control_alone_has_its_clips_size_and_cannot_be_compressed(stored):
    taker = Taker.of(small_study(trial(), trial("damage", "broken", a=stored(hiss()), gains=[0], seconds=1)))
    taker.answer()
    response = taker.client.get(taker.trial["clips"][0]["url"], headers={"Accept-Encoding": "gzip, br"})
    assert not decoded(file := response.getvalue())[0].any()
    assert len(zlib.compress(file)) > 0.9 * 22050 * 2 * 2
    assert set(response["Cache-Control"].split(", ")) == {"no-store", "no-transform"}
    assert not {"ETag", "Last-Modified", "Content-Encoding", "Content-Disposition"} & set(response.headers)


def test_the_volume_sample_is_never_a_broken_clip():
    taker = Taker.of(small_study(trial("damage", "broken", gains=[0]), trial("damage", "zero")))
    sample, _ = decoded(taker.client.get(f"{taker.home}sample").getvalue())
    assert sample.max() == pytest.approx(0.4, abs=0.01)


def test_a_lost_clip_holds_up_its_own_trial_and_is_logged_without_the_link(caplog):
    lost = tone(123)
    study = small_study(trial(), trial("damage", a=lost))
    lost.path.unlink()
    taker = Taker.of(study)
    assert taker.client.get(taker.trial["clips"][0]["url"]).status_code == 200
    assert taker.client.get(taker.state["next"][0]).status_code == 424
    (logged,) = (record.getMessage() for record in caplog.records if record.levelname == "ERROR")
    assert f"study {study.pk} cannot be played: does not exist" in logged
    assert taker.home not in logged


def test_a_study_of_over_a_thousand_clips_starts():
    study = small_study(trial("mushra", clips=[tone(440)] * 2))
    clips = Clip.objects.bulk_create(Clip(f"{n:064}", 22050, 2, 22050) for n in range(2, 1100))
    row = study.trials.get()
    Stimulus.objects.bulk_create(Stimulus(trial=row, index=int(each.hash), clip=each) for each in clips)
    assert Taker.of(study).trial["step"] == 0


def test_ten_minutes_are_served_in_a_fraction_of_their_memory(stored):
    long = stored(np.tile(hiss(rate=8000), (600, 1)), rate=8000)
    taker = Taker.of(small_study(trial("damage", a=long, seconds=None)))
    tracemalloc.start()
    size = sum(map(len, taker.client.get(taker.trial["clips"][0]["url"])))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size > 15e6
    assert peak < 25e6  # as floats, the clip takes 38 MB
