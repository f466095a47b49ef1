"""Gates G1 to G6. Any one number is won by silence, hiss or another song, so these veto before it ranks."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median

from scoring.contract.gates.flips import one_sided_flip_p
from scoring.contract.gates.limits import GUARD_LIMITS
from scoring.contract.gates.silence import silence
from scoring.contract.judging.findings import NO_DIRECTION, Finding, judge, missing
from scoring.contract.judging.space import rank_trend
from scoring.contract.measuring.ladders import Ladders, progress
from scoring.contract.paired.limits import G6_ALPHA, G6_FLIP_SEEDS, MIN_POOL, MIN_PROMPT_POOL, Limits
from scoring.contract.results import Axis, Gate, Rung
from scoring.contract.sweep import Sweep

ByScale = Mapping[float, Sequence[Rung]]

NO_NULL = (
    f"Seed noise needs the zero clips of {MIN_POOL} seeds or more, and of {MIN_PROMPT_POOL} for each prompt. "
    f"List seeds.null and render a zero clip for each, or compare on {G6_FLIP_SEEDS} seeds or more."
)


@dataclass(frozen=True)
class Standard:
    """What candidates are held to."""

    spec: Sweep
    axis: Axis
    limits: Limits


def ladder_gates(ladders: Ladders, standard: Standard) -> list[Gate]:
    """G1 to G5."""
    g1, g2, g5 = damage_gates(ladders, standard.limits)
    return [g1, g2, _direction_gate(ladders.projected, standard), identity_gate(ladders, standard.limits), g5]


def damage_gates(ladders: Ladders, limits: Limits) -> list[Gate]:
    """G1, G2 and G5."""
    lacking, whole = ladders.lacking(), ladders.whole
    return [
        judge("G1", silence(ladders), lacking),
        judge("G2", [*_median_levels(whole, limits), *_clip_levels(ladders, limits)], lacking),
        judge("G5", [*_median_artefacts(whole, limits), *_clip_artefacts(ladders, limits)], lacking),
    ]


def identity_gate(ladders: Ladders, limits: Limits) -> Gate:
    """G4."""
    findings = [*_median_identities(ladders.whole, limits), *_clip_identities(ladders, limits)]
    return judge("G4", findings, ladders.lacking())


def noise_gate(ladders: Ladders, standard: Standard) -> Gate:
    """G6. It reads effects before they are divided by scale, so that relabelling the scales gains nothing."""
    ends, limits = standard.spec.ends, standard.limits
    if not standard.axis.direction:
        return missing("G6", [NO_DIRECTION])
    if not (effect := ladders.end_effect(ends)):
        return missing("G6", ladders.projected.lacking(ends.values()))
    side = min(effect, key=effect.__getitem__)
    rungs = ladders.rungs[ends[side]]
    subject = f"The effect at the weaker ({side}) end, in {standard.axis.step_words},"
    clip = min(rungs, key=progress).clip
    size = Finding("least effect", subject, effect[side], "above", limits.min_effect, clip)
    noise = size._replace(check="seed noise", limit=limits.seed_noise or 0)
    if not size.holds or (limits.seed_noise is not None and noise.value > noise.limit):
        return judge("G6", [noise if noise.limit >= size.limit and size.holds else size])
    if len(rungs) < G6_FLIP_SEEDS:
        return missing("G6", [NO_NULL]) if limits.seed_noise is None else judge("G6", [noise])
    gate = judge("G6", [size, *(_sign_flips(ladders.rungs[end], end) for end in ends.values())])
    if gate.state == "fail" and limits.seed_noise is not None:
        return replace(gate, reason=f"{gate.reason} Nor does the effect pass seed noise: {noise.sentence}")
    return gate


def window_gates(rungs: Sequence[Rung], limits: Limits) -> list[Gate]:
    """G1, G2 and G4, for one window of a long render. It has one seed, so each clip answers for itself."""
    return [
        judge("G1", silence(rungs)),
        judge("G2", _clip_levels(rungs, limits)),
        judge("G4", _clip_identities(rungs, replace(limits, seed_identity=limits.median_identity))),
    ]


def seed_gates(rungs: Sequence[Rung], limits: Limits) -> list[Gate]:
    """G1, G2, G4 and G5, with only their limits for one seed."""
    return [
        judge("G1", silence(rungs)),
        judge("G2", _clip_levels(rungs, limits)),
        judge("G4", _clip_identities(rungs, limits)),
        judge("G5", _clip_artefacts(rungs, limits)),
    ]


def largest_guards(ladders: Ladders) -> dict[str, float]:
    """Each guard's largest median over the ladder."""
    whole = ladders.whole.values()
    return {
        guard: max(median(rung.guards[guard] for rung in rungs) for rungs in whole)
        for guard in (GUARD_LIMITS if whole else ())
    }


