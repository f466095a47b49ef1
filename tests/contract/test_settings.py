"""The settings that fit the paired contract to a generator: range, prompts, unit and keep."""

from dataclasses import replace

import numpy as np
import pytest

from scoring.contract.confirm import confirm_sweep
from scoring.contract.measurement import Measurement
from scoring.contract.scorer import score_sweep
from scoring.contract.sweep import read_sweep
from scoring.inputs.errors import InputError
from scoring.synth import sliders
from scoring.synth.sweeps import write_confirmation, write_sweep, write_variant
from tests.support.renders import PLUS, TINY, by_name, states

FIVE = replace(TINY, compare=(1, 2, 3, 4, 5), null=(), rate=16000)
OWN_PROMPTS = {f"prompt {seed}": [seed] for seed in FIVE.compare}


def blended(share):
    """An honest slider that also mixes in this share of another song, for each unit of scale."""

    def slider(take, scale):
        other = sliders.Take(take.seed + 1000, take.seconds, take.rate)
        mix = min(1, share * abs(scale))
        return np.sqrt(1 - mix) * sliders.tilted(take, 6 * scale) + np.sqrt(mix) * sliders.tilted(
            other, 6 * scale
        )

    return slider


def test_rungs_outside_the_range_serve_g7_alone(renders):
    renders.set(scales=[-1.5, -1, 0, 1, 1.5], range=1, render={"over_scale": None})
    renders.copy("steady-seed2/slider_zero.wav", "strong-seed1/slider_Glossy_plus1.5.wav")
    renders.change("steady-seed1/slider_Glossy_plus1.5.wav", lambda audio: 0 * audio)
    found = by_name(score_sweep(renders.file))
    assert (found["strong"].status, found["steady"].failed) == ("passed", ["G7"])
    assert {rung.scale for rung in found["strong"].rungs} == {-1, 1}
    assert found["strong"].reach == {"plus": 1.5, "minus": 1.5}


def test_a_stated_over_scale_that_the_range_makes_needless_is_still_read(renders):
    renders.set(scales=[-1.5, -1, 0, 1, 1.5], range=1, render={"over_scale": 3})
    renders.copy(f"steady-seed1/{PLUS}", "steady-seed1/slider_Glossy_plus3.wav")
    renders.change("steady-seed1/slider_Glossy_plus3.wav", lambda audio: 0 * audio)
    assert [each.failed or each.status for each in score_sweep(renders.file).candidates] == [["G7"], "passed"]


@pytest.mark.parametrize("unit", [0.01, 30])
def test_the_unit_changes_scores_and_no_verdict(sweep, unit, tmp_path):
    relabelled = tmp_path / "sweep.yaml"
    relabelled.write_text(f"{sweep.read_text()}unit: {unit}\nclips: {sweep.parent}\n")
    usual, other = (score_sweep(path).candidates for path in (sweep, relabelled))
    assert [each.gates[6].value for each in other] == [each.gates[6].value for each in usual]
    assert [each.failed for each in other] == [each.failed for each in usual]
    assert other[0].effect["plus"] == pytest.approx(unit * usual[0].effect["plus"])


def test_the_null_swaps_songs_only_within_a_prompt(renders):
    assert score_sweep(renders.set(prompts={"a": [1, 2, 31], "b": [3, 32, 33]})).null.n == 2 * 2 * 2
    result = score_sweep(renders.set(prompts={"a": [1, 2, 31, 32], "b": [3, 33]}))
    assert (result.null, states(result.candidates[0])["G6"]) == (None, "missing")


def test_five_songs_of_five_prompts_pass_freeze_and_confirm_without_a_null(tmp_path):
    variants = {"weak": sliders.honest(1.5), "idle": sliders.honest(0.1)}
    path = write_sweep(tmp_path, variants, FIVE, confirmable=["weak"], prompts=OWN_PROMPTS)
    result = score_sweep(path)
    assert (result.null, [each.failed for each in result.candidates]) == (None, [[], ["G6"]])
    assert "needs 5 holdout seeds. The sweep has 2." in " ".join(result.notes)
    frozen = Measurement.of(read_sweep(path), result)
    assert score_sweep(path, frozen=frozen).candidates == result.candidates

    assert confirm_sweep(path, "weak").status == "incomplete"
    holdout = replace(FIVE, holdout=(21, 22, 23, 24, 25))
    path.write_text(path.read_text().replace("[21, 22]", "[21, 22, 23, 24, 25]"))
    write_confirmation(tmp_path, "weak", variants["weak"], holdout)
    assert confirm_sweep(path, "weak").status == "confirmed"
    with pytest.raises(InputError, match=r"seeds\.holdout is"):
        score_sweep(path, frozen=frozen)


def test_too_few_holdout_seeds_do_not_refute_what_passed_by_sign_flips(tmp_path):
    path = write_sweep(tmp_path, {"weak": sliders.honest(1.2)}, FIVE, confirmable=["weak"])
    noisy = replace(Measurement.of(read_sweep(path), score_sweep(path)), null_e95=50)
    checks = confirm_sweep(path, "weak", frozen=noisy).checks
    (unpassed,) = [check.gate for check in checks if check.gate.state != "pass"]
    assert (unpassed.state, "5 holdout seeds" in unpassed.reason) == ("missing", True)


def test_when_g4_vetoes_all_the_advice_is_a_setting_that_passes_it(tmp_path):
    recipe = replace(TINY, scales=(-1, -0.5, 0, 0.5, 1), duration=2, rate=16000)
    path = write_sweep(tmp_path, {"drifts": blended(0.3)}, recipe)
    result = score_sweep(path)
    assert Measurement.of(read_sweep(path), result) is None
    assert "`host: lm` does not fit" in result.notes[0]
    keep = result.notes[0].split("`axis.keep: ")[1].split("`")[0]
    path.write_text(f"{path.read_text()}axis: {{keep: {keep}}}\n")
    assert states(score_sweep(path).candidates[0])["G4"] == "pass"

    write_variant(tmp_path, "drifts", blended(9), recipe)
    assert "set `host: lm`" in score_sweep(path).notes[0]


def test_nobody_is_asked_to_render_for_a_vetoed_candidate(renders):
    renders.remove("*/*1.5.wav")
    renders.change(f"strong-seed1/{PLUS}", lambda audio: 0 * audio)
    steady, strong = score_sweep(renders.file).candidates
    assert "Render it" in steady.problems[0]
    assert (strong.status, strong.problems, states(strong)["G7"]) == ("vetoed", [], "missing")
    assert "Render" not in " ".join(gate.reason for gate in strong.gates)


def test_what_was_not_checked_is_said(renders):
    assert "no config echo" in score_sweep(renders.file).notes[-1]
    assert "training seed" in score_sweep(renders.file).notes[-1]
    assert "training seed" not in score_sweep(renders.set(base={"seed": 1})).notes[-1]
    assert "no neutral captions" in confirm_sweep(renders.file, "strong").notes[0]


def test_seeds_may_be_words(renders):
    for path in [*renders.folder.glob("*-seed2"), *renders.folder.glob("onboard/*-seed2")]:
        path.rename(path.with_name(path.name.replace("seed2", "seedjazz")))
    result = score_sweep(renders.set(seeds={"compare": ["jazz", 1, 3]}))
    assert [each.status for each in result.candidates] == ["passed", "passed"]
    assert [rung.seed for rung in result.candidates[0].rungs[:3]] == [1, 3, "jazz"]
