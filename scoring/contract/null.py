"""Seed noise: the effects of pseudo-candidates, whose "+1 clip" is only another seed's zero clip."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from scoring.audio.measures import deltas
from scoring.contract import constants
from scoring.contract.effect import project
from scoring.contract.results import Null

Features = Mapping[str, float]
ASSIGNMENTS_AT_ONCE = 10_000


def find_null(compare: Sequence[Features], others: Sequence[Features], direction: Features) -> Null | None:
    """From the features of the compare seeds' zero clips, and of the null seeds'."""
    pool = [*compare, *others]
    if len(pool) < constants.MIN_POOL:
        return None
    # Shape (compare seeds, pool - 1): each seed's pull toward every other member.
    pulls = np.abs(
        [
            [project(deltas(other, zero), direction)[1] for other in pool[:seed] + pool[seed + 1 :]]
            for seed, zero in enumerate(compare)
        ]
    )
    seeds = np.arange(len(compare))
    effects = np.concatenate([np.median(pulls[seeds, picks], axis=1) for picks in _assignments(*pulls.shape)])
    percentiles = np.percentile(effects, np.arange(101)).tolist()
    return Null(len(effects), percentiles[constants.NULL_PERCENTILE], percentiles)


def _assignments(seeds: int, choices: int) -> Iterator[NDArray[np.int64]]:
    """Blocks of shape (assignments, seeds)."""
    if choices**seeds <= constants.NULL_ASSIGNMENTS:
        yield np.indices((choices,) * seeds).reshape(seeds, -1).T
        return
    generator = np.random.default_rng(constants.RANDOM_SEED)
    for _ in range(constants.NULL_ASSIGNMENTS // ASSIGNMENTS_AT_ONCE):
        yield generator.integers(choices, size=(ASSIGNMENTS_AT_ONCE, seeds))
