import numpy as np
import pytest

from scoring.contract.confirm import confirm_sweep
from scoring.inputs.errors import InputError
from scoring.synth import sliders
from scoring.synth.sweeps import write_confirmation, write_ladder
from tests.support.renders import PLUS, TINY, ZERO


def unpassed(result):
    return {(check.where, check.gate.state) for check in result.checks if check.gate.state != "pass"}


def reasons(result):
    return " ".join(check.gate.reason for check in result.checks if check.gate.state != "pass")


def silent_after_two_seconds(audio):
    return audio * (np.arange(len(audio)) < 2 * TINY.rate)[:, None]


def test_an_honest_slider_is_confirmed_in_every_window(renders):
    result = confirm_sweep(renders.file, "strong")
    assert result.status == "confirmed"
    assert [check.where for check in result.checks] == (
        ["holdout seeds"] * 6
        + [f"long render, {start} to {start + 1} s" for start in range(3) for _ in range(3)]
    )


def test_a_slider_fitted_to_its_seeds_is_refuted_though_the_long_render_is_missing(renders):
    write_confirmation(renders.folder, "strong", sliders.seed_fitted, TINY)
    renders.remove("confirm-*")
    result = confirm_sweep(renders.file, "strong")
    assert result.status == "refuted"
    assert unpassed(result) == {("holdout seeds", "fail"), ("long render", "missing")}


def test_a_late_collapse_is_refuted_unless_the_song_ends_there(renders):
    renders.change(f"confirm-strong-long/{PLUS}", silent_after_two_seconds)
    assert unpassed(confirm_sweep(renders.file, "strong")) == {("long render, 2 to 3 s", "fail")}
    renders.change(f"confirm-strong-long/{ZERO}", silent_after_two_seconds)
    assert confirm_sweep(renders.file, "strong").status == "confirmed"


def test_a_long_render_cut_before_its_collapse_is_no_evidence(renders):
    for clip in (renders / "confirm-strong-long").iterdir():
        renders.change(clip, lambda audio: audio[: 2 * TINY.rate])
    result = confirm_sweep(renders.file, "strong")
    assert result.status == "incomplete"
    assert "under 90% of the 3 s" in reasons(result)


def test_a_long_render_without_the_slider_is_no_evidence(renders):
    renders.copy(f"confirm-strong-long/{ZERO}", f"confirm-strong-long/{PLUS}")
    result = confirm_sweep(renders.file, "strong")
    assert result.status == "incomplete"
    assert "with the slider on" in reasons(result)


@pytest.mark.parametrize("source", ["strong-seed1", "strong-seed21"])
def test_a_song_that_was_already_used_is_no_holdout(renders, source):
    renders.copy(source, "strong-seed22")
    renders.change(f"strong-seed22/{ZERO}", lambda audio: 0.99 * audio)
    result = confirm_sweep(renders.file, "strong")
    assert result.status == "incomplete"
    assert "is the same song as" in reasons(result)


def test_a_holdout_zero_clip_must_be_the_baselines(renders):
    renders.copy("strong-seed21", "steady-seed22")
    assert f"does not match steady-seed22/{ZERO}" in reasons(confirm_sweep(renders.file, "strong"))


def test_a_sweep_without_holdout_seeds_cannot_confirm(renders):
    result = confirm_sweep(renders.set(seeds={"holdout": []}), "strong")
    assert "revises the concept" in result.checks[0].gate.reason
    assert unpassed(result) == {("holdout seeds", "missing")}


@pytest.mark.parametrize(
    ("slider", "status"),
    [(None, "incomplete"), (sliders.honest(), "confirmed"), (sliders.silence, "refuted")],
)
def test_neutral_captions_must_hold_too(renders, slider, status):
    for seed in TINY.holdout if slider else ():
        take = sliders.Take(seed + 100, 1, TINY.rate)
        write_ladder(renders / f"strong-caption-Jazz-seed{seed}", slider, take, TINY.scales)
    result = confirm_sweep(renders.file, "strong", captions=["Jazz"])
    assert result.status == status
    assert {where for where, _ in unpassed(result)} <= {"neutral caption Jazz"}


def test_only_a_passed_variant_can_be_confirmed(renders):
    with pytest.raises(InputError, match="Did you mean 'strong'"):
        confirm_sweep(renders.file, "strng")
    renders.remove(f"strong-seed1/{PLUS}")
    with pytest.raises(InputError, match="strong is incomplete"):
        confirm_sweep(renders.file, "strong")
