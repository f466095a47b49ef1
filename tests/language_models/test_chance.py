"""Seeded simulations of sliders that do nothing but sample another song."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import trim_mean

from scoring.audio.measures import Request
from scoring.audio.workers.pipeline import measure
from scoring.contract.files.opening import lay_out, open_sweep
from scoring.contract.measurement import Measurement
from scoring.contract.sampled.estimates import Moves, movement, seeds_needed, shuffle_test, weaker_interval
from scoring.contract.scorer import score_layout, score_sweep
from scoring.metrics.builtin import flaws, signature, style
from scoring.synth import sliders
from scoring.synth.sweeps import write_clip

ALONG = np.array([1.0, 0])
PROMPTS = np.repeat(["a", "b", "c"], [3, 5, 9])
SDS = np.repeat([3, 1, 0.5], [3, 5, 9])[:, None]


def draw(random, shift=0.0):
    """Clips and zero clips with heavy tails, on prompts of unequal size and spread."""
    clips, zeros = SDS * random.standard_t(3, (2, len(PROMPTS), 2))
    means = np.array([zeros[prompt == PROMPTS].mean(axis=0) for prompt in PROMPTS])
    return Moves(clips - means + shift * ALONG, PROMPTS), Moves(zeros - means, PROMPTS)


def test_a_slider_that_only_re_rolls_passes_in_at_most_5_percent_of_batches(small, tmp_path):
    """Its songs differ in tone as much as a good slider moves them, so that luck has room to work."""
    random, metrics = np.random.default_rng(0), (style.METRIC, flaws.METRIC, signature.METRIC)
    for seed in range(40):
        audio = sliders.tilted(sliders.Take(seed, 1, 16000), random.normal(0, 5))
        write_clip(tmp_path / f"{seed}.wav", audio, 16000)
    songs = list(measure([Request(path, metrics=metrics) for path in sorted(tmp_path.iterdir())]).values())
    whole = open_sweep(small).spec
    layout = lay_out(whole.model_copy(update={"variants": whole.variants[:1]}), small)
    layout.shelf.files = {slot: paths for slot, paths in layout.shelf.files.items() if slot.variant}
    frozen = Measurement.of(whole, score_sweep(small))

    def re_roll(requests):
        unheard = iter(random.permutation(songs))
        return {each: songs[0] if each.level_only else next(unheard) for each in requests}

    results = [score_layout(layout, re_roll, frozen)[0].candidates[0] for _ in range(100)]
    assert {each.status for each in results} <= {"passed", "vetoed"}
    assert sum("G6" not in each.failed for each in results) <= 5


def test_one_end_alone_beats_the_shuffles_about_one_time_in_twenty():
    random = np.random.default_rng(0)
    rate = np.mean([shuffle_test(*draw(random), ALONG)[0] <= 0.05 for _ in range(400)])
    assert 0.025 <= rate <= 0.07


def test_the_interval_holds_the_true_effect_about_19_times_in_20():
    random, held = np.random.default_rng(0), 0
    for _ in range(200):
        plus, minus, zeros = (
            Moves(random.normal([mean, 0], [1, 0.2], (17, 2)), PROMPTS) for mean in (2, -3, 0)
        )
        low, high = weaker_interval([plus, minus], zeros, ALONG, np.array([1, -1]))
        held += low <= 2 <= high
    assert 180 <= held <= 197


@given(st.lists(st.floats(-9, 9), min_size=1, max_size=30))
def test_the_movement_is_a_trimmed_mean(alongs):
    moves = Moves(np.array(alongs)[:, None], np.full(len(alongs), ""))
    still = Moves(np.zeros((3, 1)), np.full(3, ""))
    assert movement(moves, still, np.ones(1)) == pytest.approx([trim_mean(alongs, 0.2)], abs=1e-9)


def test_an_effect_that_stands_half_as_far_out_as_it_must_needs_four_times_the_seeds():
    assert seeds_needed(10, (1.645 + 0.842) / 2, 0.05) == 40
