"""The settings that make a sweep easier to pass than the defaults do. Whoever signs it off accepts them."""

from collections.abc import Iterator

from scoring.contract.gates.limits import GUARD_LIMITS
from scoring.contract.results import SweepResult
from scoring.contract.sweep import OVER_RANGE, SPECTRUM, AxisSettings, RenderSettings, Sweep
from scoring.models import Batch


def looser_settings(batch: Batch) -> list[str]:
    """Its own, and those of the concept's latest revision, which a sign-off accepts along with it."""
    latest = batch.require_concept().batches.exclude(revision=None).order_by("revision__number", "pk").last()
    batches = [batch, latest] if latest and latest.revision_id != batch.revision_id else [batch]
    lines = (line for each in batches for line in _looser(each.spec, each.overall))
    return list(dict.fromkeys(lines))


def _looser(spec: Sweep, result: SweepResult) -> Iterator[str]:
    found = result.axis
    if not result.rearranges:
        yield from _looser_pairing(spec)
    yield from _looser_axis(spec.axis)
    yield from _looser_ladder(spec)
    for guard, usual in GUARD_LIMITS.items():
        if found and guard not in spec.axis.waived and (limit := found.guard_limits.get(guard, 0)) > usual:
            yield f"Its onboard ladders raise the {guard} limit from {usual:g} to {limit:.2g}."


def _looser_pairing(spec: Sweep) -> Iterator[str]:
    """Settings that a language model's contract does not read."""
    if (keep := spec.axis.keep) < (usual := AxisSettings().keep):
        yield f"`axis.keep` is {keep:g}, and not {usual:g}: clips may be less like their zero clips."
    if (seconds := spec.render.long_duration) < (usual := RenderSettings().long_duration):
        yield f"`render.long_duration` is {seconds:g} s, and not {usual:g} s."


def _looser_axis(axis: AxisSettings) -> Iterator[str]:
    if axis.waived:
        yield f"`axis.may_move` switches off the checks of {', '.join(sorted(axis.waived))}."
    if axis.level_axis:
        yield "`axis.level_axis` lets level move further, and counts it toward the score."
    if axis.intended:
        yield "`axis.intended` states the direction, so it was not measured on the prompts."
    if axis.table:
        yield f"`axis.measure` takes the effect from {axis.table}, whose numbers Earwitness cannot check."
    elif axis.measure != SPECTRUM:
        yield f"`axis.measure` takes the effect in {axis.measure}, and not in the spectrum."
    if axis.step:
        yield f"`axis.step` counts {axis.step:g} as one step. A smaller step makes every effect larger."


def _looser_ladder(spec: Sweep) -> Iterator[str]:
    if spec.ladder != spec.scales:
        yield f"`range` is {spec.top:g}: larger scales are only checked for silence."
    if spec.prompt_groups:
        yield "`prompts` measures seed noise within each prompt, which makes it lower."
    if spec.unit > 1:
        yield f"`unit` is {spec.unit:g}, and not 1, which multiplies the effects that are scored."
    if (furthest := min(-spec.over_range[0], spec.over_range[-1])) < round(OVER_RANGE * spec.top, 6):
        yield f"Silence is checked only up to a scale of {furthest:g}, under {OVER_RANGE:g} times the range."
    if (seconds := spec.render.duration) < (usual := RenderSettings().duration):
        yield f"`render.duration` is {seconds:g} s, and not {usual:g} s."
