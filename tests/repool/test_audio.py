import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.audio.spectral.framewise import frame_measures
from scoring.audio.spectral.onsets import pick_onsets
from scoring.contract.measurement import Measurement
from scoring.contract.scorer import score_sweep
from scoring.contract.sweep import read_sweep
from scoring.inputs.errors import InputError
from scoring.repool.audio import SILENT, UNLABELLED, repool_sweep
from scoring.synth.onsets import RECIPE, write_onset_sweep
from scoring.synth.songs import song
from scoring.synth.sweeps import write_clip, write_sweep
from tests.support.oracle import loaded_librosa

RATE, SIZE, HOP = 16000, 1024, 256
FRAMES = (RATE - SIZE) // HOP + 1
STEP = 0.345  # an audible step of rms


def librosas(series, rate, hop):
    return loaded_librosa().onset.onset_detect(onset_envelope=series, sr=rate, hop_length=hop).tolist()


@given(st.integers(0, 999), st.integers(1, 300), st.sampled_from([(8000, 128), (44100, 512), (192000, 2048)]))
def test_onsets_are_librosas(seed, length, framing):
    random = np.random.default_rng(seed)
    series = random.exponential(size=length).round(seed % 4) ** 2  # with plateaus and ties
    assert pick_onsets(series, rate=framing[0], hop=framing[1]).tolist() == librosas(series, *framing)


def test_a_songs_onsets_are_librosas():
    measures = frame_measures(song(1, 4, RATE), RATE)
    onsets = pick_onsets(measures.onset, rate=RATE, hop=HOP).tolist()
    assert onsets == librosas(measures.onset.astype(float), RATE, HOP)
    assert len(onsets) > 10


def test_a_slider_that_acts_only_between_onsets_swaps_places_with_one_that_acts_on_them(tmp_path):
    result = repool_sweep(write_onset_sweep(tmp_path))
    between, on = result.rows
    assert (between.name, on.name) == ("between", "on")
    assert between.overall > on.overall
    assert between.score > on.score
    assert between.critical < on.critical
    assert (result.outcome, result.pairs[0].verdict) == ("reorder", "reorder")
    assert result.notes == []


def test_the_leaderboards_order_is_tested_by_the_weaker_side(tmp_path):
    def gain(plus, minus):
        return lambda take, scale: take.audio * 10 ** (scale * (plus if scale > 0 else minus) / 20)

    sliders = {"lopsided": gain(4, 9), "even": gain(5, 5)}
    sweep = write_sweep(tmp_path, sliders, RECIPE, axis={"intended": {"rms": 1}, "level_axis": True})
    result = repool_sweep(sweep)
    decibels = {row.name: row.critical * STEP * 20 / np.log(10) for row in result.rows}
    assert list(decibels) == ["even", "lopsided"]
    assert decibels == pytest.approx({"even": 5, "lopsided": 4}, abs=0.05)
    assert [(pair.a, pair.b, pair.verdict) for pair in result.pairs] == [("even", "lopsided", "holds")]


def write_gains(folder, *, shape=lambda zero: zero, intended="{rms: 1}", short=0):
    """Volume knobs, in audible steps per unit, on steady tones with a unit of 2 and ends of -1 and 4."""
    steps = {"base": 0.5, "again": 0.45, "loud": 1}
    for seed in 1, 2, 3:
        zero = shape(0.1 * np.sin(2 * np.pi * 250 * seed * np.arange(RATE + short) / RATE))
        for name, step in steps.items():
            for scale, word in (-1, "minus1"), (0, "zero"), (4, "plus4"):
                clip = zero[: RATE if name == "loud" and scale else None] * np.exp(STEP * step * scale / 2)
                write_clip(folder / f"{name}-seed{seed}" / f"a_{word}.wav", clip, RATE)
    (folder / "sweep.yaml").write_text(f"""
        sweep: gains
        seeds: {{compare: [1, 2, 3]}}
        scales: [-1, 0, 4]
        unit: 2
        axis: {{intended: {intended}, level_axis: true}}
        render: {{duration: 1, over_scale: 5}}
        baseline: base
        variants: [{{name: base}}, {{name: again, role: floor}}, {{name: lost}}, {{name: loud}}]
    """)
    return folder / "sweep.yaml"


