"""Scoring a sweep, with no Django and no storage: `score_sweep(path)`."""

from functools import partial
from pathlib import Path

from scoring.audio.measures import Measurer, Progress
from scoring.contract import constants, names, pairing
from scoring.contract.axis import ask_onboard, find_axis, onboard_zeros
from scoring.contract.candidates import judge_candidate, ladder_zeros, leaderboard
from scoring.contract.echo import check_echo
from scoring.contract.evidence import Evidence
from scoring.contract.gates import Standard
from scoring.contract.layout import Layout, open_sweep
from scoring.contract.measurement import Measurement, differences, seed_noise
from scoring.contract.names import Slot
from scoring.contract.null import find_null
from scoring.contract.results import Axis, CandidateResult, Null, SweepResult
from scoring.contract.sweep import Sweep
from scoring.inputs.errors import InputError

LISTENING_ONLY = (
    "Stored for listening only. A language-model slider rewrites the arrangement by design, "
    "so the gates would measure the host and not the slider."
)
NO_FLOOR = (
    "No candidate is called better or worse than the baseline, because there is no retrain floor. "
    "Train the baseline again on another seed, and add it with `role: floor`."
)


def score_sweep(
    path: Path | str, *, frozen: Measurement | None = None, progress: Progress | None = None
) -> SweepResult:
    """Raises InputError if the sweep is refused. With `frozen`, the sweep needs no onboard ladders."""
    layout = open_sweep(path)
    return judge_sweep(layout, gather(layout, local_measurer(progress), listening=False), frozen)


def local_measurer(progress: Progress | None) -> Measurer:
    from scoring.audio.measuring import measure

    return partial(measure, progress=progress)


