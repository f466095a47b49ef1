import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.multitest import multipletests

from listen.stats.significance import holm
from listen.stats.two_way import Sample, mean
from tests.stats.panels import leans, sample, uneven_design


def jackknife(values, groups):
    without = np.array([values[groups != group].mean() for group in set(groups)])
    return (len(without) - 1) * without.var()


@settings(max_examples=30)
@given(st.integers(0, 2**32))
def test_the_variance_is_that_of_really_leaving_out_listeners_items_and_cells(seed):
    random = np.random.default_rng(seed)
    who, what = uneven_design(random, listeners=7, items=5, each=20)
    values = leans(random, 1, who, what, *random.random(2))[0] + random.normal(size=len(who))
    by_listener, by_item, by_cell = (jackknife(values, groups) for groups in (who, what, 10 * who + what))

    estimate = mean(Sample(values, who * 1000, what + 70), least=0.25)

    assert estimate.value == pytest.approx(values.mean())
    assert estimate.error**2 == pytest.approx(
        max(by_listener + by_item - by_cell, by_listener, by_item, 0.25 / len(values))
    )
    assert estimate.freedom == pytest.approx(
        (by_listener + by_item) ** 2 / (by_listener**2 / 6 + by_item**2 / 4)
    )


@pytest.mark.parametrize("items", [1, 3])
def test_with_under_four_items_it_is_a_t_test_of_the_listeners(items):
    listeners = [[5, 4, 3], [1, 2, 2], [3, 3, 5], [4, 5, 5], [2, 4, 1]]
    expected = stats.ttest_1samp(np.mean(listeners, axis=1), 2)
    estimate = mean(sample(*listeners, items=items), least=0.01)
    assert estimate.p_apart(2) == pytest.approx(expected.pvalue)
    assert estimate.interval == pytest.approx(tuple(expected.confidence_interval()))


def test_with_one_listener_it_is_a_t_test_of_the_items():
    values = [5, 4, 3, 1, 2, 2]
    assert mean(sample(values, items=6), 0.01).p_apart() == pytest.approx(stats.ttest_1samp(values, 0).pvalue)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=12))
@settings(max_examples=5, deadline=None)
def test_holms_p_is_that_of_statsmodels(p):
    p = [*p, 0.01, 0.002, 0.011]
    assert holm(p) == pytest.approx(multipletests(p, method="holm")[1])
