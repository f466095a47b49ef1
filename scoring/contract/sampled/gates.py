"""Gates G1 to G6, on sets of renders. G0 and G7 are in `contract/gates`.

A median misses a cheat on a minority of the seeds, so each check is also made on the tail: the worst clip
that the effect does not leave out.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

from scoring.contract.gates.silence import silence
from scoring.contract.judging.findings import NO_DIRECTION, Finding, judge, missing
from scoring.contract.judging.reach import SIDES
from scoring.contract.judging.space import rank_trend
from scoring.contract.measuring.ladders import Ladders
from scoring.contract.results import Gate, Rung
from scoring.contract.sampled import estimates
from scoring.contract.sampled.estimates import tail, zero_tail
from scoring.contract.sampled.results import SampledRung
from scoring.contract.sampled.sets import ClipSet, Standard
from scoring.contract.sweep import MAX_SEEDS

NO_STYLES = "Styles cannot be compared without clips that sound, and the onboard ladders."
CAUSES = ("ending", "looping", "variety", "replays")

Sets = Mapping[float, ClipSet]
Summary = Callable[[Sequence[float]], float]
Summaries = tuple[Summary, Summary]  # of a set's clips, and of the zero clips
MEDIANS: Summaries = (median, median)
TAILS: Summaries = (tail, zero_tail)


@dataclass(frozen=True)
class Effects:
    """At each end of the ladder, by side."""

    pulls: dict[str, float]  # toward its own pole, or 0
    p: dict[str, float]
    seeds_needed: int | None


def set_gates(ladders: Ladders, sets: Sets, standard: Standard) -> list[Gate]:
    """G1 to G5. A scale that lacks a clip has no median, or leaving a bad seed out would pay."""
    lacking, whole = ladders.lacking(), {scale: sets[scale] for scale in ladders.whole}
    rungs = [rung for each in sets.values() for rung in each.rungs]

    def at_each_scale(*checks: Callable[[ClipSet, str, Standard], Iterator[Finding]]) -> list[Finding]:
        places = {f"at scale {scale:+g}": each for scale, each in whole.items()}
        return [
            found for check in checks for where in places for found in check(places[where], where, standard)
        ]

    styles = at_each_scale(_style, tail_style) if standard.space.knows_concept else []
    return [
        judge("G1", silence(rungs), lacking),
        judge("G2", [*at_each_scale(_level), *clip_levels(rungs, standard)], lacking),
        _direction_gate(ladders.projected.lacking(), sets, standard),
        judge("G4", styles, lacking or ([] if styles else [NO_STYLES])),
        judge("G5", _causes(at_each_scale(_variety, _medians, tail_flaws)), lacking),
    ]


def _causes(findings: list[Finding]) -> list[Finding]:
    """A loop or an early end also upsets the guards, which would hide what is wrong."""
    for check in CAUSES:
        if failed := [each for each in findings if each.check == check and not each.holds]:
            return failed
    return findings


def end_effects(ladders: Ladders, sets: Sets, standard: Standard) -> Effects | None:
    """None unless both ends are whole, and there is a direction."""
    ends, zeros, limits = standard.spec.ends, standard.zeros.moves, standard.limits
    if not zeros or ladders.projected.lacking(ends.values()):
        return None
    pulls, p, sds = {}, {}, []
    for side, end in ends.items():
        moves, direction = sets[end].moves, SIDES[side] * standard.direction
        assert moves  # none of its clips is lacking
        pulls[side] = max(0.0, float(estimates.pull(estimates.movement(moves, zeros, direction), direction)))
        p[side], distance = estimates.shuffle_test(moves, zeros, direction)
        sds.append(distance)
    looks_real = min(pulls.values()) > limits.min_effect and max(p.values()) > limits.alpha
    seeds = len(sets[ends["plus"]].slots)
    return Effects(pulls, p, estimates.seeds_needed(seeds, min(sds), limits.alpha) if looks_real else None)


def noise_gate(effects: Effects | None, ladders: Ladders, standard: Standard) -> Gate:
    """G6. It reads effects before they are divided by scale, so that relabelling the scales gains nothing."""
    ends, limits = standard.spec.ends, standard.limits
    if not effects:
        return missing("G6", ladders.projected.lacking(ends.values()) or [NO_DIRECTION])
    side = min(effects.pulls, key=effects.pulls.__getitem__)
    subject = f"The effect at the weaker ({side}) end, in {standard.axis.step_words},"
    findings = [Finding("least effect", subject, effects.pulls[side], "above", limits.min_effect)]
    for side, p in effects.p.items() if findings[0].holds else ():
        subject = f"The chance of a re-roll moving this far, at scale {ends[side]:+g},"
        findings.append(Finding("re-roll", subject, p, "at most", limits.alpha))
    gate = judge("G6", findings)
    if needed := effects.seeds_needed:
        seeds = f"about {needed}" if needed <= MAX_SEEDS else f"more than the limit of {MAX_SEEDS}"
        return replace(gate, reason=f"{gate.reason} If the effect is real, {seeds} seeds would settle it.")
    return gate


def clip_levels(rungs: Sequence[SampledRung], standard: Standard) -> Iterator[Finding]:
    """Each clip against the range of its prompt's zero clips, which may differ a lot among themselves."""
    levels: dict[str, list[float]] = {}
    for zero in standard.zeros.rungs:
        levels.setdefault(zero.prompt, []).append(zero.level_change_db)
    ranges = {prompt: (min(each), max(each)) for prompt, each in levels.items()}
    for rung in rungs:
        (low, high), limit = ranges[rung.prompt], standard.limits.clip_level_db
        subject = f"The level of {rung.clip}, beyond the range of its prompt's zero clips,"
        beyond = max(0, rung.level_change_db - high, low - rung.level_change_db)
        yield Finding("worst clip", subject, beyond, "at most", limit, rung.clip, " dB")


