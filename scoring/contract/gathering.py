"""Measuring a sweep's clips. A problem in shared ones refuses it, and one in a candidate's is noted."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from scoring.audio.measures import Measurer, Progress, deltas
from scoring.contract import pairing
from scoring.contract.axis import ask_onboard, onboard_zeros
from scoring.contract.candidates import ladder_zeros
from scoring.contract.effect import is_unmoved
from scoring.contract.evidence import Evidence
from scoring.contract.layout import Layout
from scoring.contract.sweep import Sweep
from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.names import Slot


def local_measurer(progress: Progress | None, banks: Path | None = None) -> Measurer:
    from scoring.audio.measuring import measure

    return partial(measure, progress=progress, banks=banks)


def gather(layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
    """Measure the clips that rank the candidates and, with `listening`, check those that studies play."""
    spec, evidence = layout.spec, Evidence(layout.shelf)
    _refuse_if_empty(layout)
    if spec.host == "lm":
        _ask_for_listening(evidence, spec, spec.seeds.compare + spec.seeds.listen)
        ask_onboard(evidence)  # for a study's references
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
        if slot.kind in names.REF_KINDS.values() and slot.seed in spec.seeds.compare + spec.seeds.listen:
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
    problems += _repeated_songs(evidence, spec)
    if problems:
        raise InputError(*dict.fromkeys(problems))


def _repeated_songs(evidence: Evidence, spec: Sweep) -> Iterator[str]:
    """A renderer that ignores the seed passes one song off as several, with no seed noise."""
    songs: dict[Slot, dict[str, float]] = {}
    for zero in filter(evidence.usable.__contains__, pool(spec)):
        features = evidence.usable[zero].features
        for other, known in songs.items():
            if is_unmoved(deltas(features, known)):
                both = f"{evidence.shelf.name(other)} and {evidence.shelf.name(zero)}"
                yield f"{both} are the same audio, but each seed is another song. Render each on its seed."
                break
        songs[zero] = features


def _reject_broken_pairings(evidence: Evidence, spec: Sweep) -> None:
    for name in spec.names:
        for zero in ladder_zeros(name, spec.seeds.compare):
            measured = evidence.usable.get(zero)
            if measured and measured.comparison and (how := pairing.disagreement(measured.comparison)):
                advice = "Render it with the slider off, and the baseline's prompt and settings."
                evidence.reject(
                    zero, f"is not the baseline's zero clip, so the pairing is broken: {how}. {advice}"
                )
