"""How far a slider goes before the song is lost, and how much it has done by then.

Sliders that are read at the same identity can be compared, however their scales are labelled.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, pairwise
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

from scoring.contract.results import Rung

Array = NDArray[np.float64]
SIDES = {"plus": 1, "minus": -1}
NEVER = -2  # a `keep` that no correlation falls to, so that every ladder is read at its end
MAX_SONG_PAIRS = 15


@dataclass(frozen=True)
class Point:
    """One scale of a ladder, as medians over the songs."""

    scale: float
    identity: float
    along: float | None


@dataclass(frozen=True)
class Reach:
    scale: float  # without its sign
    effect: float | None  # positive if the slider moved the right way
    identity: float  # `keep`, unless the ladder ends first


def lowest_median(identities: Sequence[Mapping[str, float]], waived: Collection[str]) -> float:
    """The lowest of the series' medians, leaving out those that the concept may move."""
    return min(
        median(each[series] for each in identities) for series in identities[0] if series not in waived
    )


def by_scale[R: Rung](rungs: Iterable[R]) -> dict[float, list[R]]:
    groups: dict[float, list[R]] = {}
    for rung in rungs:
        groups.setdefault(rung.scale, []).append(rung)
    return groups


def curve(rungs: Iterable[Rung], waived: Collection[str]) -> list[Point]:
    """From the lowest scale to the highest."""
    points = []
    for scale, group in sorted(by_scale(rungs).items()):
        alongs = [rung.along for rung in group if rung.along is not None]
        identity = lowest_median([rung.identity for rung in group], waived)
        points.append(Point(scale, identity, median(alongs) if alongs else None))
    return points


def outward(points: Iterable[Point], side: str) -> list[Point]:
    """One side's points, from the smallest scale to the ladder's end."""
    return sorted((each for each in points if each.scale * SIDES[side] > 0), key=lambda each: abs(each.scale))


def reach(points: Sequence[Point], keep: float) -> dict[str, Reach]:
    """For each side that has rungs."""
    reaches = {}
    for side, sign in SIDES.items():
        if ladder := outward(points, side):
            identity = np.array([each.identity for each in ladder])
            scale = float(at_reach(np.array([abs(each.scale) for each in ladder]), identity, keep))
            # A clip that the measure could not take, such as silence, has not moved along the concept.
            along = np.array([sign * (each.along or 0) for each in ladder])
            has_direction = any(each.along is not None for each in points)
            effect = float(at_reach(along, identity, keep)) if has_direction else None
            reaches[side] = Reach(scale, effect, keep if identity.min() <= keep else float(identity[-1]))
    return reaches


def at_reach(values: Array, identity: Array, keep: float) -> Array:
    """The value where identity first falls to `keep`, or else the last. Both have shape (..., rungs).

    At scale 0, identity is 1 and the value 0. Between rungs, both are taken to change evenly.
    """
    start = np.zeros_like(identity[..., :1])
    values, identity = np.concatenate([start, values], -1), np.concatenate([start + 1, identity], -1)
    has_fallen = identity[..., 1:] <= keep
    falls = has_fallen.any(-1, keepdims=True)
    after = np.where(falls, has_fallen.argmax(-1, keepdims=True) + 1, has_fallen.shape[-1])
    (near, far), (high, low) = (
        [np.take_along_axis(series, index, -1) for index in (after - 1, after)]
        for series in (values, identity)
    )
    share = np.divide(high - keep, high - low, out=np.ones_like(high), where=falls & (high > low))
    found: Array = (near + share * (far - near))[..., 0]
    return found


def song_pairs(zeros: Sequence[Path]) -> list[tuple[Path, Path]]:
    """Zero clips to compare, to learn how alike different songs are. Of many, only neighbours."""
    is_few = math.comb(len(zeros), 2) <= MAX_SONG_PAIRS
    return list(islice(combinations(zeros, 2) if is_few else pairwise(zeros), MAX_SONG_PAIRS))
