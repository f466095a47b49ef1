"""The paired contract, as the registry finds it."""

from collections.abc import Iterator

from scoring.audio.measures import Measurer
from scoring.contract.evidence import Evidence
from scoring.contract.findings import GATE_TITLES
from scoring.contract.interface import Examination, GatedContract
from scoring.contract.layout import Layout
from scoring.contract.measurement import Measurement
from scoring.contract.paired import confirming, gathering, judging, limits
from scoring.contract.paired.results import PairedCandidate, PairedResult
from scoring.contract.results import CandidateResult, ConfirmResult, SweepResult
from scoring.contract.slots import ladder_slots, ladder_zeros
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot


class Paired(GatedContract):
    name, version = limits.NAME, limits.VERSION
    result_type, candidate_type = PairedResult, PairedCandidate

    def slots(self, spec: Sweep) -> Iterator[Slot]:
        yield from ladder_zeros("", spec.seeds.null, "null")
        for name in spec.names:
            yield from ladder_slots(name, spec.seeds.compare, sorted(spec.ladder + spec.over_range))
            yield from ladder_slots(name, spec.seeds.listen, spec.ladder)

    def gather(self, layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
        return gathering.gather(layout, measurer, listening=listening)

    def judge(self, layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SweepResult:
        return judging.judge_sweep(layout, evidence, frozen)

    def examine(self, examination: Examination, measurer: Measurer) -> tuple[ConfirmResult, Evidence]:
        return confirming.examine(examination, measurer)

    def columns(self, candidate: CandidateResult) -> dict[str, object]:
        gates = {gate.name: gate for gate in candidate.gates}
        return {
            **{name: gates[name].state for name in GATE_TITLES},
            **{f"{name}_margin": gates[name].margin for name in GATE_TITLES},
            **{guard: candidate.guards.get(guard) for guard in limits.GUARD_LIMITS},
        }


CONTRACT = Paired()
