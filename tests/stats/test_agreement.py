import itertools

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats
from scipy.special import expit, logit

from listen.stats.agreement import Point, agreement, by_side, difference, resamples, why_undecidable
from listen.stats.counts import Count
from listen.stats.curve import fit_band, fit_curve


def points(values, right, asked=10):
    """From arrays of shape (candidates,) or (candidates, 2). A value of NaN leaves that side out."""
    values, right = (np.reshape(grid, (len(grid), -1)) for grid in (values, right))
    audible = right.mean(axis=1) > 0.8 * asked
    return tuple(
        Point(row, ("plus", "minus")[side], float(value), Count(int(right[row, side]), asked), audible[row])
        for (row, side), value in np.ndenumerate(values)
        if not np.isnan(value)
    )


def rho(sides):
    return stats.spearmanr([side.value for side in sides], [side.answers.share for side in sides]).statistic


def test_each_figure_on_a_case_worked_by_hand():
    found = agreement(points([1, 2, 3, 4, 5, 6], [4, 5, 9, 6, 10, 10]))
    assert found.rho == pytest.approx(16 / np.sqrt(17.5 * 17))
    assert found.auc == pytest.approx(8 / 9)
    assert found.gap == pytest.approx((26 - 18) / 30)


def test_p_is_exact_over_every_order_of_whole_candidates():
    random = np.random.default_rng(0)
    values, right = random.integers(0, 6, (5, 2)), random.integers(3, 11, (5, 2))
    every = np.array([rho(points(values[list(order)], right)) for order in itertools.permutations(range(5))])
    tail = min(np.mean(every >= every[0] - 1e-12), np.mean(every <= every[0] + 1e-12))
    assert agreement(points(values, right)).p == pytest.approx(2 * tail)


def test_the_interval_is_that_of_resampling_whole_candidates():
    random = np.random.default_rng(1)
    values, right = random.integers(0, 9, (9, 2)), random.integers(3, 11, (9, 2))
    drawn = np.array([np.repeat(np.arange(9), times.astype(int)) for times in resamples(9).T])
    x, y = (stats.rankdata(grid[drawn].reshape(-1, 18), axis=1) for grid in (values, right))
    expected = np.quantile(stats.pearsonr(x, y, axis=1).statistic, [0.025, 0.975])
    assert agreement(points(values, right)).interval == pytest.approx(expected)


@pytest.mark.parametrize(("candidates", "one_sided"), [(6, 0), (12, 4)])
def test_a_random_metric_is_significant_in_no_more_than_about_one_run_in_twenty(candidates, one_sided):
    random = np.random.default_rng(candidates)
    significant, as_if_independent = [], []
    for _ in range(300):
        right = random.binomial(55, random.uniform(0.45, 1, (candidates, 1)), (candidates, 2))
        values = random.normal(size=(candidates, 1)) + random.normal(0, 0.1, (candidates, 2))
        values[:one_sided, 1] = np.nan
        significant.append(agreement(points(values, right, 55)).is_significant)
        as_if_independent.append(
            stats.spearmanr(values[values == values], right[values == values]).pvalue < 0.05
        )
    assert 0.015 < np.mean(significant) < 0.065
    assert np.mean(as_if_independent) > 0.12


def test_a_side_that_is_easier_throughout_is_no_evidence_for_a_metric():
    sides = points([[2, 1]] * 6, [[10, 5], [9, 4], [10, 6], [8, 5], [9, 3], [10, 4]])
    assert agreement(sides).rho > 0.8
    assert agreement(sides).p == 1


def test_a_metric_that_drives_the_answers_is_recovered_with_its_threshold():
    random = np.random.default_rng(2)
    values = random.uniform(0, 3, (12, 2))
    right = random.binomial(200, expit(1.2 * values))
    driver, noise = points(values, right, 200), points(random.normal(size=(12, 2)), right, 200)
    curve, band = fit_curve(driver), fit_band(driver)
    assert agreement(driver).p < 0.001
    assert curve.threshold == pytest.approx(logit(0.75) / 1.2, abs=0.1)
    assert np.all((band.low < curve.accuracy) & (curve.accuracy < band.high) & (band.high - band.low < 0.15))
    assert difference(driver, noise).interval[0] > 0
    assert difference(driver, driver) == (0, (0, 0))


def test_a_threshold_is_never_extrapolated():
    assert fit_curve(points([1, 2, 3, 4, 5], [5, 5, 6, 6, 6])).threshold is None


def test_a_metric_that_splits_the_answers_cleanly_still_fits():
    assert 2 < fit_curve(points([1, 2, 3, 4, 5], [0, 0, 10, 10, 10])).threshold < 3


@pytest.mark.parametrize(
    ("values", "right", "why"),
    [
        ([[1, 2], [3, 4], [5, 6], [7, 8]], [[1, 2], [3, 4], [5, 6], [7, 8]], "not 4"),
        ([1] * 5, [1, 2, 3, 4, 5], "same value"),
        ([1, 2, 3, 4, 5], [10] * 5, "accuracy is the same"),
    ],
)
def test_few_candidates_or_no_spread_give_no_figure(values, right, why):
    assert why in why_undecidable(points(values, right))
    assert agreement(points(values, right)) is None


def test_a_side_takes_the_mean_of_its_answers_and_keeps_ties_exact():
    pairs = [Point(0, "plus", 1, Count(1, 1), True), Point(0, "plus", 5, Count(0, 3), True)]
    pairs += [Point(0, "minus", 0.1, Count(1, n), True) for n in (1, 2, 3)]
    assert by_side(tuple(pairs)) == (
        Point(0, "minus", 0.1, Count(3, 6), True),
        Point(0, "plus", 4, Count(1, 4), True),
    )


@given(st.lists(st.tuples(st.integers(-5, 5), st.integers(0, 10)), min_size=5, max_size=9))
def test_a_metrics_unit_changes_nothing_and_its_sign_only_mirrors(rows):
    values, right = np.transpose(rows)
    found, flipped = agreement(points(values, right)), agreement(points(7 - 1e6 * values, right))
    assume(found)
    assert (flipped.rho, flipped.p) == pytest.approx((-found.rho, found.p))
    assert flipped.interval == pytest.approx((-found.interval[1], -found.interval[0]))
    assert 0 < found.p <= 1
