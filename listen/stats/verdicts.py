"""Whether listeners did better than chance, which is 50% in every method.

People read a word differently, and each pair of clips has a lean of its own, so adding up the trials of many
listeners certifies far too much. From four listeners on, the share is tested with the two-way variance.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
lazy from scipy.special import bdtrc, ndtri

from listen.stats import two_way
from listen.stats.counts import Count
from listen.stats.significance import ALPHA, alpha
from listen.stats.two_way import CONFIDENCE, MANY, Figures, Interval, Sample

CHANCE = 0.5
COIN_VARIANCE = 0.25  # listeners who happen to agree exactly are still no surer than coin flips allow
WEAK_SIDE = 0.6  # a side that is at most this often right has not been shown to work

AUDIBLE = "audible"
REVERSED = "reversed"
NOT_ESTABLISHED = "not established"
A_PREFERRED = "a preferred"
B_PREFERRED = "b preferred"


@dataclass(frozen=True)
class Verdict:
    word: str
    p: float | None = None  # of doing this well by chance; for `reversed`, of doing this badly
    interval: Interval | None = None  # 95%, for the share of right answers
    listeners: int = 0
    items: int = 0  # 1 where none is known
    listeners_disagree: bool = False  # their sum alone would have passed the test
    too_early: bool = False  # it would have passed, had the plan been met


class Tail(NamedTuple):
    """The test in one direction, for one study or for many simulated ones."""

    p: Figures
    agreed: Figures  # whether each of a few listeners is on this side of chance


class Tails(NamedTuple):
    above: Tail
    below: Tail
    interval: tuple[Figures, Figures]
    listeners: int
    items: int


def weigh(answers: Sample, repeats: NDArray[np.bool_] | None = None, *, two_sided: bool) -> Tails:
    """`answers` are 1 for a hit and 0 for a miss. `repeats` marks those that ask a trial again."""
    firsts = answers if repeats is None or repeats.all() else answers[~repeats]
    listeners, items = two_way.levels(firsts)
    above, below, interval = _two_way_test(firsts) if listeners >= MANY else _exact_test(answers)
    if two_sided:  # both tests are symmetric about chance, so a two-sided p is twice the nearer tail
        above, below = (tail._replace(p=np.minimum(1, 2 * tail.p)) for tail in (above, below))
    return Tails(above, below, interval, listeners, items)


def reach_verdict(
    answers: Sample,
    repeats: NDArray[np.bool_] | None = None,
    *,
    preference: bool = False,
    plan_met: bool = True,
) -> Verdict:
    """For a preference, a hit is a choice of `a`."""
    above, below, (low, high), listeners, items = weigh(answers, repeats, two_sided=preference)
    nearer = min(above, below)
    if nearer.agreed and nearer.p <= alpha(plan_met):
        words = (A_PREFERRED, B_PREFERRED) if preference else (AUDIBLE, REVERSED)
        word, p = words[nearer is below], nearer.p
    else:
        word, p = NOT_ESTABLISHED, nearer.p if preference else above.p
    held_back = word == NOT_ESTABLISHED and bool(nearer.p <= ALPHA)
    return Verdict(
        word,
        float(p),
        (max(0.0, float(low)), min(1.0, float(high))),
        listeners,
        items,
        listeners_disagree=held_back and not nearer.agreed,
        too_early=held_back and bool(nearer.agreed),
    )


def works(side: Count) -> bool:
    return (side.share or 0) > WEAK_SIDE


def only_side(sides: Mapping[str, Count]) -> str | None:
    """The side that carried an audible verdict alone, if one did."""
    working = [side for side, count in sides.items() if works(count)]
    return working[0] if len(sides) == 2 and len(working) == 1 else None


def _two_way_test(answers: Sample) -> tuple[Tail, Tail, tuple[Figures, Figures]]:
    share = two_way.mean(answers, COIN_VARIANCE)
    misses = share._replace(value=1 - share.value)
    return Tail(share.p_above(CHANCE), True), Tail(misses.p_above(CHANCE), True), share.interval


def _exact_test(answers: Sample) -> tuple[Tail, Tail, tuple[Figures, Figures]]:
    """The binomial test on the sum of a few listeners, with Wilson's interval."""
    shares = np.array([own.values.mean(-1) for own in answers.split(answers.listeners).values()])
    hits, trials = answers.values.sum(-1), len(answers)
    z = ndtri((1 + CONFIDENCE) / 2)
    middle, reach = hits + z**2 / 2, z * np.sqrt(hits * (trials - hits) / trials + z**2 / 4)
    return (
        Tail(bdtrc(hits - 1, trials, CHANCE), (shares > CHANCE).all(0)),
        Tail(bdtrc(trials - hits - 1, trials, CHANCE), (shares < CHANCE).all(0)),
        ((middle - reach) / (trials + z**2), (middle + reach) / (trials + z**2)),
    )
