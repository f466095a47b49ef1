"""From a clip's deltas to its pull along the concept, and from pulls to the score."""

import math
from collections.abc import Mapping

from scoring.contract.constants import AUDIBLE_STEPS, HALF_SCORE_EFFECT, SAME_RENDER_STEPS
from scoring.contract.results import Rung


def steps(deltas: Mapping[str, float]) -> list[float]:
    return [deltas[feature] / step for feature, step in AUDIBLE_STEPS.items()]


def is_unmoved(deltas: Mapping[str, float]) -> bool:
    """Whether two clips are one render, give or take rounding."""
    return max(map(abs, steps(deltas))) < SAME_RENDER_STEPS


def project(deltas: Mapping[str, float], direction: Mapping[str, float]) -> tuple[float, float]:
    """`along`, the steps taken in the direction, and `pull`, which discounts them by any taken elsewhere."""
    pairs = list(zip(steps(deltas), (direction[feature] for feature in AUDIBLE_STEPS), strict=True))
    along = sum(step * part for step, part in pairs)
    off = math.hypot(*(step - along * part for step, part in pairs))
    return along, along / max(1, off)


def rung_effect(rung: Rung, unit: float) -> float:
    """Audible steps per unit, or 0 if the clip moved the wrong way."""
    return max(0.0, (rung.pull or 0) * unit / rung.scale)


def score(effect: Mapping[str, float]) -> float:
    """The weaker side counts, so that a dead pole cannot be averaged away."""
    weaker = min(effect.values())
    return weaker / (weaker + HALF_SCORE_EFFECT)
