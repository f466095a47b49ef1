"""The paired contract, as the registry finds it."""

from collections.abc import Iterator, Sequence

from scoring.contract.files.slots import fresh_slots, ladder_slots, ladder_zeros, long_zero
from scoring.contract.gates.limits import G0_SEEDS_PER_POLE
from scoring.contract.interface import GatedContract
from scoring.contract.paired import confirming, gathering, judging, limits
from scoring.contract.paired.results import PairedCandidate, PairedResult
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot


class Paired(GatedContract):
    name, version = limits.NAME, limits.VERSION
    result_type, candidate_type = PairedResult, PairedCandidate
    onboard_seeds = G0_SEEDS_PER_POLE

    gather = staticmethod(gathering.gather)
    judge = staticmethod(judging.judge_sweep)
    examine = staticmethod(confirming.examine)

    def slots(self, spec: Sweep) -> Iterator[Slot]:
        yield from ladder_zeros("", spec.seeds.null, "null")
        for name in spec.names:
            yield from ladder_slots(name, spec.seeds.compare, sorted(spec.ladder + spec.over_range))
            yield from ladder_slots(name, spec.seeds.listen, spec.ladder)

    def later_slots(self, spec: Sweep, name: str, captions: Sequence[str]) -> Iterator[Slot]:
        yield from fresh_slots(spec, name, captions)
        yield from map(long_zero(name).at, (spec.ends["minus"], 0, spec.ends["plus"]))


CONTRACT = Paired()
