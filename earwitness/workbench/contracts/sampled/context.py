"""What a sampled batch adds to its page: each scale's spread, and its clips with the outliers first."""

from typing import Any

from earwitness.workbench.batches.wording import limits_in_words
from earwitness.workbench.contracts.sampled.readings import outliers_first
from scoring.contract.judging.space import HALF_SCORE_EFFECT
from scoring.contract.sampled.limits import TRIMMED
from scoring.contract.sampled.results import SampledCandidate, SampledResult, SampledRung
from scoring.models import Batch, Candidate

OUTLIERS_SHOWN = 5


def overall(batch: Batch) -> SampledResult:
    assert isinstance(batch.overall, SampledResult)
    return batch.overall


def rungs_of(candidate: Candidate) -> list[SampledRung]:
    assert isinstance(candidate.result, SampledCandidate)
    return candidate.result.rungs


def batch_context(batch: Batch) -> dict[str, Any]:
    limits = overall(batch).limits
    return {
        "limits": limits,
        "trimmed": TRIMMED,
        "half_score_effect": HALF_SCORE_EFFECT,
        "guard_limits": limits_in_words(limits.guards),
    }


def candidate_context(candidate: Candidate) -> dict[str, Any]:
    result, rungs = overall(candidate.batch), rungs_of(candidate)
    if not (rungs and result.axis):
        return {}
    along = {"along": f"Along the concept, in {result.axis.step_words}"} if result.axis.direction else {}
    compared = set(candidate.batch.spec.seeds.compare)  # a null seed's zero clip is in no candidate's ladder
    clips = [each for each in outliers_first(rungs, result) if each.rung.seed in compared]
    return {
        "curves": along | {"level": "Level, in dB", "style": "Distance in style from the zero clips"},
        "audition_template": "contracts/sampled/audition.html",
        "outliers": clips[:OUTLIERS_SHOWN],
        "other_clips": clips[OUTLIERS_SHOWN:],
    }
