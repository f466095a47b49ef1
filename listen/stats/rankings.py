"""Systems' strengths, from choices between two at a time.

A strength is a log-worth, and they are centred on 0: the difference of two is the log odds that one is chosen
over the other. Intervals resample by the jackknife, leaving out a listener, an item or a cell, as for a mean.
A bootstrap of listeners and items would count each choice's own noise three times.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np
lazy from scipy.sparse import coo_array, csgraph

from listen.stats.ratings import Score, Scores, score
from listen.stats.two_way import MANY, Floats, Integers, Sample, Spread, levels, spread
lazy from listen.stats.davidson import OUTCOMES, Davidson

WIN, TIE, LOSS = 1.0, 0.5, 0.0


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
    systems, differences = score(records, *_fit(choices, len(present), bounded), plan_met)
    systems = [_with_record(system, records[system.name]) for system in systems]
    return Ranking(Scores(systems, differences), None if bounded else "unbeaten")


def too_few_to_resample(choices: Choices) -> bool:
    return max(levels(choices.outcomes)) < MANY


def _connected(starts: Integers, ends: Integers, systems: int, how: str) -> bool:
    graph = coo_array((np.ones(len(starts)), (starts, ends)), shape=(systems, systems))
    return bool(csgraph.connected_components(graph, connection=how)[0] == 1)


def _fit(choices: Choices, systems: int, bounded: bool) -> tuple[Floats, Spread]:
    pairs, pair = np.unique(choices.a * systems + choices.b, return_inverse=True)
    outcome = np.select([choices.outcomes.values == WIN, choices.outcomes.values == LOSS], [0, 1], 2)
    counts = np.bincount(3 * pair + outcome, minlength=3 * len(pairs)).reshape(-1, 3).astype(float)
    if not bounded:  # about one even choice for each system, spread over all that were made
        counts[:, :2] += counts.sum(1, keepdims=True) / len(pair) * (systems - 1) / 2
    model = Davidson(counts, *np.divmod(pairs, systems), systems)
    params = model.fit(np.zeros(systems + 1), method="newton", disp=False).params
    surplus = OUTCOMES[outcome] - model.expected(params)[pair]
    return params[:-1], _spread(choices, surplus, np.linalg.inv(-model.hessian(params)))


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
