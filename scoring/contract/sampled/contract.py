"""The sampled contract, as the registry finds it."""

from collections.abc import Iterator

from scoring.contract.files.slots import fresh_slots
from scoring.contract.interface import GatedContract
from scoring.contract.results import CandidateResult
from scoring.contract.sampled import confirming, gathering, judging, limits, shortfall
from scoring.contract.sampled.results import SampledCandidate, SampledResult
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot


class Sampled(GatedContract):
    name, version = limits.NAME, limits.VERSION
    result_type, candidate_type = SampledResult, SampledCandidate
    gate_titles, guards = limits.GATE_TITLES, limits.GUARDS
    onboard_seeds = limits.ONBOARD_SEEDS

    gather = staticmethod(gathering.gather)
    judge = staticmethod(judging.judge_sweep)
    examine = staticmethod(confirming.examine)
    enlarged = staticmethod(shortfall.enlarged)
    later_slots = staticmethod(fresh_slots)

    def accepts(self, spec: Sweep) -> bool:
        return not shortfall.scoring_shortfalls(spec)

    def slots(self, spec: Sweep) -> Iterator[Slot]:
        yield from gathering.scored_slots(spec)
        yield from gathering.listening_slots(spec)

    def columns(self, candidate: CandidateResult) -> dict[str, object]:
        assert isinstance(candidate, SampledCandidate)
        return {
            **dict(zip(("score_low", "score_high"), candidate.interval or (None, None), strict=True)),
            **{f"p_{side}": (candidate.p or {}).get(side) for side in ("plus", "minus")},
            **super().columns(candidate),
        }


CONTRACT = Sampled()
