"""How a stored survey is read and shown, as the registry finds it."""

from scoring.contract.interface import Contract
from scoring.contract.results import CandidateResult
from scoring.contract.survey.printing import objections_in_words, print_survey
from scoring.contract.survey.results import NAME, VERSION, SurveyedCandidate, SurveyResult


class Surveyed(Contract):
    name, version = NAME, VERSION
    purpose = "A survey"
    result_type, candidate_type = SurveyResult, SurveyedCandidate

    show = staticmethod(print_survey)

    def columns(self, candidate: CandidateResult) -> dict[str, object]:
        assert isinstance(candidate, SurveyedCandidate)
        return {
            "songs": candidate.songs,
            **dict(
                zip(("effect_low", "effect_high"), candidate.effect_interval or (None, None), strict=True)
            ),
            **dict(zip(("best_rank", "worst_rank"), candidate.ranks or (None, None), strict=True)),
            "right_way": candidate.right_way,
            "rho": candidate.rho,
            "objections": objections_in_words(candidate.objections),
        }


CONTRACT = Surveyed()
