"""Where a paired batch's candidates stand: against seed noise, the baseline, and the loss of the song."""

from typing import Any, NamedTuple

from earwitness.workbench.batches.leaderboard import ranked
from earwitness.workbench.batches.wording import limits_in_words
from earwitness.workbench.contracts.paired.curves import curve_titles
from scoring.contract.paired.results import PairedResult
from scoring.contract.results import DB_PER_NEPER, Difference, Pairing, from_json
from scoring.models import Batch, Candidate
from scoring.repool.sweeps import is_screenable

PAIRED_ROWS = 12


class Gap(NamedTuple):
    name: str
    verdict: str | None
    effect: Difference


def overall(batch: Batch) -> PairedResult:
    assert isinstance(batch.overall, PairedResult)
    return batch.overall


def batch_context(batch: Batch) -> dict[str, Any]:
    limits = overall(batch).limits
    has_scores = batch.candidates.unrefuted().exclude(score=None).exists()
    return {
        "limits": limits,
        "noise_limit": noise_limit(batch) if has_scores else None,
        "has_reach": has_scores and batch.candidates.filter(detail__has_key="curve").exists(),
        "median_identity": limits_in_words(limits.median_identity),
        "seed_identity": limits_in_words(limits.seed_identity),
        "waived": ", ".join(sorted(batch.spec.axis.waived)),
        "is_screenable": has_scores and is_screenable(batch.spec, batch.overall),
        "gaps": gaps(batch),
        "half_score_effect": limits.half_score_effect,
        "guard_limits": limits_in_words(limits.guards),
    }


def candidate_context(candidate: Candidate) -> dict[str, Any]:
    axis = candidate.batch.overall.axis
    titles = curve_titles(candidate.result, axis.step_words if axis else "")
    return {"curves": titles, "differences": _differences(candidate)}


def noise_limit(batch: Batch) -> float | None:
    """What an effect must pass to beat the null, which a frozen measurement may hold above this batch's."""
    limits = overall(batch).limits
    return None if limits.seed_noise is None else max(limits.seed_noise, limits.min_effect)


def gaps(batch: Batch) -> list[Gap]:
    """The best passed candidates against the baseline. A vetoed one's effect is not worth comparing."""
    passed = ranked(batch.candidates.promotable()).exclude(name=batch.spec.baseline)
    rows = passed.values_list("name", "detail__pairing")[:PAIRED_ROWS]
    pairings = [(name, from_json(Pairing, pairing)) for name, pairing in rows if pairing]
    return [Gap(name, pairing.verdict, pairing.differences["effect"]) for name, pairing in pairings]


def _differences(candidate: Candidate) -> dict[str, Difference]:
    pairing, ends = candidate.result.pairing, candidate.batch.spec.ends
    if pairing is None:
        return {}
    rows = {"Effect, weaker side": pairing.differences["effect"]}
    for side, end in ends.items():
        rows[f"Along, at {end:+g}"] = pairing.differences[f"along_{side}"]
    for side, end in ends.items():
        gap = pairing.differences[f"rms_{side}"]
        in_decibels = Difference(gap.mean * DB_PER_NEPER, gap.sd * DB_PER_NEPER, gap.agreement)
        rows[f"Level in dB, at {end:+g}"] = in_decibels
    return rows
