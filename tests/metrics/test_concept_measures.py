"""`timbre`, `pace`, `pitch` and measures from a CSV file."""

import io

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from scoring.audio.waveform import Waveform
from scoring.audio.workers import tasks
from scoring.inputs.errors import InputError
from scoring.metrics.registry import find_metric
from scoring.metrics.tables import read_measure_table
from tests.audio import definitions
from tests.audio.clips import notes, outcome, write
from tests.support.oracle import loaded_librosa

RATE = 22050


@pytest.fixture
def value(tmp_path):
    return lambda name, audio, rate=RATE: find_metric(name).evaluate(
        Waveform(write(tmp_path / "clip.wav", audio, rate)), None
    )


def taps(a_second, seconds=5, rate=RATE):
    time = np.arange(seconds * rate) / rate
    return (
        0.2
        * np.exp(-30 * ((time + 0.05) % (1 / a_second)))
        * np.random.default_rng(0).standard_normal(len(time))
    )


def voice(hertz, rate=RATE):
    time = np.arange(rate)[:, None] / rate
    return 0.1 * (np.sin(2 * np.pi * hertz * np.arange(1, 6) * time) / np.arange(1, 6)).sum(axis=1)


@pytest.mark.parametrize("rate", [8000, 48000])
def test_timbre_and_pace_are_librosas(value, rate):
    librosa, audio = loaded_librosa(), np.vstack([notes(1, rate=rate) / 100, notes(seconds=2, rate=rate)])
    literal = definitions.describe(audio, rate)
    span = slice(literal.sounding[0], literal.sounding[-1] + 1)
    mfccs = librosa.feature.mfcc(S=20 * np.log10(literal.mel + 0.03 * literal.mel.mean()), n_mfcc=21)
    onsets = librosa.onset.onset_detect(
        onset_envelope=literal.onset, sr=rate, hop_length=round(rate / literal.frame_rate), normalize=False
    )

    assert value("timbre", audio, rate) == approx(mfccs[1:, span].mean(axis=1), abs=1e-3)
    assert value("pace", audio, rate) == approx([len(onsets) * literal.frame_rate / (span.stop - span.start)])


@pytest.mark.parametrize("rate", [16000, 48000])
def test_a_fifth_more_onsets_is_one_step_of_pace_whatever_the_level_and_silent_edges(value, rate):
    pace = find_metric("pace")

    slow = value("pace", taps(5, rate=rate), rate)
    fast = value("pace", np.pad(taps(6, rate=rate) / 100, rate), rate)

    assert slow == approx([5], rel=0.03)
    assert pace.change(fast, slow)[0] / pace.step == approx(1, abs=0.3)


def test_hiss_has_hardly_any_pace(value):
    assert value("pace", 0.1 * np.random.default_rng(0).standard_normal(5 * RATE))[0] < 1


def test_pitch_is_the_fundamental_of_the_voiced_part_in_steps_of_a_semitone(value):
    pitch, hiss = find_metric("pitch"), 0.02 * np.random.default_rng(0).standard_normal(2 * RATE)

    low = value("pitch", np.concatenate([hiss, voice(110)]))
    high = value("pitch", voice(110 * 2 ** (19.3 / 12), 48000) / 1000, 48000)

    assert low == approx([110], rel=0.005)
    assert pitch.change(high, low)[0] / pitch.step == approx(19.3, abs=0.1)
    assert "no pitch" in value("pitch", hiss).reason


@pytest.mark.parametrize("name", ["spectrum", "timbre", "pace", "pitch"])
def test_silence_has_no_value_and_a_very_short_clip_has_one(value, name):
    assert value(name, np.zeros(RATE)).is_final
    assert isinstance(value(name, voice(220)[: RATE // 5]), tuple)


def test_timbre_and_pace_come_from_the_pass_that_scoring_makes(tmp_path, monkeypatch):
    path, metrics = write(tmp_path / "clip.wav", notes(71)), (find_metric("timbre"), find_metric("pace"))
    expected = {metric.name: metric.evaluate(Waveform(path), None) for metric in metrics}
    monkeypatch.delattr("scoring.audio.waveform.analyse")
    monkeypatch.delattr("subprocess.Popen")

    assert outcome(path, metrics=metrics).values == expected


def test_a_measure_can_be_added_to_clips_that_are_measured_already(tmp_path, monkeypatch):
    path, timbre = write(tmp_path / "clip.wav", notes(72)), find_metric("timbre")
    outcome(path)
    monkeypatch.delattr(tasks, "run")

    assert outcome(path, metrics=(timbre,)).values["timbre"] == approx(timbre.evaluate(Waveform(path), None))


def table(text):
    return read_measure_table(io.BytesIO(text.encode()), name="mood.csv")


@pytest.mark.parametrize(
    "text",
    [
        "clip,arousal,valence\na/one.wav,0.5,-2\n",
        "Clip;Valence;Arousal\n.\\a\\one.wav;-2;0,5\na/two.wav;;\n",
        ",clip,valence,arousal\n0,./a/one.wav,-2,0.5\n1,a/one.wav,-2,0.5\n",
        "clip,seed,scale,prompt,valence,arousal\na/one.wav,7,1,calm,-2,0.5\na/two.wav,7,2,calm,NaN,NA\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    read = table(text)

    assert (read.parts, read.value("a/one.wav"), read.value("a/two.wav")) == (
        ("arousal", "valence"),
        (0.5, -2),
        None,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clip\none.wav\n", "one or more columns of numbers"),
        ("clip,x\none.wav,1\none.wav,2\n", "line 3: one.wav has other values"),
        ("clip,x,y\none.wav,1,\ntwo.wav,1,2\n", "line 2: y is empty"),
        ("clip,x\none.wav,happy\ntwo.wav,1\n", "line 2: x 'happy'"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        table(text)
