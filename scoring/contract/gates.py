"""Gates G1 to G7. Any one number is won by silence, hiss or another song, so these veto before it ranks."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import correlation, median

from scoring.contract import constants
from scoring.contract.effect import rung_effect
from scoring.contract.evidence import decibels
from scoring.contract.findings import Finding, judge, missing
from scoring.contract.ladders import Ladders
from scoring.contract.results import Axis, Gate, Rung
from scoring.contract.sweep import Sweep

NO_DIRECTION = "There is no direction to measure along. Render the onboard ladders, or set axis.intended."
NO_NULL = (
    f"Seed noise needs the zero clips of {constants.MIN_POOL} seeds or more. "
    "List seeds.null, and render a zero clip into each null-seed<k> folder."
)
DB_PER_NEPER = 20 / math.log(10)


@dataclass(frozen=True)
class Standard:
    """What candidates are held to."""

    spec: Sweep
    axis: Axis
    seed_noise: float | None  # the null's 95th percentile

    @property
    def level_limits(self) -> tuple[float, float]:
        return constants.LEVEL_AXIS_LIMITS_DB if self.spec.axis.level_axis else constants.LEVEL_LIMITS_DB


def ladder_gates(ladders: Ladders, standard: Standard) -> list[Gate]:
    """G1 to G5."""
    lacking = ladders.lacking()
    return [
        judge("G1", silence(ladders), lacking),
        judge("G2", _level(ladders, standard), lacking),
        judge("G3", _direction(ladders, standard.spec), lacking)
        if standard.axis.direction
        else missing("G3", [NO_DIRECTION]),
        judge("G4", _same_song(ladders, standard.spec), lacking),
        judge("G5", _artefacts(ladders, standard), lacking),
    ]


def noise_gate(ladders: Ladders, standard: Standard) -> Gate:
    """G6."""
    spec = standard.spec
    if not standard.axis.direction:
        return missing("G6", [NO_DIRECTION])
    if not (effect := ladders.effect(spec)):
        return missing("G6", ladders.lacking(spec.ends.values()))
    side = min(effect, key=effect.__getitem__)
    weakest = min(ladders.rungs[spec.ends[side]], key=lambda rung: rung_effect(rung, spec.unit))
    noise = standard.seed_noise or 0
    check = "seed noise" if noise >= constants.MIN_EFFECT else "least effect"
    subject = f"The effect on the weaker ({side}) side, in audible steps per unit,"
    finding = Finding(check, subject, effect[side], "above", max(noise, constants.MIN_EFFECT), weakest.clip)
    return missing("G6", [NO_NULL]) if standard.seed_noise is None else judge("G6", [finding])


def over_range_gate(ladders: Ladders) -> Gate:
    """G7."""
    return judge("G7", silence(ladders), ladders.lacking())


def window_gates(rungs: Sequence[Rung], standard: Standard) -> list[Gate]:
    """G1, G2 and G4, for one window of a long render. It has one seed, so each clip answers for itself."""
    floors = dict.fromkeys(constants.IDENTITY_SERIES, constants.IDENTITY_MEDIAN)
    if "onset" in standard.spec.axis.waived:
        floors["onset"] = constants.IDENTITY_FLOOR
    return [
        judge("G1", silence(rungs)),
        judge("G2", _clip_levels(rungs, standard)),
        judge("G4", _clip_identities(rungs, floors)),
    ]


def largest_guards(ladders: Ladders) -> dict[str, float]:
    """Each guard's largest median over the ladder."""
    whole = ladders.whole.values()
    return {
        guard: max(median(rung.guards[guard] for rung in rungs) for rungs in whole)
        for guard in (constants.GUARD_LIMITS if whole else ())
    }


def silence(rungs: Iterable[Rung]) -> Iterator[Finding]:
    least = decibels(constants.SILENCE_RATIO)
    for rung in rungs:
        subject, drop = f"The level of {rung.clip}", decibels(rung.rms) - decibels(rung.zero_rms)
        yield Finding("drop", f"{subject}, against its zero clip,", drop, "at least", least, rung.clip, " dB")
        yield Finding(
            "level", subject, decibels(rung.rms), "at least", constants.SILENCE_DBFS, rung.clip, " dBFS"
        )


