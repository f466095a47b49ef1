"""The sampled contract, as the registry finds it."""

from collections.abc import Iterator, Sequence

from scoring.audio.measures import Measurer
from scoring.contract.files.opening import Layout
from scoring.contract.interface import Examination, GatedContract
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.results import CandidateResult, ConfirmResult, SweepResult
from scoring.contract.sampled import confirming, gathering, judging, limits, shortfall
from scoring.contract.sampled.prompts import PromptEvidence
from scoring.contract.sampled.results import SampledCandidate, SampledResult
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot


class Sampled(GatedContract):
    name, version = limits.NAME, limits.VERSION
    result_type, candidate_type = SampledResult, SampledCandidate
    gate_titles, guards = limits.GATE_TITLES, limits.GUARDS

    def accepts(self, spec: Sweep) -> bool:
        return not shortfall.scoring_shortfalls(spec)

    def enlarged(self, spec: Sweep) -> tuple[Sweep, list[str]]:
        return shortfall.enlarged(spec)

    def onboard_seeds(self, spec: Sweep) -> int:
        return limits.ONBOARD_SEEDS

    def slots(self, spec: Sweep) -> Iterator[Slot]:
        yield from gathering.scored_slots(spec)
        yield from gathering.listening_slots(spec)

    def later_slots(self, spec: Sweep, name: str, captions: Sequence[str]) -> Iterator[Slot]:
        return confirming.later_slots(spec, name, captions)

    def gather(self, layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
        return gathering.gather(layout, measurer, listening=listening)

    def judge(self, layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SweepResult:
        assert isinstance(evidence, PromptEvidence)
        return judging.judge_sweep(layout, evidence, frozen)

    def examine(self, examination: Examination, measurer: Measurer) -> tuple[ConfirmResult, Evidence]:
        return confirming.examine(examination, measurer)

    def columns(self, candidate: CandidateResult) -> dict[str, object]:
        assert isinstance(candidate, SampledCandidate)
        return {
            **dict(zip(("score_low", "score_high"), candidate.interval or (None, None), strict=True)),
            **{f"p_{side}": (candidate.p or {}).get(side) for side in ("plus", "minus")},
            **super().columns(candidate),
        }


CONTRACT = Sampled()