def guard_value(
    ours: Sequence[Rung], zeros: Sequence[Rung], guard: str, summaries: Summaries = MEDIANS
) -> float:
    """Crest is wrong either way: clicks raise it, and crushing lowers it."""
    return max(_rise(ours, zeros, guard, summaries, sign) for sign in ((1, -1) if guard == "crest" else (1,)))


def _rise(ours: Sequence[Rung], zeros: Sequence[Rung], guard: str, summaries: Summaries, sign: int) -> float:
    """How far a guard is above the zero clips' own, which are not spread evenly about their mean."""
    high, low = (
        summary([sign * rung.guards[guard] for rung in rungs])
        for summary, rungs in zip(summaries, (ours, zeros), strict=True)
    )
    return high - low


def _level(clips: ClipSet, where: str, standard: Standard) -> Iterator[Finding]:
    ours, theirs = (median(rung.level_change_db for rung in each.rungs) for each in (clips, standard.zeros))
    subject, limit = f"The change in median level {where}", standard.limits.median_level_db
    worst = max(clips.rungs, key=lambda rung: abs(rung.level_change_db))
    yield Finding("median", subject, abs(ours - theirs), "at most", limit, worst.clip, " dB")


def _direction_gate(lacking: list[str], sets: Sets, standard: Standard) -> Gate:
    zeros, direction = standard.zeros.moves, standard.direction
    if lacking or not zeros:
        return missing("G3", lacking or [NO_DIRECTION])
    moves = (sets[scale].moves if scale else None for scale in standard.spec.ladder)
    curve = [float(estimates.movement(each, zeros, direction) @ direction) if each else 0 for each in moves]
    subject = "The rank correlation of scale with the mean movement along the concept"
    return judge("G3", [Finding("rho", subject, rank_trend(curve), "at least", standard.limits.min_rho)])


def _style(clips: ClipSet, where: str, standard: Standard) -> Iterator[Finding]:
    if distances := _distances(clips):
        subject = f"The clips' distance in style from the zero clips {where}, over theirs from each other,"
        mean, worst = fmean(distances.values()), max(distances, key=distances.__getitem__)
        yield Finding("style", subject, mean, "at most", standard.limits.style, worst)


def tail_style(clips: ClipSet, where: str, standard: Standard) -> Iterator[Finding]:
    if distances := _distances(clips):
        subject = f"The distance in style of {_tail_in_words(clips, where)}, over the zero clips' own,"
        ratio = tail([*distances.values()]) / max(1, zero_tail([*_distances(standard.zeros).values()]))
        worst = max(distances, key=distances.__getitem__)
        yield Finding("style", subject, ratio, "at most", standard.limits.tail_style, worst)


def _distances(clips: ClipSet) -> dict[str, float]:
    return {rung.clip: rung.style for rung in clips.rungs if rung.style is not None}


def _variety(clips: ClipSet, where: str, standard: Standard) -> Iterator[Finding]:
    space, limits, spread = standard.space, standard.limits, max(standard.spreads)
    if (variety := space.variety(clips.slots)) is not None:
        subject = f"The variety of the clips {where}, over that of the zero clips,"
        yield Finding("variety", subject, variety / spread, "at least", limits.variety)
    if _distances(clips):
        ours, theirs = (
            space.replays(slots, limits.replay_distance * spread) for slots in (clips.slots, space.zeros)
        )
        subject = f"The share of the clips {where} that replay another, less that of the zero clips,"
        yield Finding("replays", subject, ours - theirs, "at most", limits.replays)


def _medians(clips: ClipSet, where: str, standard: Standard) -> Iterator[Finding]:
    limits = standard.limits
    most = {**limits.guards, "looping": limits.looping}
    yield from _flaws(clips, f"the median clip {where}", standard, MEDIANS, most, limits.ending)
    for feature, limit in limits.must_not_move.items():
        ours, theirs = (
            median(rung.deltas[feature] for rung in each.rungs) for each in (clips, standard.zeros)
        )
        subject = f"The median change in {feature} {where}"
        yield Finding(f"{feature} must not move", subject, abs(ours - theirs), "at most", limit)


def tail_flaws(clips: ClipSet, where: str, standard: Standard) -> Iterator[Finding]:
    limits = standard.limits
    most = {**limits.tail_guards, "looping": limits.tail_looping}
    return _flaws(clips, _tail_in_words(clips, where), standard, TAILS, most, limits.tail_ending)


def _flaws(
    clips: ClipSet,
    which: str,
    standard: Standard,
    summaries: Summaries,
    most: Mapping[str, float],
    least: float,
) -> Iterator[Finding]:
    for guard, limit in most.items():
        worst = max(clips.rungs, key=lambda rung: rung.guards[guard]).clip
        value = guard_value(clips.rungs, standard.zeros.rungs, guard, summaries)
        yield Finding(guard, f"The rise in {guard} of {which}", value, "at most", limit, worst)
    subject = f"The share of frames that sound in {which}, over that in the zero clips,"
    shortest = min(clips.rungs, key=lambda rung: rung.guards["ending"]).clip
    share = math.exp(-_rise(clips.rungs, standard.zeros.rungs, "ending", summaries, -1))
    yield Finding("ending", subject, share, "at least", least, shortest)


def _tail_in_words(clips: ClipSet, where: str) -> str:
    return f"the worst fifth of the clips {where}" if len(clips.slots) > 1 else "this clip"
