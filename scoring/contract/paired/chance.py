"""What luck alone would give: sign flips for G0 and G6, and the null of seed noise."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from scoring.contract.paired.limits import NULL_PERCENTILE
from scoring.contract.results import Null

Array = NDArray[np.float64]

EXACT_FLIPS_UP_TO = 16  # values
SAMPLED_FLIPS = 100_000
TIE = 1e-9
NULL_ASSIGNMENTS = 200_000
RANDOM_SEED = 0  # of the flips and the assignments, where there are too many to take them all
FLIPS_AT_ONCE, ASSIGNMENTS_AT_ONCE = 8192, 10_000


def flip_p(spans: Array) -> float:
    """The share of sign flips of the spans (rows) whose sum is at least as long as the sum observed."""
    return _share_reaching(spans, lambda sums: np.linalg.norm(sums, axis=-1))


def one_sided_flip_p(values: Sequence[float]) -> float:
    """The share of sign flips of the values whose sum is at least as high as the sum observed."""
    return _share_reaching(np.array(values), lambda sums: sums)


def _share_reaching(rows: Array, size: Callable[[Array], Array]) -> float:
    count = len(rows)
    if count <= EXACT_FLIPS_UP_TO:
        flips = (np.arange(2**count)[:, None] >> np.arange(count) & 1).astype(np.int8)
    else:
        flips = np.random.default_rng(RANDOM_SEED).integers(2, size=(SAMPLED_FLIPS, count), dtype=np.int8)
    observed = size(rows.sum(axis=0)) - TIE
    reached = sum(
        np.count_nonzero(size((1 - 2 * flips[start : start + FLIPS_AT_ONCE]) @ rows) >= observed)
        for start in range(0, len(flips), FLIPS_AT_ONCE)
    )
    return int(reached) / len(flips)


def find_null(pulls: Sequence[Sequence[float]]) -> Null:
    """The effects of pseudo-candidates, whose "+1 clip" is only another seed's zero clip.

    Each row holds one compare seed's pull toward every song that can be swapped in for it.
    """
    choices = [len(row) for row in pulls]
    table = np.abs([[*row, *[0] * (max(choices) - len(row))] for row in pulls])
    seeds = np.arange(len(pulls))
    effects = np.concatenate([np.median(table[seeds, picks], axis=1) for picks in _assignments(choices)])
    percentiles = np.percentile(effects, np.arange(101)).tolist()
    return Null(len(effects), percentiles[NULL_PERCENTILE], percentiles)


def _assignments(choices: list[int]) -> Iterator[NDArray[np.int64]]:
    """Blocks of shape (assignments, seeds)."""
    if math.prod(choices) <= NULL_ASSIGNMENTS:
        yield np.indices(choices).reshape(len(choices), -1).T
        return
    generator = np.random.default_rng(RANDOM_SEED)
    for _ in range(NULL_ASSIGNMENTS // ASSIGNMENTS_AT_ONCE):
        yield generator.integers(choices, size=(ASSIGNMENTS_AT_ONCE, len(choices)))
