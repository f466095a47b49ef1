"""How well each metric follows what listeners heard, and how far one leads another."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from listen.stats.agreement.coefficients import Correlation, correlate, spearman
from listen.stats.agreement.grid import FEWEST, EarGrid, Mask, Shuffle
from listen.stats.agreement.resampling import p_above_zero, percentile_interval, resampled_rho
from listen.stats.agreement.shuffling import shuffled_p
from listen.stats.two_way import Floats, Interval


@dataclass(frozen=True, eq=False)
class Agreement:
    """One metric on the points that it covers."""

    grid: EarGrid
    values: Floats
    shuffled_p: float

    @property
    def p(self) -> float:
        """As if it were the only metric.

        It must pass both tests. One that follows listeners inside systems, and runs against them between
        systems, passes the shuffles and is of no use.
        """
        return max(self.shuffled_p, self.p_on_these_systems)

    @cached_property
    def p_on_these_systems(self) -> float:
        """Takes the systems as given, as the interval does. Other studies have only the one test."""
        if self.grid.shuffle is not Shuffle.ROWS_AND_COLUMNS:
            return self.shuffled_p
        return min(1, 2 * p_above_zero(abs(self.rho), self.draws, self.grid.rows))

    @cached_property
    def draws(self) -> Floats:
        return resampled_rho(self.grid, self.values)

    @cached_property
    def correlation(self) -> Correlation:
        return correlate(self.values, self.grid.ears, percentile_interval(self.draws, self.grid.rows))

    @cached_property
    def rho(self) -> float:
        return spearman(self.values, self.grid.ears)

    def where(self, kept: Mask) -> Agreement:
        return self if kept.all() else Agreement(self.grid.where(kept), self.values[kept], self.shuffled_p)


@dataclass(frozen=True)
class Lead:
    """One metric's strength less another's. Strength is rho without its sign."""

    rho: float
    interval: Interval | None
    p: float  # one-sided, for a lead above zero


def _digest(grid: EarGrid, metrics: Mapping[str, Floats]) -> tuple[object, ...]:
    arrays = np.array([grid.row, grid.column, grid.ears, *metrics.values()])
    return grid.shuffle, tuple(metrics), hashlib.sha256(arrays.tobytes()).digest()


@cached(LRUCache(8), key=_digest, lock=Lock())  # the page, its chart and each click ask for the same
def agreements(grid: EarGrid, metrics: Mapping[str, Floats]) -> tuple[dict[str, Agreement], dict[str, str]]:
    """The metrics that can be tested, and why each of the others can't. NaN stands for no value."""
    covered = {name: ~np.isnan(values) for name, values in metrics.items()}
    reasons = {name: _why_untestable(grid.where(kept), metrics[name][kept]) for name, kept in covered.items()}
    names = [name for name, reason in reasons.items() if not reason]
    chances = shuffled_p(grid, np.array([metrics[name] for name in names])) if names else ()
    found = {
        name: Agreement(grid.where(covered[name]), metrics[name][covered[name]], float(p))
        for name, p in zip(names, chances, strict=True)
    }
    return found, {name: reason for name, reason in reasons.items() if reason}


def lead(first: Agreement, second: Agreement) -> Lead | None:
    """On the points that both cover, and the same resamples. None if those points are too few."""
    width = max(first.grid.column.max(), second.grid.column.max()) + 1
    one, other = (each.grid.row * width + each.grid.column for each in (first, second))
    first, second = first.where(np.isin(one, other)), second.where(np.isin(other, one))
    if any(_why_untestable(each.grid, each.values) for each in (first, second)):
        return None
    rows, ahead = first.grid.rows, abs(first.rho) - abs(second.rho)
    # Each resample reads the signs afresh, so a metric gains nothing from the sign that luck gave it.
    draws = np.abs(first.draws) - np.abs(second.draws)
    return Lead(ahead, percentile_interval(draws, rows), p_above_zero(ahead, draws, rows))


def _why_untestable(grid: EarGrid, values: Floats) -> str | None:
    """In words that follow a colon."""
    if grid.shuffle is Shuffle.ROWS_AND_COLUMNS:
        if len(grid) < FEWEST or grid.rows < 2:
            return f"it takes {FEWEST} judged clips with a value, on 2 items or more"
    elif grid.rows < FEWEST:
        return f"it takes {FEWEST} answered candidates or conditions with a value, not {grid.rows}"
    if not np.ptp(values):
        return "the metric has the same value everywhere"
    return None if np.ptp(grid.ears) else "the answers are the same everywhere"
