import numpy as np
import pytest

from scoring.contract.confirm import confirm_sweep
from scoring.contract.files.opening import open_sweep
from scoring.contract.measurement import Measurement
from scoring.contract.preparing.planning import missing_renders
from scoring.contract.scorer import score_sweep
from scoring.synth import sliders
from scoring.synth.arrangements import on_seeds, rearranged
from scoring.synth.sweeps import write_ladder, write_variant
from tests.language_models.conftest import PROMPTS, SMALL, render_holdout, slider
from tests.support.renders import MINUS, PLUS, ZERO, by_name, states


def failures(result):
    return [check.gate for check in result.checks if check.gate.state != "pass"]


def test_candidates_whose_intervals_overlap_are_a_tie(small):
    found = by_name(score_sweep(small))
    assert [each.rank for each in found.values()] == [2, 1, 3, None]
    assert (found["strong"].ties, found["gentle"].ties) == (["steady"], [])
    assert (found["strong"].pairing.verdict, found["gentle"].pairing.verdict) == ("tie", "worse")


def test_a_real_looking_effect_that_misses_says_how_many_seeds_would_settle_it(renders):
    uneven = on_seeds(sliders.honest(8), lambda seed: seed % 2, sliders.honest(-4))
    write_variant(renders.folder, "gentle", rearranged(uneven), SMALL)
    gentle = by_name(score_sweep(renders.file))["gentle"]
    assert (gentle.failed, gentle.seeds_needed > 10) == (["G6"], True)
    assert f"about {gentle.seeds_needed} seeds would settle it" in gentle.gates[6].reason


def test_leaving_a_clip_out_is_never_a_pass(renders):
    renders.remove(f"strong-seed3/{PLUS}")
    strong = by_name(score_sweep(renders.file))["strong"]
    assert (strong.status, strong.score) == ("incomplete", None)
    assert strong.problems == [f"strong-seed3/{PLUS} is missing. Render it."]


def test_without_onboard_ladders_nothing_is_vetoed_for_its_style(renders):
    renders.remove("onboard")
    steady = by_name(score_sweep(renders.file))["steady"]
    assert [states(steady)[gate] for gate in ("G0", "G4", "G6")] == ["missing"] * 3


def test_too_few_seeds_are_counted_and_planned(renders):
    path = renders.set(seeds={"compare": [1, 2, 5, 6, 7]}, prompts={"jazz": [1, 2], "rock": [5, 6, 7]})
    result = score_sweep(path)
    assert {each.status for each in result.candidates} == {"unscored"}
    assert "need 8 compare seeds or more, and the sweep has 5" in result.notes[0]
    assert "The prompt jazz needs 3 zero clips, and has 2" in result.notes[0]
    assert "Add [3, 4] to seeds.compare and to prompts.jazz. Add [8] to" in result.notes[0]
    for seed in (3, 4, 8):
        renders.remove(f"[!o]*-seed{seed}")
    wanted = {(each.seed, each.prompt) for each in missing_renders(open_sweep(path))}
    assert wanted == {(3, "jazz"), (4, "jazz"), (8, "rock")}


def test_a_thin_prompt_is_made_up_with_zero_clips_alone(renders):
    path = renders.set(prompts={"jazz": [1], "rock": PROMPTS["rock"]})
    wanted = [(each.kind, each.prompt, each.scale) for each in missing_renders(open_sweep(path))]
    assert wanted == [("null", "jazz", 0)] * 2


def test_zero_clips_that_are_one_song_in_disguise_judge_nothing(renders):
    for seed in (6, 7, 8):
        renders.copy(f"steady-seed5/{ZERO}", f"steady-seed{seed}/{ZERO}")
        renders.change(f"steady-seed{seed}/{ZERO}", lambda audio, seed=seed: audio * seed / 10)
    strong = by_name(score_sweep(renders.file))["strong"]
    assert strong.status == "incomplete"
    assert "rock has 6 zero clips, and 3 of them repeat" in strong.problems[0]


def test_wilder_zero_clips_cannot_loosen_a_frozen_limit_on_style(renders):
    first = score_sweep(renders.file)
    frozen = Measurement.of(open_sweep(renders.file).spec, first)
    renders.remove("onboard")
    for seed in (1, 3, 5, 7, 9):
        renders.change(
            f"steady-seed{seed}/{ZERO}", lambda audio: audio * np.linspace(1, 0, 16000)[:, None] ** 3
        )
    later = score_sweep(renders.file, frozen=frozen)
    assert later.style == first.style
    assert by_name(later)["strong"].gates[4].value > by_name(first)["strong"].gates[4].value


def test_another_measure_takes_the_effect(renders):
    result = score_sweep(renders.set(axis={"measure": "timbre"}))
    assert (result.axis.measure, by_name(result)["strong"].status) == ("timbre", "passed")
    assert "G6" in by_name(result)["re-roll"].failed


def test_a_slider_fitted_to_the_compare_seeds_is_refuted(renders):
    render_holdout(renders, "strong", slider(0))
    assert confirm_sweep(renders.file, "strong").status == "refuted"


def test_a_miss_that_few_holdout_seeds_explain_refutes_nothing(renders):
    uneven = on_seeds(sliders.honest(8), lambda seed: seed % 2, sliders.honest(-4))
    render_holdout(renders, "strong", rearranged(uneven))
    result = confirm_sweep(renders.file, "strong")
    assert result.status == "incomplete"
    assert "On 8 holdout seeds that may be chance" in failures(result)[0].reason


@pytest.mark.parametrize("clip", [MINUS, ZERO])
def test_the_ranked_clips_cannot_be_brought_again_to_confirm(renders, clip):
    for seed in range(1, 9):
        renders.copy(f"strong-seed{seed}/{clip}", f"strong-seed{20 + seed}/{clip}")
        renders.change(f"strong-seed{20 + seed}/{clip}", lambda audio: 0.8 * audio)
    result = confirm_sweep(renders.file, "strong")
    assert result.status == "incomplete"
    assert "is the same song as" in failures(result)[0].reason


def test_neutral_captions_meet_the_gates_too(renders):
    for seed in SMALL.holdout:
        take = sliders.Take(seed + 50, 1, SMALL.rate)
        write_ladder(renders / f"strong-caption-piano-seed{seed}", slider(-8), take, SMALL.scales)
    result = confirm_sweep(renders.file, "strong", captions=["piano"])
    assert [(each.where, each.gate.name) for each in result.checks if each.gate.state != "pass"] == [
        ("neutral caption piano", "G3")
    ]


def test_too_few_holdout_seeds_are_said_before_they_are_frozen(renders):
    path = renders.set(seeds={"holdout": [21, 22]}, prompts={"jazz": [1, 2, 3, 4], "rock": [5, 6, 7]})
    assert "need 8 holdout seeds or more, and the sweep has 2" in " ".join(score_sweep(path).notes)
    assert confirm_sweep(path, "strong").status == "incomplete"
