"""Evidence, added up over sentinels, that a score no longer picks what people hear.

It is a CUSUM of the log likelihood ratio of guessing against healthy accuracy, on promoted candidates.
"""

from math import log

lazy from scipy import stats

from listen.stats.counts import Count

HEALTHY, GUESSING = 0.85, 0.5
WATCH, ALARM = 2.0, 4.0


def accumulate(evidence: float, promoted: Count) -> float:
    """The evidence after one more sentinel."""
    step = promoted.hits * log(GUESSING / HEALTHY) + promoted.misses * log((1 - GUESSING) / (1 - HEALTHY))
    return max(0.0, evidence + step)


def discrimination_p(promoted: Count, low_scorers: Count) -> float | None:
    """Fisher's exact test, one-sided, that promoted candidates are heard more often than low scorers."""
    if not promoted.trials or not low_scorers.trials:
        return None
    table = [[count.hits, count.misses] for count in (promoted, low_scorers)]
    return float(stats.fisher_exact(table, alternative="greater").pvalue)