def gather(layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
    """Measure the clips that rank the candidates and, with `listening`, check those that studies play."""
    spec, evidence = layout.spec, Evidence(layout.shelf)
    _refuse_if_empty(layout)
    if spec.host == "lm":
        _ask_for_listening(evidence, spec, spec.seeds.compare + spec.seeds.listen)
        evidence.measure(measurer)
        return evidence
    ask_onboard(evidence)
    for zero in pool(spec):
        evidence.ask(zero, seconds=spec.render.duration)
    for name in spec.names:
        _ask_for_ladders(evidence, spec, name)
    if listening:
        _ask_for_listening(evidence, spec, spec.seeds.listen)
    evidence.measure(measurer)
    _refuse_shared_problems(evidence, spec)
    _reject_broken_pairings(evidence, spec)
    return evidence


def judge_sweep(layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SweepResult:
    spec = layout.spec
    notes = [*layout.notes, *_listening_notes(evidence, spec)]
    if spec.host == "lm":
        unscored = [_unscored(evidence, spec, variant.name, variant.role) for variant in spec.variants]
        notes.insert(0, LISTENING_ONLY)
        return SweepResult(spec.sweep, constants.CONTRACT_VERSION, None, None, None, unscored, notes)
    if frozen and (changes := differences(frozen.settings, spec)):
        raise InputError(*changes)
    axis = frozen.axis if frozen else find_axis(evidence, spec.axis)
    null = _null(evidence, spec, axis)
    standard = Standard(spec, axis, seed_noise(null, frozen))
    judged = [judge_candidate(each, evidence, check_echo(layout, each), standard) for each in spec.variants]
    candidates, floor = leaderboard(judged, spec.baseline)
    if null:
        notes += [
            f"Left out of the null: {evidence.problems[zero]}"
            for zero in pool(spec)
            if zero in evidence.problems
        ]
    if floor is None and any(each.rank and each.pairing for each in candidates):
        notes.append(NO_FLOOR)
    return SweepResult(spec.sweep, constants.CONTRACT_VERSION, axis, null, floor, candidates, notes)


def pool(spec: Sweep) -> list[Slot]:
    """The baseline's zero clips on the compare seeds, then the null seeds'."""
    return ladder_zeros(spec.baseline, spec.seeds.compare) + ladder_zeros("", spec.seeds.null, "null")


def _ask_for_ladders(evidence: Evidence, spec: Sweep, name: str) -> None:
    seconds = spec.render.duration
    for zero in ladder_zeros(name, spec.seeds.compare):
        if name != spec.baseline:
            evidence.ask(zero, zero._replace(variant=spec.baseline), seconds=seconds)
        for scale in spec.rungs + spec.over_range:
            evidence.ask(zero.at(scale), zero, seconds=seconds, level_only=scale in spec.over_range)


def _ask_for_listening(evidence: Evidence, spec: Sweep, seeds: list[int]) -> None:
    """Ladders on these seeds, and the REF clips."""
    for name in spec.names:
        for zero in ladder_zeros(name, seeds):
            evidence.ask(zero, seconds=spec.render.duration, level_only=True)
            for scale in spec.rungs:
                evidence.ask(zero.at(scale), zero, seconds=spec.render.duration, level_only=True)
    for slot in evidence.shelf.files:
        if slot.kind in names.REF_KINDS.values() and slot.seed not in spec.seeds.holdout:
            evidence.ask(slot, level_only=True)


def _refuse_if_empty(layout: Layout) -> None:
    spec = layout.spec
    if not any(slot.kind == "ladder" and slot.seed in spec.seeds.compare for slot in layout.shelf.files):
        example = layout.shelf.name(pool(spec)[0])
        raise InputError(
            f"{layout.file.name}: clips ({spec.clips}) holds no renders of these variants and seeds, "
            f"such as {example}. Check the path and the names; `earwitness plan` lists what to render."
        )


def _refuse_shared_problems(evidence: Evidence, spec: Sweep) -> None:
    baseline = ladder_zeros(spec.baseline, spec.seeds.compare)
    problems = [evidence.problems[zero] for zero in baseline if zero in evidence.problems]
    problems += evidence.faults(pool(spec) + onboard_zeros(evidence.shelf))
    songs: dict[str, Slot] = {}
    for zero in filter(evidence.usable.__contains__, pool(spec)):
        if (first := songs.setdefault(evidence.usable[zero].clip.hash, zero)) != zero:
            both = f"{evidence.shelf.name(first)} and {evidence.shelf.name(zero)}"
            problems.append(
                f"{both} are the same audio, but each seed is another song. Render each on its seed."
            )
    if problems:
        raise InputError(*dict.fromkeys(problems))


def _reject_broken_pairings(evidence: Evidence, spec: Sweep) -> None:
    for name in spec.names:
        for zero in ladder_zeros(name, spec.seeds.compare):
            measured = evidence.usable.get(zero)
            if measured and measured.comparison and (how := pairing.disagreement(measured.comparison)):
                advice = "Render it with the slider off, and the baseline's prompt and settings."
                evidence.reject(
                    zero, f"is not the baseline's zero clip, so the pairing is broken: {how}. {advice}"
                )


def _null(evidence: Evidence, spec: Sweep, axis: Axis) -> Null | None:
    features = [evidence.usable[zero].features for zero in pool(spec) if zero in evidence.usable]
    count = len(spec.seeds.compare)
    return find_null(features[:count], features[count:], axis.direction) if axis.direction else None


def _listening_notes(evidence: Evidence, spec: Sweep) -> list[str]:
    played = (slot for slot in evidence.problems if slot.seed in spec.seeds.listen or slot.scale is None)
    return [f"Left out of listening: {fault}" for fault in dict.fromkeys(evidence.faults(played))]


def _unscored(evidence: Evidence, spec: Sweep, name: str, role: str) -> CandidateResult:
    slots = (zero.at(scale) for zero in ladder_zeros(name, spec.seeds.compare) for scale in spec.scales)
    problems = dict.fromkeys(evidence.problems[slot] for slot in slots if slot in evidence.problems)
    return CandidateResult(name, role, "unscored", problems=list(problems))
