from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.design.pairs import ClipPair, pair_study
from listen.design.subsets import listener_share, within_minutes, workload
from scoring.inputs.errors import InputError
from tests.design.makers import audio, cards

pytestmark = pytest.mark.usefixtures("unmeasured")


def preferences(sizes):
    return [
        ClipPair(f"c{c}", "preference", audio(f"a{c}/{n}"), audio(f"b{c}/{n}"))
        for c, size in enumerate(sizes)
        for n in range(size)
    ]


def budgeted(sizes, minutes):
    return within_minutes(pair_study(preferences(sizes), seed=0), minutes)


@pytest.mark.parametrize("subset", [None, 2, 3, 4])
def test_the_repeat_takes_turns_over_the_pairs(subset):
    everything = cards(pair_study(preferences([6]), seed=0))
    shares = [listener_share(everything, subset, listener) for listener in range(1, 73)]
    repeated = Counter(card.item for share in shares for card in share if card.role == "repeat")
    assert list(repeated.values()) == [12] * 6


@given(st.lists(st.integers(1, 40), min_size=1, max_size=5), st.integers(3, 12), st.integers(1, 30))
def test_shares_fit_the_budget_and_cover_each_condition_evenly(sizes, minutes, listeners):
    design = budgeted(sizes, minutes)
    everything, load = cards(design), workload(design)
    assert load.minutes <= minutes
    hearings = Counter()
    for listener in range(1, listeners + 1):
        share = listener_share(everything, design.subset, listener)
        ids = {card.id for card in share}
        assert len(share) == load.trials
        assert sum(card.original in ids for card in share) == len(sizes)
        assert sum(card.role == "broken" for card in share) == 2
        hearings.update(ids)
    for condition in range(len(sizes)):
        counts = [hearings[c.id] for c in everything if (c.condition, c.role) == (condition, "test")]
        assert max(counts) - min(counts) <= 1


def test_the_share_is_the_largest_that_fits():
    # The controls take 42.5 s, and a trial of each condition 25 s. Ten of those fit, and one is the repeat.
    assert budgeted([30, 30], 5).subset == 9


def test_a_budget_that_holds_everything_shares_nothing_out():
    design = budgeted([5, 5], 30)
    assert (design.subset, workload(design).trials) == (None, 17)


def test_a_budget_too_small_for_every_condition_says_what_is_needed():
    with pytest.raises(InputError, match="takes 10 minutes"):
        budgeted([2] * 20, 5)
