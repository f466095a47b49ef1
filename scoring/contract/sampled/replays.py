"""Clips that are one song, whatever was done to their level or tone. They add no evidence."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from scoring.metrics.builtin.signature import BITS

SAME_SONG = 0.9  # the share of two signatures' bits that agree

Signature = Sequence[int]  # empty for digital silence


def same_songs(these: Sequence[Signature], those: Sequence[Signature]) -> NDArray[np.bool_]:
    """Shape (these, those). None of the signatures may be empty."""
    ours, theirs = (np.array(each, np.uint32).reshape(-1, BITS // 32) for each in (these, those))
    differing = np.array([np.bitwise_count(theirs ^ row).sum(axis=1) for row in ours])
    return differing.reshape(len(these), len(those)) <= (1 - SAME_SONG) * BITS


def count_replays(alike: NDArray[np.bool_]) -> int:
    """How many clips are alike to an earlier one, from a table of every pair."""
    return int(np.tril(alike, -1).any(axis=1).sum())
