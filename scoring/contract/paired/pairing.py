"""Comparing a candidate with the baseline, seed by seed. That holds only if both start from one zero clip."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from scoring.audio.measures import Comparison
from scoring.contract.measuring.evidence import decibels
from scoring.contract.measuring.ladders import Ladders, progress
from scoring.contract.paired import limits
from scoring.contract.results import Difference
from scoring.contract.sweep import Sweep


def disagreement(zeros: Comparison) -> str:
    """How two zero clips of one seed differ, or nothing if they are the same render."""
    gap = decibels(zeros.rms) - decibels(zeros.zero_rms)
    if abs(gap) > limits.PAIRED_LEVEL_DB:
        return f"its level differs by {gap:+.2f} dB, and the limit is {limits.PAIRED_LEVEL_DB} dB"
    series, value = min(zeros.identity.items(), key=lambda item: item[1])
    if value < limits.PAIRED_IDENTITY:
        return f"its {series} correlation is {value:.3f}, under {limits.PAIRED_IDENTITY}"
    return ""


def per_seed(ladders: Ladders, spec: Sweep) -> dict[str, list[float]]:
    """What is compared, for ladders whose ends are whole."""
    ends = {side: ladders.rungs[end] for side, end in spec.ends.items()}
    both = zip(*ends.values(), strict=True)
    values = {
        "effect": [min(progress(rung) * spec.unit / abs(rung.scale) for rung in rungs) for rungs in both]
    }
    for side, rungs in ends.items():
        values[f"along_{side}"] = [rung.along or 0 for rung in rungs]
        values[f"rms_{side}"] = [rung.deltas["rms"] for rung in rungs]
    return values


def difference(candidate: Sequence[float], baseline: Sequence[float]) -> Difference:
    gaps = [ours - theirs for ours, theirs in zip(candidate, baseline, strict=True)]
    mean = fmean(gaps)
    sd = math.dist(gaps, [mean] * len(gaps)) / math.sqrt(len(gaps) - 1)
    return Difference(mean, sd, fmean(gap * mean > 0 for gap in gaps))


def verdict(effect: Difference, retrain_floor: float) -> Literal["better", "worse", "tie"]:
    if abs(effect.mean) > retrain_floor and effect.agreement >= limits.PAIRED_AGREEMENT:
        return "better" if effect.mean > 0 else "worse"
    return "tie"
