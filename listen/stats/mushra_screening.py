"""Which MUSHRA listeners to leave out, by the rules of ITU-R BS.1534-3."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from listen.stats.counts import Count
from listen.stats.two_way import Integers, Sample

TRANSPARENT = 90  # the hidden reference belongs at or above this rating, and the 7 kHz anchor at or below it
MOST_LAPSES = 0.15  # of a listener's items
MOST_FOOLED = 0.25  # of an item's listeners; with more, the anchor did too little to that item

LOW_REFERENCE = "low_reference"
HIGH_ANCHOR = "high_anchor"


class Lapse(NamedTuple):
    rule: str
    items: Count  # on how many of the listener's items it was broken


def screen_out(reference: Sample, anchor: Sample) -> dict[int, Lapse]:
    """Listener -> why they are left out, from all ratings of the hidden reference and of the 7 kHz anchor.

    Either may be empty, and its rule then leaves out nobody.
    """
    high = anchor.values > TRANSPARENT
    excused = [item for item, count in _counts(anchor.items, high).items() if _over(count, MOST_FOOLED)]
    rules = ((HIGH_ANCHOR, anchor, high), (LOW_REFERENCE, reference, reference.values < TRANSPARENT))
    return {
        listener: Lapse(rule, count)
        for rule, ratings, broken in rules
        for listener, count in _counts(ratings.listeners, broken & ~np.isin(ratings.items, excused)).items()
        if _over(count, MOST_LAPSES)
    }


def _counts(groups: Integers, hits: NDArray[np.bool_]) -> dict[int, Count]:
    names, places, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    totals = np.bincount(places, hits).astype(int)
    return dict(zip(names.tolist(), map(Count, totals.tolist(), sizes.tolist(), strict=True), strict=True))


def _over(count: Count, share: float) -> bool:
    return (count.share or 0) > share
