"""How small a p must be, and its correction for the number of tests."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from listen.stats.two_way import Floats

ALPHA = 0.05
# Looking after each listener, and stopping at the first p of 0.05, is wrong about three times as often.
EARLY_ALPHA = 0.005


def alpha(plan_met: bool) -> float:
    return ALPHA if plan_met else EARLY_ALPHA


def holm(p: ArrayLike) -> Floats:
    """Holm's p for each of a family of tests.

    statsmodels' own takes 0.7 s to import and runs a full garbage collection on every call, which would
    stall every page of results.
    """
    given = np.asarray(p, dtype=float)
    order = np.argsort(given)
    corrected = np.empty_like(given)
    corrected[order] = np.maximum.accumulate(given[order] * np.arange(len(given), 0, -1))
    return corrected.clip(max=1)


def holm_by[Key](p: Mapping[Key, float]) -> dict[Key, float]:
    return dict(zip(p, holm(list(p.values())).tolist(), strict=True))
