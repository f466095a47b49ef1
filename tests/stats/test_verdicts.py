import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from listen.stats.counts import Count
from listen.stats.verdicts import only_side, reach_verdict
from tests.stats.panels import hits, sample

counts = st.integers(1, 30).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))


def verdict_on(*counts, items=None, **options):
    return reach_verdict(sample(*(hits(*count) for count in counts), items=items), **options)


def of_eleven(*right, **options):
    return verdict_on(*((k, 11) for k in right), **options)


def test_one_listener_needs_nine_of_eleven():
    words = [of_eleven(k).word for k in range(12)]
    assert words == ["reversed"] * 3 + ["not established"] * 6 + ["audible"] * 3
    assert of_eleven(9).p == of_eleven(2).p == pytest.approx(67 / 2048)


def test_a_few_listeners_are_summed_only_if_each_is_on_the_same_side():
    assert of_eleven(8, 8).word == "audible"
    for split in (of_eleven(11, 11, 5), verdict_on((10, 10), (10, 10), (5, 10)), of_eleven(0, 0, 6)):
        assert (split.word, split.listeners_disagree) == ("not established", True)


@given(st.lists(counts, min_size=1, max_size=3))
def test_a_few_listeners_get_scipys_exact_test_and_wilsons_interval(listeners):
    right, asked = np.sum(listeners, axis=0)
    verdict, exact = verdict_on(*listeners, preference=True), stats.binomtest(right, asked)
    assert verdict.p == pytest.approx(exact.pvalue)
    assert verdict.interval == pytest.approx(tuple(exact.proportion_ci(method="wilson")), abs=1e-9)


def test_from_four_listeners_on_one_who_disagrees_is_not_outvoted_by_trials():
    right = np.array([11, 11, 10, 2])
    assert stats.binomtest(34, 44, alternative="greater").pvalue < 0.001
    assert of_eleven(*right).word == "not established"
    assert of_eleven(*right).p == pytest.approx(
        stats.ttest_1samp(right / 11, 0.5, alternative="greater").pvalue
    )


def test_four_lucky_answers_do_not_outweigh_a_hundred():
    assert verdict_on((40, 100), *[(1, 1)] * 4).word == "not established"


def test_listeners_who_agree_exactly_are_no_surer_than_coins():
    t = (6 / 11 - 0.5) / np.sqrt(0.25 / 44)
    assert of_eleven(6, 6, 6, 6).p == pytest.approx(stats.t.sf(t, 3))


def test_repeats_count_for_a_few_listeners_but_not_from_four_on():
    def with_repeats(*listeners):
        return reach_verdict(sample(*listeners), np.tile(np.arange(11) == 0, len(listeners)))

    assert with_repeats(hits(9, 11)).word == "audible"
    assert with_repeats(*[hits(6, 11)] * 100).p == pytest.approx(0.5)


def test_before_the_plan_is_met_a_verdict_needs_a_far_smaller_p():
    early = [of_eleven(k, plan_met=False) for k in (8, 10, 11)]
    assert [(verdict.word, verdict.too_early) for verdict in early] == [
        ("not established", False),
        ("not established", True),  # p is 0.0059
        ("audible", False),
    ]


def test_a_preference_is_two_sided():
    words = [of_eleven(k, preference=True).word for k in (1, 2, 9, 10)]
    assert words == ["b preferred", "not established", "not established", "a preferred"]


@given(st.lists(counts, min_size=1, max_size=8), st.integers(1, 9))
def test_swapping_right_and_wrong_mirrors_the_verdict(listeners, items):
    answers = [np.array(hits(*count)) for count in listeners]
    verdict = reach_verdict(sample(*answers, items=items))
    mirrored = reach_verdict(sample(*(1 - own for own in answers), items=items))
    opposite = {"audible": "reversed", "reversed": "audible", "not established": "not established"}
    assert mirrored.word == opposite[verdict.word]
    assert verdict.interval == pytest.approx([1 - end for end in reversed(mirrored.interval)], abs=1e-9)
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