def write_labels(folder, text, seeds=(1, 2, 3)):
    paths = [folder / f"seed{seed}.txt" for seed in seeds]
    for path in paths:
        path.write_text(text)
    return paths


def test_a_frames_value_is_its_effect_and_floors_give_the_null_scale(tmp_path):
    def noisy(zero):  # a pure tone's flux is all rounding, which would count as a move in another direction
        return zero + np.random.default_rng(0).normal(0, 0.01, len(zero))

    result = repool_sweep(write_gains(tmp_path, shape=noisy), labels=write_labels(tmp_path, "0\t0.5"))
    assert [(row.name, row.role, row.repoolable) for row in result.rows] == [
        ("loud", "ranked", True),
        ("base", "baseline", True),
        ("again", "replicate", True),
        ("lost", "ranked", False),
    ]
    assert [row.critical for row in result.rows[:3]] == pytest.approx([1, 0.5, 0.45], abs=0.01)
    assert result.rows[0].published == pytest.approx(1, abs=0.01)
    assert result.null_scale_overall == pytest.approx(0.05, abs=1e-3)
    assert result.null_scale == pytest.approx(0.05, abs=1e-3)
    assert [(pair.a, pair.b) for pair in result.pairs] == [("loud", "base")]
    assert (result.frames, result.notes) == (6 * FRAMES, [])


def test_critical_frames_start_within_100_ms_after_an_onset(tmp_path):
    def click(zero):
        zero[8000:8020] = 0.4
        return zero

    # Starts are 16 ms apart: the onset's own frame, and six more.
    assert repool_sweep(write_gains(tmp_path, shape=click)).critical_frames == 6 * 7


@pytest.mark.parametrize(
    ("samples", "frames"), [((2560, 2560), 4), ((2559, 2560), 5), ((2560, 2815), 4), ((2560, 2816), 5)]
)
def test_a_frame_is_critical_when_it_overlaps_a_label(tmp_path, samples, frames):
    labels = write_labels(tmp_path, "\t".join(f"{sample / RATE:f}" for sample in samples))
    assert repool_sweep(write_gains(tmp_path), labels=labels).critical_frames == 6 * frames


def test_silent_frames_and_unlabelled_seeds_are_uncovered(tmp_path):
    def fading(zero):
        return zero * np.where(np.arange(RATE) < 40 * HOP, 1, 0.01)  # to -63 dBFS

    result = repool_sweep(write_gains(tmp_path, shape=fading), labels=write_labels(tmp_path, "0\t1", (1, 2)))
    assert result.uncovered == {SILENT: 4 * (FRAMES - 40), UNLABELLED: 2 * FRAMES}
    assert (result.outcome, result.critical_frames) == ("descriptive", 4 * 40)


def test_a_clip_that_is_a_little_short_counts_for_the_frames_it_has(tmp_path):
    result = repool_sweep(write_gains(tmp_path, short=700), labels=write_labels(tmp_path, "0\t1"))
    assert result.rows[0].overall == pytest.approx(1, abs=0.01)
    assert result.pairs[0].delta == pytest.approx(-0.5, abs=0.01)


@pytest.mark.parametrize(
    ("text", "seed", "message"), [("0\t1", 9, "compare seeds are 1, 2, 3"), ("250\t300", 1, "end by 1 s")]
)
def test_labels_of_other_audio_are_refused(tmp_path, text, seed, message):
    with pytest.raises(InputError, match=message):
        repool_sweep(write_gains(tmp_path), labels=write_labels(tmp_path, text, [seed]))


def test_a_direction_that_no_frame_has_is_refused(tmp_path):
    with pytest.raises(InputError, match="all crest and flux"):
        repool_sweep(write_gains(tmp_path, intended="{crest: 1}"))


def test_a_later_round_is_screened_under_the_frozen_measurement(renders):
    first = repool_sweep(renders.file)
    frozen = Measurement.of(read_sweep(renders.file), score_sweep(renders.file))
    renders.remove("onboard")
    assert repool_sweep(renders.file, frozen=frozen) == first
