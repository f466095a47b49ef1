"""Seed noise: how far a change of seed alone moves a song along the concept."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from scoring.contract.files.slots import ladder_zeros, pool
from scoring.contract.judging.space import project, steps
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.paired.limits import MIN_POOL, MIN_PROMPT_POOL, NULL_PERCENTILE
from scoring.contract.results import Axis, Null
from scoring.contract.sweep import Sweep

NULL_ASSIGNMENTS, ASSIGNMENTS_AT_ONCE = 200_000, 10_000
RANDOM_SEED = 0  # of the assignments, where there are too many to take them all


def sweep_null(evidence: Evidence, spec: Sweep, axis: Axis) -> Null | None:
    songs = [zero for zero in pool(spec) if zero in evidence.values]
    prompts = {zero: spec.prompt_of(zero.seed) for zero in pool(spec)}
    swaps = {
        zero: [
            other for other in songs if other != zero and prompts[other] == prompts[zero] and zero in songs
        ]
        for zero in ladder_zeros(spec.baseline, spec.seeds.compare)
    }
    fewest = 1 + min(map(len, swaps.values()))
    if not axis.direction or len(songs) < MIN_POOL or fewest < MIN_PROMPT_POOL:
        return None
    return find_null(
        [
            [project(steps(evidence.change(other, zero), axis.steps), axis.direction)[1] for other in others]
            for zero, others in swaps.items()
        ]
    )


def seed_noise(null: Null | None, frozen: Measurement | None) -> float | None:
    """The optimizer renders the null seeds too, so it can neither lower a frozen null nor bring the first."""
    if null is None or frozen is None:
        return null.e95 if null else None
    return None if frozen.null_e95 is None else max(null.e95, frozen.null_e95)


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
