"""Which MUSHRA listeners to leave out, by the rules of ITU-R BS.1534-3."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from listen.stats.counts import Count
from listen.stats.two_way import Integers, Sample

TRANSPARENT = 90  # the hidden reference belongs at or above this rating, and the 7 kHz anchor at or below it
MOST_LAPSES = 0.15  # of a listener's items
MOST_FOOLED = 0.25  # of an item's listeners; with more, the anchor did too little to that item
FEWEST_FOOLED = 2  # or one careless listener in a small panel would excuse themselves

LOW_REFERENCE = "low_reference"
HIGH_ANCHOR = "high_anchor"


class Lapse(NamedTuple):
    rule: str
    items: Count  # on how many of the listener's items it was broken


def screen_out(reference: Sample, anchor: Sample, people: Integers | None = None) -> dict[int, Lapse]:
    """Listener -> why they are left out, from all ratings of the hidden reference and of the 7 kHz anchor.

    Either may be empty, and its rule then leaves out nobody. Where the samples' listeners are sessions,
    `people` says whose each one is.
    """
    high = anchor.values > TRANSPARENT
    voters = anchor.listeners if people is None else people[anchor.listeners]
    # A weak anchor is no reason to mark the hidden reference down, so it excuses only its own rule.
    unexcused = high & ~np.isin(anchor.items, _weak_anchors(anchor.items, voters, high))
    rules = ((HIGH_ANCHOR, anchor, unexcused), (LOW_REFERENCE, reference, reference.values < TRANSPARENT))
    return {
        listener: Lapse(rule, count)
        for rule, ratings, broken in rules
        for listener, count in _counts(ratings.listeners, broken).items()
        if _over(count, MOST_LAPSES)
    }


def _weak_anchors(items: Integers, voters: Integers, high: NDArray[np.bool_]) -> list[int]:
    """The items whose anchor fooled too many. A person has one vote, however often they rated it."""
    span = voters.max(initial=0) + 1
    ballots = items * span + voters
    cast = np.unique(ballots)
    votes = _counts(cast // span, np.isin(cast, ballots[high]))
    return [
        item for item, count in votes.items() if count.hits >= FEWEST_FOOLED and _over(count, MOST_FOOLED)
    ]


def _counts(groups: Integers, hits: NDArray[np.bool_]) -> dict[int, Count]:
    names, places, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    totals = np.bincount(places, hits).astype(int)
    return dict(zip(names.tolist(), map(Count, totals.tolist(), sizes.tolist(), strict=True), strict=True))


def _over(count: Count, share: float) -> bool:
    return (count.share or 0) > share
