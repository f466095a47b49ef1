from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.design.pairs import Pair, pair_study
from listen.design.subsets import listener_share, workload
from scoring.inputs.errors import InputError
from tests.design.makers import audio, cards

pytestmark = pytest.mark.usefixtures("unmeasured")


def preferences(sizes):
    return [
        Pair(f"c{c}", "preference", audio(f"a{c}/{n}"), audio(f"b{c}/{n}"))
        for c, size in enumerate(sizes)
        for n in range(size)
    ]


@given(st.lists(st.integers(1, 40), min_size=1, max_size=5), st.integers(3, 12), st.integers(1, 30))
def test_shares_fit_the_budget_and_cover_each_condition_evenly(sizes, minutes, listeners):
    design = pair_study(preferences(sizes), minutes=minutes, seed=0)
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
    assert pair_study(preferences([30, 30]), minutes=5, seed=0).subset == 9


def test_a_budget_that_holds_everything_shares_nothing_out():
    design = pair_study(preferences([5, 5]), minutes=30, seed=0)
    assert (design.subset, len(design.trials)) == (None, 17)


def test_a_budget_too_small_for_every_condition_says_what_is_needed():
    with pytest.raises(InputError, match="take 10 minutes"):
        pair_study(preferences([2] * 20), minutes=5, seed=0)
