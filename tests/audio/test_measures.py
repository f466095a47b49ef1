import math
import tracemalloc
from functools import cache

import numpy as np
import pytest
import soundfile
import soxr
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from scoring.audio.constants import FEATURES, GUARDS
from scoring.audio.decoding import files
from scoring.audio.spectral import scan
from scoring.audio.spectral.comparison import correlation
from scoring.audio.spectral.framewise import frame_deltas, frame_measures
from scoring.audio.waveform import Waveform
from tests.audio import definitions
from tests.audio.clips import compared, notes, outcome, write

seeds = st.integers(0, 10_000)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("measures")


def numbers(comparison):
    return [*comparison.deltas.values(), *comparison.identity.values(), *comparison.guards.values()]


@pytest.mark.parametrize(
    ("rate", "channels"),
    [(8000, 2), (11025, 1), (16000, 2), (22050, 1), (32000, 2), (44100, 2), (48000, 1), (192000, 2)],
)
def test_every_measure_agrees_with_its_definition_on_librosa(folder, rate, channels):
    seed, (seconds, late) = rate, np.random.default_rng(rate).uniform([1.05, 0], [1.6, 0.04])
    zero = notes(seed, seconds=seconds, rate=rate, channels=channels)
    clip = (zero + 0.5 * notes(seed + 1, seconds=seconds, rate=rate, channels=channels))[int(late * rate) :]
    literal = definitions.describe(clip, rate)
    deltas, identity, guards = definitions.compare(literal, definitions.describe(zero, rate))

    measured = compared(folder, clip, zero, rate)

    assert measured.features == approx(literal.features, rel=1e-4)
    assert measured.comparison.deltas == approx(deltas, abs=1e-4)
    assert measured.comparison.identity == approx(identity, abs=1e-4)
    assert measured.comparison.guards == approx(guards, abs=1e-4)
    assert measured.clip.downmix_rms == approx(np.sqrt(np.mean(clip.mean(axis=1) ** 2)), rel=1e-4)


def silenced(audio, before=0.0, after=0.0, rate=22050):
    audio = audio.copy()
    audio[: round(before * rate)] = audio[len(audio) - round(after * rate) :] = 0
    return audio


@cache
def steady(seed):
    """Sound throughout, with no fades of its own."""
    return sum(notes(10 * seed + layer, seconds=4) for layer in range(8))


def test_silent_edges_do_not_make_two_songs_alike(tmp_path):
    one, other = (silenced(steady(seed), before=0.8, after=0.5) for seed in (1, 2))

    assert (
        max(compared(tmp_path, one, other).comparison.identity[name] for name in ("onset", "envelope")) < 0.4
    )


def test_a_short_silent_tail_is_still_the_same_song_and_a_long_one_is_not(tmp_path):
    zero = steady(1)

    short, long = (compared(tmp_path, silenced(zero, after=after), zero).comparison for after in (0.3, 1.5))

    assert short.identity["envelope"] > 0.99
    assert long.identity["envelope"] < 0.6


def test_flicker_is_treble_that_moves_by_itself_and_not_another_arrangement(tmp_path):
    zero, time = steady(1), np.arange(4 * 22050)[:, None] / 22050
    treble = np.fft.irfft(np.fft.rfft(zero, axis=0) * (np.arange(44101) > 4 * 4000)[:, None], axis=0)

    flickering = zero + 0.9 * treble * np.sin(2 * np.pi * 1.5 * time)

    assert compared(tmp_path, flickering, zero).comparison.guards["flicker"] > 0.15
    assert compared(tmp_path, steady(2), zero).comparison.guards["flicker"] < 0.15


def test_a_loose_comparison_takes_any_rate_channels_and_length(tmp_path):
    zero = write(tmp_path / "zero.wav", steady(1))
    clip = soxr.resample(steady(1)[:66150].mean(axis=1), 22050, 48000)

    measured = outcome(write(tmp_path / "clip.wav", clip, 48000), zero, loose=True)

    assert (measured.clip.rate, measured.clip.channels, measured.clip.seconds) == (48000, 1, 3)
    assert min(measured.comparison.identity.values()) > 0.9


@pytest.mark.parametrize("rate", [8000, 44100, 96000])
def test_each_frames_measures_agree_with_librosa(rate):
    audio = notes(seconds=1.5, rate=rate)
    literal = definitions.describe(audio, rate)

    frames = frame_measures(audio.astype(np.float32), rate)

    for name, values in literal.frames.items():
        assert frames.features[name] == approx(values, rel=1e-4), name
    assert frames.onset == approx(literal.onset, abs=1e-5)


def test_a_frames_deltas_show_what_changed_in_that_frame_alone():
    zero = notes(channels=1).repeat(2, axis=1).astype(np.float32)
    clip = zero.copy()
    clip[8000:14000, 1] *= -1
    clip[14000:] = 0

    deltas = frame_deltas(frame_measures(clip, 22050), frame_measures(zero, 22050))

    untouched, out_of_phase, silent = ({name: row[i] for name, row in deltas.items()} for i in (5, 40, 70))
    assert untouched["width"] == untouched["rms"] == 0
    assert out_of_phase["width"] == approx(80, abs=0.01)
    assert out_of_phase["centroid"] == out_of_phase["rms"] == 0
    assert silent.pop("rms") < -10
    assert set(silent.values()) == {0}


