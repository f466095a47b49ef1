from collections import Counter
from itertools import groupby, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.design.order import listener_order
from listen.design.pairs import ClipPair, pair_study
from listen.design.sliders import full_study
from listen.design.subsets import listener_share
from tests.design.makers import audio, cards, contender, references

pytestmark = pytest.mark.usefixtures("unmeasured")

sliders = st.tuples(st.integers(1, 8), st.integers(0, 3), st.integers())
pair_sizes = st.lists(st.integers(1, 14), min_size=1, max_size=12)


def heard(design, seed):
    """(trial, swapped), in one listener's order."""
    return [
        (design.trials[id], order[0] == 1)
        for id, order in listener_order(listener_share(cards(design), None, 1), Random(seed))
    ]


def slider_order(size, pairs, seed):
    return heard(full_study([contender(n) for n in range(size)], {1: references(pairs)}, seed=seed), seed)


def pair_order(sizes, method, seed):
    expected = 0 if method == "forced" else None
    pairs = [
        ClipPair(f"c{c}", method, audio(f"a{c}/{n}"), audio(f"b{c}/{n}"), expected=expected)
        for c, size in enumerate(sizes)
        for n in range(size)
    ]
    return heard(pair_study(pairs, seed=seed), seed)


def right_under_a(trial, swapped):
    return swapped == (trial.expected == 1)


def repeat_gaps(order):
    place = {trial: number for number, (trial, _) in enumerate(order)}
    return [place[trial] - place[trial.original] for trial in place if trial.original]


def assert_spread(block):
    largest = max(Counter(trial.condition for trial in block if trial.condition).values())
    running = sum(one.condition == other.condition is not None for one, other in pairwise(block))
    assert running == max(0, 2 * largest - len(block) - 1)


@given(sliders)
def test_each_trial_is_heard_once_in_its_block(study):
    order = [trial for trial, _ in slider_order(*study)]
    size, pairs, _ = study
    assert len(set(order)) == len(order) == 16 * size + 2 + 9 * bool(pairs)
    blocks = [block for block, _ in groupby(order, lambda t: t.role if t.role == "practice" else t.method)]
    assert blocks == ["practice"] * bool(pairs) + ["direction", "damage"]


@given(sliders)
def test_the_right_answer_is_under_a_half_the_time_for_each_candidate_and_side(study):
    under_a = Counter()
    for trial, swapped in slider_order(*study):
        if trial.method == "direction" and trial.role in ("test", "reference"):
            under_a[trial.condition, "both"] += right_under_a(trial, swapped)
            under_a[trial.condition, trial.side] += right_under_a(trial, swapped)
    for (condition, side), count in under_a.items():
        assert count in ({2} if not condition else {5} if side == "both" else {2, 3})


@given(sliders)
def test_a_repeat_is_swapped_and_at_least_ten_trials_later(study):
    order = slider_order(*study)
    swaps = dict(order)
    assert all(swaps[trial] != swaps[trial.original] for trial in swaps if trial.original)
    assert min(repeat_gaps(order)) >= 10


@given(sliders)
def test_no_candidate_comes_twice_running_where_that_can_be_avoided(study):
    order = [trial for trial, _ in slider_order(*study) if trial.role != "practice"]
    for _, block in groupby(order, lambda trial: trial.method):
        assert_spread(list(block))


@given(pair_sizes, st.sampled_from(["forced", "preference", "abx"]), st.integers())
def test_pair_studies_are_balanced_and_spread_too(sizes, method, seed):
    order = [(trial, swapped) for trial, swapped in pair_order(sizes, method, seed) if trial.method == method]
    lead = Counter()
    for trial, swapped in order:
        lead[trial.condition] += 1 if right_under_a(trial, swapped) else -1
    assert max(map(abs, lead.values())) <= 2  # an odd trial, and the repeat
    assert_spread([trial for trial, _ in order])
    assert min(repeat_gaps(order)) >= (10 if len(order) >= 30 else 1)


def test_listeners_get_different_orders_and_any_trial_may_come_first():
    design = full_study([contender(n) for n in range(2)], {1: references()}, seed=0)
    orders = [heard(design, seed) for seed in range(200)]
    assert len({tuple(order) for order in orders}) == 200
    assert heard(design, 0) == orders[0]
    firsts = {order[1][0] for order in orders}
    assert firsts == {t for t in design.trials if t.method == "direction" and t.role in ("test", "reference")}
