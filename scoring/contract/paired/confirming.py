"""The gates again, on holdout seeds, neutral captions and a long render."""

from collections.abc import Iterator

from scoring.audio.measures import Measurer
from scoring.contract.files.slots import fresh_zeros, long_zero
from scoring.contract.interface import Examination
from scoring.contract.judging.findings import HOLDOUT, LONG, REVISE, conclude, missing
from scoring.contract.judging.space import is_unmoved
from scoring.contract.measuring.evidence import Evidence, is_silent
from scoring.contract.measuring.ladders import Ladders, make_rung, read_ladders
from scoring.contract.paired import gates
from scoring.contract.paired.impostors import measure_without_impostors
from scoring.contract.paired.limits import G6_FLIP_SEEDS
from scoring.contract.paired.results import PairedCandidate, PairedResult
from scoring.contract.results import Check, ConfirmResult, Gate
from scoring.renders.names import Slot

NO_HOLDOUT = f"The sweep has no seeds.holdout. Add some that the optimizer never ranks on. {REVISE}"
FEW_HOLDOUT = (
    f"The candidate passed G6 by sign flips, and those take {G6_FLIP_SEEDS} holdout seeds or more. "
    f"Add some to seeds.holdout. {REVISE}"
)


def examine(examination: Examination, measurer: Measurer) -> tuple[ConfirmResult, Evidence]:
    batch, candidate = examination.batch, examination.candidate
    assert isinstance(batch, PairedResult)
    assert isinstance(candidate, PairedCandidate)
    assert batch.axis
    name, evidence = candidate.name, Evidence.of(examination.layout)
    standard = gates.Standard(examination.layout.spec, batch.axis, batch.limits)
    spec, long = standard.spec, long_zero(name)
    groups = fresh_zeros(spec, name, examination.captions)
    zeros = [zero for group in groups.values() for zero in group]
    for zero in zeros:
        evidence.ask(zero, seconds=spec.render.duration)
        for scale in spec.rungs:
            evidence.ask(zero.at(scale), zero, seconds=spec.render.duration)
    evidence.ask(long, seconds=spec.render.long_duration, level_only=True)
    for end in spec.ends.values():
        evidence.ask(long.at(end), long, seconds=spec.render.long_duration, window=spec.render.duration)
    measure_without_impostors(evidence, measurer, spec, zeros, examination.songs)
    evidence.require_parts(standard.axis.steps)
    for end in spec.ends.values():
        _reject_if_unmoved(evidence, long.at(end))

    checks = [Check(where, missing("G1", [NO_HOLDOUT])) for where, group in groups.items() if not group]
    for where, group in groups.items() if zeros else ():
        ladders = read_ladders(evidence, group, spec.rungs, standard.axis)
        checks += [Check(where, gate) for gate in gates.ladder_gates(ladders, standard)]
        if where == HOLDOUT:
            checks.append(Check(where, _noise_gate(ladders, standard, candidate)))
    return conclude([*checks, *_long_checks(evidence, long, standard)]), evidence


def _reject_if_unmoved(evidence: Evidence, long: Slot) -> None:
    """No gate on a long render asks for an effect, so one made without the slider would pass them all."""
    windows = evidence.usable[long].windows if long in evidence.usable else []
    if windows and all(window.deltas and is_unmoved(window.deltas) for window in windows):
        evidence.reject(long, "is the same audio as its zero clip. Render it with the slider on.")


def _noise_gate(ladders: Ladders, standard: gates.Standard, candidate: PairedCandidate) -> Gate:
    """A candidate that passed without beating the null is not refuted for failing to beat it now."""
    gate = gates.noise_gate(ladders, standard)
    needs_flips = gate.reason == gates.NO_NULL or (gate.state, gate.check) == ("fail", "seed noise")
    if needs_flips and not candidate.beats(standard.limits.seed_noise):
        return missing("G6", [FEW_HOLDOUT])
    return gate


def _long_checks(evidence: Evidence, zero: Slot, standard: gates.Standard) -> Iterator[Check]:
    seconds = standard.spec.render.duration
    ends = [zero.at(end) for end in standard.spec.ends.values()]
    lacking = [evidence.problems[slot] for slot in (zero, *ends) if slot in evidence.problems]
    windows = {end: evidence.usable[end].windows for end in ends if {zero, end} <= evidence.usable.keys()}
    heard = 0
    for number in range(max(map(len, windows.values()), default=0)):
        rungs = [
            make_rung(evidence, end, each[number])
            for end, each in windows.items()
            if number < len(each) and not is_silent(each[number].zero_rms)
        ]
        if rungs:
            heard += 1
            where = f"{LONG}, {number * seconds:g} to {(number + 1) * seconds:g} s"
            yield from (Check(where, gate) for gate in gates.window_gates(rungs, standard.limits))
    if not (heard or lacking):
        lacking = [
            f"{evidence.shelf.name(zero)} has no whole {seconds:g} s window with sound. Render it longer."
        ]
    if lacking:
        yield Check(LONG, missing("G1", list(dict.fromkeys(lacking))))