@settings(max_examples=15)
@given(seeds, st.floats(-5, 30))
def test_a_gain_change_moves_only_rms(folder, seed, exponent):
    zero = notes(seed)

    comparison = compared(folder, zero * 10**exponent, zero).comparison

    assert comparison.deltas == approx(
        dict.fromkeys(FEATURES, 0) | {"rms": exponent * math.log(10)}, abs=1e-4
    )
    assert comparison.guards == approx(dict.fromkeys(GUARDS, 0), abs=1e-4)
    assert list(comparison.identity.values()) == approx([1, 1, 1], abs=1e-4)


def test_mono_measures_as_two_equal_channels(tmp_path):
    mono = notes(channels=1)

    one = outcome(write(tmp_path / "mono.wav", mono))
    two = outcome(write(tmp_path / "stereo.wav", mono.repeat(2, axis=1)))

    assert one.features == approx(two.features, rel=1e-6)
    assert one.features["width"] == approx(-40, abs=0.01)


def test_a_channel_out_of_phase_moves_width_and_the_downmix_alone(tmp_path):
    zero = notes(channels=1).repeat(2, axis=1)

    measured = compared(tmp_path, zero * [1, -1], zero)

    assert measured.comparison.deltas == approx(dict.fromkeys(FEATURES, 0) | {"width": 80}, abs=0.01)
    assert measured.clip.downmix_gap_db > 100


def test_a_silent_clip_is_a_result_that_moves_rms_alone(tmp_path):
    zero = notes()

    measured = compared(tmp_path, zero * 0, zero)

    assert measured.clip.rms == 1e-9
    fall, *others = numbers(measured.comparison)
    assert fall == approx(math.log(1e-9 / np.sqrt(np.mean(zero**2))))
    assert others == [0] * 17


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=15)
@given(
    st.sampled_from([0, 1e-44, 1e-30, 1e-7, 1, 1e7, 3e38]),
    st.sampled_from([0, 1e-44, 1e-20, 1, 3e38]),
    st.sampled_from([0, 1, 11000, -1]),
    st.sampled_from(["constant", "alternating", "notes"]),
)
def test_every_number_is_finite_whatever_the_samples(folder, level, click, where, kind):
    music = notes()
    shapes = {
        "constant": music * 0 + 1,
        "alternating": np.resize([1, 1, -1, -1], music.shape),
        "notes": music,
    }
    odd = shapes[kind] * float(level)
    odd[where] = click

    for clip, zero in ((odd, music), (music, odd), (odd, odd)):
        assert np.isfinite(numbers(compared(folder, clip, zero).comparison)).all()


@given(seeds, st.integers(20, 200), st.integers(-4, 4))
def test_a_series_is_recognized_up_to_four_frames_late(seed, length, lag):
    series = np.random.default_rng(seed).standard_normal(length + 20)

    assert correlation(series[10 + lag :], 3 * series[10:-10] + 7, max_lag=4) == approx(1)
    assert correlation(series[5:], series, max_lag=4) < 0.9


def test_a_constant_series_correlates_only_with_another():
    assert correlation(np.full(50, 0.1), np.full(50, -7.0), max_lag=4) == 1
    assert correlation(np.full(50, 0.1), np.arange(50.0), max_lag=4) == 0


def test_each_whole_window_is_compared_as_a_clip_of_its_own(tmp_path):
    zero = notes(seconds=3.5)
    clip = zero + 0.3 * notes(1, seconds=3.5)
    clip[44100:] = 0

    windows = compared(tmp_path, clip, zero, window=1).windows

    assert len(windows) == 3
    assert windows[1] == compared(tmp_path, clip[22050:44100], zero[22050:44100]).comparison
    assert windows[2].rms == 1e-9 < windows[2].zero_rms


def test_level_alone_is_the_level_of_the_full_measurement(tmp_path):
    path = write(tmp_path / "clip.wav", notes())

    level = outcome(path, level_only=True)

    assert (level.clip, level.features) == (outcome(path).clip, {})


@pytest.mark.parametrize("frames", [24576, 24577, 24576 + 255, 30000])
def test_a_clip_too_long_to_keep_measures_the_same_in_pieces(tmp_path, monkeypatch, frames):
    path = write(tmp_path / "clip.wav", notes(seconds=2)[:frames])
    whole = outcome(path)
    monkeypatch.setattr(files, "PIECE_FRAMES", 4096)
    monkeypatch.setattr(scan, "KEPT_BYTES", 50_000)

    in_pieces = Waveform(path).analysis

    assert in_pieces.features == approx(whole.features, rel=1e-5)
    assert in_pieces.fingerprint == whole.clip.fingerprint


def test_memory_is_a_fraction_of_a_long_clips_size(tmp_path, monkeypatch):
    audio = np.tile(notes(rate=192000).astype(np.float32), (20, 1))
    path = tmp_path / "long.wav"
    soundfile.write(path, audio, 192000, "FLOAT")
    outcome(write(tmp_path / "first.wav", audio[:192000], 192000))  # makes the filter banks
    monkeypatch.setattr(files, "PIECE_FRAMES", 2**15)
    monkeypatch.setattr(scan, "KEPT_BYTES", 1_000_000)
    monkeypatch.setattr("scoring.audio.workers.local.keep_freed_memory", lambda: None)

    tracemalloc.start()
    measured = outcome(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert measured.clip.seconds == 20
    assert peak < path.stat().st_size / 3
