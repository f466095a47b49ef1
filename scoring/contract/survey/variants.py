"""One variant's figures, and the order of them all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median

from scoring.contract.judging.reach import NEVER, SIDES, Point, by_scale, curve, outward, reach
from scoring.contract.judging.space import rank_trend, score
from scoring.contract.measuring.ladders import Ladders
from scoring.contract.paired.gates import damage_gates
from scoring.contract.paired.limits import Limits
from scoring.contract.results import Rung
from scoring.contract.survey.resampling import doubts
from scoring.contract.survey.results import Objection, SurveyedCandidate
from scoring.contract.survey.settings import SurveySettings
from scoring.renders.names import Seed


def survey_variant(
    name: str, rungs: list[Rung], problems: list[str], settings: SurveySettings, *, rearranges: bool
) -> SurveyedCandidate:
    points = curve(rungs, settings.waived)
    reaches = reach(points, NEVER if rearranges else settings.keep)
    effect = {side: each.effect for side, each in reaches.items() if each.effect is not None}
    scales = {side: each.scale for side, each in reaches.items()}
    return SurveyedCandidate(
        name=name,
        role="candidate",
        status="surveyed",
        score=score({side: max(0, size) for side, size in effect.items()}) if effect else None,
        effect=effect or None,
        reach=None if rearranges else scales or None,
        rungs=rungs,
        problems=problems,
        songs=len({rung.seed for rung in rungs}),
        curve=points,
        heard_at={side: _nearest(outward(points, side), scale) for side, scale in scales.items()},
        right_way=right_way(rungs),
        rho=_rho(rungs),
        deltas={side: _deltas(rungs, outward(points, side)[-1].scale) for side in reaches},
        objections=list(_objections(rungs, points, scales, settings, rearranges=rearranges)),
    )


def ranked(
    variants: list[SurveyedCandidate], songs: Sequence[Seed], settings: SurveySettings, *, rearranges: bool
) -> list[SurveyedCandidate]:
    """Best first. Those with no effect have no rank."""
    order = sorted((each for each in variants if each.effect), key=lambda each: -(each.weaker_effect or 0))
    ladders = {each.name: each.rungs for each in order}
    found = doubts(ladders, songs, settings.waived, NEVER if rearranges else settings.keep)
    placed = []
    for rank, each in enumerate(order, 1):
        placed.append(replace(each, rank=rank))
        if doubt := found.get(each.name):
            ranks = min(rank, doubt.ranks[0]), max(rank, doubt.ranks[1])
            placed[-1] = replace(placed[-1], effect_interval=doubt.interval, ranks=ranks)
    return placed + [each for each in variants if not each.effect]


def right_way(rungs: Sequence[Rung]) -> float | None:
    moves = [rung.along * rung.scale > 0 for rung in rungs if rung.along is not None]
    return fmean(moves) if moves else None


def _nearest(points: list[Point], scale: float) -> float:
    return min((point.scale for point in points), key=lambda each: abs(abs(each) - scale))


def _rho(rungs: list[Rung]) -> float | None:
    """Over means, because the median of a few songs jumps from one song to another."""
    groups = by_scale(rung for rung in rungs if rung.along is not None)
    alongs = {scale: fmean(rung.along or 0 for rung in group) for scale, group in groups.items()}
    return rank_trend([along for _, along in sorted((alongs | {0: 0}).items())]) if len(alongs) > 1 else None


def _deltas(rungs: list[Rung], scale: float) -> dict[str, float]:
    changes = [rung.deltas for rung in rungs if rung.scale == scale]
    return {feature: median(each[feature] for each in changes) for feature in changes[0]}


def _objections(
    rungs: list[Rung],
    points: list[Point],
    reaches: dict[str, float],
    settings: SurveySettings,
    *,
    rearranges: bool,
) -> Iterator[Objection]:
    limits = Limits.of(settings)
    if rearranges:  # the guards lay a clip over its zero clip, and would object to any other arrangement
        limits = replace(limits, guards={})
    for side in SIDES:
        raised: set[str] = set()
        for point in outward(points, side):
            ladders = Ladders.of(rung for rung in rungs if rung.scale == point.scale)
            for gate in damage_gates(ladders, limits):
                if gate.state == "fail" and gate.name not in raised:
                    raised.add(gate.name)
                    is_within = abs(point.scale) <= reaches[side]
                    yield Objection(gate.name, gate.check, point.scale, is_within, gate.reason)
