"""How often a study of a given size would reach a verdict."""

from functools import lru_cache

import numpy as np

from listen.stats.verdicts import above_chance

SIMULATED_LISTENERS = 200_000  # over all simulated studies, which bounds the time
FEWEST_STUDIES, MOST_STUDIES = 200, 10_000


@lru_cache(maxsize=512)
def power(accuracy: float, trials: int, listeners: int, two_sided: bool = False) -> float:
    """The chance that a condition is certified, when each listener has `trials` on it at this true accuracy.

    The verdict's own rule runs on simulated studies. Each listener's counts are evenly spaced quantiles,
    shuffled, so the figure is exact for one listener, and good to about a point for more.
    """
    from scipy import stats

    if trials < 1 or listeners < 1:
        return 0.0
    studies = min(MOST_STUDIES, max(FEWEST_STUDIES, SIMULATED_LISTENERS // listeners))
    quantiles = (np.arange(studies) + 0.5) / studies
    counts = np.searchsorted(stats.binom.cdf(np.arange(trials), trials, accuracy), quantiles)
    right = np.random.default_rng(0).permuted(np.tile(counts[:, None], listeners), axis=0)
    asked = np.full(listeners, trials)
    certified = above_chance(right, asked, two_sided=two_sided).passed
    if two_sided:
        certified |= above_chance(asked - right, asked, two_sided=True).passed
    return float(certified.mean())
