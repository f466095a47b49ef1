"""The gates again, on holdout seeds and neutral captions."""

import math
from collections.abc import Iterable

from scoring.audio.measures import Measurer
from scoring.contract.files.slots import fresh_slots, fresh_zeros
from scoring.contract.interface import Examination
from scoring.contract.judging.findings import HOLDOUT, REVISE, conclude, missing
from scoring.contract.results import Check, ConfirmResult, Gate
from scoring.contract.sampled import gates
from scoring.contract.sampled.limits import ADVISED_SEEDS, GUARDS, MAX_REPLAYS
from scoring.contract.sampled.prompts import PromptEvidence
from scoring.contract.sampled.replays import same_songs
from scoring.contract.sampled.results import SampledCandidate, SampledResult, SampledRung
from scoring.contract.sampled.sets import Standard, zero_problems
from scoring.contract.sampled.shortfall import holdout_shortfalls
from scoring.contract.sampled.styles import StyleSpace
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot

# The checks that honest sliders miss on a few seeds, and the margin down to which they do.
NEAR_MISSES = dict.fromkeys(GUARDS, -1.0) | {"style": -0.15, "re-roll": -math.inf}


def examine(examination: Examination, measurer: Measurer) -> tuple[ConfirmResult, PromptEvidence]:
    batch, candidate, spec = examination.batch, examination.candidate, examination.layout.spec
    assert isinstance(batch, SampledResult)
    assert isinstance(candidate, SampledCandidate)
    evidence = PromptEvidence(examination.layout)
    if shortfalls := holdout_shortfalls(spec):
        return conclude([Check(HOLDOUT, missing("G1", [" ".join([*shortfalls, REVISE])]))]), evidence
    for slot in fresh_slots(spec, candidate.name, examination.captions):
        evidence.ask(slot, seconds=spec.render.duration)
    evidence.measure(measurer)
    groups = fresh_zeros(spec, candidate.name, examination.captions)
    _reject_copies(evidence, groups.values(), spec, [*batch.zero_clips, *candidate.rungs])
    evidence.anchor(zero for zeros in groups.values() for zero in zeros)
    checks = [
        Check(where, gate)
        for where, zeros in groups.items()
        for gate in _gates(evidence, zeros, spec, batch)
        if where == HOLDOUT or gate.name != "G6"
    ]
    return conclude(checks), evidence


def _gates(evidence: PromptEvidence, zeros: list[Slot], spec: Sweep, batch: SampledResult) -> list[Gate]:
    assert batch.axis
    assert batch.style
    if problems := zero_problems(evidence, zeros):
        return [missing("G1", [*filter(None, map(evidence.problems.get, zeros)), *problems])]
    evidence.require_parts(batch.axis.steps)
    space = StyleSpace(evidence, map(evidence.prompt_of, zeros), batch.style.shifts)
    standard = Standard(spec, batch.axis, batch.limits, evidence, space)
    ladders, sets = standard.read(zeros, spec.rungs)
    effects = gates.end_effects(ladders, sets, standard)
    outcomes = [*gates.set_gates(ladders, sets, standard), gates.noise_gate(effects, ladders, standard)]
    return [_unless_by_chance(gate, spec) for gate in outcomes]


def _unless_by_chance(gate: Gate, spec: Sweep) -> Gate:
    """A refutation lasts, so it takes more than a miss that an honest slider often has on a few seeds."""
    seeds = len(spec.seeds.holdout)
    if NEAR_MISSES.get(gate.check, 0) < (gate.margin or 0) < 0 and seeds < ADVISED_SEEDS:
        advice = f"On {seeds} holdout seeds that may be chance. Use {ADVISED_SEEDS} or more. {REVISE}"
        return missing(gate.name, [f"{gate.reason} {advice}"])
    return gate


def _reject_copies(
    evidence: PromptEvidence, groups: Iterable[list[Slot]], spec: Sweep, ranked: list[SampledRung]
) -> None:
    """Otherwise a lucky batch could be confirmed on its own clips. A few songs may recur by chance."""
    known = {rung.clip: rung.signature for rung in ranked if rung.signature}
    for zeros in groups:
        names, songs = list(known), list(known.values())
        for scale in spec.ladder:
            slots = [zero.at(scale) for zero in zeros if zero.at(scale) in evidence.usable]
            ours = {slot: signature for slot in slots if (signature := evidence.signature(slot))}
            known |= {evidence.shelf.name(slot): signature for slot, signature in ours.items()}
            matches = zip(ours, same_songs(list(ours.values()), songs), strict=True)
            copies = {slot: names[row.argmax()] for slot, row in matches if row.any()}
            for slot, name in copies.items() if len(copies) > MAX_REPLAYS * len(zeros) else ():
                evidence.reject(slot, f"is the same song as {name}, so it is no new evidence.")
