"""Measuring the clips that the paired contract reads."""

from scoring.audio.measures import Measurer
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import ladder_zeros, pool
from scoring.contract.measuring import gathering
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.paired import pairing
from scoring.contract.sweep import Sweep


def gather(layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
    spec, evidence = layout.spec, Evidence.of(layout)
    gathering.refuse_if_empty(layout)
    gathering.ask_onboard(evidence)
    for zero in pool(spec):
        evidence.ask(zero, seconds=spec.render.duration)
    for name in spec.names:
        _ask_for_ladders(evidence, spec, name)
    if listening:
        _ask_for_listening(evidence, spec)
    gathering.measure_with_song_pairs(evidence, measurer, ladder_zeros(spec.baseline, spec.seeds.compare))
    gathering.refuse_shared_problems(evidence, spec)
    _reject_broken_pairings(evidence, spec)
    return evidence


def _ask_for_ladders(evidence: Evidence, spec: Sweep, name: str) -> None:
    """Rungs outside the range are measured in full, to show how far the slider reaches."""
    seconds = spec.render.duration
    for zero in ladder_zeros(name, spec.seeds.compare):
        if name != spec.baseline:
            evidence.ask(zero, zero._replace(variant=spec.baseline), seconds=seconds)
        for scale in spec.rungs + spec.over_range + spec.spare_scales:
            evidence.ask(zero.at(scale), zero, seconds=seconds, level_only=scale not in spec.scales)


def _ask_for_listening(evidence: Evidence, spec: Sweep) -> None:
    """A study plays only a ladder's ends, so its other rungs need no more than a check."""
    seconds, ends = spec.render.duration, spec.ends.values()
    for name in spec.names:
        for zero in ladder_zeros(name, spec.seeds.listen):
            evidence.ask(zero, seconds=seconds, level_only=True)
            for scale in spec.rungs:
                evidence.ask(zero.at(scale), zero, seconds=seconds, level_only=scale not in ends)
    gathering.ask_references(evidence, spec)


def _reject_broken_pairings(evidence: Evidence, spec: Sweep) -> None:
    for name in spec.names:
        for zero in ladder_zeros(name, spec.seeds.compare):
            measured = evidence.usable.get(zero)
            if measured and measured.comparison and (how := pairing.disagreement(measured.comparison)):
                advice = "Render it with the slider off, and the baseline's prompt and settings."
                evidence.reject(
                    zero, f"is not the baseline's zero clip, so the pairing is broken: {how}. {advice}"
                )
