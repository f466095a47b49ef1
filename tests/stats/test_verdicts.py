import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from listen.stats.counts import Count
from listen.stats.power import power
from listen.stats.verdicts import above_chance, decide, only_side

counts = st.integers(1, 30).flatmap(lambda n: st.builds(Count, st.integers(0, n), st.just(n)))


def of_eleven(*right):
    return [Count(k, 11) for k in right]


def certified(right):
    return above_chance(right, np.full(right.shape[1], 11), two_sided=False).passed.mean()


def test_one_listener_needs_nine_of_eleven():
    words = [decide(of_eleven(k)).word for k in range(12)]
    assert words == ["reversed"] * 3 + ["not established"] * 6 + ["audible"] * 3
    assert decide(of_eleven(9)).p == decide(of_eleven(2)).p == pytest.approx(67 / 2048)
    assert decide(of_eleven(9)).interval == pytest.approx(proportion_confint(9, 11, method="wilson"))


def test_nobody_establishes_nothing():
    assert (decide([]).word, decide([]).p) == ("not established", None)


def test_a_few_listeners_are_summed_only_if_each_is_on_the_same_side():
    assert decide(of_eleven(8, 8)).word == "audible"
    assert decide(of_eleven(8, 8)).p == pytest.approx(stats.binomtest(16, 22, alternative="greater").pvalue)
    for split in (of_eleven(11, 11, 5), [Count(10, 10), Count(10, 10), Count(5, 10)], of_eleven(0, 0, 6)):
        assert (decide(split).word, decide(split).listeners_disagree) == ("not established", True)


def test_from_four_listeners_on_the_listener_is_the_unit():
    right = np.array([11, 11, 10, 2])
    expected = stats.ttest_1samp(right / 11, 0.5, alternative="greater").pvalue
    assert stats.binomtest(34, 44, alternative="greater").pvalue < 0.001
    assert (decide(of_eleven(*right)).word, decide(of_eleven(*right)).p) == (
        "not established",
        pytest.approx(expected),
    )


def test_listeners_who_agree_exactly_are_no_surer_than_coins():
    t = (6 / 11 - 0.5) / np.sqrt(0.25 / 44)
    assert decide(of_eleven(6, 6, 6, 6)).p == pytest.approx(stats.t.sf(t, 3))


def test_a_preference_is_two_sided():
    words = [decide(of_eleven(k), preference=True).word for k in (1, 2, 9, 10)]
    assert words == ["b preferred", "not established", "not established", "a preferred"]
    assert decide(of_eleven(2), preference=True).p == pytest.approx(stats.binomtest(2, 11).pvalue)


@given(st.lists(counts, min_size=1, max_size=8))
def test_swapping_right_and_wrong_mirrors_the_verdict(listeners):
    verdict, mirrored = decide(listeners), decide([Count(n.misses, n.trials) for n in listeners])
    opposite = {"audible": "reversed", "reversed": "audible", "not established": "not established"}
    assert mirrored.word == opposite[verdict.word]
    assert verdict.interval == pytest.approx([1 - end for end in reversed(mirrored.interval)])
    assert 0 <= verdict.p <= 1


@pytest.mark.parametrize(
    ("plus", "minus", "side"),
    [
        ((6, 6), (3, 5), "plus"),
        ((3, 5), (6, 6), "minus"),
        ((5, 6), (4, 5), None),
        ((58, 100), (59, 100), None),
    ],
)
def test_a_side_at_most_60_percent_right_leaves_the_other_alone(plus, minus, side):
    assert only_side({"plus": Count(*plus), "minus": Count(*minus)}) == side


def test_guessers_certify_about_one_time_in_thirty():
    assert certified(np.random.default_rng(1).binomial(11, 0.5, (50_000, 1))) == pytest.approx(
        0.033, abs=0.003
    )


def test_five_listeners_who_read_the_word_their_own_way_certify_about_one_time_in_twenty():
    random = np.random.default_rng(2)
    right = random.binomial(11, random.beta(2, 2, (50_000, 5)))
    assert 0.04 < certified(right) < 0.06
    assert (stats.binom.sf(right.sum(1) - 1, 55, 0.5) <= 0.05).mean() > 0.14  # adding their trials up


def test_one_listener_at_80_percent_certifies_62_percent_of_the_time():
    assert power(0.8, 11, 1) == pytest.approx(stats.binom.sf(8, 11, 0.8), abs=1e-4)
    assert round(power(0.8, 11, 1), 2) == 0.62
    assert power(0.2, 11, 1, two_sided=True) == pytest.approx(stats.binom.cdf(1, 11, 0.2), abs=1e-4)


@pytest.mark.parametrize("listeners", [2, 3, 4, 12])
def test_power_is_how_often_simulated_studies_certify(listeners):
    right = np.random.default_rng(3).binomial(11, 0.68, (50_000, listeners))
    assert power(0.68, 11, listeners) == pytest.approx(certified(right), abs=0.015)


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(1, 400)), min_size=1, max_size=8))
def test_p_and_interval_are_those_of_scipys_own_tests(outcomes):
    right, asked = np.array([(hits, hits + misses) for hits, misses in outcomes]).T
    if len(outcomes) < 4:
        p = stats.binomtest(right.sum(), asked.sum(), alternative="greater").pvalue
        interval = stats.binomtest(right.sum(), asked.sum()).proportion_ci(method="wilson")
    else:
        error = max(stats.sem(right / asked), (0.25 / asked.sum()) ** 0.5)
        belief = stats.t(len(outcomes) - 1, (right / asked).mean(), error)
        p, interval = belief.cdf(0.5), np.clip(belief.interval(0.95), 0, 1)
    assert above_chance(right, asked, two_sided=False).p == pytest.approx(p, rel=1e-9)
    assert decide(list(map(Count, right, asked))).interval == pytest.approx(tuple(interval))
