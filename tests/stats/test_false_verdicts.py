"""How often a verdict is reached where there is nothing to find, in seeded simulations."""

import numpy as np
import pytest
from scipy.special import logit

from listen.stats.significance import alpha
from listen.stats.two_way import Sample
from listen.stats.verdicts import weigh
from tests.stats.panels import choose, leans, uneven_design


def audible(answers, plan_met=True):
    above = weigh(answers, two_sided=False).above
    return above.agreed & (above.p <= alpha(plan_met))


@pytest.mark.parametrize(("listeners", "pairs"), [(100, 6), (100, 100), (20, 10), (5, 6)])
@pytest.mark.parametrize("by_listener", [0, 0.5])
def test_equal_systems_are_audible_one_time_in_twenty_though_each_pair_leans(listeners, pairs, by_listener):
    random = np.random.default_rng(1)
    who, what = uneven_design(random, listeners, pairs, each=8)
    answers = choose(random, leans(random, 2000, who, what, by_listener, by_item=0.5))
    assert 0.02 < audible(Sample(answers, who, what)).mean() < 0.07


def test_ignoring_the_pairs_would_make_a_quarter_of_them_audible():
    random = np.random.default_rng(1)
    who, what = uneven_design(random, 100, 6, each=8)
    answers = choose(random, leans(random, 300, who, what, 0, by_item=0.5))
    assert audible(Sample(answers, who, 0 * what)).mean() > 0.2


def test_an_even_preference_has_no_winner_though_everyone_repeats_the_same_lopsided_pair():
    who, what = np.repeat(np.arange(100), 7), np.tile([0, 1, 2, 3, 4, 5, 0], 100)
    answers = choose(np.random.default_rng(2), np.tile(logit(np.where(what < 3, 0.9, 0.1)), (200, 1)))

    def winners(items, repeats):
        above, below, *_ = weigh(Sample(answers, who, items), repeats, two_sided=True)
        return np.mean(np.minimum(above.p, below.p) <= 0.05)

    repeats = np.arange(700) % 7 == 6
    assert winners(what, repeats) <= 0.05
    assert winners(0 * what, repeats) <= 0.05  # as in an import that names no pairs
    assert winners(0 * what, None) > 0.5


def test_one_busy_guesser_and_four_with_an_answer_each_are_seldom_audible():
    who = np.r_[np.zeros(100, dtype=int), 1:5]
    answers = choose(np.random.default_rng(3), np.zeros((2000, 104)))
    found = audible(Sample(answers, who, 0 * who))
    assert found.mean() <= 0.05
    # One time in sixteen all four are right, and a mean of the listeners' own shares would then pass.
    assert found[answers[:, 100:].all(1)].mean() <= 0.05


def test_looking_after_each_of_twenty_listeners_finds_little_more_than_looking_once():
    random = np.random.default_rng(4)
    who, what = np.repeat(np.arange(20), 10), np.arange(200) % 10
    answers = Sample(choose(random, leans(random, 3000, who, what, 0.3, 0.3)), who, what)
    looks = [answers[who < so_far] for so_far in range(1, 21)]
    assert 0.03 < np.any([audible(look, plan_met=look is looks[-1]) for look in looks], axis=0).mean() < 0.07
    assert np.any([audible(look) for look in looks], axis=0).mean() > 0.12
