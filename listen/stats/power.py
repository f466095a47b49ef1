"""What a study of a given size can find."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
lazy from scipy.special import expit, logit, stdtrit
lazy from scipy.stats import binom, nct

from listen.stats.significance import ALPHA
from listen.stats.two_way import MANY, Estimate, Sample, combine
from listen.stats.verdicts import CHANCE, COIN_VARIANCE, weigh

ENOUGH_POWER = 0.8
LEAN = 0.5  # how much listeners differ, and how much pairs do: a standard deviation in log odds
SIMULATED_ANSWERS = 300_000  # over all simulated studies, which bounds the time
FEWEST_STUDIES = 300  # a study that is too large to simulate this often is large enough for a formula
MORE_ITEMS = (6, 8, 10, 12, 16, 20, 30, 40, 60, 100)


class Deviations(NamedTuple):
    """Standard deviations of what does not cancel between two systems, as shares of the scale."""

    listener: float
    item: float
    answer: float


# Rounded from three public tests: MUSHRA of speech codecs, MOS of speech synthesis, and DCR of singing.
RATING_NOISE = Deviations(0.06, 0.09, 0.21)


@lru_cache(maxsize=512)
def power(
    accuracy: float, trials: int, listeners: int, two_sided: bool = False, *, items: int = 1, repeats: int = 0
) -> float:
    """The chance that a condition gets a verdict, if it is truly answered right at this accuracy.

    Each listener has `trials` on it, `repeats` included, dealt in turn from `items` distinct pairs of clips.
    The figure is exact for up to three listeners, and good to a few points for more.
    """
    if trials <= repeats or listeners < 1:
        return 0.0
    if listeners < MANY:
        return _exact_power(accuracy, trials, listeners, two_sided)
    answers = listeners * (trials - repeats)
    method = _simulated_power if answers * FEWEST_STUDIES <= SIMULATED_ANSWERS else _approximate_power
    return method(accuracy, answers, listeners, min(items, answers), two_sided)


def item_advice(
    accuracy: float, trials: int, listeners: int, two_sided: bool = False, *, items: int, repeats: int = 0
) -> str:
    """A sentence for the plan, where more pairs of clips would help. Otherwise nothing."""
    if listeners < MANY:
        return ""
    if items < MANY:
        return (
            f"With fewer than {MANY} different pairs of clips in a condition, its verdict speaks only for "
            "those clips. Add pairs to learn about others like them."
        )
    for count in (items, *(more for more in MORE_ITEMS if more > items)):
        if (
            chance := power(accuracy, trials, listeners, two_sided, items=count, repeats=repeats)
        ) >= ENOUGH_POWER:
            advice = (
                f"A condition has only {items} different pairs of clips. With {count}, shared among the same "
                f"listeners, the chance of a verdict would be {chance:.0%}."
            )
            return advice if count > items else ""
    return "More pairs of clips would not be enough by themselves. Add listeners, or trials for each."


def findable_difference(
    span: float, *, systems: int, listeners: int, items: int, ratings: int
) -> float | None:
    """The gap between two systems that a rating study finds four times in five, in points of its scale.

    `span` is the scale's highest value less its lowest, and `ratings` is how many each system gets in all.
    None means that the study is too small to find any gap.
    """
    gap = _findable(RATING_NOISE, systems, listeners, items, ratings)
    return span * gap if gap < 1 else None


def findable_preference(*, systems: int, listeners: int, items: int, choices: int) -> float | None:
    """How often one system must be chosen over another, for a study to find that four times in five.

    `choices` is how many trials each system is in, over all listeners.
    """
    # A choice tells of both of its systems. Near even odds, a share moves a quarter as far as the log odds.
    shared = np.sqrt(1 - 1 / max(2, systems))
    noise = Deviations(LEAN / 4 / 2**0.5, LEAN / 4 / 2**0.5, COIN_VARIANCE**0.5 * shared)
    gap = _findable(noise, systems, listeners, items, choices)
    return float(expit(4 * gap)) if gap < 1 else None


def _findable(noise: Deviations, systems: int, listeners: int, items: int, answers: int) -> float:
    if min(listeners, items, answers) < 1:
        return np.inf
    one = _expected(noise, answers, min(listeners, answers), min(items, answers)).cautious
    # Holm's first step, which is its strictest.
    alpha = ALPHA / max(1, systems * (systems - 1) // 2)
    return float(
        2**0.5 * one.error * (stdtrit(one.freedom, 1 - alpha / 2) + stdtrit(one.freedom, ENOUGH_POWER))
    )


def _expected(noise: Deviations, answers: int, listeners: int, items: int, least: float = 1e-9) -> Estimate:
    """The error that the two-way estimator gives on average."""
    cell = noise.answer**2 / answers
    variances = (noise.listener**2 / listeners + cell, noise.item**2 / items + cell, cell)
    return combine(0, variances, (listeners, items), least / answers)


def _exact_power(accuracy: float, trials: int, listeners: int, two_sided: bool) -> float:
    hits, sums = np.arange(trials + 1), np.arange(trials * listeners + 1)
    passes = binom.sf(sums - 1, trials * listeners, CHANCE) <= ALPHA / (1 + two_sided)
    chance = 0.0
    for share in (accuracy, 1 - accuracy)[: 1 + two_sided]:
        each = binom.pmf(hits, trials, share) * (hits > trials * CHANCE)
        together = np.polynomial.polynomial.polypow(each, listeners)
        chance += together @ passes[: len(together)]
    return float(chance)


def _simulated_power(accuracy: float, answers: int, listeners: int, items: int, two_sided: bool) -> float:
    """The verdict's own rule, run on simulated studies."""
    random, studies = np.random.default_rng(0), SIMULATED_ANSWERS // answers
    who, what = np.arange(answers) * listeners // answers, np.arange(answers) % items
    leans = random.normal(0, LEAN, (studies, listeners))[:, who]
    if items >= MANY:
        leans += random.normal(0, LEAN, (studies, items))[:, what]
    # Leans pull the mean accuracy toward chance, by a factor that this undoes (Zeger and others, 1988).
    centre = logit(accuracy) * np.sqrt(1 + 0.346 * leans.var())
    hits = random.random(leans.shape) < expit(centre + leans)
    tails = weigh(Sample(hits.astype(float), who, what), two_sided=two_sided)
    return float(np.mean((tails.above.p <= ALPHA) | two_sided & (tails.below.p <= ALPHA)))


def _approximate_power(accuracy: float, answers: int, listeners: int, items: int, two_sided: bool) -> float:
    slope = accuracy * (1 - accuracy)
    share = _expected(
        Deviations(LEAN * slope, LEAN * slope, slope**0.5), answers, listeners, items, COIN_VARIANCE
    )
    needed = stdtrit(share.freedom, 1 - ALPHA / (1 + two_sided))
    lead = abs(accuracy - CHANCE) if two_sided else accuracy - CHANCE
    return float(nct.sf(needed, share.freedom, lead / share.error))
