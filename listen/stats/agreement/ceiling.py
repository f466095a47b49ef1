"""How well listeners agree with each other, which is the yardstick for any metric."""

import numpy as np

from listen.stats.agreement.coefficients import FEWEST_FOR_A_CORRELATION, column_rho
from listen.stats.agreement.grid import numbered
from listen.stats.agreement.resampling import means_by
from listen.stats.two_way import Floats, Integers

SPLITS = 50


def ceiling(listener: Integers, point: Integers, answers: Floats) -> float | None:
    """Rho between random halves of the panel, corrected to the whole panel by Spearman and Brown's formula.

    Each array has one entry for each answer. None where the halves have too few points in common.
    """
    if not len(answers):
        return None
    listener, point = numbered(listener), numbered(point)
    sides = np.tile(np.arange(listener.max() + 1)[:, None] % 2, SPLITS)
    in_first = np.random.default_rng(0).permuted(sides, axis=0).astype(np.float32)
    first, second = (means_by(point, listener, half, answers) for half in (in_first, 1 - in_first))
    rho = column_rho(first, second)
    usable = ~np.isnan(rho) & ((~np.isnan(first + second)).sum(axis=0) >= FEWEST_FOR_A_CORRELATION)
    if not usable.any():
        return None
    between_halves = max(0.0, float(rho[usable].mean()))
    return 2 * between_halves / (1 + between_halves)
