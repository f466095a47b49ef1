"""Each quality metric on files, against its real library or its definition."""

from functools import partial

import numpy as np
import pytest
import soundfile
import soxr
lazy from pesq import pesq
lazy from pystoi import stoi
lazy from visqol import VisqolApi
lazy from zimtohrli import mos_from_signals

from scoring.metrics import MetricError, Waveform
from scoring.metrics.registry import find_metric

RATE = 24_000


def syllables(seconds=1.3):
    """A buzz that glides and pauses, which is enough like speech for every library."""
    time = np.arange(int(seconds * RATE)) / RATE
    phase = 2 * np.pi * (120 * time + 15 * time**2)
    buzz = sum(np.sin(k * phase) / k for k in range(1, 40))
    return 0.15 * buzz * np.sin(np.pi * 2.3 * time) ** 2


@pytest.fixture
def save(tmp_path):
    def saved(samples, rate=RATE):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.wav"
        soundfile.write(path, samples, rate, "FLOAT")
        return Waveform(path)

    return saved


@pytest.fixture
def pair(save):
    """A noisy stereo clip at another rate than its mono reference."""
    clean = syllables()
    noisy = clean[:, None] + np.random.default_rng(0).normal(0, 0.004, (len(clean), 2))
    return save(soxr.resample(noisy, RATE, 32_000), 32_000), save(clean)


def read(waveform, rate):
    samples, own = soundfile.read(waveform.path, dtype="float32", always_2d=True)
    return soxr.resample(samples.mean(axis=1), own, rate).astype(float)


def visqol(mode, rate, clean, noisy):
    api = VisqolApi()
    api.create(mode=mode, use_lattice_model=False)
    return api.measure_from_arrays(clean, noisy, rate).moslqo


DIRECT_CALLS = {
    "pesq": (16_000, lambda clean, noisy: pesq(16_000, clean, noisy, "wb")),
    "stoi": (RATE, lambda clean, noisy: stoi(clean, noisy, RATE)),
    "zimtohrli": (48_000, lambda clean, noisy: mos_from_signals(clean, noisy)),
    "visqol": (48_000, partial(visqol, "audio", 48_000)),
    "visqol_speech": (16_000, partial(visqol, "speech", 16_000)),
}


@pytest.mark.parametrize(
    ("name", "with_numba"),
    [*((name, False) for name in DIRECT_CALLS), pytest.param("visqol", True, marks=pytest.mark.services)],
)
def test_a_wrapper_gives_what_its_library_gives(pair, name, with_numba, monkeypatch):
    if name.startswith("visqol"):  # compiling it takes far longer than a short clip does without
        monkeypatch.setattr("visqol.numba_accel._HAS_NUMBA", with_numba)
    (clip, reference), (rate, direct) = pair, DIRECT_CALLS[name]
    value = find_metric(name).compute(clip, reference)
    assert value == pytest.approx(direct(read(reference, rate), read(clip, rate)), abs=1e-5)


def test_sisdr_is_the_ratio_to_what_is_not_the_reference_whatever_the_gain(save):
    time = np.arange(RATE) / RATE
    tone, hum = 0.5 * np.sin(2 * np.pi * 440 * time), 0.05 * np.sin(2 * np.pi * 50 * time)
    assert find_metric("sisdr").compute(save(0.3 * (tone + hum)), save(tone)) == pytest.approx(20, abs=0.001)


def test_logmel_ignores_level_and_padding_and_grows_with_noise(save):
    clean, noise = syllables(), np.random.default_rng(0).normal(size=len(syllables()))
    clips = [np.pad(clean / 4, (0, 480)), clean + 0.001 * noise, clean + 0.01 * noise]
    same, slight, strong = (find_metric("logmel").compute(save(each), save(clean)) for each in clips)
    assert same < 0.01 < 1 < slight < strong


@pytest.mark.parametrize(
    ("name", "clip", "reference", "why"),
    [
        ("pesq", syllables(0.2), syllables(0.2), "shorter than"),
        ("stoi", syllables(0.3), syllables(0.3), "less than"),
        ("visqol", syllables(0.5), syllables(0.5), "shorter than"),
        ("zimtohrli", 0 * syllables(), syllables(), "is silent"),
        ("pesq", syllables(), 0 * syllables(), "silent reference"),
        ("sisdr", syllables(), syllables(), "infinite"),
        ("stoi", syllables(2), syllables(), "not in step"),
    ],
)
def test_a_clip_that_a_metric_cannot_take_gets_a_reason_and_no_number(save, name, clip, reference, why):
    with pytest.raises(MetricError, match=why):
        find_metric(name).compute(save(clip), save(reference))
