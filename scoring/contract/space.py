"""The space in which a concept has a direction: from a clip's change to its steps, pull and score."""

import math
from collections.abc import Mapping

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


def steps(change: Parts, sizes: Parts = AUDIBLE_STEPS) -> dict[str, float]:
    return {part: change[part] / size for part, size in sizes.items()}


def is_unmoved(deltas: Parts) -> bool:
    """Whether two clips are one render, give or take rounding."""
    return max(map(abs, steps(deltas).values())) < SAME_RENDER_STEPS


def project(taken: Parts, direction: Parts) -> tuple[float, float]:
    """`along`, the steps taken in the direction, and `pull`, which discounts them by any taken elsewhere."""
    along = math.fsum(taken[part] * weight for part, weight in direction.items())
    off = math.sqrt(math.fsum((taken[part] - along * weight) ** 2 for part, weight in direction.items()))
    return along, along / max(1, off)


def score(effect: Mapping[str, float]) -> float:
    """The weaker side counts, so that a dead pole cannot be averaged away."""
    weaker = min(effect.values())
    return weaker / (weaker + HALF_SCORE_EFFECT)
