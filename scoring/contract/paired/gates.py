"""Gates G1 to G7. Any one number is won by silence, hiss or another song, so these veto before it ranks."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import correlation, median

from scoring.contract.judging.findings import Finding, judge, missing
from scoring.contract.measuring.evidence import SILENCE_DBFS, decibels
from scoring.contract.paired.chance import one_sided_flip_p
from scoring.contract.paired.ladders import Ladders, progress
from scoring.contract.paired.limits import (
    G6_ALPHA,
    G6_FLIP_SEEDS,
    GUARD_LIMITS,
    MIN_POOL,
    MIN_PROMPT_POOL,
    SILENCE_RATIO,
    Limits,
)
from scoring.contract.results import Axis, Gate, Rung
from scoring.contract.sweep import Sweep

ByScale = Mapping[float, Sequence[Rung]]

NO_DIRECTION = "There is no direction to measure along. Render the onboard ladders, or set axis.intended."
NO_NULL = (
    f"Seed noise needs the zero clips of {MIN_POOL} seeds or more, and of {MIN_PROMPT_POOL} for each prompt. "
    f"List seeds.null and render a zero clip for each, or compare on {G6_FLIP_SEEDS} seeds or more."
)
DB_PER_NEPER = 20 / math.log(10)


@dataclass(frozen=True)
class Standard:
    """What candidates are held to."""

    spec: Sweep
    axis: Axis
    limits: Limits


def ladder_gates(ladders: Ladders, standard: Standard) -> list[Gate]:
    """G1 to G5."""
    lacking, whole, limits = ladders.lacking(), ladders.whole, standard.limits
    return [
        judge("G1", silence(ladders), lacking),
        judge("G2", [*_median_levels(whole, limits), *_clip_levels(ladders, limits)], lacking),
        _direction_gate(ladders.projected, standard),
        identity_gate(ladders, limits),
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


def over_range_gate(ladders: Ladders, spare: Iterable[Rung] = ()) -> Gate:
    """G7. The `spare` rungs can fail it, but are not needed to pass."""
    return judge("G7", silence([*ladders, *spare]), ladders.lacking())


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


def objections(rungs: Iterable[Rung], limits: Limits) -> list[Gate]:
    """Those of G1, G2 and G5 that fail on the clips there are, for a look that vetoes nothing."""
    ladders = Ladders.of(rungs)
    gates = [
        judge("G1", silence(ladders)),
        judge("G2", [*_median_levels(ladders.rungs, limits), *_clip_levels(ladders, limits)]),
        judge("G5", [*_median_artefacts(ladders.rungs, limits), *_clip_artefacts(ladders, limits)]),
    ]
    return [gate for gate in gates if gate.state == "fail"]


def largest_guards(ladders: Ladders) -> dict[str, float]:
    """Each guard's largest median over the ladder."""
    whole = ladders.whole.values()
    return {
        guard: max(median(rung.guards[guard] for rung in rungs) for rungs in whole)
        for guard in (GUARD_LIMITS if whole else ())
    }


def silence(rungs: Iterable[Rung]) -> Iterator[Finding]:
    least = decibels(SILENCE_RATIO)
    for rung in rungs:
        subject, drop = f"The level of {rung.clip}", decibels(rung.rms) - decibels(rung.zero_rms)
        yield Finding("drop", f"{subject}, against its zero clip,", drop, "at least", least, rung.clip, " dB")
        yield Finding("level", subject, decibels(rung.rms), "at least", SILENCE_DBFS, rung.clip, " dBFS")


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
    return abs(rung.deltas["rms"]) * DB_PER_NEPER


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


def rank_trend(curve: Sequence[float]) -> float:
    """Spearman's rho of a curve against its order. Importing scipy.stats would take longer than scoring."""
    ordered = sorted(curve)
    if ordered[0] == ordered[-1]:
        return 0.0
    ranks = [bisect_left(ordered, value) + bisect_right(ordered, value) for value in curve]
    # Rounded, because a short ladder can land on the limit exactly.
    return round(correlation(range(len(curve)), ranks), 12)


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
