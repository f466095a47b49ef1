"""Measuring the clips that the sampled contract reads."""

from collections.abc import Iterator

from scoring.audio.measures import Measurer
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import ladder_slots, ladder_zeros, onboard_zeros, pool, top_scale
from scoring.contract.measuring import gathering
from scoring.contract.sampled.prompts import PromptEvidence
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot


def scored_slots(spec: Sweep) -> Iterator[Slot]:
    """Only the baseline's zero clips are read. On such a host, another variant's may be other songs."""
    yield from pool(spec)
    for name in spec.names:
        yield from ladder_slots(name, spec.seeds.compare, sorted(spec.rungs + spec.over_range))


def listening_slots(spec: Sweep) -> Iterator[Slot]:
    """A study plays only a ladder's ends."""
    yield from ladder_zeros(spec.baseline, spec.seeds.listen)
    for name in spec.names:
        yield from ladder_slots(name, spec.seeds.listen, sorted(spec.ends.values()))


def gather(layout: Layout, measurer: Measurer, *, listening: bool) -> PromptEvidence:
    spec, evidence = layout.spec, PromptEvidence(layout)
    gathering.refuse_if_empty(layout)
    onboard, top, over_range = onboard_zeros(layout.shelf), top_scale(layout.shelf), spec.over_range
    for zero in onboard:
        evidence.ask(zero)
        evidence.ask(zero.at(top))
    for slot in [*scored_slots(spec), *(listening_slots(spec) if listening else ())]:
        evidence.ask(slot, seconds=spec.render.duration, level_only=slot.scale in over_range)
    if listening:
        gathering.ask_references(evidence, spec)
    evidence.measure(measurer)
    gathering.refuse_shared_problems(evidence, spec)
    evidence.anchor(pool(spec) + onboard)
    _lend_zeros(evidence, spec)
    return evidence


def _lend_zeros(evidence: PromptEvidence, spec: Sweep) -> None:
    """So that every variant is stored, and heard, beside the zero clips that it was scored against."""
    for zero in ladder_zeros(spec.baseline, spec.seeds.compare + spec.seeds.listen):
        for own in (zero._replace(variant=name) for name in spec.names if zero in evidence.usable):
            evidence.usable[own] = evidence.usable[zero]
            evidence.shelf.files[own] = evidence.shelf.files[zero]
