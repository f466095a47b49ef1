"""Telling a host that keeps the song from one that samples another arrangement at any change."""

from collections.abc import Collection, Iterable, Sequence
from statistics import fmean

import numpy as np

from scoring.contract.judging.reach import SIDES, Point, lowest_median, outward
from scoring.contract.judging.space import Parts

# 99% of pairs of different songs from a diffusion model stay under these. They serve where there is one song.
UNRELATED = {"onset": 0.15, "envelope": 0.38, "chroma": 0.36}
HIGH_PAIR = 0.9  # the quantile of this survey's own pairs that still counts as different songs
RELATED = 0.5  # songs that are more alike than this say nothing of what different ones are


def rearranges(
    curves: Iterable[Sequence[Point]], song_pairs: Sequence[Parts], waived: Collection[str]
) -> bool:
    """Whether no variant's smallest rungs are more like their zero clips than different songs are."""
    ceiling = lowest_median([UNRELATED], waived)
    if pairs := [lowest_median([pair], waived) for pair in song_pairs]:
        ceiling = max(ceiling, min(float(np.quantile(pairs, HIGH_PAIR)), RELATED))
    smallest = (
        [ladder[0].identity for side in SIDES if (ladder := outward(points, side))]
        for points in curves
        if points
    )
    return max(map(fmean, smallest)) <= ceiling
