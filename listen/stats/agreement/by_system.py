"""A metric against listeners in a study of systems: over the systems' means, and inside each system."""

from collections.abc import Sequence

import numpy as np

from listen.stats.agreement.coefficients import (
    FEWEST_FOR_A_CORRELATION,
    Correlation,
    column_rho,
    correlate,
    grouped_rho,
)
from listen.stats.agreement.grid import numbered
from listen.stats.agreement.resampling import means_by, percentile_interval, resamples
from listen.stats.counts import Count
from listen.stats.two_way import Floats, Integers


def system_means(system: Integers, values: Floats) -> dict[int, float]:
    """Measured from the first value, so that equal values give exactly equal means."""
    systems, place = np.unique(system, return_inverse=True)
    means = values[0] + np.bincount(place, values - values[0]) / np.bincount(place)
    return dict(zip(systems.tolist(), means.tolist(), strict=True))


def over_systems(system: Integers, item: Integers, ears: Floats, values: Floats) -> Correlation | None:
    """Each system's mean value against its mean of the same clips' ears. The interval resamples items."""
    means = [np.array(list(system_means(system, each).values())) for each in (values, ears)]
    if len(means[0]) < FEWEST_FOR_A_CORRELATION or not all(map(np.ptp, means)):
        return None
    system, item = numbered(system), numbered(item)
    weights = resamples(int(item.max()) + 1, len(item))
    drawn = [means_by(system, item, weights, each) for each in (values, ears)]
    return correlate(means[0], means[1], percentile_interval(column_rho(*drawn), len(weights)))


def within_systems(system: Integers, ears: Floats, values: Floats) -> dict[int, float]:
    """Each system's rho over its own clips, where it has enough of them and they differ."""
    systems, place, sizes = np.unique(system, return_inverse=True, return_counts=True)
    rho = grouped_rho(values, ears, place, len(systems))
    known = (sizes >= FEWEST_FOR_A_CORRELATION) & ~np.isnan(rho)
    return dict(zip(systems[known].tolist(), rho[known].tolist(), strict=True))


def pairs_in_order(system: Integers, values: Floats, heard: Sequence[tuple[int, int]]) -> Count:
    """Of the pairs (better, worse) that listeners told apart, those that the mean values order alike."""
    means = system_means(system, values)
    covered = [(better, worse) for better, worse in heard if better in means and worse in means]
    return Count(sum(means[better] > means[worse] for better, worse in covered), len(covered))
