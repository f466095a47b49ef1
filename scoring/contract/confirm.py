"""Confirming a passed candidate, on clips that played no part in ranking it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from scoring.audio.measures import Measured, Measurer, Outcomes, Problem, Progress, Request
from scoring.contract import constants, gates, pairing
from scoring.contract.candidates import ladder_zeros
from scoring.contract.effect import is_unmoved
from scoring.contract.evidence import Evidence, is_silent
from scoring.contract.findings import missing
from scoring.contract.gathering import gather, local_measurer, pool
from scoring.contract.ladders import make_rung, read_ladders
from scoring.contract.layout import Shelf, open_sweep
from scoring.contract.measurement import Measurement, seed_noise
from scoring.contract.results import Check, ConfirmResult
from scoring.contract.scorer import judge_sweep
from scoring.contract.sweep import Sweep
from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.names import Slot

HOLDOUT, LONG = "holdout seeds", "long render"
NO_HOLDOUT = (
    "The sweep has no seeds.holdout. Add some that the optimizer never ranks on. "
    "Seeds are frozen, so a researcher then scores it with `earwitness concept revise`."
)


@dataclass(frozen=True)
class Songs:
    """Zero clips that are already known, by seed. They show whether the new ones are what they claim."""

    ranked: Mapping[int, Path]  # of the compare and null seeds, which a holdout seed's must not be
    holdout: Mapping[int, Path] = field(default_factory=dict)  # of earlier candidates, which it must be


def confirm_sweep(
    path: Path | str,
    name: str,
    *,
    captions: Sequence[str] = (),
    frozen: Measurement | None = None,
    progress: Progress | None = None,
) -> ConfirmResult:
    """Score the sweep, then confirm one candidate. `captions` names the neutral captions to require."""
    layout, measurer = open_sweep(path), local_measurer(progress)
    layout.spec.require_variant(name)
    evidence = gather(layout, measurer, listening=False)
    result = judge_sweep(layout, evidence, frozen)
    require_passed(name, next(each.status for each in result.candidates if each.name == name))
    assert result.axis
    standard = gates.Standard(layout.spec, result.axis, seed_noise(result.null, frozen))
    ranked = {
        zero.seed or 0: layout.shelf.path(zero) for zero in pool(layout.spec) if zero in evidence.usable
    }
    return examine(Evidence(layout.shelf), name, standard, measurer, captions, Songs(ranked))


def require_passed(name: str, status: str) -> None:
    if status != "passed":
        raise InputError(f"{name} is {status}, and only a candidate that passed every gate can be confirmed.")


def fresh_zeros(spec: Sweep, name: str, captions: Sequence[str]) -> dict[str, list[Slot]]:
    """The zero clip of each ladder that confirming reads, by where its checks say they were made."""
    kinds = {f"neutral caption {caption}": names.CAPTION + names.name_key(caption) for caption in captions}
    kinds = {HOLDOUT: "ladder"} | kinds
    return {where: ladder_zeros(name, spec.seeds.holdout, kind) for where, kind in kinds.items()}


def long_zero(name: str) -> Slot:
    return Slot("long", name, None, 0)


def examine(
    evidence: Evidence,
    name: str,
    standard: gates.Standard,
    measurer: Measurer,
    captions: Sequence[str],
    songs: Songs,
) -> ConfirmResult:
    spec, long = standard.spec, long_zero(name)
    groups = fresh_zeros(spec, name, captions)
    zeros = [zero for group in groups.values() for zero in group]
    for zero in zeros:
        evidence.ask(zero, seconds=spec.render.duration)
        for scale in spec.rungs:
            evidence.ask(zero.at(scale), zero, seconds=spec.render.duration)
    evidence.ask(long, seconds=spec.render.long_duration, level_only=True)
    for end in spec.ends.values():
        evidence.ask(long.at(end), long, seconds=spec.render.long_duration, window=spec.render.duration)
    claims = list(_claims(evidence.shelf, spec, zeros, songs))
    _reject_impostors(evidence, claims, evidence.measure(measurer, [claim.request for claim in claims]))
    for end in spec.ends.values():
        _reject_if_unmoved(evidence, long.at(end))

    checks = [check for where in groups for check in _ladder_checks(evidence, where, groups[where], standard)]
    checks += _long_checks(evidence, long, standard)
    states = {check.gate.state for check in checks}
    status: Literal["confirmed", "refuted", "incomplete"]
    status = "refuted" if "fail" in states else "incomplete" if "missing" in states else "confirmed"
    return ConfirmResult(status, checks)


@dataclass(frozen=True)
class _Claim:
    """That a zero clip is, or is not, the same song as another."""

    zero: Slot
    request: Request
    other: str
    same: bool


def _claims(shelf: Shelf, spec: Sweep, zeros: list[Slot], songs: Songs) -> Iterator[_Claim]:
    others = {f"the zero clip of seed {seed}": path for seed, path in songs.ranked.items()}
    for zero in filter(shelf.files.__contains__, zeros):
        path, baseline = shelf.path(zero), zero._replace(variant=spec.baseline)
        for other, other_path in others.items():
            yield _Claim(zero, Request(path, other_path), other, same=False)
        others[shelf.name(zero)] = path
        if baseline != zero and baseline in shelf.files:
            yield _Claim(zero, Request(path, shelf.path(baseline)), shelf.name(baseline), same=True)
        if zero.kind == "ladder" and (earlier := songs.holdout.get(zero.seed or 0)):
            yield _Claim(zero, Request(path, earlier), "the zero clip of an earlier confirmation", same=True)


def _reject_impostors(evidence: Evidence, claims: list[_Claim], outcomes: Outcomes) -> None:
    """Otherwise a candidate could be confirmed on copies of its compare clips, or on easy songs."""
    for claim in claims:
        if claim.zero in evidence.usable and (fault := _broken_claim(claim, outcomes[claim.request])):
            evidence.reject(
                claim.zero, f"{fault}. Render it on its own seed and prompt, with the slider off."
            )


def _broken_claim(claim: _Claim, outcome: Measured | Problem) -> str:
    comparison = None if isinstance(outcome, Problem) else outcome.comparison
    if not claim.same:
        is_copy = comparison and min(comparison.identity.values()) >= constants.IDENTITY_MEDIAN
        return f"is the same song as {claim.other}, so it is no new evidence" if is_copy else ""
    how = (
        pairing.disagreement(comparison) if comparison else "that is unreadable, or another length or format"
    )
    return how and f"does not match {claim.other}: {how}"


def _reject_if_unmoved(evidence: Evidence, long: Slot) -> None:
    """No gate on a long render asks for an effect, so one made without the slider would pass them all."""
    windows = evidence.usable[long].windows if long in evidence.usable else []
    if windows and all(window.deltas and is_unmoved(window.deltas) for window in windows):
        evidence.reject(long, "is the same audio as its zero clip. Render it with the slider on.")


def _ladder_checks(
    evidence: Evidence, where: str, zeros: list[Slot], standard: gates.Standard
) -> list[Check]:
    if not zeros:
        return [Check(where, missing("G1", [NO_HOLDOUT]))]
    ladders = read_ladders(evidence, zeros, standard.spec.rungs, standard.axis.direction)
    outcomes = gates.ladder_gates(ladders, standard)
    if where == HOLDOUT:
        outcomes.append(gates.noise_gate(ladders, standard))
    return [Check(where, gate) for gate in outcomes]


def _long_checks(evidence: Evidence, zero: Slot, standard: gates.Standard) -> Iterator[Check]:
    seconds = standard.spec.render.duration
    ends = [zero.at(end) for end in standard.spec.ends.values()]
    lacking = [evidence.problems[slot] for slot in (zero, *ends) if slot in evidence.problems]
    windows = {end: evidence.usable[end].windows for end in ends if {zero, end} <= evidence.usable.keys()}
    heard = 0
    for number in range(max(map(len, windows.values()), default=0)):
        rungs = [
            make_rung(evidence, end, each[number], None)
            for end, each in windows.items()
            if number < len(each) and not is_silent(each[number].zero_rms)
        ]
        if rungs:
            heard += 1
            where = f"{LONG}, {number * seconds:g} to {(number + 1) * seconds:g} s"
            yield from (Check(where, gate) for gate in gates.window_gates(rungs, standard))
    if not (heard or lacking):
        lacking = [
            f"{evidence.shelf.name(zero)} has no whole {seconds:g} s window with sound. Render it longer."
        ]
    if lacking:
        yield Check(LONG, missing("G1", list(dict.fromkeys(lacking))))
