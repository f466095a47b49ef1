"""The paired contract, as the registry finds it."""

from collections.abc import Iterator, Sequence

from scoring.audio.measures import Measurer
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import fresh_zeros, ladder_slots, ladder_zeros, long_zero
from scoring.contract.gates.limits import G0_SEEDS_PER_POLE
from scoring.contract.interface import Examination, GatedContract
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.paired import confirming, gathering, judging, limits
from scoring.contract.paired.results import PairedCandidate, PairedResult
from scoring.contract.results import ConfirmResult, SweepResult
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

    def onboard_seeds(self, spec: Sweep) -> int:
        return G0_SEEDS_PER_POLE

    def later_slots(self, spec: Sweep, name: str, captions: Sequence[str]) -> Iterator[Slot]:
        for zeros in fresh_zeros(spec, name, captions).values():
            yield from (zero.at(scale) for zero in zeros for scale in spec.ladder)
        yield from map(long_zero(name).at, (spec.ends["minus"], 0, spec.ends["plus"]))

    def gather(self, layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
        return gathering.gather(layout, measurer, listening=listening)

    def judge(self, layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SweepResult:
        return judging.judge_sweep(layout, evidence, frozen)

    def examine(self, examination: Examination, measurer: Measurer) -> tuple[ConfirmResult, Evidence]:
        return confirming.examine(examination, measurer)


CONTRACT = Paired()
