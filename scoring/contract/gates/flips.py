"""Sign flips, which tell G0 and G6 what luck alone would give."""

from collections.abc import Callable, Sequence

import numpy as np

from scoring.contract.judging.reach import Array

EXACT_FLIPS_UP_TO = 16  # values
SAMPLED_FLIPS = 100_000
TIE = 1e-9
RANDOM_SEED = 0  # of the flips, where there are too many to take them all
FLIPS_AT_ONCE = 8192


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
    # The signs as they are always reach it, though a sample of flips may lack them.
    return max(int(reached), 1) / len(flips)
