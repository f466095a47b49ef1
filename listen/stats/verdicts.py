"""Whether listeners did better than chance, which is 50% in every method.

People read a word differently, so adding up their trials certifies far too much. From `MANY_LISTENERS` on,
the listener is the unit of evidence, and the verdict speaks for listeners at large.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from listen.stats.counts import Count

ALPHA = 0.05
CHANCE = 0.5
MANY_LISTENERS = 4
WEAK_SIDE = 0.6  # a side that is at most this often right has not been shown to work

AUDIBLE = "audible"
REVERSED = "reversed"
NOT_ESTABLISHED = "not established"
A_PREFERRED = "a preferred"
B_PREFERRED = "b preferred"

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Verdict:
    word: str
    p: float | None = None  # of doing this well by chance; for `reversed`, of doing this badly
    interval: tuple[float, float] | None = None  # 95%, for the share of right answers
    listeners_disagree: bool = False  # their sum alone would have passed the test


class Tails(NamedTuple):
    """The test in one direction. Each array has the shape of the counts, less the listeners' axis."""

    p: NDArray[np.float64]
    passed: NDArray[np.bool_]


def above_chance(right: Integers, asked: Integers, *, two_sided: bool) -> Tails:
    """Test counts of shape (..., listeners). Give it the wrong answers to test the other direction."""
    # The functions behind scipy.stats' distributions, whose checks cost a hundred times as much.
    from scipy.special import bdtrc, stdtr

    listeners = right.shape[-1]
    if listeners >= MANY_LISTENERS:
        mean, error = _mean_and_error(right, asked)
        p = stdtr(listeners - 1, (CHANCE - mean) / error)
    else:
        p = bdtrc(right.sum(-1) - 1, asked.sum(-1), CHANCE)
    agreed = listeners >= MANY_LISTENERS or (right > CHANCE * asked).all(-1)
    # Both tests are symmetric about chance, so a two-sided p is twice the nearer tail.
    p = np.minimum(1, 2 * p) if two_sided else p
    return Tails(p, (p <= ALPHA) & agreed)


def decide(listeners: Sequence[Count], *, preference: bool = False) -> Verdict:
    """The verdict on one count for each listener. For a preference, a hit is a choice of `a`."""
    if not listeners:
        return Verdict(NOT_ESTABLISHED)
    right = np.array([count.hits for count in listeners])
    asked = np.array([count.trials for count in listeners])
    above = above_chance(right, asked, two_sided=preference)
    below = above_chance(asked - right, asked, two_sided=preference)
    interval = _interval(right, asked)
    if above.passed:
        return Verdict(A_PREFERRED if preference else AUDIBLE, float(above.p), interval)
    if below.passed:
        return Verdict(B_PREFERRED if preference else REVERSED, float(below.p), interval)
    nearer = min(float(above.p), float(below.p))
    return Verdict(NOT_ESTABLISHED, nearer if preference else float(above.p), interval, nearer <= ALPHA)


def works(side: Count) -> bool:
    return (side.share or 0) > WEAK_SIDE


def only_side(sides: Mapping[str, Count]) -> str | None:
    """The side that carried an audible verdict alone, if one did."""
    working = [side for side, count in sides.items() if works(count)]
    return working[0] if len(sides) == 2 and len(working) == 1 else None


def _mean_and_error(right: Integers, asked: Integers) -> tuple[Any, Any]:
    accuracy = right / asked
    between = accuracy.var(-1, ddof=1) / right.shape[-1]
    # Listeners who happen to agree exactly are still no surer than coin flips allow.
    return accuracy.mean(-1), np.sqrt(np.maximum(between, CHANCE * (1 - CHANCE) / asked.sum(-1)))


def _interval(right: Integers, asked: Integers) -> tuple[float, float]:
    """Wilson's; with many listeners it would be too narrow, so there it is the t test's own."""
    from scipy.special import stdtrit

    if len(right) >= MANY_LISTENERS:
        mean, error = _mean_and_error(right, asked)
        reach = error * stdtrit(len(right) - 1, 1 - ALPHA / 2)
        low, high = mean - reach, mean + reach
    else:
        low, high = _wilson(int(right.sum()), int(asked.sum()))
    return max(0.0, float(low)), min(1.0, float(high))


@lru_cache(maxsize=4096)
def _wilson(right: int, asked: int) -> tuple[float, float]:
    from scipy import stats

    low, high = stats.binomtest(right, asked).proportion_ci(1 - ALPHA, "wilson")
    return low, high
