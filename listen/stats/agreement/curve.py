"""A logistic curve of right answers on a metric.

Its own p-value would count every answer as independent, so none is given. The band resamples candidates.
"""

import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
lazy from scipy.special import expit, logit
lazy from statsmodels.genmod.families import Binomial
lazy from statsmodels.genmod.generalized_linear_model import GLM
lazy from statsmodels.tools.sm_exceptions import ModelWarning

from listen.stats.agreement.grid import numbered
from listen.stats.agreement.resampling import percentile_interval, resamples
from listen.stats.agreement.shares import Shares
from listen.stats.two_way import Floats

THRESHOLD = 0.75
BAND_RESAMPLES = 200
STEPS = np.linspace(0, 1, 61)


@dataclass(frozen=True)
class Curve:
    values: Floats  # across the metric's range
    accuracy: Floats
    threshold: float | None  # the value at 75% right; None where that lies outside the range


class Band(NamedTuple):
    low: Floats
    high: Floats


@lru_cache(maxsize=256)
def fit_curve(pairs: Shares) -> Curve:
    """The points' values must not all be equal."""
    low, high = min(pair.value for pair in pairs), max(pair.value for pair in pairs)
    intercept, slope = _fit(*_design(pairs))
    crossing = (logit(THRESHOLD) - intercept) / slope if slope else np.inf
    threshold = float(low + crossing * (high - low)) if 0 <= crossing <= 1 else None
    return Curve(low + STEPS * (high - low), expit(intercept + slope * STEPS), threshold)


@lru_cache(maxsize=64)
def fit_band(pairs: Shares) -> Band:
    """The 95% band, at the curve's values."""
    places, outcomes = _design(pairs)
    row = numbered([pair.condition for pair in pairs])
    rows, curves = int(row.max()) + 1, []
    for times in resamples(rows)[row, :BAND_RESAMPLES].T:
        drawn = times > 0
        if np.ptp(places[drawn]):
            intercept, slope = _fit(places[drawn], (outcomes * times[:, None])[drawn])
            curves.append(expit(intercept + slope * STEPS))
    return Band(*np.transpose([percentile_interval(step, rows) or (0, 1) for step in np.transpose(curves)]))


def _design(pairs: Shares) -> tuple[Floats, Floats]:
    """Each value's place in the range, from 0 to 1 whatever its unit, and its right and wrong answers."""
    values = np.array([pair.value for pair in pairs])
    outcomes = np.array([[pair.answers.hits, pair.answers.misses] for pair in pairs], dtype=float)
    return (values - values.min()) / np.ptp(values), outcomes


def _fit(places: Floats, outcomes: Floats) -> Floats:
    # A metric that splits right from wrong answers cleanly gives a step, which is a fair picture of it.
    warnings.filterwarnings("ignore", category=ModelWarning)
    with np.errstate(all="ignore"):
        model = GLM(
            outcomes, np.column_stack([np.ones_like(places), places]), family=Binomial(), hasconst=True
        )
        return np.asarray(model.fit(maxiter=25, tol=1e-5).params)