def _median_levels(whole: ByScale, limits: Limits) -> Iterator[Finding]:
    for scale, rungs in whole.items():
        subject = f"The median level change at scale {scale:+g}"
        value, worst = median(map(_level_change, rungs)), max(rungs, key=_level_change)
        yield Finding("median", subject, value, "at most", limits.median_level_db, worst.clip, " dB")


def _clip_levels(rungs: Iterable[Rung], limits: Limits) -> Iterator[Finding]:
    for rung in rungs:
        subject, limit = f"The level change of {rung.clip}", limits.seed_level_db
        yield Finding("worst seed", subject, _level_change(rung), "at most", limit, rung.clip, " dB")


def _level_change(rung: Rung) -> float:
    return abs(rung.level_change_db)


def _direction_gate(ladders: Ladders, standard: Standard) -> Gate:
    if not standard.axis.direction:
        return missing("G3", [NO_DIRECTION])
    return judge("G3", _direction(ladders, standard.spec, standard.limits), ladders.lacking())


def _direction(ladders: Ladders, spec: Sweep, limits: Limits) -> Iterator[Finding]:
    whole = ladders.whole
    if not ladders.lacking():
        curve = [median(rung.along or 0 for rung in whole[scale]) if scale else 0 for scale in spec.ladder]
        subject = "The rank correlation of scale with movement along the concept"
        worst = min(ladders, key=_slope)
        yield Finding("rho", subject, rank_trend(curve), "at least", limits.min_rho, worst.clip)
    for end in spec.ends.values():
        if rungs := whole.get(end):
            share = sum(_slope(rung) > 0 for rung in rungs) / len(rungs)
            subject = f"The share of seeds that move the right way at scale {end:+g}"
            worst = min(rungs, key=_slope)
            yield Finding("sign", subject, share, "at least", limits.min_sign_share, worst.clip)


def _slope(rung: Rung) -> float:
    return (rung.along or 0) / rung.scale


def _median_identities(whole: ByScale, limits: Limits) -> Iterator[Finding]:
    for scale, rungs in whole.items():
        for series, keep in limits.median_identity.items():
            values = [rung.identity[series] for rung in rungs]
            subject = f"The median {series} correlation with the zero clip at scale {scale:+g}"
            clip = rungs[values.index(min(values))].clip
            yield Finding(series, subject, median(values), "at least", keep, clip)


def _clip_identities(rungs: Iterable[Rung], limits: Limits) -> Iterator[Finding]:
    for rung in rungs:
        for series, floor in limits.seed_identity.items():
            subject = f"The {series} correlation of {rung.clip} with its zero clip"
            yield Finding(series, subject, rung.identity[series], "at least", floor, rung.clip)


def _median_artefacts(whole: ByScale, limits: Limits) -> Iterator[Finding]:
    for scale, rungs in whole.items():
        for guard, limit in limits.guards.items():
            values = [rung.guards[guard] for rung in rungs]
            subject = f"The median {guard} guard at scale {scale:+g}"
            clip = rungs[values.index(max(values))].clip
            yield Finding(guard, subject, median(values), "at most", limit, clip)
        for feature, limit in limits.must_not_move.items():
            values = [rung.deltas[feature] for rung in rungs]
            subject = f"The median change in {feature} at scale {scale:+g}"
            clip = rungs[values.index(max(values, key=abs))].clip
            yield Finding(f"{feature} must not move", subject, abs(median(values)), "at most", limit, clip)


def _clip_artefacts(rungs: Iterable[Rung], limits: Limits) -> Iterator[Finding]:
    for rung in rungs:
        for guard, limit in limits.guards.items():
            subject, most = f"The {guard} guard of {rung.clip}", limits.guard_seed_factor * limit
            yield Finding(guard, subject, rung.guards[guard], "at most", most, rung.clip)


def _sign_flips(rungs: Sequence[Rung], end: float) -> Finding:
    p = one_sided_flip_p([(rung.along or 0) * math.copysign(1, end) for rung in rungs])
    subject = f"The chance of the seeds moving this far the right way by luck, at scale {end:+g},"
    return Finding("sign flips", subject, p, "at most", G6_ALPHA, min(rungs, key=_slope).clip)