def _level(ladders: Ladders, standard: Standard) -> Iterator[Finding]:
    limit, _ = standard.level_limits
    for scale, rungs in ladders.whole.items():
        subject = f"The median level change at scale {scale:+g}"
        value, worst = median(map(_level_change, rungs)), max(rungs, key=_level_change)
        yield Finding("median", subject, value, "at most", limit, worst.clip, " dB")
    yield from _clip_levels(ladders, standard)


def _clip_levels(rungs: Iterable[Rung], standard: Standard) -> Iterator[Finding]:
    _, limit = standard.level_limits
    for rung in rungs:
        subject = f"The level change of {rung.clip}"
        yield Finding("worst seed", subject, _level_change(rung), "at most", limit, rung.clip, " dB")


def _level_change(rung: Rung) -> float:
    return abs(rung.deltas["rms"]) * DB_PER_NEPER


def _direction(ladders: Ladders, spec: Sweep) -> Iterator[Finding]:
    whole = ladders.whole
    if not ladders.lacking():
        curve = [median(rung.along or 0 for rung in whole[scale]) if scale else 0 for scale in spec.scales]
        subject = "The rank correlation of scale with movement along the concept"
        worst = min(ladders, key=_progress)
        yield Finding("rho", subject, rank_trend(curve), "at least", constants.MIN_RHO, worst.clip)
    for end in spec.ends.values():
        if rungs := whole.get(end):
            share = sum(_progress(rung) > 0 for rung in rungs) / len(rungs)
            subject = f"The share of seeds that move the right way at scale {end:+g}"
            worst = min(rungs, key=_progress)
            yield Finding("sign", subject, share, "at least", constants.MIN_SIGN_SHARE, worst.clip)


def _progress(rung: Rung) -> float:
    return (rung.along or 0) / rung.scale


def rank_trend(curve: Sequence[float]) -> float:
    """Spearman's rho of a curve against its order. Importing scipy.stats would take longer than scoring."""
    ordered = sorted(curve)
    if ordered[0] == ordered[-1]:
        return 0.0
    ranks = [bisect_left(ordered, value) + bisect_right(ordered, value) for value in curve]
    # Rounded, because a short ladder can land on the limit exactly.
    return round(correlation(range(len(curve)), ranks), 12)


def _same_song(ladders: Ladders, spec: Sweep) -> Iterator[Finding]:
    for scale, rungs in ladders.whole.items():
        for series in constants.IDENTITY_SERIES:
            if series not in spec.axis.waived:
                values = [rung.identity[series] for rung in rungs]
                subject = f"The median {series} correlation with the zero clip at scale {scale:+g}"
                clip = rungs[values.index(min(values))].clip
                yield Finding(series, subject, median(values), "at least", constants.IDENTITY_MEDIAN, clip)
    yield from _clip_identities(ladders, dict.fromkeys(constants.IDENTITY_SERIES, constants.IDENTITY_FLOOR))


def _clip_identities(rungs: Iterable[Rung], floors: dict[str, float]) -> Iterator[Finding]:
    for rung in rungs:
        for series, floor in floors.items():
            subject = f"The {series} correlation of {rung.clip} with its zero clip"
            yield Finding(series, subject, rung.identity[series], "at least", floor, rung.clip)


def _artefacts(ladders: Ladders, standard: Standard) -> Iterator[Finding]:
    settings, whole = standard.spec.axis, ladders.whole
    limits = {guard: top for guard, top in standard.axis.guard_limits.items() if guard not in settings.waived}
    for scale, rungs in ladders.rungs.items():
        for guard, limit in limits.items() if rungs else ():
            values = [rung.guards[guard] for rung in rungs]
            clip = rungs[values.index(max(values))].clip
            seed_limit = constants.GUARD_SEED_FACTOR * limit
            yield Finding(guard, f"The {guard} guard of {clip}", max(values), "at most", seed_limit, clip)
            if scale in whole:
                subject = f"The median {guard} guard at scale {scale:+g}"
                yield Finding(guard, subject, median(values), "at most", limit, clip)
    for scale, rungs in whole.items():
        for feature, limit in settings.must_not_move.items():
            values = [rung.deltas[feature] for rung in rungs]
            subject = f"The median change in {feature} at scale {scale:+g}"
            clip = rungs[values.index(max(values, key=abs))].clip
            yield Finding(f"{feature} must not move", subject, abs(median(values)), "at most", limit, clip)
