"""The space in which a concept has a direction: from a clip's change to its steps, pull and score."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from statistics import correlation

from scoring.inputs.errors import InputError

Parts = Mapping[str, float]  # a number for each of the measure's parts, such as the spectrum's features

# The smallest change that a listener notices: a natural log of a ratio, but decibels for width.
AUDIBLE_STEPS = {
    "rms": 0.345,
    "centroid": 0.182,
    "hi4k": 0.405,
    "flatness": 0.405,
    "crest": 0.182,
    "width": 2.0,
    "flux": 0.223,
}
SAME_RENDER_STEPS = 0.005  # two clips that differ by less in every feature are one render
HALF_SCORE_EFFECT = 2  # steps per unit
PARTS_NAMED = 20


def steps(change: Parts, sizes: Parts = AUDIBLE_STEPS) -> dict[str, float]:
    return {part: change[part] / size for part, size in sizes.items()}


def is_unmoved(deltas: Parts) -> bool:
    """Whether two clips are one render, give or take rounding."""
    return max(map(abs, steps(deltas).values())) < SAME_RENDER_STEPS


def unit_direction(vector: Iterable[float], parts: Iterable[str]) -> dict[str, float] | None:
    """The vector at length 1, by part. None if it has no length."""
    numbers = list(map(float, vector))
    length = math.hypot(*numbers)
    return (
        {part: number / length + 0 for part, number in zip(parts, numbers, strict=True)} if length else None
    )


def intended_direction(signs: Parts, sizes: Parts) -> dict[str, float] | None:
    """The direction that `axis.intended` states, if it states one."""
    if unknown := [part for part in signs if part not in sizes]:
        known = ", ".join(islice(sizes, PARTS_NAMED))
        raise InputError(
            f"axis.intended: {unknown[0]!r} is no part of the measure, which varies in: {known}."
        )
    stated = (signs.get(part, 0) for part in sizes)
    return unit_direction(((sign > 0) - (sign < 0) for sign in stated), sizes)


def project(taken: Parts, direction: Parts) -> tuple[float, float]:
    """`along`, the steps taken in the direction, and `pull`, which discounts them by any taken elsewhere."""
    along = math.fsum(taken[part] * weight for part, weight in direction.items())
    off = math.sqrt(math.fsum((taken[part] - along * weight) ** 2 for part, weight in direction.items()))
    return along, along / max(1, off)


def score(effect: Mapping[str, float]) -> float:
    """The weaker side counts, so that a dead pole cannot be averaged away."""
    weaker = min(effect.values())
    return weaker / (weaker + HALF_SCORE_EFFECT)


def rank_trend(curve: Sequence[float]) -> float:
    """Spearman's rho of a curve against its order. Importing scipy.stats would take longer than scoring."""
    ordered = sorted(curve)
    if ordered[0] == ordered[-1]:
        return 0.0
    ranks = [bisect_left(ordered, value) + bisect_right(ordered, value) for value in curve]
    # Rounded, because a short ladder can land on the limit exactly.
    return round(correlation(range(len(curve)), ranks), 12)
