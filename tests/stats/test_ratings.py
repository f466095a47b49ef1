import numpy as np
import pytest
from scipy import stats

from listen.stats.mushra_screening import screen_out
from listen.stats.ratings import rate
from listen.stats.two_way import Sample, mean
from tests.stats.panels import leans, sample, uneven_design


def test_systems_come_best_first_with_their_quartiles():
    systems, [difference] = rate({"dull": sample([10, 20], [30, 40, 50]), "clear": sample([90], [70])})
    assert [(each.name, each.mean, each.ratings) for each in systems] == [("clear", 80, 2), ("dull", 30, 5)]
    assert (systems[1].median, systems[1].quartiles) == (30, (20, 40))
    assert (difference.a, difference.b, difference.difference) == ("clear", "dull", 50)


def test_the_same_listeners_pair_a_difference_and_others_do_not():
    x, y = np.array([[20, 41, 63, 80, 95], [15, 37, 55, 76, 88]])
    first, second = sample(*x[:, None]), sample(*y[:, None])
    others = Sample(second.values, second.listeners + 5, second.items)
    [paired], [unpaired] = (rate({"x": first, "y": each}).differences for each in (second, others))
    assert paired.p == pytest.approx(stats.ttest_rel(x, y).pvalue)
    assert paired.interval == pytest.approx(tuple(stats.ttest_rel(x, y).confidence_interval()))
    assert unpaired.p == pytest.approx(2 * stats.t.sf(stats.ttest_ind(x, y).statistic, 4))


def test_one_rating_has_no_interval_and_ratings_that_all_agree_still_have_one():
    systems, [difference] = rate({"once": sample([3]), "always": sample(*[[5] * 4] * 4, items=4)})
    assert systems[0].interval[0] < 5
    assert (systems[1].interval, difference.p, difference.established) == (None, None, False)


def test_a_difference_needs_a_smaller_p_until_the_plan_is_met():
    ratings = {"x": sample([5], [4], [5], [4], [5]), "y": sample([3], [3], [4], [4], [3])}
    assert [rate(ratings, plan_met=met).differences[0].established for met in (True, False)] == [True, False]


@pytest.mark.parametrize(
    ("listeners", "items", "each"), [(20, 16, 8), (10, 10, 10), (60, 20, 6), (8, 50, 30)]
)
def test_intervals_cover_95_percent_when_listeners_and_items_both_vary(listeners, items, each):
    random = np.random.default_rng(1)
    who, what = uneven_design(random, listeners, items, each)
    ratings = leans(random, 3000, who, what, 10, 10) + random.normal(0, 15, (3000, len(who)))
    low, high = mean(Sample(ratings, who, what), least=1 / 12).interval
    assert 0.93 <= np.mean((low < 0) & (high > 0)) <= 0.97


def test_among_ten_equal_systems_a_difference_is_seldom_claimed_and_intervals_cover():
    random = np.random.default_rng(2)
    claimed, covered = [], []
    for _ in range(250):
        who, what = uneven_design(random, listeners=40, items=10, each=70)
        system = random.integers(0, 10, len(who))
        shared = leans(random, 1, who, what, 12, 12)[0] + random.normal(0, 15, len(who))
        own = leans(random, 10, who, what, 6, 9)[system, np.arange(len(who))]
        samples = Sample(shared + own, who, what).split(system)
        differences = rate({str(number): each for number, each in samples.items()}).differences
        claimed.append(any(each.established for each in differences))
        covered += [each.interval[0] < 0 for each in differences]
    assert np.mean(claimed) <= 0.06
    assert 0.93 <= np.mean(covered) <= 0.97


def panel(usual, **odd):
    """Eight listeners' ratings of twenty items. `l0={3: 89}` is listener 0's rating of item 3."""
    rows = [[odd.get(f"l{who}", {}).get(item, usual) for item in range(20)] for who in range(8)]
    return sample(*rows, items=20)


def test_screening_leaves_out_those_who_lapse_on_over_15_percent_of_items():
    three, four = range(3), range(10, 14)
    reference = panel(90, l0=dict.fromkeys(three, 0), l1=dict.fromkeys(four, 89))
    anchor = panel(90, l2=dict.fromkeys(three, 100), l3=dict.fromkeys(four, 91))
    reasons = {who: (rule, str(items)) for who, (rule, items) in screen_out(reference, anchor).items()}
    assert reasons == {1: ("low_reference", "4/20"), 3: ("high_anchor", "4/20")}
    assert list(screen_out(reference, sample([]))) == [1]


def test_an_item_whose_anchor_fools_over_a_quarter_of_listeners_counts_against_nobody():
    lapses = dict.fromkeys(range(4), 95)
    assert list(screen_out(panel(100), panel(50, l0=lapses, l1={0: 95}))) == [0]
    assert not screen_out(panel(100), panel(50, l0=lapses, l1={0: 95}, l2={0: 95}))


def test_nobody_excuses_themselves_and_a_weak_anchor_excuses_no_low_reference():
    fooled, sharp = [100] * 4, [50] * 4
    perfect = sample(*[[100] * 4] * 3, items=4)
    assert list(screen_out(perfect, sample(fooled, sharp, sharp, items=4))) == [0]
    twice = sample(fooled, fooled, sharp, items=4)
    assert not screen_out(perfect, twice)
    assert list(screen_out(perfect, twice, people=np.array([7, 7, 8]))) == [0, 1]
    assert list(screen_out(sample([10] * 4, [100] * 4, [100] * 4, items=4), twice)) == [0]
