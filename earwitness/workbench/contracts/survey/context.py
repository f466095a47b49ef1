"""A survey's ranking, and why each variant stands where it does."""

from dataclasses import dataclass
from typing import Any

from earwitness.workbench.batches.leaderboard import ranked
from earwitness.workbench.contracts.paired.curves import curve_titles
from scoring.contract.judging.reach import SIDES, outward
from scoring.contract.printing import direction_in_words
from scoring.contract.survey import printing
from scoring.contract.survey.results import SurveyedCandidate, SurveyResult
from scoring.models import Batch, Candidate

RIVALS_NAMED = 5


@dataclass(frozen=True)
class Standing:
    """One row of the ranking."""

    candidate: Candidate
    result: SurveyedCandidate
    bounds: tuple[float, float]  # of every row's bar
    why: str

    @property
    def bar(self) -> dict[str, str]:
        """Places across it, in percent."""
        effect = self.result.weaker_effect or 0
        low, high = self.result.effect_interval or (effect, effect)
        start, end = self.bounds
        places = {"zero": 0, "effect": effect, "low": low, "high": high}
        return {name: f"{4 + 92 * (at - start) / (end - start or 1):.1f}%" for name, at in places.items()}

    @property
    def words(self) -> dict[str, str]:
        return {
            "ranks": printing.open_ranks(self.result),
            "reach": printing.reach_in_words(self.result),
            "objections": printing.objections_in_words(self.result.objections),
            **{side: printing.changes_in_words(deltas) for side, deltas in self.result.deltas.items()},
        }


def overall(batch: Batch) -> SurveyResult:
    assert isinstance(batch.overall, SurveyResult)
    return batch.overall


def surveyed(candidate: Candidate) -> SurveyedCandidate:
    assert isinstance(candidate.result, SurveyedCandidate)
    return candidate.result


def batch_context(batch: Batch) -> dict[str, Any]:
    survey, candidates = overall(batch), list(ranked(batch.candidates.all()))
    results = list(map(surveyed, candidates))
    sizes = [
        0,
        *(size for each in results for size in (each.weaker_effect or 0, *(each.effect_interval or ()))),
    ]
    bounds = min(sizes), max(sizes)
    rivals = [each.name for each in results[1:] if each.ranks and each.ranks[0] == 1]
    return {
        "standings": [Standing(each, surveyed(each), bounds, _why(each, batch)) for each in candidates],
        "first": results[0] if results[0].rank else None,
        "rivals": rivals[:RIVALS_NAMED],
        "more_rivals": len(rivals[RIVALS_NAMED:]),
        "sides": [side for side in reversed(SIDES) if any(side in each.deltas for each in results)],
        "reading": printing.reading(survey),
        "direction": survey.direction and direction_in_words(survey.direction),
    }


def candidate_context(candidate: Candidate) -> dict[str, Any]:
    return {"curves": curve_titles(candidate.result, overall(candidate.batch).step_words)}


def _why(candidate: Candidate, batch: Batch) -> str:
    """What its weaker side did, and whether it was too weak or lost the song too soon."""
    result = surveyed(candidate)
    if not (side := result.weaker_side):
        return ""
    survey, sign, end = overall(batch), SIDES[side], outward(result.curve, side)[-1]
    moved = f"Toward {getattr(batch.spec.concept, side).label} it moves {result.weaker_effect:.2f}"
    if not result.reach:
        return f"{moved} by the ladder's end, at scale {end.scale:+g}."
    if result.reach[side] >= abs(end.scale):
        return (
            f"{moved} by the ladder's end, at scale {end.scale:+g}, and identity is still {end.identity:.2f}."
        )
    return (
        f"{moved} before identity falls to {survey.keep:g}, at scale {sign * result.reach[side]:+.3g}. "
        f"By {end.scale:+g} it has moved {sign * (end.along or 0):.2f}, and identity is {end.identity:.2f}."
    )
