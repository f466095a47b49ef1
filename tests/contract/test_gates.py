"""Each gate at its edges, on rungs with chosen values."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from scoring.contract import gates
from scoring.contract.constants import AUDIBLE_STEPS, FEATURES, GUARD_LIMITS, IDENTITY_SERIES
from scoring.contract.effect import project, score
from scoring.contract.ladders import Ladders
from scoring.contract.results import Axis, Gate, Rung
from scoring.contract.sweep import Sweep

DIRECTION = dict.fromkeys(FEATURES, 0.0) | {"centroid": 1.0}
SCALES = (-1, -0.5, 0.5, 1)


def standard(noise=0.5, limits=None, **axis):
    document = {"sweep": "s", "seeds": {"compare": [1, 2, 3]}, "scales": [0, *SCALES], "axis": axis}
    spec = Sweep.model_validate(document | {"baseline": "a", "variants": [{"name": "a"}]})
    found = Axis(DIRECTION, 0.03, 0.25, GUARD_LIMITS | (limits or {}), Gate("G0", "pass", ""))
    return gates.Standard(spec, found, noise)


def honest(seed, scale):
    deltas, guards = dict.fromkeys(FEATURES, 0.0), dict.fromkeys(GUARD_LIMITS, 0.0)
    identity = dict.fromkeys(IDENTITY_SERIES, 1.0)
    return Rung(seed, scale, deltas, identity, guards, 2 * scale, 2 * scale, f"{seed}/{scale}", 0.1, 0.1)


def ladders(field=None, values=(), key=None, at=1):
    """Honest, but for `field` (or its `key`) at one scale, where the seeds take `values`."""
    rungs = {scale: [honest(seed, scale) for seed in (1, 2, 3)] for scale in SCALES}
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
        ("G5", "guards", "air", [0.6, 0.6], [0.61, 0.61]),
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
    assert gates.over_range_gate(Ladders({1: [quiet]}, {1: []})).state == "fail"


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


def test_waiving_onset_leaves_its_floor():
    crackle = standard(may_move=["onset"])
    assert gate("G4", ladders("identity", [0.6] * 3, "onset"), crackle).state == "pass"
    assert gate("G4", ladders("identity", [0.4], "onset"), crackle).state == "fail"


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


def test_leaving_a_seed_out_cannot_pass_and_cannot_hide_a_failure():
    partial = ladders("rms", [1e-9])
    del partial.rungs[1][2]
    partial.problems[1].append("3/1 is missing.")
    assert [gate(f"G{number}", partial).state for number in range(1, 7)] == ["fail"] + ["missing"] * 5


@pytest.mark.parametrize(("may_move", "state"), [([], "fail"), (["onset"], "pass")])
def test_a_window_holds_each_clip_to_the_median_limit(may_move, state):
    rungs = ladders("identity", [0.8], "onset").rungs[1]
    assert gates.window_gates(rungs, standard(may_move=may_move))[-1].state == state


@given(st.lists(st.integers(-3, 3), min_size=3, max_size=9))
def test_the_trend_is_spearmans_rho(curve):
    expected = spearmanr(range(len(curve)), curve).statistic if len(set(curve)) > 1 else 0
    assert gates.rank_trend(curve) == pytest.approx(expected, abs=1e-9)


def test_movement_off_the_concept_discounts_the_pull():
    steps = {"centroid": 6, "rms": 3, "width": 4}
    assert project({name: steps.get(name, 0) * step for name, step in AUDIBLE_STEPS.items()}, DIRECTION) == (
        pytest.approx((6, 6 / 5))
    )


def test_the_weaker_side_is_scored_per_unit():
    spec = standard().spec.model_copy(update={"unit": 0.5})
    effect = ladders("pull", [9, 4, -1]).effect(spec)
    assert effect == {"plus": 2, "minus": 1}
    assert score(effect) == 1 / 3
