"""The contract for a sweep whose renders are new arrangements, and too few to be judged as sets."""

from collections.abc import Iterator

from scoring.audio.measures import Measurer
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import ladder_slots
from scoring.contract.interface import SweepContract
from scoring.contract.measurement import Measurement
from scoring.contract.measuring import gathering
from scoring.contract.measuring.evidence import SILENCE_DBFS, Evidence, is_silent
from scoring.contract.results import CandidateResult, SweepResult
from scoring.contract.sampled import shortfall
from scoring.contract.sweep import Sweep, Variant
from scoring.renders.names import Slot

LISTENING_ONLY = "Stored for listening only, because there are too few renders to judge them as sets."


class Unscored(SweepContract):
    name, version = "unscored", 1
    purpose = "For listening only"

    enlarged = staticmethod(shortfall.enlarged)

    def slots(self, spec: Sweep) -> Iterator[Slot]:
        for name in spec.names:
            yield from ladder_slots(name, spec.seeds.compare, spec.ladder)
            yield from ladder_slots(name, spec.seeds.listen, spec.ladder)

    def gather(self, layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
        spec, evidence = layout.spec, Evidence(layout.shelf)
        gathering.refuse_if_empty(layout)
        for slot in sorted(self.slots(spec), key=lambda slot: bool(slot.scale)):
            zero = slot.at(0) if slot.scale else None
            evidence.ask(slot, zero, seconds=spec.render.duration, level_only=True)
        gathering.ask_references(evidence, spec)
        gathering.ask_onboard(evidence)  # for a study's references
        evidence.measure(measurer)
        for slot, measured in list(evidence.usable.items()):
            if slot.kind == "ladder" and slot.seed in spec.seeds.listen and is_silent(measured.clip.rms):
                evidence.reject(slot, f"is silent (under {SILENCE_DBFS} dBFS).")
        return evidence

    def judge(self, layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SweepResult:
        spec = layout.spec
        lacks = shortfall.enlarged(spec)[1][0]
        return SweepResult(
            sweep=spec.sweep,
            contract=self.version,
            contract_name=self.name,
            candidates=[_candidate(evidence, spec, variant) for variant in spec.variants],
            listen_seeds=spec.seeds.listen,
            rearranges=True,
            notes=[
                f"{LISTENING_ONLY} {lacks} `earwitness plan` lists their renders.",
                *layout.notes,
                *gathering.listening_notes(evidence, spec),
            ],
        )


def _candidate(evidence: Evidence, spec: Sweep, variant: Variant) -> CandidateResult:
    slots = ladder_slots(variant.name, spec.seeds.compare, spec.ladder)
    problems = dict.fromkeys(evidence.problems[slot] for slot in slots if slot in evidence.problems)
    return CandidateResult(name=variant.name, role=variant.role, status="unscored", problems=list(problems))


CONTRACT = Unscored()
