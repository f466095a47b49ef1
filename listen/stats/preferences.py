"""Systems' strengths, from choices between two at a time.

A strength is a log-worth, and they are centred on 0: the difference of two is the log odds that one is chosen
over the other. Intervals resample by the jackknife, leaving out a listener, an item or a cell, as for a mean.
A bootstrap of listeners and items would count each choice's own noise three times.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
lazy from scipy.sparse import coo_array, csgraph
lazy from scipy.special import expit

from listen.stats.ratings import Score, Scores, Worths, score
from listen.stats.two_way import MANY, Floats, Integers, Sample, Spread, levels, spread
lazy from listen.stats.davidson import OUTCOMES, Davidson

WIN, TIE, LOSS = 1.0, 0.5, 0.0
LOPSIDED = 0.9  # the share of its choices that such a system wins, or loses


class Choices(NamedTuple):
    a: Integers  # the number of one system in each choice
    b: Integers
    outcomes: Sample  # for `a`: WIN, TIE or LOSS

    def by_system(self, for_a: Floats, for_b: Floats) -> dict[int, Sample]:
        """Each choice under both of its systems, with a value for each."""
        listeners, items = np.tile(self.outcomes.listeners, 2), np.tile(self.outcomes.items, 2)
        return Sample(np.r_[for_a, for_b], listeners, items).split(np.r_[self.a, self.b])

    def records(self) -> dict[int, Sample]:
        """Each system's own outcomes."""
        return self.by_system(self.outcomes.values, WIN - self.outcomes.values)


class Ranking(NamedTuple):
    scores: Scores
    # `unlinked`: some systems were never set against the rest, even through others, so there are no scores.
    # `unbeaten`: some never lost to the rest, which would put them infinitely ahead, so wins were added.
    caveat: Literal["unlinked", "unbeaten"] | None = None


def rank(names: Sequence[str], choices: Choices, *, plan_met: bool = True) -> Ranking:
    """`names` are those of the systems' numbers. One that is in no choice is left out."""
    if not len(choices.a):
        return Ranking(Scores([], []))
    present, numbers = np.unique(np.r_[choices.a, choices.b], return_inverse=True)
    a, b = numbers.reshape(2, -1)
    choices = Choices(a, b, choices.outcomes)
    if not _connected(choices.a, choices.b, len(present), "weak"):
        return Ranking(Scores([], []), "unlinked")
    outcomes = choices.outcomes.values
    winners, losers = np.where(outcomes == WIN, choices[:2], choices[1::-1])[:, outcomes != TIE]
    bounded = _connected(winners, losers, len(present), "strong")
    records = {names[present[number]]: own for number, own in choices.records().items()}
    strengths = _fit(choices, len(present), bounded)
    systems, differences = score(records, strengths, partial(_p_apart, strengths, records.values()), plan_met)
    systems = [_with_record(system, records[system.name]) for system in systems]
    return Ranking(Scores(systems, differences), None if bounded else "unbeaten")


def too_few_to_resample(choices: Choices) -> bool:
    return max(levels(choices.outcomes)) < MANY


def _connected(starts: Integers, ends: Integers, systems: int, how: str) -> bool:
    graph = coo_array((np.ones(len(starts)), (starts, ends)), shape=(systems, systems))
    return bool(csgraph.connected_components(graph, connection=how)[0] == 1)


def _fit(choices: Choices, systems: int, bounded: bool) -> Worths:
    pairs, pair = np.unique(choices.a * systems + choices.b, return_inverse=True)
    outcome = np.select([choices.outcomes.values == WIN, choices.outcomes.values == LOSS], [0, 1], 2)
    counts = np.bincount(3 * pair + outcome, minlength=3 * len(pairs)).reshape(-1, 3).astype(float)
    if not bounded:  # about one even choice for each system, spread over all that were made
        counts[:, :2] += counts.sum(1, keepdims=True) / len(pair) * (systems - 1) / 2
    model = Davidson(counts, *np.divmod(pairs, systems), systems)
    params = model.fit(np.zeros(systems + 1), method="newton", disp=False).params
    surplus = OUTCOMES[outcome] - model.expected(params)[pair]
    return Worths(params[:-1], _spread(choices, surplus, np.linalg.inv(-model.hessian(params))))


def _p_apart(strengths: Worths, records: Iterable[Sample], a: Integers, b: Integers) -> Floats:
    """The error of a log odds grows faster than a very large lead does.

    So on that scale, a system that won every choice would seem less surely ahead than one that lost a few.
    Lopsided systems are tested as angles instead. For the others, angles would be a little too generous.
    """
    lopsided = np.array([abs(own.values.mean() - TIE) >= LOPSIDED - TIE for own in records])
    return np.where(lopsided[a] | lopsided[b], _as_angles(strengths).p_apart(a, b), strengths.p_apart(a, b))


def _as_angles(strengths: Worths) -> Worths:
    """The arcsine of the root of each system's chance against the others, which keeps their order."""
    chances = expit(strengths.values[:, None] - strengths.values)
    np.fill_diagonal(chances, 0)
    others = len(chances) - 1
    shares, slopes = chances.sum(1) / others, chances * (1 - chances) / others
    slopes = (np.diag(slopes.sum(1)) - slopes) / (2 * np.sqrt(shares * (1 - shares)))[:, None]
    return Worths(np.arcsin(np.sqrt(shares)), strengths.together.through(slopes))


def _spread(choices: Choices, surplus: Floats, inverse: Floats) -> Spread:
    """Leaving answers out moves the strengths by their surplus, times the inverse of the information."""
    if too_few_to_resample(choices):  # so each choice stands for itself
        choices = choices._replace(outcomes=replace(choices.outcomes, listeners=np.arange(len(surplus))))
    leads, ties = surplus.T
    samples = [*choices.by_system(leads, -leads).values(), replace(choices.outcomes, values=ties)]
    of_means = spread(samples, 0)
    centred = inverse[:-1] - inverse[:-1].mean(0)
    moves = centred * [len(sample) for sample in samples]
    return Spread(moves @ of_means.covariances @ moves.T, of_means.levels[:, :-1], centred[:, :-1])


def _with_record(system: Score, outcomes: Sample) -> Score:
    wins, ties, losses = (int((outcomes.values == outcome).sum()) for outcome in (WIN, TIE, LOSS))
    return replace(system, wins=wins, ties=ties, losses=losses)
