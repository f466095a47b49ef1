import numpy as np
import pytest
from scipy.special import expit, logit

from listen.stats.agreement.curve import fit_band, fit_curve
from listen.stats.agreement.shares import Share, auc, by_side, gap
from listen.stats.counts import Count


def shares(values, right, asked=10):
    rows = enumerate(zip(values, right, strict=True))
    return tuple(
        Share(n, "", float(value), Count(int(hits), asked), hits > 0.8 * asked) for n, (value, hits) in rows
    )


def test_auc_and_gap_on_a_case_worked_by_hand():
    sides = shares([1, 2, 3, 4, 5, 6], [4, 5, 9, 6, 10, 10])
    assert (auc(sides), gap(sides)) == pytest.approx((8 / 9, (26 - 18) / 30))


def test_the_threshold_of_a_metric_that_drives_the_answers_is_recovered():
    random = np.random.default_rng(2)
    values = random.uniform(0, 3, 24)
    driver = shares(values, random.binomial(200, expit(1.2 * values)), 200)
    curve, band = fit_curve(driver), fit_band(driver)
    assert curve.threshold == pytest.approx(logit(0.75) / 1.2, abs=0.1)
    assert np.all((band.low < curve.accuracy) & (curve.accuracy < band.high) & (band.high - band.low < 0.15))


def test_a_threshold_is_never_extrapolated():
    assert fit_curve(shares([1, 2, 3, 4, 5], [5, 5, 6, 6, 6])).threshold is None


def test_a_metric_that_splits_the_answers_cleanly_still_fits():
    assert 2 < fit_curve(shares([1, 2, 3, 4, 5], [0, 0, 10, 10, 10])).threshold < 3


def test_a_side_takes_the_mean_of_its_answers_and_keeps_ties_exact():
    pairs = [Share(0, "plus", 1, Count(1, 1), True), Share(0, "plus", 5, Count(0, 3), True)]
    pairs += [Share(0, "minus", 0.1, Count(1, n), True) for n in (1, 2, 3)]
    assert by_side(tuple(pairs)) == (
        Share(0, "minus", 0.1, Count(3, 6), True),
        Share(0, "plus", 4, Count(1, 4), True),
    )
