"""Each gate at its edges, on rungs with chosen values."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from scoring.contract.gates.limits import GUARD_LIMITS
from scoring.contract.gates.silence import over_range_gate
from scoring.contract.judging.space import project, rank_trend, score, steps
from scoring.contract.measuring.ladders import Ladders
from scoring.contract.paired import gates
from scoring.contract.paired.limits import Limits
from scoring.contract.results import Axis, Gate, Rung
from scoring.contract.sweep import Sweep

STILL = {"rms": 0, "centroid": 0, "hi4k": 0, "flatness": 0, "crest": 0, "width": 0, "flux": 0}
DIRECTION = STILL | {"centroid": 1.0}
SCALES = (-1, -0.5, 0.5, 1)


def standard(noise=0.5, limits=None, **axis):
    document = {"sweep": "s", "seeds": {"compare": [1, 2, 3]}, "scales": [0, *SCALES], "axis": axis}
    spec = Sweep.model_validate(document | {"baseline": "a", "variants": [{"name": "a"}]})
    found = Axis(DIRECTION, 0.03, 0.25, GUARD_LIMITS | (limits or {}), Gate("G0", "pass", ""))
    return gates.Standard(spec, found, Limits.of(spec.axis, found.guard_limits, noise))


def honest(seed, scale):
    identity, guards = {"onset": 1, "envelope": 1, "chroma": 1}, dict.fromkeys(GUARD_LIMITS, 0.0)
    return Rung(seed, scale, STILL, identity, guards, 2 * scale, 2 * scale, f"{seed}/{scale}", 0.1, 0.1)


def ladders(field=None, values=(), key=None, at=1, seeds=3):
    """Honest, but for `field` (or its `key`) at one scale, where the seeds take `values`."""
    rungs = {scale: [honest(seed, scale) for seed in range(1, seeds + 1)] for scale in SCALES}
    for index, value in enumerate(values):
        rung = rungs[at][index]
        rungs[at][index] = replace(rung, **{field: getattr(rung, field) | {key: value} if key else value})
    return Ladders(rungs, {scale: [] for scale in SCALES})


def gate(name, ladders, held_to=None):
    held_to = held_to or standard()
    return {
        each.name: each
        for each in [*gates.ladder_gates(ladders, held_to), gates.noise_gate(ladders, held_to)]
    }[name]


def nepers(*decibels):
    return [each * math.log(10) / 20 for each in decibels]


@pytest.mark.parametrize(
    ("name", "field", "key", "good", "bad"),
    [
        ("G1", "rms", None, [0.0021], [0.0019]),
        ("G2", "deltas", "rms", nepers(7.9, -7.9), nepers(8.1, -8.1)),
        ("G2", "deltas", "rms", nepers(-13.9), nepers(-14.1)),
        ("G3", "along", None, [-1], [0, 0]),
        ("G4", "identity", "chroma", [0.9, 0.9], [0.89, 0.89]),
        ("G4", "identity", "envelope", [0.5], [0.49]),
        ("G5", "guards", "flatness", [0.3, 0.3], [0.31, 0.31]),
        ("G5", "guards", "hi4k", [1, 1], [1.01, 1.01]),
        ("G5", "guards", "crest", [0.4, 0.4], [0.41, 0.41]),
        ("G5", "guards", "air", [0.6, 0.6], [0.61, 0.61]),
        ("G5", "guards", "fill", [0.5, 0.5], [0.51, 0.51]),
        ("G5", "guards", "shape", [0.25, 0.25], [0.26, 0.26]),
        ("G5", "guards", "flicker", [0.15, 0.15], [0.16, 0.16]),
        ("G5", "guards", "roughness", [0.2, 0.2], [0.21, 0.21]),
        ("G5", "guards", "air", [1.2], [1.21]),
        ("G6", "pull", None, [0.51, 0.51], [0.5, 0.5]),
    ],
)
def test_a_gate_turns_at_its_limit(name, field, key, good, bad):
    assert gate(name, ladders(field, good, key)).state == "pass"
    failed = gate(name, ladders(field, bad, key))
    assert (failed.state, failed.worst_clip) == ("fail", "1/1")
    assert failed.margin <= 0


def test_a_quiet_clip_fails_however_quiet_its_zero_clip():
    quiet = replace(honest(1, 1), rms=0.0009, zero_rms=0.0011)
    assert over_range_gate(Ladders({1: [quiet]}, {1: []})).state == "fail"


def test_a_gate_reports_value_limit_and_margin():
    found = gate("G5", ladders("guards", [0.45, 0.45], "flatness"))
    assert (found.check, found.value, found.limit, found.margin) == (
        "flatness",
        0.45,
        0.3,
        pytest.approx(-0.5),
    )
    assert found.reason == "The median flatness guard at scale +1 is 0.45, and must be at most 0.3."


def test_a_level_axis_allows_more_level():
    assert gate("G2", ladders("deltas", nepers(11.9, 17.9), "rms"), standard(level_axis=True)).state == "pass"
    assert gate("G2", ladders("deltas", nepers(18.1), "rms"), standard(level_axis=True)).state == "fail"


def test_a_ladder_out_of_order_fails_though_its_ends_are_right():
    found = gate("G3", ladders("along", [5, 5, 5], at=-0.5))
    assert (found.state, found.check) == ("fail", "rho")


@pytest.mark.parametrize(
    ("axis", "good", "bad"),
    [
        ({"keep": 0.7}, [0.7, 0.7], [0.69, 0.69]),
        ({"keep": 0.7}, [0.3], [0.29]),
        ({"keep": 0.5}, [0.1], [0.09]),
        ({"keep": 0.5, "may_move": ["onset"]}, [0.4], [0.39]),
        ({"may_move": ["onset", "envelope"]}, [0.5], [0.49]),
    ],
)
def test_keep_sets_the_limits_of_the_median_and_of_each_seed(axis, good, bad):
    states = [gate("G4", ladders("identity", each, "chroma"), standard(**axis)).state for each in (good, bad)]
    assert states == ["pass", "fail"]


def test_a_waived_series_is_not_read_at_all():
    assert gate("G4", ladders("identity", [-1] * 3, "onset"), standard(may_move=["onset"])).state == "pass"


def test_a_guard_can_be_waived_or_raised():
    hissy = ladders("guards", [0.5, 0.5, 0.9], "flatness")
    assert gate("G5", hissy).state == "fail"
    assert gate("G5", hissy, standard(may_move=["flatness"])).state == "pass"
    assert gate("G5", hissy, standard(limits={"flatness": 0.5})).state == "pass"


def test_must_not_move_holds_either_way():
    narrow = standard(must_not_move={"width": 3})
    assert gate("G5", ladders("deltas", [-3, -3], "width"), narrow).state == "pass"
    assert gate("G5", ladders("deltas", [-3.1, -3.1], "width"), narrow).state == "fail"


def test_no_seed_noise_still_takes_an_audible_effect():
    assert gate("G6", ladders("pull", [0.25] * 3), standard(noise=0)).state == "fail"
    assert gate("G6", ladders(), standard(noise=None)).state == "missing"


@pytest.mark.parametrize("noise", [None, 50])
def test_five_seeds_that_agree_need_no_null(noise):
    held_to = standard(noise=noise)
    assert gate("G6", ladders(seeds=5), held_to).state == "pass"
    assert gate("G6", ladders(seeds=4), held_to).state == ("fail" if noise else "missing")
    assert gate("G6", ladders("along", [0.1], at=-1, seeds=5), held_to).check == "sign flips"
    assert gate("G6", ladders("along", [0.1], at=-1, seeds=5), held_to).state == "fail"
    assert gate("G6", ladders("pull", [0.25] * 5, seeds=5), held_to).state == "fail"


def test_leaving_a_seed_out_cannot_pass_and_cannot_hide_a_failure():
    partial = ladders("rms", [1e-9])
    del partial.rungs[1][2]
    partial.problems[1].append("3/1 is missing.")
    assert [gate(f"G{number}", partial).state for number in range(1, 7)] == ["fail"] + ["missing"] * 5


@pytest.mark.parametrize(("may_move", "state"), [([], "fail"), (["onset"], "pass")])
def test_a_window_holds_each_clip_to_the_median_limit(may_move, state):
    rungs = ladders("identity", [0.8], "onset").rungs[1]
    assert gates.window_gates(rungs, standard(may_move=may_move).limits)[-1].state == state


@given(st.lists(st.integers(-3, 3), min_size=3, max_size=9))
def test_the_trend_is_spearmans_rho(curve):
    expected = spearmanr(range(len(curve)), curve).statistic if len(set(curve)) > 1 else 0
    assert rank_trend(curve) == pytest.approx(expected, abs=1e-9)


def test_movement_off_the_concept_discounts_the_pull():
    change = STILL | {"centroid": 6 * math.log(1.2), "rms": nepers(9)[0], "width": 8}
    assert project(steps(change), DIRECTION) == pytest.approx((6, 6 / 5), rel=0.003)


def test_the_weaker_side_is_scored():
    effect = ladders("pull", [9, 4, -1]).end_effect({"plus": 1, "minus": -1})
    assert (effect, score(effect)) == ({"plus": 4, "minus": 2}, 0.5)
